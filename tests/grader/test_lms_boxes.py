"""The range and the spellings that an LMS is given, held against the grader's own rule."""

from decimal import ROUND_DOWN, ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from hypothesis import assume, example, given, settings
from hypothesis.strategies import fractions, integers

from betabank.exercise.asked import Asked
from betabank.grader.answers import KINDS, Agreement
from betabank.grader.lms_boxes import field_of
from betabank.grader.lms_boxes.windows import spellings, window

NUMBER = KINDS["number"]
KEYS = fractions(-50, 50, max_denominator=10**6).filter(lambda key: key.denominator > 1)


def box_for(key, digits):
    ((amount,),) = field_of(Asked("number", digits), key, tuple).boxes
    return amount


def shortened(value, digits):
    for spare in range(8):
        for rounding in (ROUND_DOWN, ROUND_HALF_UP, ROUND_HALF_DOWN):
            yield Fraction(Context(digits + spare, rounding).divide(Decimal(value.numerator), value.denominator))


def holds(amount, value):
    return abs(value - Fraction(window(amount).centre)) <= Fraction(window(amount).reach)


@given(KEYS, integers(0, 30), integers(2, 6))
@example(Fraction(4284996, 10**7), 0, 3)
@example(Fraction(99996, 10**6), 0, 3)
@example(Fraction(1, 8), 0, 2)
def test_a_range_holds_every_right_rounding_and_never_zero(key, smaller, digits):
    amount = box_for(key / 10**smaller, digits)
    assert all(holds(amount, typed) for typed in shortened(amount.value, digits))
    assert holds(amount, round(amount.value, 4))
    assert not holds(amount, 0)
    assert amount.power % 3 == 0


@settings(max_examples=300)
@given(KEYS, integers(-3000, 3000), integers(2, 5))
@example(Fraction(4284996, 10**7), 120, 3)
def test_a_mistake_that_the_grader_refuses_is_outside_the_range(key, nudge, digits):
    wrong = key * (1 + Fraction(nudge, 10 ** (digits + 2)))
    assume(not NUMBER.would_pass(wrong, key, Asked("number", digits)))
    amount = box_for(key, digits)
    assert not any(holds(amount, typed) for typed in shortened(wrong * 10**amount.power, digits))


@given(KEYS, integers(2, 6))
@example(Fraction(99996, 10**6), 3)
@example(Fraction(1, 2), 3)
@example(Fraction(123456789, 100), 3)
def test_the_grader_accepts_every_listed_spelling(key, digits):
    amount, asked = box_for(key, digits)._replace(power=0), Asked("number", digits)
    for text in spellings(amount):
        assert NUMBER.agree(NUMBER.read(text, asked), key, asked).agreement >= Agreement.ROUNDED, text


def test_the_spellings_of_three_sevenths():
    assert {"3/7", "0.429", "0.428", ".429", "0.4286", "0.42857", "0.428571"} <= set(
        spellings(box_for(Fraction(3, 7), 3))
    )
