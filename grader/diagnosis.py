"""Names the mistake behind a wrong answer."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from ..exercise.asked import Asked, WrongAnswer
from ..solver import Value
from .answers import KINDS, Agreement, Reading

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


def matching(
    reading: Reading, wrong: Iterable[WrongAnswer], asked: Asked, *, exactly: bool = False
) -> tuple[WrongAnswer, ...]:
    """Each mistake that gives this answer, once. Those that give it exactly hide those that only round to it."""
    kind, lenient = KINDS[asked.kind], _lenient(asked)
    found: dict[Agreement, dict[str, WrongAnswer]] = {Agreement.EXACT: {}, Agreement.ROUNDED: {}}
    for one in wrong:
        found.get(kind.agree(reading, one.value, lenient).agreement, {}).setdefault(one.id, one)
    return tuple((found[Agreement.EXACT] or ({} if exactly else found[Agreement.ROUNDED])).values())


def is_near_miss(reading: Reading, key: Value) -> bool:
    """A decimal a little off a key that is no whole number."""
    if not isinstance(key, Fraction | float) or key % 1 == 0 or not isinstance(value := reading.value, Fraction):
        return False
    return pow(10, 30, value.denominator) == 0 and abs(value - Fraction(key)) <= NEAR * abs(Fraction(key))


def precision_wanted(asked: Asked) -> str:
    if asked.digits is None:
        return "Give the exact answer, as a fraction or an expression."
    return f"Give at least {asked.digits} significant digits, or the exact answer."
