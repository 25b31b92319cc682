"""Papers as PDF.

Each student's paper is set once, with tags for screen readers, and its pages are copied into the file for printing.
Solutions and answer tables are set many papers at a time, which is quicker, and the pieces are joined.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from ...exercise.filenames import paper_stem
from ...exercise.paper import Paper, PaperSet
from ...typeset.joining import JoinedPdf
from ...typeset.layouts import render
from ...typeset.pdf import require_fonts, to_pdf
from ...typeset.workers import in_parallel
from .folders import folders
from .pages import answer_tables, handout, heading, people_and_titles, solved

# Sizes in parts. They bound Typst's memory, and do not depend on the machine, so that the files do not.
_WHOLE_UP_TO = 500  # joining loses tags and bookmarks, so a small class's file is set in one go
_SOLUTIONS_AT_ONCE = 48
_ANSWERS_AT_ONCE = 1000


def write(papers: PaperSet, out: Path, templates: Path | None = None) -> list[str]:
    require_fonts(people_and_titles(papers))
    students, instructor = folders(out)
    compiled = partial(to_pdf, templates=templates)
    everyone = papers.papers
    parts = sum(len(question.parts) for question in everyone[0].questions)

    def source(layout: str, **values: object) -> str:
        text = render(f"papers/{layout}.typ", templates, set=heading(papers), **values)
        require_fonts([text])
        return text

    def in_batches(path: Path, at_once: int, source_of: Callable[[Sequence[Paper]], str]) -> None:
        size = max(1, at_once // parts)
        if len(everyone) <= max(size, _WHOLE_UP_TO // parts):
            path.write_bytes(compiled(source_of(everyone)))
            return
        whole = JoinedPdf()
        sources = (source_of(everyone[start : start + size]) for start in range(0, len(everyone), size))
        for pdf in in_parallel(partial(compiled, tagged=False), sources):
            whole.add(pdf)
        whole.save(path)

    for_printing = JoinedPdf(double_sided=True)
    handouts = in_parallel(compiled, (source("paper", paper=handout(paper)) for paper in everyone))
    for pdf, paper in zip(handouts, everyone, strict=True):
        (students / f"{paper_stem(paper)}.pdf").write_bytes(pdf)
        for_printing.add(pdf)
    for_printing.save(students / "all-papers.pdf")
    in_batches(
        instructor / "solutions.pdf", _SOLUTIONS_AT_ONCE, lambda some: source("solutions", papers=map(solved, some))
    )
    in_batches(instructor / "answers.pdf", _ANSWERS_AT_ONCE, lambda some: source("answers", tables=answer_tables(some)))
    return []
