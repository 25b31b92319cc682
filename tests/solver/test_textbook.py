"""Well-known results, each to the digits at which it is usually quoted. tests/cases/published.jsonl has more."""

import json
from decimal import Decimal

import pytest

from support.command import betabank

BIRTHS = "update(Beta(1, 1), tosses(241945, 251527))"
DICE = "Dice([4, 6, 8, 12, 20])"
TRAINS = "Dice(range(1, 1000))"
EURO = "update(Coins(range(0, 100)/100), tosses(140, 110))"
RESULTS = {
    "laplace-births": (f"1 - cdf({BIRTHS}, 0.5)", "1.15e-42"),
    "laplace-births-as-a-tail": (f"tail({BIRTHS}, 0.5)", "1.15e-42"),
    "rule-of-succession": ("odds(predictive(update(Beta(1, 1), tosses(1826213, 0)), tosses(1, 0)))", "1826214"),
    "bayes-billiards-every-count-alike": ("predictive(Beta(1, 1), tosses(3, 6))", "0.1000"),
    "three-more-points-at-billiards": ("1/predictive(update(Beta(1, 1), tosses(3, 5)), tosses(3, 0))", "11.00"),
    "placenta-previa-median": ("median(update(Beta(1, 1), tosses(437, 543)))", "0.446"),
    "lindley-paradox": ("from_odds(bayes_factor(Coins([0.5]), Beta(1, 1), tosses(49581, 48870)))", "0.95"),
    "115-of-200": ("bayes_factor(Coins([0.5]), Beta(1, 1), tosses(115, 85))", "1.2"),
    "euro-against-a-flat-prior": ("bayes_factor(Beta(1, 1), Coins([0.5]), tosses(140, 110))", "0.48"),
    "euro-on-a-grid": (f"mean({EURO})", "0.5595"),
    "euro-interval": (f"item(interval({EURO}, 0.9), 2)", "0.61"),
    "cookie-bowls": ("item(weights(update(Coins([3/4, 1/2]), tosses(1, 0))), 1)", "0.600"),
    "seven-rolls": (f"item(weights(update({DICE}, rolls(6, 6, 8, 7, 7, 5, 4))), 3)", "0.943"),
    "one-locomotive": (f"mean(update({TRAINS}, rolls(60)))", "333"),
    "three-locomotives": (f"mean(update({TRAINS}, rolls(60, 30, 90)))", "164"),
    "taxicab": ("item(bayes_rule([0.15, 0.85], [0.8, 0.2]), 1)", "0.41"),
    "mammogram": ("item(bayes_rule([0.01, 0.99], [0.8, 0.096]), 1)", "0.078"),
    "asthma-deaths": ("tail(update(Gamma(3, 5), events(3, 2)), 1)", "0.30"),
    "asthma-deaths-over-ten-years": ("tail(update(Gamma(3, 5), events(30, 20)), 1)", "0.93"),
    "mixed-coin-prior": ("item(weights(update(Mixture([Beta(20, 20), Beta(30, 10)]), tosses(20, 10))), 1)", "0.346"),
    "no-event-in-299": ("quantile(Beta(1, 299), 0.95)", "0.0100"),
}


@pytest.fixture(scope="module")
def found():
    ran = betabank("solve", "--json", *(expression for expression, _ in RESULTS.values()))
    assert ran.status == 0, ran.err
    return dict(zip(RESULTS, (json.loads(line, parse_float=Decimal) for line in ran.out.splitlines()), strict=True))


@pytest.mark.parametrize("name", RESULTS)
def test_it_rounds_to_the_quoted_figure(name, found):
    quoted = Decimal(RESULTS[name][1])
    assert Decimal(found[name]["decimal"]).quantize(quoted) == quoted
