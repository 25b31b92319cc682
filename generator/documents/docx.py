"""Papers as Word documents with native equations, for an instructor to edit."""

import struct
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from markupsafe import Markup

from ...exercise.filenames import paper_stem
from ...exercise.paper import Paper, PaperSet
from ...typeset.layouts import render
from ...typeset.markdown import NO_FIGURES
from ...typeset.pdf import to_png
from ...typeset.word import to_word
from ...typeset.workers import across_cores
from .folders import converted_pictures, folders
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
    solutions = [solved(paper) for paper in papers.papers]
    save = partial(_save, templates, shared, converted_pictures(solutions, partial(to_png, scale=_SCALE)))
    save(instructor / "solutions.docx", "solutions", "Solutions", papers=solutions)
    save(instructor / "answers.docx", "answers", "Answers", tables=answer_tables(papers.papers))

    def hand_out(paper: Paper) -> None:
        save(students / f"{paper_stem(paper)}.docx", "paper", f"Paper {paper.code}", paper=handout(paper))

    across_cores(hand_out, papers.papers)
    return []


def _save(
    templates: Path | None,
    shared: Heading,
    pngs: Mapping[str, bytes],
    path: Path,
    layout: str,
    footer: str,
    **values: object,
) -> None:
    pictures: dict[bytes, int] = {}
    drawings: list[int] = []

    def xml(name: str, **more: object) -> str:
        return render(f"papers/word/{name}.xml", templates, set=shared, **more)

    def drawing(svg: str, alternative: str) -> str:
        png = pngs[svg]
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
            packing = ZIP_STORED if name.endswith(".png") else ZIP_DEFLATED
            package.writestr(ZipInfo(name), content, packing)  # a ZipInfo's date is fixed
