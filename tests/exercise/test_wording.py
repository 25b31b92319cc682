import re

import pytest

from betabank.exercise.letters import relettered
from betabank.exercise.source import Written
from betabank.exercise.steps import step_files, steps_for
from betabank.exercise.templating import Page, Wording
from betabank.exercise.wording import worded
from betabank.typeset.text import to_text
from support.banks import COIN, variant_with

FIRST_NOTES = (("a", "beta_H"), ("b", "beta_T"), ("h", "alpha_H"), ("t", "alpha_T"), ("theta", "F"))


def said(wording, extra="", **given):
    text = COIN.replace("The prior is $<< prior >>$. You see << data >>.", f"|\n  {wording}") + extra
    return worded(variant_with(text, **{"a": 2, "b": 3, "h": 12, "t": 1} | given)).text


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        ("<< data >>", "12 heads and 1 tail"),
        ("<< t | count('toss') >>, << h | count('toss') >>", "1 toss, 12 tosses"),
        ("<< h | count('die') >>, << h | count('try') >>, << h | count('day') >>", "12 dice, 12 tries, 12 days"),
        ("<< h | count('child', 'children') >>", "12 children"),
        ("$x^<< h >>$", "$x^{12}$"),
        ("$<< a >> or $<< b >>", "$2 or $3"),
        (r"\(x^<< h >>\)", r"\(x^{12}\)"),
        (r"$\text{<< outcomes[0].many >>}$", r"$\text{heads}$"),
        ("<< [a, b, h] >>", "2, 3 and 12"),
        ("<% if h > t %>more<% else %>fewer<% endif %>", "more"),
    ],
)
def test_values_read_well(wording, expected):
    assert said(wording) == expected


def test_outcomes_name_the_data():
    assert said("<< data >>", "outcomes: [recovery, relapse]") == "12 recoveries and 1 relapse"


def test_a_solution_shows_formula_substitution_and_result():
    solutions = worded(variant_with("beta-update", a=2, b=3, h=2, t=2)).solutions
    assert "Beta(a+h,b+t)=Beta(2+2,3+2)=Beta(4,5)" in re.sub(r"\s", "", to_text(solutions["posterior"]))
    assert "(4−1)/(4+5−2)=3/7≈0.429" in re.sub(r"\s", "", to_text(solutions["map"]))


def test_what_the_question_shows_is_not_worked_out_again():
    text = COIN.replace("let:", "let:\n  shown: update(prior, data)").replace("<< data >>", "$<< shown >>$")
    variant = variant_with(
        text.replace("answer: update(prior, data)", "answer: observed(prior, shown)").replace(
            "mode(posterior)", "mle(posterior)"
        ),
        a=2,
        b=3,
        h=28,
        t=37,
    )
    assert "conjugate" not in worded(variant).solutions["posterior"]
    assert "conjugate" in worded(variant_with(COIN, a=2, b=3, h=28, t=37)).solutions["posterior"]


@pytest.mark.parametrize(
    ("house", "course"),
    [
        (r"\theta^h (1-\theta)^t", r"{F}^{\alpha_{H}} (1-{F})^{\alpha_{T}}"),
        (r"\frac{ab}{2}", r"\frac{{\beta_{H}}{\beta_{T}}}{2}"),
        (r"\hat\theta_{\mathrm{MAP}}", r"\hat{F}_{\mathrm{MAP}}"),
        (r"P(\text{a head}) + a_k + n_h + P(heads)", r"P(\text{a head}) + a_k + n_h + P(heads)"),
        (r"\begin{array}{ll} \beta \end{array}", r"\begin{array}{ll} \beta \end{array}"),
    ],
)
def test_notation_renames_letters_and_not_words(house, course):
    assert relettered(house, dict(FIRST_NOTES)) == course


def test_notation_reaches_the_worked_steps():
    solution = worded(variant_with("beta-update", FIRST_NOTES, a=2, b=3, h=2, t=2)).solutions["posterior"]
    assert r"{\beta_{H}} + {\alpha_{H}}" in solution


def test_every_shipped_step_is_well_formed():
    operations = {step.of.partition("(")[0] for step in step_files()}
    read = [(step.when, step.hint, step.text) for operation in operations for step in steps_for(operation)]
    assert len(read) == len(step_files())


def test_densities_takes_lists_written_in_the_wording():
    text = COIN.replace("<< data >>", '<< densities([prior, prior], ["first", "<second>"]) >>')
    said = worded(variant_with(text, a=2, b=3, h=4, t=1))
    assert "first: peaks near 0.33" in said.text
    assert "&lt;second&gt;" in next(iter(said.figures.values()))


def test_a_plot_labels_its_estimates_exactly():
    variant = variant_with(COIN + "closing: << plot(prior, data) >>\n", a=1, b=2, h=3, t=1)
    assert "the MAP, at 0.6." in worded(variant).closing


def test_a_value_is_shown_afresh_though_a_loop_borrows_its_name():
    wording = Wording.of(Written.at("<< h >><% for h in [1] %><% endfor %>", "test"), ["h"])
    page = Page((), 3, {})
    assert [wording.render({"h": h}, page, ()) for h in (1, 2)] == ["1", "2"]
