"""Where the usual formulas fail, and where floats would."""

import json
from decimal import Decimal
from math import lgamma, log

import pytest

from betabank.exercise.errors import InputError
from betabank.exercise.solving import solve
from betabank.typeset.html import check_wording
from support.command import betabank
from support.solving import number

EXACT = {
    "mode(Beta(1, 4))": "0",
    "mode(Beta(4, 1))": "1",
    "mode(Beta(1/2, 7/2))": "0",
    "mode(Beta(1/2, 3/2))": "0",
    "mode(Beta(1/2, 1))": "0",
    "mode(Beta(1, 1/2))": "1",
    "mode(Dirichlet(1, 2, 3))": ["0", "1/3", "2/3"],
    "mode(Gamma(1/2, 2))": "0",
    "mode(Gamma(3, 2))": "1",
    "mode(Coins([0.2, 0.8]))": ["1/5", "4/5"],
    "update(Beta(2, 3), tosses(0, 0))": "Beta(2, 3)",
    "evidence(Beta(2, 3), tosses(0, 0))": "1",
    "mle(tosses(4, 0))": "1",
    "likelihood(tosses(4, 0), 1)": "1",
    "mean(update(Beta(0, 0), tosses(7, 3)))": "7/10",
    "update(Gamma(1/2, 0), events(5, 2))": "Gamma(11/2, 2)",
    'evidence(Beta(0.5, 0.5), tosses("HHT"))': "1/16",
    "B(1/2, 1/2)": "pi",
    "gamma(7/3)/gamma(1/3)": "4/9",
    "variance(Beta(2, 12))": "2/245",
    "variance(update(Beta(2, 12), tosses(10, 0)))": "1/100",
    "weights(update(Coins([0.5, 0.9], [1, 0]), tosses(30, 0)))": ["1", "0"],
    "evidence(Coins([0, 1]), tosses(1, 1))": "0",
    "between(Beta(2, 2), 1/2, 1/2)": "0",
    "median(Beta(7, 7))": "1/2",
    "forecast(Normal(50, 9), 16)": "Normal(50, 25)",
    "evidence(Normal(0, 1), measurements(1, 0, 1))": "1/(2*sqrt(pi))",
    "predictive(Dirichlet(1, 1, 1), rolls(2, 1))": "1/6",
    "update(Dirichlet(1, 1), tosses(2, 3))": "Dirichlet(3, 4)",
    "gamma(172)/gamma(171)": "171",
    "B(600, 600)/B(600, 599)": "599/1199",
    "0.5^1075 * 2^1075": "1",
}


@pytest.mark.parametrize("expression", EXACT)
def test_exact_result_and_its_steps(expression):
    solved = solve(expression)
    assert solved.exact == EXACT[expression]
    assert solved.steps
    check_wording(solved.steps, {})


@pytest.mark.parametrize(
    ("expression", "reason"),
    [
        ("mode(Beta(1, 1))", "flat"),
        ("mode(Beta(1/2, 1/2))", "unbounded at both"),
        ("mode(Dirichlet(1, 1, 1))", "flat"),
        ("mode(Dirichlet(1/2, 2, 3))", "unbounded on the boundary"),
        ("mle(tosses(0, 0))", "no data"),
        ("update(Beta(0, 0), tosses(3, 0))", "improper"),
        ("evidence(Beta(0, 0), tosses(3, 1))", "improper"),
        ("predictive(Beta(0, 0), tosses(1, 0))", "improper"),
        ("bayes_factor(Beta(0, 0), Coins([1/2]), tosses(3, 1))", "improper"),
        ("mean(Gamma(1/2, 0))", "improper"),
        ("update(Gamma(0, 0), events(0, 2))", "improper"),
        ("Beta(-1, 2)", "negative"),
        ("tosses(-1, 2)", "negative"),
        ("tosses(2.5, 2)", "whole"),
        ("observed(Beta(2, 3), Beta(30, 2))", "tails falls"),
        ("observed(Beta(2, 3), Beta(30.5, 40))", "whole number"),
        ("recover_prior(Beta(4, 5), tosses(4, 2))", "no proper prior"),
        ("recover_prior(Gamma(4, 5), events(2, 5))", "no proper prior"),
        ("beta_from_variance(1/2, 1/4)", "must be below"),
        ("update(Coins([0, 1]), tosses(1, 1))", "rules out"),
        ("update(Dice([4, 6]), rolls(7))", "rules out"),
        ("update(Dirichlet(1, 1, 1), rolls(4))", "3 faces"),
        ("update(Dirichlet(1, 1, 1), faces(1, 2))", "3 outcomes"),
        ("shortest_interval(Beta(1, 1), 0.95)", "flat or U-shaped"),
        ("interval(Beta(2, 3), 95)", "as in 0.95"),
        ("Polynomial(1, -5, 5)", "negative"),
        ("evidence(Beta(2, 3), tosses(10^9, 1))", "the limit"),
        ("9^9^9", "the limit"),
    ],
)
def test_a_question_with_no_answer_is_refused_with_the_reason(expression, reason):
    with pytest.raises(InputError, match=reason):
        solve(expression)


def test_the_two_kinds_of_interval_differ():
    assert number("shortest_interval(Beta(1, 5), 0.95)") == pytest.approx([0, 1 - 0.05**0.2])
    assert number("interval(Beta(1, 5), 0.95)") == pytest.approx([1 - 0.975**0.2, 1 - 0.025**0.2])


def test_an_unbounded_mode_says_so():
    assert "unbounded" in solve("mode(Beta(1/2, 7/2))").steps
    assert "unbounded" not in solve("mode(Beta(1, 4))").steps


def log_b(*arguments):
    return sum(map(lgamma, arguments)) - lgamma(sum(arguments))


@pytest.mark.parametrize(
    ("expression", "logarithm"),
    [
        ("evidence(Beta(1/2, 1/2), tosses(50000, 50000))", log_b(50000.5, 50000.5) - log_b(0.5, 0.5)),
        ("evidence(Dirichlet(1, 1, 1), faces(30000, 30000, 40000))", log_b(30001, 30001, 40001) + log(2)),
        ("evidence(Coins([0.5]), tosses(60000, 40000))", 100000 * log(0.5)),
        ("bayes_factor(Beta(1, 1), Coins([0.5]), tosses(60000, 40000))", log_b(60001, 40001) + 100000 * log(2)),
        ("predictive(Beta(1, 1), tosses(60000, 40000))", -log(100001)),
    ],
)
def test_100000_trials_neither_underflow_nor_flood_the_screen(expression, logarithm):
    decimal = json.loads(betabank("solve", "--json", expression).out, parse_float=Decimal)["decimal"]
    assert float(decimal.ln()) == pytest.approx(logarithm, rel=1e-11)
    ran = betabank("solve", "--steps", expression)
    assert (ran.status, ran.err) == (0, "")
    assert 100 < len(ran.out) < 1500


def test_steps_over_many_hypotheses_stay_short():
    assert len(solve("mean(update(Coins(range(0, 100)/100), tosses(140, 110)))").steps) < 500


def test_a_step_never_says_that_a_value_equals_itself():
    assert solve("[1/2, 2/3]").steps == ""
