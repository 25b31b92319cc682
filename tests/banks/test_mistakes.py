"""Each mistake of the subject is named when a student makes it. The wrong answers are worked from the examples."""

from itertools import islice

import pytest

from betabank.generator.draw import pinned, variants
from betabank.grader.marking import mark_question
from support.banks import BANK, problem_from, variant_with

UPDATE = ("beta-update", {"a": 2, "b": 3, "h": 7, "t": 4})  # Beta(9, 7)
EVIDENCE = ("beta-evidence", {"a": 2, "b": 3, "h": 2, "t": 1})  # 3/35
RECOVER = ("beta-recover-data", "class")
MADE = [
    ("drops-prior", UPDATE, "posterior", "Beta(8, 5)"),
    ("ignores-data", UPDATE, "posterior", "Beta(2, 3)"),
    ("exponents-for-parameters", UPDATE, "mle", "6/9"),
    ("swaps-counts", UPDATE, "posterior", "Beta(6, 10)"),
    ("total-for-tails", UPDATE, "posterior", "Beta(9, 14)"),
    ("counts-twice", UPDATE, "posterior", "Beta(11, 10)"),
    ("counts-twice", ("beta-batches", "worked"), "second", "Beta(12, 14)"),
    ("mean-for-mode", UPDATE, "map", "0.5625"),
    ("half-remembered-mode", UPDATE, "map", "8/15"),
    ("odds-for-probability", UPDATE, "mle", "7/4"),
    ("rounds-early", UPDATE, "map", "0.573"),
    ("mode-for-mean", ("beta-spread", "worked"), "mean", "4/18"),
    ("variance-slip", ("beta-spread", "worked"), "variance", "75/400"),
    ("sd-and-variance", ("beta-spread", "worked"), "variance", "0.0945"),
    ("mode-out-of-range", ("beta-one-sided-data", "jeffreys"), "map", "-1/4"),
    ("coefficient-in", EVIDENCE, "evidence", "9/35"),
    ("omits-prior-constant", EVIDENCE, "evidence", "1/140"),
    ("gamma-as-factorial", EVIDENCE, "evidence", "1/7"),
    ("independent-trials", EVIDENCE, "evidence", "0.096"),
    ("plugs-in-estimate", EVIDENCE, "evidence", "4/27"),
    ("coefficient-out", ("future-counts", "worked"), "exactly", "4/33"),
    ("plugs-in-estimate", ("future-counts", "worked"), "exactly", "300/729"),
    ("ignores-base-rates", ("which-coin", "worked"), "posterior", "32/238, 125/238, 81/238"),
    ("likelihood-for-posterior", ("which-coin", "worked"), "posterior", "0.032, 0.125, 0.081"),
    ("not-normalised", ("which-coin", "worked"), "posterior", "0.016, 0.0375, 0.0162"),
    ("predicts-from-prior", ("which-coin", "worked"), "next", "0.43"),
    ("predicts-from-best", ("which-coin", "worked"), "next", "0.5"),
    ("keeps-impossible-die", ("which-die", "worked"), "posterior", "72/97, 16/97, 9/97"),
    ("weights-left-alone", ("mixture-update", "worked"), "weights", "1/4, 3/4"),
    ("odds-for-factor", ("odds-of-bias", "worked"), "factor", "27/64"),
    ("factor-inverted", ("odds-of-bias", "worked"), "factor", "16/27"),
    ("wrong-tail", ("tail-probability", "worked"), "better", "5/16"),
    ("wrong-level", ("interval-by-hand", "worked"), "interval", "[0.5493, 0.9898]"),
    ("rate-for-scale", ("gamma-poisson-update", "worked"), "mean", "84"),
    ("poisson-update-garbled", ("gamma-poisson-update", "worked"), "posterior", "Gamma(7, 13)"),
    ("normal-sd-for-variance", ("normal-update", "worked"), "variance", "6/11"),
    ("normal-drops-n", ("normal-update", "worked"), "variance", "36/13"),
    ("die-with-coin-constant", ("dirichlet-update", "worked"), "map", "6/14, 3/14, 4/14"),
    ("die-with-coin-constant", ("unseen-outcome", "worked"), "wren", "1/12"),
    ("inverse-off-by-one", RECOVER, "counts", "29, 38"),
    ("total-for-tails", RECOVER, "counts", "28, 65"),
]


@pytest.mark.parametrize(("mistake", "where", "part", "typed"), MADE, ids=[row[0] for row in MADE])
def test_the_mistake_is_named(mistake, where, part, typed):
    name, given = where
    variant = variant_with(name, **given) if isinstance(given, dict) else pinned(BANK.problem(name), given).variant
    mark = mark_question(variant, {part: typed})[part]
    assert mark.verdict == "incorrect"
    assert mistake in [found.id for found in mark.mistakes]


@pytest.mark.parametrize(
    ("name", "draw", "answer", "lucky"),
    [
        ("swap", "{a: 2..4, b: 2..4}", "evidence(Beta(a, b), tosses(3, 1))", lambda a, b: a == b),
        ("flat-prior", "{a: 1..3, b: 1..3}", "update(Beta(a, b), tosses(9, 4))", lambda a, b: a == b == 1),
        ("symmetry", "{a: 2..4, b: 2..4}", "mean(Beta(a, b))", lambda a, b: a == b),
        ("coefficient", "{a: 0..2, b: 3..5}", "evidence(Beta(2, 9), tosses(a, b))", lambda a, _: a == 0),
        ("constant", "{a: 1..3, b: 1..3}", "pdf(Beta(a, b), 1/7)", lambda a, b: a == b == 1),
        (
            "base-rates",
            "{a: 1..3, b: 1..3}",
            "weights(update(Coins([0.2, 0.9], [a, b]), tosses(1, 0)))",
            lambda a, b: a == b,
        ),
        ("exposure", "{a: 1..3, b: 7..9}", "update(Gamma(3, 2), events(b, a))", lambda a, _: a == 1),
        ("sample-size", "{a: 1..3, b: 7..9}", "update(Normal(0, 4), measurements(a, b, 9))", lambda a, _: a == 1),
    ],
)
def test_numbers_that_hide_a_mistake_are_never_issued(name, draw, answer, lucky):
    problem = problem_from(
        f"id: {name}\ndraw: {draw}\ntext: Given.\nparts:\n  x:\n    ask: Find.\n    answer: {answer}\n"
    )
    drawn = [(issued.variant.given["a"], issued.variant.given["b"]) for issued in islice(variants(problem, "luck"), 9)]
    assert len(drawn) >= 3
    assert [pair for pair in drawn if lucky(*pair)] == []
