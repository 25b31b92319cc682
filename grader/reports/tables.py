"""The results as rows, which the CSV files and the workbook share. The first row of each is its headings."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from pathlib import Path

from ..spreadsheets import write_csv
from .results import Change, Results, points_text

type Rows = Iterator[Sequence[str | Fraction | int]]


def marks(results: Results) -> Rows:
    yield ["student", "paper", "total", *(slot.label for slot in results.points)]
    for script in results.scripts:
        yield [script.student_id, script.paper, script.total, *(answer.points for answer in script.answers)]


def answers(results: Results) -> Rows:
    yield ["student", "paper", "question", "part", "answer", "verdict", "points", "mistake", "feedback"]
    for script in results.scripts:
        for a in script.answers:
            mistakes = " ".join(mistake.id for mistake in a.mistakes)
            where = script.student_id, a.paper, a.slot.question, a.slot.part
            yield [*where, a.typed, a.verdict.value, a.points, mistakes, a.feedback]


def review(results: Results) -> Rows:
    yield ["part", "answer", "count", "verdict", "points", "key", "reason", "suggestion", "students"]
    for item in results.review:
        a, keys, students = item.answer, "; ".join(item.keys), "; ".join(item.students)
        yield [
            a.slot.label,
            a.typed,
            len(item.students),
            a.verdict.value,
            a.points,
            keys,
            a.review,
            item.advice,
            students,
        ]


def notices(results: Results) -> Rows:
    yield ["topic", "student", "trouble", "fix", "place"]
    for notice in results.notices:
        yield [notice.topic.value, notice.student, notice.trouble, notice.fix, notice.place]


def changes(changed: Iterable[Change]) -> Rows:
    yield ["student", "paper", "before", "after", "parts"]
    for change in changed:
        parts = "; ".join(f"{label}: {before} to {after}" for label, before, after in change.parts)
        yield [change.student, change.paper, change.before, change.after, parts]


def as_text(row: Sequence[str | Fraction | int]) -> list[str]:
    return [
        cell if isinstance(cell, str) else str(cell) if isinstance(cell, int) else points_text(cell) for cell in row
    ]


def write_rows(path: Path, rows: Rows) -> None:
    write_csv(path, map(as_text, rows))
