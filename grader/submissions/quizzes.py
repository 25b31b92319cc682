"""Reads Moodle's Responses report and Canvas's Student Analysis, as downloaded."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...exercise.errors import InputError
from .columns import Columns
from .grids import submission_at
from .model import Item, Notice, Submission, Topic, unmarked
from .people import heading
from .tables import Row, Table, folded

_VARIANT = re.compile(r"\bvariant\s+([0-9a-z]+(?:-[0-9a-z]+)+)", re.IGNORECASE)
_NO_VARIANT = "holds no variant code, so it is not a question from this build"


def _numbered(header: Sequence[str], word: str) -> dict[str, int]:
    found = (re.fullmatch(rf"{word}(\d+)", heading(text)) for text in header)
    return {match[1]: column for column, match in enumerate(found) if match}


def is_moodle(columns: Columns) -> bool:
    return bool(_numbered(columns.header, "response")) and "paper" not in columns.roles


def moodle(table: Table, place: str, columns: Columns, rows: Sequence[Row]) -> Iterator[Submission | Notice]:
    responses, texts = _numbered(columns.header, "response"), _numbered(columns.header, "question")
    if not responses.keys() <= texts.keys():
        trouble = "this Moodle report has no question text, so nothing says which variant each student was given"
        fix = "in the quiz's Results > Responses, tick 'question text' under Display options, and download it again"
        raise InputError(place, trouble, fix)
    status = next((n for n, text in enumerate(columns.header) if heading(text) in ("status", "state")), None)
    foreign: set[str] = set()
    for row in rows:
        submission = submission_at(table, columns, row)
        items: list[Item] = []
        for number, column in responses.items():
            if variant := _VARIANT.search(text := row.cell(texts[number])):
                items.append(Item("moodle", variant[1], text, moodle_boxes(row.cell(column))))
            elif text not in ("", "-"):
                foreign.add(number)
        state = folded(row.cell(status))
        if state not in ("", "finished", "submitted") and not any(any(item.boxes) for item in items):
            fix = "have the attempt submitted in Moodle, and download the report again"
            yield unmarked(submission.place, submission.student, f"the attempt is '{state}', with no answers", fix)
        elif items:
            yield replace(submission, items=tuple(items))
        else:
            fix = "check that this is the report of the quiz that was imported from this build"
            yield unmarked(submission.place, submission.student, "no question holds a variant code", fix)
    yield from (Notice(Topic.IGNORED, place, f"question {number} {_NO_VARIANT}") for number in sorted(foreign))


def moodle_boxes(response: str) -> tuple[str, ...]:
    """Split `part 1: 0.4; part 2: 3/7`. The word is translated, and a typed semicolon is not escaped."""
    if not (first := re.match(r"(\D{1,20}?) ?1 ?:", response)):
        return ("" if response == "-" else response,)
    boxes: list[str] = []
    rest = response[first.end() :]
    while following := re.search(rf"; {re.escape(first[1])} ?{len(boxes) + 2} ?:", rest):
        boxes.append(rest[: following.start()].strip())
        rest = rest[following.end() :]
    return (*boxes, rest.strip())


def is_canvas(columns: Columns) -> bool:
    return bool({"ncorrect", "itemtype"} & set(map(heading, columns.header)))


def canvas(table: Table, place: str, columns: Columns, rows: Sequence[Row]) -> Iterator[Submission | Notice]:
    """Each variant has its own column, headed by its text and followed by the points that Canvas gave."""
    header = columns.header
    variants = {n: variant[1] for n, text in enumerate(header) if (variant := _VARIANT.search(text))}
    if not variants:
        fix = "download the Student Analysis of the quiz that was imported from this build"
        raise InputError(place, "no question in this Canvas report holds a variant code", fix)
    for row in rows:
        drawn = [n for n in variants if row.cell(n) or row.cell(n + 1)]
        items = tuple(Item("canvas", variants[n], header[n], canvas_boxes(row.cell(n))) for n in drawn)
        submission = submission_at(table, columns, row)
        if items:
            yield replace(submission, items=items)
        else:
            yield unmarked(submission.place, submission.student, "the attempt has no answers", "check it in Canvas")
    for n, text in enumerate(header):
        if n not in variants and (re.match(r"\d+: ", text) or heading(header[n - 1]) == "itemtype"):
            yield Notice(Topic.IGNORED, place, f"column {n + 1} {_NO_VARIANT}")


def canvas_boxes(response: str) -> tuple[str, ...]:
    """Split at commas, but for those typed into a blank. Spaces stay, so that a choice's text can be rejoined."""
    if "," not in response:
        return (response,)
    return tuple(box.replace("\\,", ",") for box in re.split(r"(?<!\\),", response))
