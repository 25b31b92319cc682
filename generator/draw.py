"""Draws the variants that may be issued."""

import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from ..exercise.asked import Given
from ..exercise.draws import shuffled
from ..exercise.letters import Letters
from ..exercise.practice_codes import practice_code
from ..exercise.problem import Problem
from ..exercise.source import Expression, Written
from ..exercise.variant import Variant, in_letters, variant_of
from .fairness import Miss, Search, Terms, terms_for, terms_of, unfair, worked_draw


@dataclass(frozen=True, eq=False)
class Issued:
    variant: Variant
    draw: int | None  # None for an example

    @cached_property
    def practice_code(self) -> str:
        return practice_code(self.variant, self.draw)


def new_seed() -> str:
    return secrets.token_hex(12)


def fair_draw(problem: Problem, number: int, terms: Terms, letters: Letters = ()) -> Issued | Miss:
    variant = worked_draw(problem, number, terms.digits)
    if isinstance(variant, Miss):
        return variant
    if letters:
        variant = variant_of(problem, in_letters(variant.given, letters), letters, terms.digits)
    return unfair(variant, terms) or Issued(variant, number)


def variants(problem: Problem, seed: str, letters: Letters = (), terms: Terms | None = None) -> Iterator[Issued]:
    """Each distinct variant on which no known mistake earns credit, once, in an order that the seed fixes."""
    terms, search = terms or terms_of(problem), Search()
    seen = set[tuple[str, ...]]()
    for number in shuffled(problem.size, seed, problem.id):
        issued = fair_draw(problem, number, terms, letters)
        if isinstance(issued, Miss):
            search.missed(issued)
        elif (given := tuple(issued.variant.spelled.values())) not in seen:
            search.found()
            seen.add(given)
            yield issued
    if not seen:
        raise search.failure()


def fresh(problem: Problem, letters: Letters = (), seed: str | None = None, terms: Terms | None = None) -> Issued:
    """One variant, at random unless a seed is given. `terms` are the problem's own, where another process has them."""
    return next(variants(problem, new_seed() if seed is None else seed, letters, terms))


def chosen(problem: Problem, given: Given, letters: Letters = ()) -> Variant:
    """The variant with these givens, asking for as many digits as tell its key from each mistake."""
    variant = variant_of(problem, given, letters)
    return variant.with_digits(terms_for([variant]).digits)


def pinned(problem: Problem, example: str, letters: Letters = ()) -> Issued:
    name = example if isinstance(example, Written) else Written.at(example, "--example")
    return Issued(chosen(problem, problem.example(name), letters), None)


def with_given(problem: Problem, texts: Mapping[str, str], seed: str | None = None) -> Variant:
    """A variant with these givens; any others are drawn."""
    given = problem.read_given({Written.at(k, "--given"): Expression.at(v, "--given") for k, v in texts.items()})
    if set(given) >= {name for draw in problem.draws for name in draw.names}:
        return chosen(problem, {**problem.symbolic(), **given})
    return chosen(problem, {**fresh(problem, seed=seed).variant.given, **given})
