"""Papers as Markdown."""

from collections.abc import Mapping
from pathlib import Path

from markupsafe import Markup

from ...exercise.paper import PaperSet
from ...typeset.commonmark import to_commonmark
from ...typeset.layouts import render
from ...typeset.markdown import NO_FIGURES
from .folders import folders, picture_files
from .pages import answer_tables, handout, heading, solved


def write(papers: PaperSet, out: Path, templates: Path | None = None) -> list[str]:
    students, instructor = folders(out)

    def save(path: Path, layout: str, **values: object) -> None:
        source = picture_files(path.parent, ".svg", str.encode)

        def wording(text: str, figures: Mapping[str, str] = NO_FIGURES) -> Markup:
            return Markup(to_commonmark(text, figures, source))

        path.write_bytes(
            render(f"papers/{layout}.md", templates, set=heading(papers), wording=wording, **values).encode()
        )

    for paper in map(handout, papers.papers):
        save(students / f"{paper.stem}.md", "paper", paper=paper)
    save(instructor / "solutions.md", "solutions", papers=map(solved, papers.papers))
    save(instructor / "answers.md", "answers", tables=answer_tables(papers.papers))
    return []
