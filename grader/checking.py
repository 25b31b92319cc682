"""Self-checking: a practice code and some answers in, marks out, with no key."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from string import ascii_lowercase

from ..exercise.bank import load_bank
from ..exercise.errors import InputError
from ..exercise.offer import practice_set
from ..exercise.practice_codes import grouped, variant_from_code
from ..exercise.variant import Variant
from ..notation import Unreadable
from .answers import KINDS, Reading, is_blank, pointed
from .marking import Mark, mark_question
from .verdicts import Verdict

# These cost nothing in practice: the student is asked again.
ASK_AGAIN = (Verdict.IMPRECISE, Verdict.INVALID)
HEADLINES = {
    Verdict.CORRECT: "Correct",
    Verdict.FOLLOW_THROUGH: "Follows through",
    Verdict.IMPRECISE: "Nearly there",
    Verdict.INCORRECT: "Not right",
    Verdict.INVALID: "Could not be read",
    Verdict.BLANK: "Not answered",
}
UNEXPLAINED = "This matches none of the usual mistakes. Read the question again, and go over your working."


class UnknownPart(InputError):
    """An answer that belongs to no part, or to one that is answered already."""


@dataclass(frozen=True, slots=True)
class Checked:
    code: str
    variant: Variant
    marks: Mapping[str, Mark]  # for the parts that were answered, in the question's order

    @property
    def is_right(self) -> bool:
        """Whether something was answered, and every answer is correct."""
        return {mark.verdict for mark in self.marks.values()} == {Verdict.CORRECT}

    @property
    def unanswered(self) -> list[str]:
        return [part for part in self.variant.problem.parts if part not in self.marks]

    def record(self) -> dict[str, object]:
        """As JSON's types. It holds no key."""
        letters = part_letters(self.variant)
        return {
            "code": self.code,
            "problem": self.variant.problem.id,
            "right": self.is_right,
            "parts": [{"id": part, "letter": letters[part], **_record(mark)} for part, mark in self.marks.items()],
            "unanswered": self.unanswered,
        }


def headline(mark: Mark) -> str:
    return "Partly right" if mark.verdict == Verdict.INCORRECT and mark.credit else HEADLINES[mark.verdict]


def advice(mark: Mark) -> str:
    """The mark's feedback, or something to go on where an answer is wrong and no one knows why."""
    return mark.feedback or UNEXPLAINED * (mark.verdict == Verdict.INCORRECT)


def _record(mark: Mark) -> dict[str, object]:
    return {
        "verdict": str(mark.verdict),
        "credit": float(mark.credit),
        "again": mark.verdict in ASK_AGAIN,
        "reading": mark.reading.text if mark.reading else None,
        "feedback": mark.feedback,
        "mistakes": [{"id": one.id, "name": one.name} for one in mark.mistakes],
        "lines": [asdict(line) for line in mark.lines],
    }


def check(
    code: str,
    answers: Mapping[str, str],
    *,
    banks: Sequence[str | Path] = (),
    problem_set: str | Path | None = None,
) -> Checked:
    """Mark answers to the practice question with this code.

    `answers` maps a part's id or letter to what the student typed; parts may be left out. An instructor's own problem
    needs its folder in `banks`, and a course's own letters need its `problem_set`. A mistyped, outdated or exam code
    and an unknown part raise InputError. An unreadable answer does not: its verdict is `invalid`.
    """
    return check_variant(code, printed_variant(code, banks, problem_set), answers.items())


def printed_variant(code: str, banks: Sequence[str | Path] = (), problem_set: str | Path | None = None) -> Variant:
    bank = load_bank(banks)
    if problem_set is None:
        return variant_from_code(code, bank)
    found = practice_set(problem_set, bank)
    return variant_from_code(code, found.bank, found.letters)


def check_variant(code: str, variant: Variant, answers: Iterable[tuple[str, str]]) -> Checked:
    """`check`, where the code's variant is at hand."""
    by_part: dict[str, str] = {}
    for name, text in answers:
        if (part := part_named(variant, name)) in by_part:
            raise UnknownPart(name[:60], f"the part '{part}' is answered twice", "give each part one answer")
        by_part[part] = text
    marks = mark_question(variant, by_part)
    return Checked(grouped(code), variant, {part: mark for part, mark in marks.items() if part in by_part})


def part_letters(variant: Variant) -> dict[str, str]:
    return dict(zip(variant.problem.parts, ascii_lowercase, strict=False))


def part_named(variant: Variant, name: str) -> str:
    """The id of the part called `map`, `c`, `(c)` or, as on an answer sheet, `1.map`. An id comes before a letter."""
    letters, typed = part_letters(variant), re.sub(r"^\d+\.?", "", name.strip())
    by_letter = {spelling: part for part, letter in letters.items() for spelling in (letter, f"({letter})")}
    by_id = {part.casefold(): part for part in letters}
    if found := typed if typed in letters else by_id.get(typed.casefold()) or by_letter.get(typed.casefold()):
        return found
    known = ", ".join(f"{part} ({letter})" for part, letter in letters.items())
    raise UnknownPart(name[:60] or "the answer", "this question has no such part", f"use a name or its letter: {known}")


def read_answer(variant: Variant, part: str, text: str) -> Reading | str:
    """How an answer is understood, or why it is not. The key plays no part, so this cannot tell right from wrong."""
    asked = variant.asked[part]
    try:
        return "" if is_blank(text) else KINDS[asked.kind].read(text, asked)
    except Unreadable as trouble:
        return pointed(text, trouble)
