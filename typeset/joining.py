"""Many PDFs as one."""

import re
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

_FILE_ID = re.compile(rb"/ID\s*\[<[0-9A-F]{32}><[0-9A-F]{32}>\]")


class JoinedPdf:
    """Copying pages takes a tenth of the time that setting them again would. Use it from one thread only."""

    def __init__(self, *, double_sided: bool = False) -> None:
        """With `double_sided`, a blank page follows each PDF that would end on the front of a sheet."""
        import pypdfium2

        self._pdfium: Any = pypdfium2
        self._pdfium.raw.FPDF_SetSandBoxPolicy(self._pdfium.raw.FPDF_POLICY_MACHINETIME_ACCESS, False)  # no date
        self._whole = self._pdfium.PdfDocument.new()
        self._double_sided = double_sided
        self._digest = sha256()

    def add(self, pdf: bytes) -> None:
        piece = self._pdfium.PdfDocument(pdf)
        self._whole.import_pages(piece)
        if self._double_sided and len(piece) % 2:
            self._whole.new_page(*piece.get_page_size(0)).close()
        piece.close()
        self._digest.update(pdf)

    def save(self, path: Path) -> None:
        """Write the file, after which nothing more can be added."""
        saved = BytesIO()
        self._whole.save(saved)
        self._whole.close()
        content = saved.getbuffer()
        # PDFium draws the file's ID at random. One made from the content keeps the bytes the same each time.
        name = self._digest.hexdigest()[:32].upper().encode()
        trailer = _FILE_ID.sub(b"/ID[<%s><%s>]" % (name, name), bytes(content[-400:]))
        with path.open("wb") as file:
            file.writelines((content[:-400], trailer))
