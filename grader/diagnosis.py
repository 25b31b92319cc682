"""Names the mistake behind a wrong answer."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from ..exercise.asked import Asked, WrongAnswer
from ..solver import SolverError, Value
from .answers import KINDS, Agreement, Match, Reading

# It has no formula and so no place in the catalogue: it is feedback only.
ROUNDED_EARLY = WrongAnswer(
    "rounds-early",
    "Rounds early",
    "This is close. Keep fractions, or more digits, until the last step.",
    Fraction(),
    "",
)
NEAR = Fraction(1, 200)


@lru_cache(maxsize=256)
def _lenient(asked: Asked) -> Asked:
    # 0.44 is recognisably the mean 4/9, though it would be too rough as a right answer.
    return replace(asked, digits=2, form=None)


def agreement_with(reading: Reading, value: Value, asked: Asked) -> Match:
    """How an answer agrees with a value that came of a wrong step, and so may be nonsense."""
    try:
        return KINDS[asked.kind].agree(reading, value, asked)
    except SolverError:
        return Match(Agreement.DIFFERENT)


def share_earned(reading: Reading, mistakes: Iterable[WrongAnswer], asked: Asked) -> Fraction:
    """A mistake's share is for carrying it out to the precision asked. Among several, the least counts."""
    return min(
        one.credit
        if one.credit and agreement_with(reading, one.value, asked).agreement >= Agreement.ROUNDED
        else Fraction()
        for one in mistakes
    )


def matching(
    reading: Reading, wrong: Iterable[WrongAnswer], asked: Asked, *, exactly: bool = False
) -> tuple[WrongAnswer, ...]:
    """Each mistake that gives this answer, once. Those that give it exactly hide those that only round to it."""
    lenient = _lenient(asked)
    found: dict[Agreement, dict[str, WrongAnswer]] = {Agreement.EXACT: {}, Agreement.ROUNDED: {}}
    for one in wrong:
        found.get(agreement_with(reading, one.value, lenient).agreement, {}).setdefault(one.id, one)
    return tuple((found[Agreement.EXACT] or ({} if exactly else found[Agreement.ROUNDED])).values())


def is_near_miss(reading: Reading, key: Value) -> bool:
    """A decimal a little off a key that is no whole number."""
    if not isinstance(key, Fraction | float) or key % 1 == 0 or not isinstance(value := reading.value, Fraction):
        return False
    return pow(10, 30, value.denominator) == 0 and abs(value - Fraction(key)) <= NEAR * abs(Fraction(key))
