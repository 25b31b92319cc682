"""What a spreadsheet may have done to an answer on its way here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction

from ...exercise.asked import Asked
from ..submissions.cells import DateCell, FormulaCell, NumberCell, UnsplitCell

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR = r"(?:19|20)\d\d"
_DATE = re.compile(
    rf"(?:{_YEAR}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:{_YEAR}|\d\d)"
    r"|\d\d?\.?[- /](?P<late>[a-zäéû]{3,9})\.?(?:[- /]\d{2,4})?|(?P<early>[a-zäéû]{3,9})\.?[- /]\d{1,4}(?:, \d{4})?)"
    r"(?:[ T]0?0:00(?::00)?)?",
    re.IGNORECASE,
)
_DECIMAL = re.compile(r"(-?\d{1,15})(?:([.,])(\d{1,20}))?(e[-+]?\d{1,3})?(\s*%)?", re.IGNORECASE)
_SERIAL_DATES = range(18_000, 55_000)  # 1949 to 2050, in days since DAY_ZERO
DAY_ZERO = date(1899, 12, 30)
_LISTS = ("counts", "vector", "interval")
_LARGEST_DENOMINATOR = 10**6


@dataclass(frozen=True, slots=True)
class Damage:
    reason: str
    originals: tuple[str, ...]  # what may have been typed
    is_sure: bool = False  # whether to doubt the cell even if none of those is right


def damage(text: str, asked: Asked) -> Iterator[Damage]:
    """The ways in which an answer that earns nothing might not be what was typed."""
    if isinstance(text, UnsplitCell):
        yield Damage("The LMS's export does not say which box each answer was in.", (), is_sure=True)
    elif isinstance(text, DateCell) or _is_date(text):
        yield Damage("A spreadsheet seems to have turned this into a date.", _fractions(text), is_sure=True)
    elif isinstance(text, FormulaCell):
        yield Damage("This is the saved result of a formula, not what was typed.", (), is_sure=True)
    elif number := _DECIMAL.fullmatch(text):
        yield from _number(text, number, asked.digits)
        if asked.kind in _LISTS and number[3]:
            pairs = tuple(f"{number[1]}, {number[3]}{'0' * lost}" for lost in range(3))
            yield Damage("A spreadsheet may have taken the comma between two numbers for a decimal comma.", pairs)


def _is_date(text: str) -> bool:
    if not (found := _DATE.fullmatch(text)):
        return False
    # A month in another language is not known by name, but no answer is a number and a word joined by a hyphen.
    word = found["late"] or found["early"]
    return not word or word[:3].lower() in _MONTHS or (len(word) <= 4 and bool(re.search("[-.]", text)))


def _fractions(text: str) -> tuple[str, ...]:
    """Each fraction that could have become this date: 3/7 is a day in March or in July, and 3/70 is March 1970."""
    numbers = [int(piece) for piece in re.findall(r"\d+", re.sub(r"[ T]\d+:.*", "", text))]
    numbers += [n for n, month in enumerate(_MONTHS, 1) if month in text.lower()]
    short = dict.fromkeys(number % 100 for number in numbers)
    return tuple(f"{top}/{bottom}" for top in short for bottom in short if bottom)


def _number(text: str, number: re.Match[str], digits: int | None) -> Iterator[Damage]:
    whole, point, decimals, exponent, percent = number.groups("")
    written = len((whole + decimals).lstrip("-0"))
    if digits and 0 < written < digits and not decimals.endswith("0"):
        padded = f"{whole}{point or '.'}{decimals}{'0' * (digits - written)}{exponent}{percent}"
        yield Damage("Too few digits, but a spreadsheet may have dropped its final zeros.", (padded,))
    if text.isdigit() and int(text) in _SERIAL_DATES:
        day = DAY_ZERO + timedelta(int(text))
        yield Damage("This may be the number that a spreadsheet gives to a date.", _fractions(day.isoformat()))
    if isinstance(text, NumberCell):
        if written >= 12:
            fraction = Fraction(text).limit_denominator(_LARGEST_DENOMINATOR)
            if abs(fraction - Fraction(text)) <= abs(fraction) / 10**12:
                yield Damage("A spreadsheet may have worked out a fraction.", (str(fraction),))
        yield Damage(
            "A cell formatted as a percentage may have divided this by 100.", (f"{Decimal(text).scaleb(2):f}",)
        )
