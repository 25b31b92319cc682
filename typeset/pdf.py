"""Typst to PDF, and SVG to PNG."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path
from threading import local
from typing import TYPE_CHECKING, cast
from unicodedata import name

from .. import templates
from .errors import TypesetError
from .escaping import escape_typst, one_line, typst_string

if TYPE_CHECKING:
    from typst import Compiler, Fonts

_PRELUDE = '#import "/wording.typ": *\n'
_PLACE = re.compile(r"(?<!wording\.typ):(\d+):\d+$", re.MULTILINE)
_thread = local()
_printable: set[str] = set()
_BEYOND_ASCII = re.compile("[^\x00-\x7f]")


@cache
def _fonts() -> Fonts:
    from typst import Fonts

    return Fonts()


def _compiler() -> Compiler:
    """A compiler that is used again is several times quicker, but serves only one thread."""
    from typst import Compiler

    if not hasattr(_thread, "compiler"):
        _thread.compiler = Compiler(font_paths=_fonts(), root=str(files(templates) / "papers"))
    return _thread.compiler


def to_pdf(source: str, *, tagged: bool = True, templates: Path | None = None) -> bytes:
    """The same source always gives the same bytes. Tags serve screen readers. A fault is looked for in `templates`."""
    from typst import TypstError

    whole = _PRELUDE + source
    # Typst reuses the layout of equal content only if it comes from the same place in the source. All that one `eval`
    # makes has one place, which saves a third of the time where wording recurs. It hides a fault's line, though.
    quoted = whole.replace("\\", "\\\\").replace('"', '\\"')
    given = whole if templates else f'#eval("{quoted}", mode: "markup")'
    try:
        return cast(bytes, _compiler().compile(given.encode(), timestamp=0, pdf_tags=tagged))
    except TypstError as error:
        from .layouts import origin

        if not templates:
            raise TypesetError("the PDF", error.message, "use the html or docx format, and report this") from None
        lines = whole.split("\n")
        found = (lines[int(number) - 1] for number in _PLACE.findall(error.diagnostic))
        line = next(found, "")
        place = origin(line, templates, ".typ")
        raise TypesetError(place or f"the Typst line `{line[:100]}`", error.message, "mend the layout") from None


def to_png(svg: str, *, scale: float = 2) -> bytes:
    """The picture on white, with `scale` pixels to each of the SVG's."""
    return cast(bytes, _compiler().compile(_picture_page(svg).encode(), format="png", ppi=96 * scale))


def picture_pdf(svg: str) -> bytes:
    """The picture as a PDF of its own size."""
    return to_pdf(_picture_page(svg), tagged=False)


def lettering_pdf(text: str) -> bytes:
    """A line of plain text as a PDF 1.5 em high, whose baseline is 0.4 em from its foot."""
    require_fonts([text])
    page = "#set page(width: auto, height: auto, margin: 0pt)\n#set text(top-edge: 1.1em, bottom-edge: -0.4em)\n"
    return to_pdf(page + escape_typst(text), tagged=False)


def _picture_page(svg: str) -> str:
    return f'#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes({typst_string(svg)}), format: "svg")'


def require_fonts(texts: Iterable[str]) -> None:
    """Raise TypesetError unless the installed fonts can print all of these texts. Typst would print empty boxes."""
    holders = {character: text for text in texts for character in set(_BEYOND_ASCII.findall(text)) - _printable}
    if not holders:
        return
    lacking = _lacking(sorted(holders))
    _printable.update(holders.keys() - lacking)
    if lacking:
        listed = ", ".join(f"{c} (U+{ord(c):04X} {name(c, 'unnamed').lower()})" for c in lacking[:5])
        text = holders[lacking[0]]
        raise TypesetError(
            f"'{one_line(text[max(text.index(lacking[0]) - 30, 0) :][:60])}'",
            f"no installed font has {listed}{f' and {len(lacking) - 5} more' if len(lacking) > 5 else ''}",
            "install a font for that script, such as Noto (Debian and Ubuntu: apt install fonts-noto-core "
            "fonts-noto-cjk; elsewhere: fonts.google.com/noto), or use the html or docx format",
        )


def _lacking(characters: list[str]) -> list[str]:
    """An archival PDF may not hold the box that stands for a missing glyph: halve the list until those are found."""
    from typst import TypstError

    try:
        source = escape_typst("x " + " ".join(characters))
        _compiler().compile(source.encode(), pdf_standards="a-2b", timestamp=0, pdf_tags=False)
    except TypstError:
        half = len(characters) // 2
        return _lacking(characters[:half]) + _lacking(characters[half:]) if half else characters
    return []
