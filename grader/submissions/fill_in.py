"""Reads the text file that one student filled in."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...exercise.errors import nearest
from .columns import Columns, slot_named
from .model import Notice, Slot, Submission, unmarked
from .tables import Row, cleaned

_PERSON = re.compile(r"(student(?: id)?|name|email|paper(?: code)?)\s*:(.*)", re.IGNORECASE)
_PART = re.compile(r"(\d+\s*(?:\.\s*[^\W\d][\w-]*|\.?\s*\([a-z]\)|[a-z]))\s*([:=])(.*)", re.IGNORECASE)
_NUMBERED_STEP = re.compile(r"\d+\.\s")
_COMMENT = re.compile(r"#(\s.*)?|```\w*")


def is_fill_in(text: str) -> bool:
    return any((part := _PART.match(line.strip())) and part[2] == ":" for line in text.split("\n", 200)[:200])


def fill_in(path: Path, text: str, slots: Sequence[Slot]) -> Iterator[Submission | Notice]:
    person: dict[str, str] = {}
    answers: dict[str, list[str]] = {}
    lines: list[str] = []  # of the answer being read
    faults: list[tuple[int, str, str]] = []
    written = list(map(cleaned, text.split("\n")))
    labels = {slot.label for slot in slots}
    # With all our labels in place, a line such as `2. mean: a/(a+b)` is a numbered step of the student's working.
    is_intact = labels <= {line.partition(":")[0] for line in written}
    for number, line in enumerate(written, 1):
        is_working = is_intact and bool(answers) and bool(_NUMBERED_STEP.match(line))
        part = None if is_working else _PART.fullmatch(line)
        # `2a = 6` is a step of a derivation, so only a full label may be followed by an equals sign.
        slot = slot_named(part[1], slots) if part and (part[2] == ":" or "." in part[1]) else None
        if found := _PERSON.fullmatch(line):
            person.setdefault(found[1], found[2].strip())
        elif part and slot:
            if any(answers.get(slot.label, ())):
                faults.append((number, f"{slot.label} is answered twice", "delete one of the answers"))
            lines = answers[slot.label] = [part[3].strip()]
        elif part and part[2] == ":":
            faults.append((number, f"the paper has no part '{part[1]}'", nearest(part[1], [s.label for s in slots])))
        elif not _COMMENT.fullmatch(line):
            lines.append(line)
    columns, row = Columns.of(list(person)), Row(0, tuple(person.values()))
    student = columns.person.student(row)
    if faults:
        number, trouble, fix = faults[0]
        yield unmarked(f"{path}:{number}", student, trouble, fix)
        return
    typed = {label: "\n".join(filter(None, lines)) for label, lines in answers.items()}
    yield Submission(str(path), student, row.cell(columns.roles.get("paper")), typed)
