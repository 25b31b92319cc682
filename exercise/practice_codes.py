"""A practice question's code holds its draw and a fingerprint of its mathematics, so checking it needs no key.

In order: three characters from the problem's id, four of fingerprint, the draw with any raised digits, and a check.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from ..notation import to_text
from ..solver.scalars import symbols_in
from .asked import Given
from .bank import MOST_FILES, Bank
from .codes import BASE, PAPER_CODE_LENGTH, is_valid, number_in, spelled, tidy, with_check
from .draws import chance
from .errors import InputError
from .graph import NoValue
from .guided import SUFFIX
from .letters import Letters, read_letters
from .models import SetFile
from .problem import Part, Problem
from .source import Source
from .variant import Unmet, Variant, in_letters, variant_of

ID_LENGTH, PRINT_LENGTH = 3, 4
LONGEST = 200
DRAWN, DRAWN_WITH_DIGITS, EXAMPLE = range(3)
AS_WRITTEN, EXACT, STATES = 0, 7, 8  # a part's digits; 1 to 6 stand for themselves


@lru_cache(maxsize=MOST_FILES)
def _prefix(problem_id: str) -> str:
    return spelled(chance(BASE**ID_LENGTH, "problem", problem_id), ID_LENGTH)


@lru_cache(maxsize=1024)
def mathematics(problem: Problem) -> str:
    """All that decides a mark. Wording, hints, points and mistakes may change under the same code."""
    digests = problem.graph.digests()
    parts = problem.parts.values()
    return " ".join(
        f"{p.id} {digests[p.root]} {p.file.kind} {p.file.form} {p.file.digits}{_marked_by(p)}" for p in parts
    )


def _marked_by(part: Part) -> str:
    file = part.file.derivation
    return f" {file.terms} {file.maximises} {[one.reach for one in file.checkpoints.values()]}" if file else ""


def _has_derivation(problem: Problem) -> bool:
    """Working is written in the sheet's letters even where every given is a number, so they decide its mark."""
    return any(part.file.derivation for part in problem.parts.values())


def _fingerprint(variant: Variant) -> str:
    choices = [to_text(choice.value) for asked in variant.asked.values() for choice in asked.choices]
    given = [f"{name}={text}" for name, text in sorted(variant.spelled.items())]
    digits = [f"{part}:{count}" for part, count in sorted(variant.digits.items())]
    if _has_derivation(variant.problem):
        given += map(":".join, variant.letters)
    return spelled(chance(BASE**PRINT_LENGTH, mathematics(variant.problem), *given, *choices, *digits), PRINT_LENGTH)


def practice_code(variant: Variant, draw: int | None) -> str:
    """The code of the variant with this draw number; None for one of the problem's examples."""
    digits, parts = variant.digits, variant.problem.parts
    if draw is not None and not digits:
        number = draw * 3 + DRAWN
    else:
        number = draw or 0
        for part in parts:
            number = number * STATES + ((digits[part] or EXACT) if part in digits else AS_WRITTEN)
        number = number * 3 + (EXAMPLE if draw is None else DRAWN_WITH_DIGITS)
    return grouped(with_check(_prefix(variant.problem.id) + _fingerprint(variant) + spelled(number)))


class UnknownProblem(InputError):
    """A well-formed code whose problem is not in the bank."""


class ChangedProblem(InputError):
    """A well-formed code that fits no variant of its problem as it now stands."""

    @classmethod
    def of(cls, code: str, problem: str) -> ChangedProblem:
        trouble = f"{problem} has changed since this code was printed, or the course has its own copy or notation"
        return cls(code[:40], trouble, "add --bank with the course's problems and set, or ask for a fresh sheet")


def problems_for(code: str, bank: Bank) -> list[str]:
    """The ids that the code may be from, which is seldom more than one. No problem is read."""
    typed, place = tidy(code[:LONGEST]), code[:40] or "the code"
    if (
        is_valid(typed[:PAPER_CODE_LENGTH])
        and re.fullmatch(r"\W*(?:[^\W_]\W*){6}((?<=\W)\d{1,3}\W*)?", code[:LONGEST])
        and not _is_practice(typed)
    ):
        fix = "on a practice sheet, use the code printed beside the question; exam papers cannot be checked"
        raise InputError(place, "this is a paper's code, not a practice question's", fix)
    if not _is_practice(typed):
        raise InputError(place, "this code has been mistyped", "copy it again from beside the question")
    ids = (name + ending for ending in ("", SUFFIX) for name in bank.problem_files)
    if not (names := [name for name in ids if _prefix(name) == typed[:ID_LENGTH] and bank.has(name)]):
        fix = "add --bank with the course's folder, or check that the code is copied rightly"
        raise UnknownProblem(place, "this code is from an instructor's own problem", fix)
    return names


def variant_from_code(code: str, bank: Bank, letters: Letters = ()) -> Variant:
    """The very variant that the code was printed on, or an InputError that says why there is none.

    A code holds no notation, so the variant is worded in `letters` unless its fingerprint shows that it had others.
    """
    names, typed = problems_for(code, bank), tidy(code[:LONGEST])
    number = number_in(typed[ID_LENGTH + PRINT_LENGTH : -1])
    for name in names:
        for variant, draw in _candidates(bank.problem(name), number, bank, letters):
            if tidy(practice_code(variant, draw)) == typed:
                return variant
    raise ChangedProblem.of(code, names[0])


def grouped(code: str) -> str:
    """A code as it is printed."""
    return "-".join(re.findall(".{5}$|.{1,4}", tidy(code[:LONGEST])))


def _is_practice(typed: str) -> bool:
    return len(typed) >= ID_LENGTH + PRINT_LENGTH + 2 and is_valid(typed)


def _candidates(problem: Problem, number: int, bank: Bank, letters: Letters) -> Iterator[tuple[Variant, int | None]]:
    """The variants, with their draws, that the number may stand for: the fingerprint tells which was printed."""
    number, sort = divmod(number, 3)
    digits: dict[str, int | None] = {}
    for part in reversed(list(problem.parts.values())) if sort != DRAWN else ():
        number, state = divmod(number, STATES)
        if state != AS_WRITTEN:
            if state <= (part.digits or EXACT):
                return  # digits are only ever raised
            digits[part.id] = None if state == EXACT else state
    if sort == EXAMPLE:
        for given in map(problem.example, problem.file.examples):
            for own in _notations(problem, given, bank, letters):
                yield variant_of(problem, in_letters(given, own), own, digits), None
    elif number < problem.size:
        with suppress(Unmet, NoValue):
            given = problem.drawn(number)
            for own in _notations(problem, given, bank, letters):
                yield variant_of(problem, in_letters(given, own), own, digits, drawn=True), number


def _notations(problem: Problem, given: Given, bank: Bank, first: Letters) -> Iterator[Letters]:
    yield first
    if not (any(map(symbols_in, given.values())) or _has_derivation(problem)):
        return
    yield ()
    for path in bank.set_files.values():
        if letters := read_letters(Source.of(path).read(SetFile).notation):
            yield letters
