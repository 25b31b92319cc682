"""Decimal digits, read and written exactly, however large or small the number."""

import math
from decimal import Decimal
from fractions import Fraction
from functools import cache

from ..solver.sharing import remembered
from ..solver.values import DecimalNumber, Scalar
from .tree import Number, Unreadable

_LOG10_2 = math.log10(2)


def literal(text: str, at: int, longest: int) -> Number:
    """A number such as `12`, `0.50` or `2.2e-9`, with the digits that it was written to."""
    if len(text) < 5 and text.isdigit():
        return _small_whole(text)
    mantissa, _, exponent = text.lower().replace("−", "-").replace("–", "-").partition("e")
    whole, point, decimals = mantissa.partition(".")
    if not (whole + decimals).isdigit():
        raise Unreadable("This number has more than one decimal point. Type it like 0.125.", at)
    digits = (whole + decimals).lstrip("0")
    if len(exponent) > 12 or len(digits) + abs(place := int(exponent or 0) - len(decimals)) > longest:
        raise Unreadable(f"This number has over {longest:,} digits. Check its exponent.", at)
    # Python refuses to turn very long text into an int directly.
    count = int(digits or 0) if len(digits) < 600 else int(Decimal(digits))
    if not point and not exponent:
        return Number(Fraction(count), len(digits))
    value = DecimalNumber(count * 10**place) if place >= 0 else DecimalNumber(count, 10**-place)
    return Number(value, len(digits), place)


@cache
def _small_whole(digits: str) -> Number:
    return Number(Fraction(int(digits)), len(digits.lstrip("0")))


def whole_text(number: int) -> str:
    return str(number) if number.bit_length() < 2000 else f"{Decimal(number):f}"


def scaled(number: Fraction, place: int) -> tuple[int, int]:
    """The size of the number in units of 10^place, as a numerator and a denominator."""
    top, bottom = abs(number.numerator), number.denominator
    return (top, bottom * 10**place) if place >= 0 else (top * 10**-place, bottom)


def magnitude(number: Fraction) -> int:
    """The power of ten of the first digit of a number that is not zero."""
    power = math.floor((number.numerator.bit_length() - number.denominator.bit_length() - 1) * _LOG10_2)
    top, bottom = scaled(number, power + 1)
    return power + (top >= bottom)


def rational(number: Scalar) -> Fraction:
    """The number itself, or an irrational to 60 digits."""
    if isinstance(number, Fraction):
        return number
    return Fraction(number) if isinstance(number, float | int) else Fraction(str(number.evalf(60)))


def rounded(number: Scalar, digits: int) -> Number:
    """The number to so many significant digits, halves going away from zero."""
    value = rational(number)
    if not value:
        return Number(DecimalNumber(0), 1)
    place = magnitude(value) - digits + 1
    top, bottom = scaled(value, place)
    count = (2 * top + bottom) // (2 * bottom)
    if count == 10**digits:
        count, place = count // 10, place + 1
    count = count if value.numerator > 0 else -count
    return Number(DecimalNumber(count * 10**place) if place >= 0 else DecimalNumber(count, 10**-place), digits, place)


def decimal_places(number: Fraction) -> int | None:
    """How many places write the number exactly, if any do."""
    if number.denominator == 1:
        return 0
    twos = (number.denominator & -number.denominator).bit_length() - 1
    fives = round(math.log(number.denominator >> twos, 5))
    return max(twos, fives) if 5**fives << twos == number.denominator else None


def digits_text(number: Fraction, place: int) -> str:
    """A multiple of 10^place, written down to that place; in scientific form when tiny or when zeros would mislead."""
    top, bottom = scaled(number, place)
    sign, digits = "-" * (number.numerator < 0), whole_text(top // bottom)
    power = len(digits) - 1 + place
    if number and (power < -4 or (place > 0 and power > 5)):
        return f"{sign}{digits[0]}{'.' * (len(digits) > 1)}{digits[1:]}e{power}"
    if place >= 0:
        return sign + digits + "0" * (place if number else 0)
    digits = digits.rjust(1 - place, "0")
    return f"{sign}{digits[:place]}.{digits[place:]}"


def shortest(number: Scalar, digits: int) -> Number:
    """Like `rounded`, but a number that needs fewer digits gets no padding: 0.5 and 28, though 0.500 for 0.5001."""
    near = rounded(number, digits)
    return Number(near.value) if near.value == number else near


def number_text(number: Number) -> str:
    """A whole number or a decimal, to the digits that it was written to."""
    value = number.value
    if number.figures:
        return digits_text(value, number.place)
    if value.denominator == 1:
        return whole_text(value.numerator)
    return digits_text(value, -(decimal_places(value) or 0))


@remembered
def decimal_text(number: Scalar, digits: int) -> str:
    """The number to so many significant digits, such as `0.429` or `2.23e-9`. It never underflows."""
    return number_text(shortest(number, digits))
