"""The marking rule for a number, in the two terms that an LMS knows: a range, or a list of spellings."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ...notation.decimals import decimal_places, magnitude, scaled, whole_text

# A list of spellings must end somewhere: at this many digits beyond those asked, or so many places if that is finer.
SPARE_DIGITS = 3
_USUAL_PLACES = 6
# Some LMSs round what is typed to this many places.
KEPT_PLACES = 4

type Ratio = tuple[int, int]


class Amount(NamedTuple):
    """What a box should hold. Plain integers, as thousands of these are looked up and Fractions hash slowly."""

    top: int
    bottom: int
    power: int  # the box holds top/bottom times ten to this power
    digits: int | None  # None: it must be exact
    is_ratio: bool  # false if top/bottom only comes close, as it does to a square root

    @property
    def value(self) -> Fraction:
        return Fraction(self.top * 10**self.power, self.bottom)


def amount_of(ratio: Ratio, power: int, digits: int | None, is_ratio: bool = True) -> Amount:
    """A whole number must be exact, whatever the digits asked."""
    return Amount(*ratio, power, digits if ratio[1] > 1 else None, is_ratio)


class Window(NamedTuple):
    """The numbers from centre - reach to centre + reach."""

    centre: str
    reach: str
    low: float
    high: float


def _decimal(count: int, place: int) -> str:
    return f"{Decimal(f'{whole_text(count)}e{place}'):f}"


def _trimmed(count: int, place: int) -> str:
    text = _decimal(count, place)
    return text.rstrip("0").rstrip(".") if place < 0 else text


@lru_cache(maxsize=1 << 14)
def window(amount: Amount) -> Window:
    """A range that holds the value cut off, or rounded, at the digits asked or at any more.

    It reaches down to the value cut off, and as far up. So it holds no number of so few digits that the grader
    refuses, and a mistake that fell in it would be one that the grader accepts: such a variant is never issued.
    """
    value = amount.value
    if amount.digits is None:
        exact = whole_text(value.numerator)
        return Window(exact, "0", float(exact), float(exact))
    place = magnitude(value) - amount.digits - 2
    top, bottom = scaled(value, place)
    cut, rest = divmod(top, 1000 * bottom)
    # Three more digits, which must not themselves round up to where the value does not.
    spare = min((2 * rest + bottom) // (2 * bottom), 999 if rest >= 500 * bottom else 499)
    centre, reach = (1000 * cut + spare) * (1 if amount.top > 0 else -1), 10 * spare + 6
    low, high = (float(f"{10 * centre + end}e{place - 1}") for end in (-reach, reach))
    return Window(_trimmed(centre, place), _trimmed(reach, place - 1), low, high)


@lru_cache(maxsize=1 << 12)
def spellings(amount: Amount, decimals: bool = True) -> tuple[str, ...]:
    """The usual ways to type the value rightly, the plainest first."""
    value, found = amount.value, list[str]()
    if amount.is_ratio:
        # Nobody turns a fraction into its thousandfold, and it could mean nothing else.
        ratios = (value.as_integer_ratio(), (amount.top, amount.bottom))
        found += [whole_text(top) + f"/{whole_text(bottom)}" * (bottom > 1) for top, bottom in ratios]
    if decimals:
        written = _decimals(value, amount.digits)
        found += written + [text.replace("0.", ".", 1) for text in written if text.startswith(("0.", "-0."))]
    return tuple(dict.fromkeys(found))


def _decimals(value: Fraction, digits: int | None) -> list[str]:
    ending, sign = decimal_places(value), -1 if value < 0 else 1
    if digits is None:
        places = () if ending is None else range(ending, max(ending, KEPT_PLACES) + 1)
        return [_decimal(int(value * 10**place), -place) for place in places]
    coarsest = magnitude(value) - digits + 1
    found = [] if ending is None else [_decimal(int(value * 10**place), -place) for place in range(ending, -coarsest)]
    for place in range(coarsest, min(coarsest - SPARE_DIGITS, -_USUAL_PLACES) - 1, -1):
        top, bottom = scaled(value, place)
        cut, rest = divmod(top, bottom)
        found += [_decimal(sign * count, place) for count in (cut + (2 * rest >= bottom), cut)]
        if cut + (2 * rest >= bottom) == 10**digits and place < 0:  # 0.09996 to three digits is 0.100
            found.append(_decimal(sign * 10 ** (digits - 1), place + 1))
    if ending is not None:
        found.append(_decimal(int(value * 10**ending), -ending))
    return [*found, f"{Decimal(repr(float(value))):f}"]
