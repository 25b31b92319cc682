"""Where documents and their pictures go."""

from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path

from ...typeset.workers import in_parallel
from .pages import ShownPaper


def folders(out: Path) -> tuple[Path, Path]:
    """The students' folder and the instructor's, made if need be."""
    students, instructor = out / "students", out / "instructor"
    for folder in (students, instructor):
        folder.mkdir(parents=True, exist_ok=True)
    return students, instructor


def converted_pictures(papers: Iterable[ShownPaper], convert: Callable[[str], bytes]) -> dict[str, bytes]:
    """Each distinct picture in another format, by its SVG. They take longer than all the text, so every core helps."""
    svgs = dict.fromkeys(svg for paper in papers for question in paper.questions for svg in question.figures.values())
    return dict(zip(svgs, in_parallel(convert, svgs), strict=True))


def picture_files(folder: Path, suffix: str, convert: Callable[[str], bytes]) -> Callable[[str, str], str]:
    """A `source(name, svg)` that saves each distinct picture as it is used, so that an unused one is never written."""

    def source(_: str, svg: str) -> str:
        address = f"figures/{sha256(svg.encode()).hexdigest()[:12]}{suffix}"
        if not (path := folder / address).exists():
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(convert(svg))
        return address

    return source
