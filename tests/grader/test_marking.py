"""Follow-through and diagnosis. Expected values are worked by hand from the formulas in docs/expressions.md."""

from fractions import Fraction

import pytest

from betabank.exercise.sets import DEFAULT_CREDITS
from betabank.generator.draw import pinned
from betabank.grader.marking import mark_question
from support.banks import BANK, COIN, variant_with, verdicts

FACTOR = """\
id: factor
draw: {h: 1..9, t: 1..9}
let: {data: 'tosses(h, t)'}
text: You see << data >>.
parts:
  first: {ask: Under the first., answer: 'evidence(Beta(2, 3), data)'}
  second: {ask: Under the second., answer: 'evidence(Beta(5, 2), data)'}
  factor: {ask: Their ratio., answer: first / second}
  chance: {ask: As a probability., answer: factor / (1 + factor)}
"""


@pytest.fixture(scope="module")
def in_class():
    return variant_with("beta-update", a=2, b=3, h=2, t=2)


@pytest.mark.parametrize(
    ("posterior", "estimate", "expected"),
    [
        ("Beta(4,5)", "3/7", ["correct", "correct"]),
        ("Beta(5,4)", "4/7", ["incorrect", "follow-through"]),
        ("Beta(5,4)", "0.571", ["incorrect", "follow-through"]),
        ("Beta(5,4)", "3/7", ["incorrect", "correct"]),
        ("Beta(5,4)", "0.57", ["incorrect", "imprecise"]),
        ("Beta(5,4)", "5/9", ["incorrect", "incorrect"]),
        ("280 θ^4 (1-θ)^3", "4/7", ["incorrect", "follow-through"]),
        ("Beta(4,5)", "4/7", ["correct", "incorrect"]),
        ("", "4/7", ["blank", "incorrect"]),
        ("Beta(5,4) or so(", "4/7", ["invalid", "incorrect"]),
        pytest.param("Beta(1,1)", "1/2", ["incorrect", "incorrect"], id="no-mode"),
        pytest.param("Beta(-1,4)", "-2", ["incorrect", "incorrect"], id="no-distribution"),
        pytest.param("Gamma(5,7)", "4/7", ["incorrect", "incorrect"], id="another-family"),
        ("Beta(4,5)", "0.43", ["correct", "imprecise"]),
    ],
)
def test_class_example(in_class, posterior, estimate, expected):
    assert verdicts(in_class, posterior=posterior, map=estimate) == expected


@pytest.mark.parametrize(("posterior", "mean"), [("Beta(4,5)", "4/9"), ("Beta(4,5)", "0.44"), ("Beta(7,4)", "7/11")])
def test_the_mean_is_named_also_on_top_of_follow_through(in_class, posterior, mean):
    mark = mark_question(in_class, {"posterior": posterior, "map": mean})["map"]
    assert (mark.verdict, mark.credit, mark.mistakes[0].id) == ("incorrect", 0, "mean-for-mode")
    assert "mean" in mark.feedback
    assert "3/7" not in mark.feedback


def test_a_rough_answer_that_is_exactly_a_mistake_is_incorrect():
    # MAP 51/101 is 0.50495, and the MLE is exactly 0.5.
    variant = variant_with("beta-update", a=3, b=2, h=49, t=49)
    marks = mark_question(variant, {"map": "0.5"})
    assert marks["map"].verdict == "incorrect"
    assert marks["map"].mistakes


def test_follow_through_that_could_be_a_mistake_is_reviewed(in_class):
    # For Beta(6, 6) the mean is the mode.
    mark = mark_question(in_class, {"posterior": "Beta(6,6)", "map": "1/2"})["map"]
    assert (mark.verdict, mark.credit, bool(mark.review)) == ("follow-through", 1, True)
    assert not mark_question(in_class, {"posterior": "Beta(7,4)", "map": "2/3"})["map"].review


def test_follow_through_from_a_trivial_answer_is_reviewed(in_class):
    mark = mark_question(in_class, {"posterior": "Beta(1/2,9)", "map": "0"})["map"]
    assert (mark.verdict, bool(mark.review)) == ("follow-through", True)


def test_follow_through_needs_no_wiring():
    inline = variant_with(COIN.replace("mode(posterior)", "mode(update(Beta(a, b), data))"), a=2, b=3, h=2, t=2)
    assert verdicts(inline, posterior="Beta(5,4)", map="4/7") == ["incorrect", "follow-through"]


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        # The evidences are 3/70 = 0.042857 and 1/28 = 0.035714, so the factor is 6/5.
        (["0.0429", "0.0357", "1.2017"], ["correct", "correct", "correct"]),
        (["0.0429", "0.0357", "1.2"], ["correct", "correct", "correct"]),
        (["0.0429", "0.0357", "1.2012"], ["correct", "correct", "correct"]),
        (["0.043", "0.036", "1.194"], ["imprecise", "imprecise", "follow-through"]),
        (["0.0429", "1/14", "0.6"], ["correct", "incorrect", "follow-through"]),
        (["0.0429", "1/14", "0.6006"], ["correct", "incorrect", "follow-through"]),
        (["3/70", "0", "0"], ["correct", "incorrect", "incorrect"]),
        (["3/70", "1/14", "", "3/8"], ["correct", "incorrect", "blank", "follow-through"]),
        (["3/70", "1/28", "3", "3/4"], ["correct", "correct", "incorrect", "follow-through"]),
    ],
)
def test_chains_of_rounded_and_wrong_answers(answers, expected):
    variant = variant_with(FACTOR, h=2, t=2)
    assert verdicts(variant, **dict(zip(variant.keys, answers, strict=False))) == expected


def test_an_authors_mistake_earns_its_share_and_a_set_changes_credits():
    own = "    mistakes: [{id: doubled, gives: 2 * map, credit: 1/4, feedback: Halve it.}]\nexamples:"
    variant = variant_with(COIN.replace("examples:", own), a=2, b=3, h=2, t=2)
    mark = mark_question(variant, {"map": "0.857"})["map"]
    assert (mark.verdict, mark.credit, mark.feedback) == ("incorrect", Fraction(1, 4), "Halve it.")
    assert mark_question(variant, {"map": "0.86"})["map"].credit == 0
    credits = {**DEFAULT_CREDITS, "imprecise": Fraction(1, 2)}
    assert mark_question(variant, {"map": "0.43"}, credits)["map"].credit == Fraction(1, 2)


def test_rounding_early_is_feedback_only(in_class):
    mark = mark_question(in_class, {"map": "0.4274"})["map"]
    assert (mark.verdict, mark.credit, mark.mistakes[0].id) == ("incorrect", 0, "rounds-early")


def test_wrong_choices_come_from_the_catalogue():
    variant = variant_with(COIN.replace("  map:\n", "  map:\n    kind: choice\n"), a=2, b=3, h=7, t=4)
    choices = variant.asked["map"].choices
    marks = [mark_question(variant, {"map": letter})["map"] for letter in "ABCDE"[: len(choices)]]
    assert [c.value for c, mark in zip(choices, marks, strict=True) if mark.verdict == "correct"] == [Fraction(4, 7)]
    assert sum(bool(mark.mistakes) for mark in marks) == len(choices) - 1 >= 3


def test_nothing_follows_through_to_an_impossible_probability():
    variant = pinned(BANK.problem("which-coin"), "worked").variant
    # The joint probabilities are 0.016, 0.0375 and 0.0162.
    possible = mark_question(variant, {"evidence": "0.1", "posterior": "(0.16, 0.375, 0.162)"})["posterior"]
    impossible = mark_question(variant, {"evidence": "0.01", "posterior": "(1.6, 3.75, 1.62)"})["posterior"]
    assert (possible.verdict, possible.credit) == ("follow-through", 1)
    assert (impossible.verdict, impossible.credit) == ("incorrect", 0)
    assert "between 0 and 1" in impossible.feedback
    assert impossible.review


def test_a_ratio_of_probabilities_may_follow_through_past_one():
    parts = "  p: {ask: Find p., answer: 1/h}\n  r: {ask: Find the ratio of that probability to 1/2., answer: 2*p}\n"
    variant = variant_with(f"id: x\ndraw: {{h: 3..9}}\ntext: Take <<h>>.\nparts:\n{parts}", h=4)
    assert mark_question(variant, {"p": "3/4", "r": "3/2"})["r"].verdict == "follow-through"


def test_a_parts_own_share_stands_where_the_catalogue_knows_the_same_answer():
    own = "mode(posterior)\n    mistakes: [{id: other-side, gives: 1 - map, credit: 1/2, feedback: Which side?}]"
    mark = mark_question(variant_with(COIN.replace("mode(posterior)", own), a=2, b=3, h=2, t=2), {"map": "4/7"})["map"]
    assert len(mark.mistakes) > 1
    assert (mark.verdict, mark.credit) == ("incorrect", Fraction(1, 2))
