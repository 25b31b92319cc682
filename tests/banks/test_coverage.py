"""The shipped bank covers a first course, and the shipped sets keep to their notes' numbers and letters."""

import re

import pytest

from betabank.exercise.sets import load_set
from betabank.generator.assemble import question_of
from betabank.generator.draw import fresh, pinned
from support.banks import BANK

# A problem for each kind of exercise, with an operation that shows it to be of that kind.
EXERCISES = {
    "beta-update": "update",
    "beta-spread": "variance",
    "which-coin": "bayes_rule",
    "which-die": "Dice",
    "next-outcome": "predictive",
    "interval-by-hand": "interval",
    "tail-probability": "tail",
    "fair-or-not": "bayes_factor",
    "gamma-poisson-update": "Gamma",
    "beta-function-values": "B",
    "beta-conjugacy": "update",
    "beta-evidence": "evidence",
    "prior-from-strength": "beta_from_strength",
    "normal-update": "Normal",
    "future-counts": "predictive",
    "mixture-update": "Mixture",
    "dirichlet-update": "Dirichlet",
    "cpt-estimates": "counts",
    "network-k2-score": "K2",
    "network-hill-climb": "greedy_search",
    "beta-recover-data": "observed",
    "tree-best-split": "tree",
}


def test_each_kind_of_exercise_has_a_problem():
    for name, operation in EXERCISES.items():
        assert operation in {cell.operation for cell in BANK.problem(name).graph.cells}, name


def questions(name):
    chosen = load_set(name, BANK)
    for slot in chosen.slots("sets"):
        issued = pinned(slot.problem, slot.example, chosen.letters) if slot.example else None
        yield question_of((issued or fresh(slot.problem, chosen.letters, "sets")).variant)


def wording(question):
    shown = (text for part in question.parts for text in (part.ask, part.instruction, part.solution, part.shown_answer))
    return "\n".join([question.text, *shown, question.closing])


def test_the_class_exercises_have_the_answers_of_the_notes():
    answers = {(q.problem, part.id): part.answer for q in questions("class-exercises") for part in q.parts}
    expected = {
        ("beta-in-symbols", "posterior"): "Beta(alpha_H + beta_H, alpha_T + beta_T)",
        ("beta-in-symbols", "mle"): "alpha_H/(alpha_H + alpha_T)",
        ("beta-in-symbols", "map"): "(alpha_H + beta_H - 1)/(alpha_H + alpha_T + beta_H + beta_T - 2)",
        ("beta-update", "posterior"): "Beta(4, 5)",
        ("beta-update", "mle"): "1/2",
        ("beta-update", "map"): "3/7",
        ("beta-more-data", "map10"): "21/43",
        ("beta-more-data", "map100"): "201/403",
        ("beta-recover-data", "counts"): "(28, 37)",
    }
    assert {place: answers[place] for place in expected} == expected


@pytest.mark.parametrize(("name", "renamed"), [("class-exercises", "[abht]"), ("coins-and-dice", r"[abh]|\\theta")])
def test_no_house_letter_is_left_in_a_set_with_its_own_notation(name, renamed):
    for question in questions(name):
        maths = " ".join(found for _, found in re.findall(r"(\$\$?)(.+?)\1", wording(question), re.DOTALL))
        maths = re.sub(r"\\(?:text|mathrm)\{[^{}]*\}", "", maths)
        assert not re.findall(rf"(?<![A-Za-z])(?:{renamed})(?![A-Za-z])", maths), question.problem


def test_the_midterm_opens_with_the_class_problems_and_reaches_networks():
    problems = [slot.problem for slot in load_set("midterm", BANK).slots("sets")]
    assert [one.id for one in problems[:4]] == ["beta-update", "beta-recover-data", "beta-evidence", "beta-more-data"]
    assert any("networks" in one.file.topics for one in problems)
