"""Papers as web pages that need no other file, script or network."""

from pathlib import Path

from ...exercise.paper import PaperSet
from ...typeset.layouts import render
from .folders import folders
from .pages import answer_tables, handout, heading, solved


def write(papers: PaperSet, out: Path, templates: Path | None = None) -> list[str]:
    students, instructor = folders(out)

    def save(path: Path, **values: object) -> None:
        path.write_bytes(render(f"papers/{path.name}", templates, set=heading(papers), **values).encode())

    save(students / "papers.html", papers=[handout(paper) for paper in papers.papers])
    save(instructor / "solutions.html", papers=[solved(paper) for paper in papers.papers])
    save(instructor / "answers.html", tables=answer_tables(papers.papers))
    return []
