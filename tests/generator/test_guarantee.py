"""No known wrong method earns credit on an issued variant, and every right answer does."""

from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from itertools import islice

import pytest

from betabank.generator.draw import pinned, variants
from betabank.grader.answers import KINDS
from betabank.grader.marking import mark_question
from betabank.solver import AnyOf
from support.banks import BANK, variant_with, verdicts

CLASS_PROBLEMS = ["beta-update", "beta-recover-data", "beta-evidence", "beta-more-data"]


def decimals(value, digits):
    """The value as a student would round it or cut it off, by the decimal module and not by our own printing."""
    top, bottom = map(Decimal, Fraction(value).as_integer_ratio())
    for rule in (ROUND_HALF_UP, ROUND_DOWN):
        yield f"{Context(digits, rule).divide(top, bottom):.{digits - 1}e}"


def typings(value, asked):
    kind = KINDS[asked.kind]
    if asked.choices:
        picked = value if asked.kind == "choices" else (value.options[0] if isinstance(value, AnyOf) else value,)
        if not set(picked) <= {choice.value for choice in asked.choices}:
            return
    yield kind.plain(value, asked)
    if asked.kind == "number" and asked.digits and not asked.form and isinstance(value, Fraction | float) and value % 1:
        for digits in (asked.digits, asked.digits + 1):
            yield from decimals(value, digits)


@pytest.mark.parametrize("name", sorted(BANK.problem_files))
def test_no_catalogued_mistake_earns_credit_and_every_right_answer_does(name):
    for issued in islice(variants(BANK.problem(name), "guarantee"), 60 if name in CLASS_PROBLEMS else 4):
        check(issued.variant)


def check(variant):
    earlier = {}
    for part, key in variant.keys.items():
        asked = variant.asked[part]
        if asked.kind == "derivation":
            continue
        for wrong in variant.wrong(part):
            is_set_aside = wrong.value == key or (isinstance(wrong.value, AnyOf) and isinstance(key, AnyOf))
            for text in () if is_set_aside and is_harmless(variant, part, wrong) else typings(wrong.value, asked):
                mark = mark_question(variant, {**earlier, part: text})[part]
                assert mark.verdict not in ("correct", "follow-through"), (variant.spelled, part, wrong.id, text)
        for text in typings(key, asked):
            earlier[part] = text
            assert mark_question(variant, earlier)[part].verdict == "correct", (variant.spelled, part, text)


def is_harmless(variant, part, wrong):
    """Set aside only if it is no mistake here at all: other draws give the key too."""
    others = (issued.variant for issued in islice(variants(variant.problem, "others"), 3))
    return all(any(w.way == wrong.way and w.value == other.keys[part] for w in other.wrong(part)) for other in others)


def test_over_a_thousand_papers_the_textbook_mistakes_never_pass():
    """The formulas are written out here, apart from the catalogue."""
    seen = set()
    for issued in islice(variants(BANK.problem("beta-update"), "thousand"), 1000):
        variant = issued.variant
        a, b, h, t = given = tuple(variant.given[name] for name in "abht")
        seen.add(given)
        right = {
            "posterior": f"Beta({a + h}, {b + t})",
            "mle": str(h / (h + t)),
            "map": str((a + h - 1) / (a + b + h + t - 2)),
        }
        assert verdicts(variant, **right) == ["correct"] * 3
        assert verdicts(variant, posterior=f"Beta({a + t}, {b + h})") == ["incorrect"]
        for wrong in [(a + h) / (a + b + h + t), h / (h + t), (a + h - 1) / (a + b + h + t)]:
            for text in decimals(wrong, variant.asked["map"].digits):
                assert verdicts(variant, map=text) != ["correct"], given
    assert len(seen) == 1000


def test_two_hundred_of_each_need_six_digits():
    # Mean 202/405 = 0.498765 and MAP 201/403 = 0.498759.
    assert variant_with("beta-update", a=2, b=3, h=200, t=200).asked["map"].digits == 6
    assert pinned(BANK.problem("beta-update"), "class").variant.asked["map"].digits == 3
