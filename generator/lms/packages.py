"""IMS content packages: a zip with a manifest, and the pictures that go in one."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ...typeset.pdf import to_png
from .losses import Losses

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_CONTROLS = bytes(code for code in range(32) if code not in b"\t\n\r")


class Pictures(dict[str, str]):
    """The SVG behind each address that a question uses."""

    def as_png(self, name: str, svg: str) -> str:
        """For a picture that must be seen to answer: every LMS shows a PNG."""
        return self.as_svg(f"{name.removesuffix('.svg')}.png", svg)

    def as_svg(self, name: str, svg: str) -> str:
        """For a picture in a solution. There is often one for each variant, and a PNG takes thirty times as long."""
        self[address := f"images/{name}"] = svg
        return address


class Item(NamedTuple):
    """One variant, written out."""

    xml: bytes
    pictures: Pictures
    losses: Losses


def picture_files(pictures: Iterable[Pictures]) -> dict[str, bytes]:
    distinct = {address: svg for some in pictures for address, svg in some.items()}
    return {address: to_png(svg) if address.endswith(".png") else svg.encode() for address, svg in distinct.items()}


def save_pictures(folder: Path, pictures: Iterable[Pictures]) -> None:
    for address, content in picture_files(pictures).items():
        (folder / address).parent.mkdir(exist_ok=True)
        (folder / address).write_bytes(content)


def resource(identifier: str, kind: str, address: str, inner: str = "") -> str:
    attributes = f'identifier="{identifier}" type="{kind}" href="{address}"'
    return f'<resource {attributes}><file href="{address}"/>{inner}</resource>\n'


def write_package(path: Path, identifier: str, metadata: str, resources: str, files: Mapping[str, bytes]) -> None:
    manifest = (
        f'{DECLARATION}<manifest identifier="{identifier}" xmlns="http://www.imsglobal.org/xsd/imscp_v1p1">\n'
        f"{metadata}<organizations/>\n<resources>\n{resources}</resources>\n</manifest>\n"
    )
    with ZipFile(path, "w") as package:
        for name, content in {"imsmanifest.xml": manifest.encode(), **files}.items():
            entry = ZipInfo(name)  # its date is fixed, so the same build gives the same bytes
            entry.external_attr = 0o644 << 16
            package.writestr(entry, content, ZIP_DEFLATED, 1)


def xml_bytes(xml: str) -> bytes:
    """Without the characters that no XML file may hold, any one of which would spoil a whole import."""
    return xml.replace("\ufffe", "").replace("\uffff", "").encode(errors="replace").translate(None, _CONTROLS)
