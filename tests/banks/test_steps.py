"""Every operation on coins, dice, rates and means has a worked step, and every such step can be shown."""

import re
from pathlib import Path

import pytest

from betabank.exercise.solving import solve
from betabank.exercise.steps import Working, step_files
from betabank.typeset.html import check_wording

COIN_PRIORS = [
    "Beta(2, 3)",
    "Polynomial(1, 2)",
    "Coins([0.2, 0.7], [1, 3])",
    "Mixture([Beta(2, 8), Beta(5, 2)], [1, 3])",
]
SUMMARIES = ["mean({})", "mode({})", "median({})", "variance({})", "sd({})", "cdf({}, 0.5)", "tail({}, 0.5)"]
SUMMARIES += ["between({}, 0.1, 0.6)", "quantile({}, 0.3)", "interval({}, 0.9)"]
PAIRS = [
    *((prior, f"tosses{counts}") for prior in COIN_PRIORS for counts in [(1, 0), (0, 1), (3, 0), (2, 1), (9, 7)]),
    *((prior, "tosses(2, 1)") for prior in ["Beta(1/2, 1/2)", "Beta(a, b)", "Coins([1/2])", "Coins(range(0, 20)/20)"]),
    *(("Dirichlet(1, 2, 3)", data) for data in ["faces(0, 1, 0)", "faces(2, 1, 3)", "faces(20, 10, 30)"]),
    *(("Gamma(3, 2)", data) for data in ["events(0, 2)", "events(4, 2)"]),
    ("Dice([4, 6, 8], [1, 2, 3])", "rolls(5, 2)"),
]
EXPRESSIONS = [
    *(f"{operation}({prior}, {data})" for operation in ("update", "evidence", "predictive") for prior, data in PAIRS),
    *(summary.format(prior) for summary in SUMMARIES for prior in [*COIN_PRIORS, "Gamma(3, 2)", "Normal(1, 4)"]),
    *(summary.format(prior) for summary in SUMMARIES for prior in ["Beta(5, 1)", "Beta(1, 5)", "Dice([4, 6], [1, 2])"]),
    *(f"{summary}(Dirichlet(2, 3, 4))" for summary in ("mean", "mode", "variance", "sd", "strength")),
    *(f"mle({data})" for data in ["tosses(2, 1)", "faces(2, 1, 3)", "rolls(5, 2)", "events(4, 2)"]),
    *(f"likelihoods({prior}, tosses(2, 1))" for prior in [*COIN_PRIORS[2:], "Coins(range(0, 20)/20)"]),
    *(f"{operation}(Normal(1, 4), measurements(3, 2, 9))" for operation in ("update", "evidence", "prior_weight")),
    *(
        expression
        for prior, data, posterior in [
            ("Beta(2, 3)", "tosses(2, 1)", "Beta(4, 4)"),
            ("Dirichlet(1, 2, 3)", "faces(1, 1, 2)", "Dirichlet(2, 3, 5)"),
            ("Gamma(3, 2)", "events(4, 2)", "Gamma(7, 4)"),
        ]
        for expression in (f"observed({prior}, {posterior})", f"recover_prior({posterior}, {data})")
    ),
    *"""mle(measurements(3, 2, 9)); forecast(Normal(1, 4), 9); mode(Gamma(1/2, 1)); tail(Beta(2, 30), 0.5)
    likelihoods(Dice([4, 6]), rolls(5)); likelihood(tosses(2, 1), 0.3); likelihood(faces(2, 1), [1/4, 3/4])
    pooled(tosses(1, 2), tosses(3, 4)); orderings(tosses(2, 3)); orderings(faces(2, 3, 1)); strength(Beta(2, 3))
    prior_weight(Beta(2, 3), tosses(4, 1)); first_head(Beta(2, 3), 4); first_head(Polynomial(1, 2), 4)
    pdf(Beta(2, 3), 1/4); shortest_interval(Beta(1, 5), 0.9); shortest_interval(Beta(3, 5), 0.9)
    beta_from_strength(0.3, 20); beta_from_variance(0.3, 0.01); marginal(Dirichlet(2, 3, 4), 1); normaliser([1, 2])
    gamma(5); gamma(7/2); B(2, 3); B(1/2, 3); odds(0.2); from_odds(3); posterior_odds(1/4, 3); bayes_factor(1/8, 1/3)
    total_probability([0.4, 0.6], [0.5, 0.1]); bayes_rule([0.4, 0.6], [0.5, 0.1]); mean(Coins(range(0, 20)/20))
    bayes_rule([0.4, 0.6], [0.5, 0.1], 0.26); weights(update(Coins([0.2, 0.7]), tosses(1, 0)))
    bayes_factor(Beta(1, 1), Coins([1/2]), tosses(2, 1)); bayes_factor(Coins([0.2, 0.7]), tosses(2, 1))
    bayes_factor(Dice([4, 6]), rolls(3)); shortest_interval(Normal(1, 4), 0.9); pdf(Gamma(3, 2), 1)
    pdf(Normal(1, 4), 2); likelihood(events(3, 2), 1)""".replace("\n   ", ";").split("; "),
]


def test_each_expression_has_steps_that_render_and_each_step_is_reached(monkeypatch):
    reached, find = set(), Working._step

    def watched(working, index):
        if found := find(working, index):
            reached.add(found[0].file.of.place)
            assert found[0].hint.render({}, working.page, ())
        return found

    monkeypatch.setattr(Working, "_step", watched)
    steps = {expression: solve(expression).steps for expression in EXPRESSIONS}
    assert [expression for expression, text in steps.items() if not text] == []
    for text in steps.values():
        check_wording(text, {})
    places = [file.of.place for file in step_files()]
    assert [place for place in places if place not in reached and not re.match("network|tree", Path(place).name)] == []


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("mean(Gamma(22, 7))", r"\frac{\text{shape}}{\text{rate}} = \frac{22}{7} \approx 3.143"),
        ("mean(Beta(a + h, b + t))", r"\frac{A}{A + B} = \frac{a + h}{a + b + h + t}."),
    ],
)
def test_a_step_does_not_say_the_same_thing_twice(expression, shown):
    assert shown in solve(expression).steps
