"""Reads answers laid out as a column per part, as forms also do, or as a row per answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from ...exercise.errors import nearest
from ...exercise.paper import Student
from .columns import Columns, slot_named
from .model import Notice, Slot, Submission, Topic, unmarked
from .tables import Row, Table, folded


def submission_at(table: Table, columns: Columns, row: Row) -> Submission:
    """Who a row is from and when, with no answers yet."""
    code, attempt, time = (row.cell(columns.roles.get(role)) for role in ("paper", "attempt", "time"))
    return Submission(table.place(row), columns.person.student(row), code, attempt=attempt, time=time)


def column_per_part(
    table: Table, place: str, columns: Columns, rows: Sequence[Row], slots: Sequence[Slot]
) -> Iterator[Submission | Notice]:
    @cache
    def matched(question: int | None) -> tuple[dict[str, int], list[str]]:
        return columns.parts(place, [slot for slot in slots if question in (None, slot.question)])

    # A form for one question at a time has the headings (a), (b), and a code that ends in the question's number.
    unnumbered = not any(re.match(r"(?i)(q\w* ?)?\d", columns.header[column]) for column in columns.others)
    endings = {f"-{slot.question}": slot.question for slot in slots} if unnumbered else {}
    codes = [row.cell(columns.roles.get("paper")) for row in rows]
    questions = [endings.get(code[code.rfind("-") :]) for code in codes]
    for row, question in zip(rows, questions, strict=True):
        submission = submission_at(table, columns, row)
        if question is None and any(questions):
            trouble = f"the code '{submission.code}' does not say which question was answered"
            yield unmarked(submission.place, submission.student, trouble, "end it with the question's number: CODE-1")
        else:
            yield replace(submission, answers={label: row.cell(n) for label, n in matched(question)[0].items()})
    if rows and not any(questions) and (spare := matched(None)[1]):
        yield Notice(Topic.IGNORED, place, f"these columns are no part of the paper: {', '.join(spare)}")


def row_per_answer(
    table: Table, columns: Columns, rows: Sequence[Row], slots: Sequence[Slot]
) -> Iterator[Submission | Notice]:
    @cache
    def named(label: str) -> Slot | None:
        return slot_named(label, slots)

    attempts: dict[tuple[str, str, str], list[tuple[Submission, dict[str, str]]]] = {}
    for row in rows:
        submission = submission_at(table, columns, row)
        label = _label(row.cell(columns.roles.get("question")), row.cell(columns.roles.get("part")))
        if (slot := named(label)) is None:
            fix = nearest(label, [slot.label for slot in slots])
            yield unmarked(submission.place, submission.student, f"the paper has no part '{label}'", fix)
            continue
        own = attempts.setdefault((_who(submission.student), folded(submission.code), submission.attempt), [])
        if not own or slot.label in own[-1][1]:
            # Answering a part again makes a new attempt, in which the other answers stand.
            own.append((submission, dict(own[-1][1]) if own else {}))
        own[-1][1][slot.label] = row.cell(columns.roles["answer"])
    for own in attempts.values():
        yield from (replace(first, answers=own[-1][1] | answers) for first, answers in own)


def _label(question: str, part: str) -> str:
    question = re.sub(r"(?<=\d)[.,]0+$", "", question)  # as a program that holds it as a float writes it
    return part if not question or part[:1].isdigit() else f"{question}.{part}".rstrip(".")


def _who(student: Student | None) -> str:
    return folded(student.id) if student else ""
