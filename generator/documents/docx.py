"""Papers as Word documents with native equations, for an instructor to edit."""

import struct
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from markupsafe import Markup

from ...exercise.paper import PaperSet
from ...typeset.layouts import render
from ...typeset.markdown import NO_FIGURES
from ...typeset.pdf import to_png
from ...typeset.word import to_word
from .folders import folders
from .pages import Heading, answer_tables, handout, heading, solved

_SCALE = 2  # a picture's pixels to each of the SVG's
_EMU_PER_PIXEL = 9525 // _SCALE
_WIDEST = 5_600_000  # EMU, which is 155 mm
# The parts of the package that only describe the document, and the layout of each.
_WRAPPING = {
    "[Content_Types].xml": "types",
    "_rels/.rels": "package",
    "docProps/core.xml": "properties",
    "word/_rels/document.xml.rels": "relations",
    "word/styles.xml": "styles",
    "word/settings.xml": "settings",
    "word/footer.xml": "footer",
}


def write(papers: PaperSet, out: Path, templates: Path | None = None) -> list[str]:
    students, instructor = folders(out)
    shared = heading(papers)
    for paper in map(handout, papers.papers):
        _save(students / f"{paper.stem}.docx", "paper", templates, shared, f"Paper {paper.code}", paper=paper)
    _save(instructor / "solutions.docx", "solutions", templates, shared, "Solutions", papers=map(solved, papers.papers))
    _save(instructor / "answers.docx", "answers", templates, shared, "Answers", tables=answer_tables(papers.papers))
    return []


@lru_cache(maxsize=256)
def _png(svg: str) -> bytes:
    return to_png(svg, scale=_SCALE)


def _save(path: Path, layout: str, templates: Path | None, shared: Heading, footer: str, **values: object) -> None:
    pictures: dict[bytes, int] = {}
    drawings: list[int] = []

    def xml(name: str, **more: object) -> str:
        return render(f"papers/word/{name}.xml", templates, set=shared, **more)

    def drawing(svg: str, alternative: str) -> str:
        png = _png(svg)
        drawings.append(pictures.setdefault(png, len(pictures)))
        width, height = struct.unpack(">II", png[16:24])
        unit = min(_EMU_PER_PIXEL, _WIDEST // width)
        size = {"width": width * unit, "height": height * unit}
        return xml("drawing", number=len(drawings), picture=drawings[-1], alternative=alternative, **size)

    def wording(
        text: str, style: str, figures: Mapping[str, str] = NO_FIGURES, lead: str = "", tail: str = ""
    ) -> Markup:
        return Markup(to_word(text, figures, drawing, style, lead, tail))

    document = xml(layout, wording=wording, **values)
    parts: dict[str, str | bytes] = {
        name: xml(part, pictures=len(pictures), footer=footer) for name, part in _WRAPPING.items()
    }
    parts["word/document.xml"] = document
    parts.update({f"word/media/{number}.png": png for png, number in pictures.items()})
    with ZipFile(path, "w") as package:
        for name, content in parts.items():
            package.writestr(ZipInfo(name), content, ZIP_DEFLATED)  # a ZipInfo's date is fixed
