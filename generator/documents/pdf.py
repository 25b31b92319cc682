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

# How many parts are set at once. This bounds Typst's memory, and does not depend on the machine.
_SOLUTIONS_AT_ONCE = 60
_ANSWERS_AT_ONCE = 1000


def write(papers: PaperSet, out: Path, templates: Path | None = None) -> list[str]:
    require_fonts(people_and_titles(papers))
    students, instructor = folders(out)

    def source(layout: str, **values: object) -> str:
        text = render(f"papers/{layout}.typ", templates, set=heading(papers), **values)
        require_fonts([text])
        return text

    for_printing = JoinedPdf(double_sided=True)
    sources = (source("paper", paper=handout(paper)) for paper in papers.papers)
    for pdf, paper in zip(in_parallel(to_pdf, sources), papers.papers, strict=True):
        (students / f"{paper_stem(paper)}.pdf").write_bytes(pdf)
        for_printing.add(pdf)
    for_printing.save(students / "all-papers.pdf")

    _in_batches(
        instructor / "solutions.pdf",
        papers.papers,
        _SOLUTIONS_AT_ONCE,
        lambda batch: source("solutions", papers=map(solved, batch)),
    )
    _in_batches(
        instructor / "answers.pdf",
        papers.papers,
        _ANSWERS_AT_ONCE,
        lambda batch: source("answers", tables=answer_tables(batch)),
    )
    return []


def _in_batches(path: Path, papers: Sequence[Paper], parts: int, source: Callable[[Sequence[Paper]], str]) -> None:
    size = max(1, parts // sum(len(question.parts) for question in papers[0].questions))
    if len(papers) <= size:  # joining would lose the tags and bookmarks
        path.write_bytes(to_pdf(source(papers)))
        return
    whole = JoinedPdf()
    sources = (source(papers[start : start + size]) for start in range(0, len(papers), size))
    for pdf in in_parallel(partial(to_pdf, tagged=False), sources):
        whole.add(pdf)
    whole.save(path)
