"""How values read in wording: in a sentence, in maths, and through the filters that authors may use."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import singledispatch
from typing import Any, cast

from ..notation import decimal_text, is_symbol_name, symbol_latex, to_latex, to_text, tree_latex
from ..notation.decimals import shortest
from ..solver import AnyOf, DecimalNumber, SolverError, Term, Value
from ..solver.scalars import is_symbolic
from ..solver.sharing import remembered
from .asked import DEFAULT_DIGITS
from .pictures import Picture

LONGEST_FRACTION = 10**15  # a reader learns nothing from more digits
LONGEST_PAIR = 10**6  # nor from this many both above and below
LONGEST_NUMBER = 10**40  # more would not fit on a line, even in the middle of some working
MOST_CHARACTERS = 100_000


class Maths(str):
    """LaTeX, without its dollar signs."""


class Relation(Maths):
    """LaTeX that continues a chain of equalities, and so is not one group."""


@dataclass(frozen=True, slots=True)
class Outcome:
    one: str
    many: str

    @classmethod
    def of(cls, spelling: str) -> Outcome:
        one, _, many = (word.strip() for word in spelling.partition("/"))
        return cls(one, many or plural(one))

    def __str__(self) -> str:
        return self.one if self.one == self.many else f"{self.one}/{self.many}"


def plural(noun: str) -> str:
    if noun.endswith(("s", "x", "z", "ch", "sh")):
        return noun + "es"
    return re.sub("(?<=[^aeiou])y$", "ie", noun) + "s" if not re.search(r"\bdie$", noun) else noun[:-1] + "ce"


COIN = (Outcome.of("head"), Outcome.of("tail"))


@singledispatch
def words(value: Any) -> str | Picture:
    """A value as part of a sentence. Other modules register tables and pictures for their own values."""
    if isinstance(value, DecimalNumber) or (isinstance(value, Fraction) and value.denominator == 1):
        text = to_text(value)
        if "e" not in text and value >= 0:
            return text
    if isinstance(value, Term) and value.spelling() is not None:
        return to_text(value)
    return f"${to_latex(value)}$"


@words.register(str)
@words.register(int)
def _as_it_is(value: str | int) -> str:
    return (
        f"${value}$" if isinstance(value, Maths) else ("yes" if value else "no") if type(value) is bool else str(value)
    )


@words.register
def _outcome(value: Outcome) -> str:
    return value.one


@words.register
def _picture(value: Picture) -> Picture:
    return value


@words.register
def _ties(value: AnyOf) -> str:
    return listed(value.options, "or")


@words.register(tuple)
@words.register(list)
def _list(value: Sequence[Value]) -> str:
    return listed(value)


def tally(counts: Sequence[Value], outcomes: Sequence[Outcome]) -> str:
    """Data in words: "2 heads and 1 tail"."""
    return listed([count(number, outcome) for number, outcome in zip(counts, outcomes, strict=True)])


def sentence(value: Any) -> str:
    said = words(value)
    return said if isinstance(said, str) else to_text(value)


def latex(value: Any) -> Maths:
    if isinstance(value, Maths):
        return value
    if isinstance(value, str | Outcome):
        text = sentence(value)
        return Maths(symbol_latex(text) if is_symbol_name(text) else rf"\text{{{text}}}")
    if _is_unwieldy(value):
        return Maths(_abridged(value))
    return Maths(to_latex(Fraction(value) if type(value) is int else value))


def _is_unwieldy(value: Any) -> bool:
    if isinstance(value, Fraction):
        return max(abs(value.numerator), value.denominator) > LONGEST_NUMBER
    return isinstance(value, tuple) and any(map(_is_unwieldy, cast("tuple[Value, ...]", value)))


def _abridged(value: Any, digits: int = 6) -> str:
    is_whole = isinstance(value, Fraction) and value.denominator == 1
    return tree_latex(shortest(value, digits)) if is_whole and value > 0 else to_latex(value, digits)


def count(number: Value, noun: str | Outcome, many: str | None = None) -> str:
    outcome = noun if isinstance(noun, Outcome) else Outcome.of(f"{noun}/{many or ''}" if many else noun)
    return f"{sentence(number)} {outcome.one if number == 1 else outcome.many}"


def joined(items: Sequence[Any], separator: str = ", ", show: Callable[[Any], str] = sentence) -> str:
    if not isinstance(items, tuple | list):
        raise SolverError("only a list can be joined")
    if len(separator) * len(items) > MOST_CHARACTERS:
        raise SolverError(f"wording is limited to {MOST_CHARACTERS:,} characters")
    return separator.join(map(show, items))


def listed(items: Sequence[Any], last: str = "and") -> str:
    return f"{joined(items[:-1])} {last} {sentence(items[-1])}" if len(items) > 1 else joined(items)


def _digits(digits: int) -> int:
    if type(digits) is not int or not 1 <= digits <= 15:
        raise SolverError("a number is shown to between 1 and 15 significant digits")
    return digits


def decimal(value: Value, digits: int = DEFAULT_DIGITS) -> Maths:
    return Maths(to_latex(value, _digits(digits)))


def percent(value: Any, digits: int = DEFAULT_DIGITS) -> Maths:
    text = decimal_text(value * 100, _digits(digits))
    return Maths((text.rstrip("0").rstrip(".") if "." in text and "e" not in text else text) + r"\%")


def bracketed(value: Value) -> Maths:
    text = latex(value)
    is_plain = re.fullmatch(r"[\d.]+|\\?[A-Za-z]+(_\w|_\{[^{}]*\})?", text)
    return text if is_plain else Maths(rf"\left({text}\right)")


def operand(value: Value) -> Maths:
    """As a factor or a term, where a fraction needs no brackets."""
    return latex(value) if isinstance(value, Fraction) and value >= 0 else bracketed(value)


@remembered
def approx(value: Value, digits: int = DEFAULT_DIGITS) -> Relation:
    """A result, exactly and then as a decimal. Where only the decimal is worth printing, it starts with `≈`."""
    numbers = _numbers(value)
    if _is_unwieldy(value) and not any(is_symbolic(n) for n in numbers):
        return Relation(rf"\approx {_abridged(value, _digits(digits))}")
    if not numbers or any(is_symbolic(n) for n in numbers) or all(_is_plain(n) for n in numbers):
        return Relation(latex(value))
    rounded = to_latex(value, _digits(digits))
    is_exact = all(isinstance(n, Fraction) and _fits(n, digits) for n in numbers)
    if any(isinstance(n, float) or (isinstance(n, Fraction) and _is_long(n)) for n in numbers):
        return Relation(rf"\approx {rounded}")
    return Relation(latex(value) + (" = " if is_exact else r" \approx ") + rounded)


def _numbers(value: Value) -> list[Any]:
    entries = value.arguments if isinstance(value, Term) and value.kind == "interval" else value
    entries = cast("tuple[Value, ...]", entries) if isinstance(entries, tuple) else (entries,)
    return [] if any(isinstance(entry, Term | tuple | str | bool) for entry in entries) else list(entries)


def _is_plain(number: Value) -> bool:
    return isinstance(number, DecimalNumber) or (isinstance(number, Fraction) and number.denominator == 1)


def _is_long(number: Fraction) -> bool:
    shorter, longer = sorted((abs(number.numerator), number.denominator))
    return longer > LONGEST_FRACTION or shorter > LONGEST_PAIR


def _fits(number: Fraction, digits: int) -> bool:
    return 10**15 % number.denominator == 0 and Fraction(decimal_text(number, digits)) == number
