"""When digits agree with a number. There is no tolerance: they must be the number, rounded or cut off."""

from fractions import Fraction

from ...notation import Number
from ...notation.decimals import magnitude, scaled
from ...solver import DecimalNumber
from .kind import Agreement

PASTED_DIGITS = 15
FLOAT_NOISE = Fraction(1, 10**12)


def _units(number: Fraction, place: int) -> tuple[int, set[int]]:
    """In units of 10^place, the number's size cut off, and rounded: at a tie, both ways."""
    top, bottom = scaled(number, place)
    cut, rest = divmod(top, bottom)
    return cut, {cut} if 2 * rest < bottom else {cut + 1} if 2 * rest > bottom else {cut, cut + 1}


def _shortens(value: Fraction, place: int, key: Fraction) -> bool:
    top, bottom = scaled(value, place)
    cut, nearest = _units(key, place)
    return top // bottom == cut or top // bottom in nearest


def _same_sign(first: Fraction, second: Fraction) -> bool:
    """False if either is zero."""
    return first.numerator * second.numerator > 0


def literal_agreement(typed: Number, key: Fraction, digits: int | None) -> Agreement:
    """How a decimal, a percentage, a scientific literal or a bare integer agrees with a key that it does not equal.

    Whole-number keys are the caller's concern.
    """
    value, figures, place = typed.value, typed.figures, typed.place
    if not _same_sign(value, key):
        return Agreement.DIFFERENT
    if is_pasted(typed, key):
        return Agreement.ROUNDED if digits else Agreement.IMPRECISE
    while not _shortens(value, place, key):
        # The zeros that end a bare integer may only hold its places.
        if isinstance(value, DecimalNumber) or value.numerator % 10 ** (place + 1) or magnitude(key) <= place:
            return Agreement.DIFFERENT
        figures, place = figures - 1, place + 1
    return Agreement.ROUNDED if digits and figures >= digits else Agreement.IMPRECISE


def is_pasted(typed: Number, key: Fraction) -> bool:
    """Whether this is the key as a program prints it, with noise in the last digits."""
    long = typed.figures >= PASTED_DIGITS and isinstance(typed.value, DecimalNumber)
    return long and abs(typed.value - key) <= abs(key) * FLOAT_NOISE


def round_alike(first: Fraction, second: Fraction, digits: int) -> bool:
    if not _same_sign(first, second):
        return False
    low, high = sorted((abs(first), abs(second)))
    fine, coarse = magnitude(low) - digits + 1, magnitude(high) - digits + 1
    if coarse > fine + 1:
        return False
    return not _units(low, fine)[1].isdisjoint(count * 10 ** (coarse - fine) for count in _units(high, coarse)[1])


def shortenings(number: Fraction, digits: int) -> list[Number]:
    """A number that is not zero, rounded and cut off at so many significant digits."""
    place = magnitude(number) - digits + 1
    cut, nearest = _units(number, place)
    unit = Fraction(10) ** place * (1 if number > 0 else -1)
    counts = dict.fromkeys([*sorted(nearest, reverse=True), cut])
    return [Number(DecimalNumber(count * unit), digits, place) for count in counts]


def could_pass(wrong: Fraction, key: Fraction, digits: int | None) -> bool:
    """Whether the wrong value is accepted when typed exactly, or shortened to `digits` or more."""
    (top, bottom), (key_top, key_bottom) = wrong.as_integer_ratio(), key.as_integer_ratio()
    size = abs(key_top) * bottom
    gap = abs(top * key_bottom - key_top * bottom)
    if not gap:
        return True
    # Shortening moves each by under one unit of the last digit, so most pairs are too far apart to look at.
    if digits is None or gap * 10 ** (digits - 1) > 3 * size or not top:
        return False
    if gap * FLOAT_NOISE.denominator <= size:
        return True
    while gap * 10 ** (digits - 1) <= 3 * size:
        for typed in shortenings(wrong, digits):
            if typed.value == key or (key_bottom > 1 and literal_agreement(typed, key, digits) is Agreement.ROUNDED):
                return True
        digits += 1
    return False
