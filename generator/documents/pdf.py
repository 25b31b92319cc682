"""Papers as PDF.

Each student's paper is set once, with tags for screen readers, and its pages are copied into the file for printing.
Solutions and answer tables are set many papers at a time, which is quicker, and the pieces are joined.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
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
    everyone = papers.papers
    parts = sum(len(question.parts) for question in everyone[0].questions)

    def source(layout: str, **values: object) -> str:
        text = render(f"papers/{layout}.typ", templates, set=heading(papers), **values)
        require_fonts([text])
        return text

    def batches(at_once: int) -> list[Sequence[Paper]]:
        size = len(everyone) if len(everyone) * parts <= _WHOLE_UP_TO else max(1, at_once // parts)
        return [everyone[start : start + size] for start in range(0, len(everyone), size)]

    solutions, answers = batches(_SOLUTIONS_AT_ONCE), batches(_ANSWERS_AT_ONCE)

    def jobs() -> Iterator[tuple[str, bool]]:
        """Each source, and whether to tag it. They form one queue, so that the cores work on while a file is saved."""
        for paper in everyone:
            yield source("paper", paper=handout(paper)), True
        for some in solutions:
            yield source("solutions", papers=map(solved, some), batched=len(solutions) > 1), len(solutions) == 1
        for some in answers:
            yield source("answers", tables=answer_tables(some)), len(answers) == 1

    with closing(in_parallel(lambda job: to_pdf(job[0], tagged=job[1], templates=templates), jobs())) as pdfs:
        for_printing = JoinedPdf(double_sided=True)
        for paper, pdf in zip(everyone, pdfs, strict=False):
            (students / f"{paper_stem(paper)}.pdf").write_bytes(pdf)
            for_printing.add(pdf)
        for_printing.save(students / "all-papers.pdf")
        _save(instructor / "solutions.pdf", pdfs, len(solutions))
        _save(instructor / "answers.pdf", pdfs, len(answers))
    return []


def _save(path: Path, pdfs: Iterator[bytes], count: int) -> None:
    """Write the next `count` PDFs as one file."""
    if count == 1:
        path.write_bytes(next(pdfs))
        return
    whole = JoinedPdf()
    for pdf in islice(pdfs, count):
        whole.add(pdf)
    whole.save(path)
