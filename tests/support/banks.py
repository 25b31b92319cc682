"""Problems written inside a test."""

from fractions import Fraction
from textwrap import dedent

from betabank.exercise.bank import load_bank
from betabank.exercise.problem import read_problem
from betabank.exercise.source import Source
from betabank.generator.draw import chosen
from betabank.grader.marking import mark_question

BANK = load_bank()

COIN = """\
id: coin
draw: {a: 2..8, b: 2..8, h: 1..20, t: 1..20}
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: The prior is $<< prior >>$. You see << data >>.
parts:
  posterior:
    ask: Find the posterior.
    answer: update(prior, data)
  map:
    ask: Find the MAP estimate.
    answer: mode(posterior)
examples:
  class:
    given: {a: 2, b: 3, h: 2, t: 2}
    expect: {posterior: Beta(4, 5), map: 3/7}
"""


def problem_from(text):
    return read_problem(Source("coin.yaml", dedent(text)), BANK.catalogue)


def variant_with(problem, letters=(), **given):
    """A variant of a shipped problem's id or of a problem's text."""
    problem = problem_from(problem) if "\n" in problem else BANK.problem(problem)
    return chosen(problem, problem.symbolic() | {name: Fraction(value) for name, value in given.items()}, letters)


def verdicts(variant, **answers):
    marks = mark_question(variant, answers)
    return [marks[part].verdict for part in answers]
