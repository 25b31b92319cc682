"""The four problems of the class notes over 1,000 papers, against formulas written out here in plain fractions."""

from decimal import ROUND_DOWN, ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from itertools import islice
from math import comb, factorial

import pytest

from betabank.generator.draw import variants
from betabank.grader.marking import mark_question
from support.banks import BANK

PAPERS, MARKED = 1000, 12


def ratio(top, bottom):
    return Fraction(top, bottom) if bottom else None


def beta(x, y):
    return Fraction(factorial(x - 1) * factorial(y - 1), factorial(x + y - 1))


def wrong_posteriors(a, b, h, t):
    dropped = [(h, t), (h + 1, t + 1), (a, b)]
    return [*dropped, (a + h - 1, b + t - 1), (a + t, b + h), (a + h, b + h + t), (2 * a + h, 2 * b + t)]


def map_estimate(a, b, h, t):
    A, S = a + h, a + b + h + t
    direct = [(A, S), (h, h + t), (A - 1, S), (A - 1, S - 1), (A, S - 2), (a - 1, a + b - 2)]
    return Fraction(A - 1, S - 2), [ratio(*pair) for pair in direct]


def map_from_the_prior(a, b, h, t):
    """Where no earlier part asks for the posterior, a wrong one is carried into the mode."""
    key, wrong = map_estimate(a, b, h, t)
    return key, wrong + [ratio(x - 1, x + y - 2) for x, y in wrong_posteriors(a, b, h, t)]


def update(a, b, h, t):
    n = h + t
    return {
        "posterior": ((a + h, b + t), wrong_posteriors(a, b, h, t)),
        "mle": (Fraction(h, n), [ratio(t, n), ratio(h, t), ratio(h - 1, n - 2)]),
        "map": map_estimate(a, b, h, t),
    }


def recover_data(a, b, h, t):
    return {"counts": ((h, t), [(t, h), (h + 1, t + 1), (h, h + t), (a + h, b + t)])}


def evidence(a, b, h, t):
    A, B, n = a + h, b + t, h + t
    key = beta(A, B) / beta(a, b)
    plugged = [p**h * (1 - p) ** t for p in (Fraction(a, a + b), Fraction(h, n), Fraction(A, A + B))]
    swapped = beta(a + t, b + h) / beta(a, b)
    factorials = Fraction(comb(a + b, a), comb(A + B, A))
    means = [ratio(x, x + y) for x, y in wrong_posteriors(a, b, h, t)]
    return {
        "evidence": (key, [key * comb(n, h), beta(A, B), factorials, swapped, *plugged]),
        "next": (Fraction(A, A + B), [ratio(A - 1, A + B - 2), ratio(A, B), ratio(B, A + B), *means]),
    }


def more_data(a, b, h, t):
    return {f"map{k}": map_from_the_prior(a, b, k * h, k * t) for k in (10, 100)}


FORMULAS = {
    "beta-update": update,
    "beta-recover-data": recover_data,
    "beta-evidence": evidence,
    "beta-more-data": more_data,
}


def decimals(value, digits):
    top, bottom = map(Decimal, value.as_integer_ratio())
    return {Context(digits, rule).divide(top, bottom) for rule in (ROUND_HALF_UP, ROUND_HALF_DOWN, ROUND_DOWN)}


def typings(part, value, digits):
    if isinstance(value, tuple):
        return [f"Beta{value}" if part == "posterior" else f"{value[0]}, {value[1]}"]
    return [str(value), *(f"{decimal:.{digits - 1}e}" for decimal in decimals(value, digits))]


@pytest.mark.parametrize("name", FORMULAS)
def test_papers_differ_and_no_wrong_method_meets_the_key_exactly_or_rounded(name):
    drawn = [issued.variant for issued in islice(variants(BANK.problem(name), "class"), PAPERS)]
    givens = [tuple(int(variant.given[letter]) for letter in "abht") for variant in drawn]
    assert len(set(givens)) == PAPERS
    for paper, (variant, given) in enumerate(zip(drawn, givens, strict=True)):
        earlier = {}
        for part, (key, wrong) in FORMULAS[name](*given).items():
            digits, wrong = variant.asked[part].digits, [value for value in wrong if value is not None]
            assert getattr(variant.keys[part], "arguments", variant.keys[part]) == key, (given, part)
            assert key not in wrong, (given, part)
            if isinstance(key, Fraction):
                assert all(decimals(key, digits).isdisjoint(decimals(value, digits)) for value in wrong), (given, part)
            if paper < MARKED:
                for text in (text for value in wrong for text in typings(part, value, digits)):
                    mark = mark_question(variant, {**earlier, part: text})[part]
                    assert (mark.verdict, bool(mark.mistakes)) == ("incorrect", True), (given, part, text)
                for text in reversed(typings(part, key, digits)):
                    earlier[part] = text
                    assert mark_question(variant, earlier)[part].verdict == "correct", (given, part, text)
