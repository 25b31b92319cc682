"""The empty sheets that answers are typed into, and that `grade` reads back."""

from collections.abc import Iterator
from pathlib import Path

from ..exercise.filenames import paper_stem
from ..exercise.paper import Paper, PaperSet
from ..grader.spreadsheets import HEADING, TEXT, workbook, write_csv


def write_sheets(papers: PaperSet, out: Path) -> None:
    """Write the class's answer sheet under `out/instructor`, and a fill-in file for each paper under `out/students`."""
    for folder in ("instructor", "students"):
        (out / folder).mkdir(parents=True, exist_ok=True)
    parts = [f"{question.number}.{part.id}" for question in papers.papers[0].questions for part in question.parts]
    rows = [[paper.student.id if paper.student else "", paper.code, *[""] * len(parts)] for paper in papers.papers]
    write_csv(out / "instructor" / "answer-sheet.csv", [["student", "paper", *parts], *rows])
    _write_workbook(out / "instructor" / "answer-sheet.xlsx", papers, parts)
    for paper in papers.papers:
        text = "\n".join(_fill_in(papers.title, paper))
        (out / "students" / f"{paper_stem(paper)}.txt").write_text(text, encoding="utf-8")


def _write_workbook(path: Path, papers: PaperSet, parts: list[str]) -> None:
    named = any(paper.student and paper.student.name != paper.student.id for paper in papers.papers)
    people = ["student", "name"] if named else ["student"]
    with workbook(path) as book:
        sheet = book.add_worksheet("Answers")
        # Cells formatted as text keep 3/7 from becoming a date, and 0.430 from becoming 0.43.
        text = book.add_format(TEXT)
        sheet.set_column(0, len(people) - 1, 24, text)
        sheet.set_column(len(people), len(people) + len(parts), 16, text)
        sheet.freeze_panes(1, len(people) + 1)
        sheet.write_row(0, 0, [*people, "paper", *parts], book.add_format(HEADING | TEXT))
        for row, paper in enumerate(papers.papers, 1):
            if paper.student:
                for column, cell in enumerate([paper.student.id, paper.student.name][: len(people)]):
                    sheet.write_string(row, column, cell)
            sheet.write_string(row, len(people), paper.code)


def _fill_in(title: str, paper: Paper) -> Iterator[str]:
    yield f"# {' '.join(title.split())}"
    yield "# Type each answer after its colon. A long answer may run on over the lines below."
    yield "# Leave the labels as they are, and hand in this file as plain text."
    yield ""
    if paper.student and paper.student.name != paper.student.id:
        yield f"name: {paper.student.name}"
    yield f"student: {paper.student.id if paper.student else ''}"
    yield f"paper: {paper.code}"
    for question in paper.questions:
        yield ""
        for part in question.parts:
            steps = ", one step a line" if part.asked.kind == "derivation" else ""
            yield f"# Question {question.number}({part.letter}){steps}"
            yield f"{question.number}.{part.id}: "
    yield ""
