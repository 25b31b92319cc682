"""Draws the variants that may be issued."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from time import monotonic

from ..exercise.asked import Given
from ..exercise.draws import shuffled
from ..exercise.letters import Letters
from ..exercise.practice_codes import practice_code
from ..exercise.problem import Problem
from ..exercise.source import Expression, Written
from ..exercise.variant import Variant, in_letters, variant_of
from ..typeset.workers import across_cores
from .fairness import Miss, Search, Terms, terms_for, terms_of, unfair, worked_draw

LARGEST_BATCH = 5_000


@dataclass(frozen=True, eq=False)
class Issued:
    variant: Variant
    draw: int | None  # None for an example

    @cached_property
    def practice_code(self) -> str:
        return practice_code(self.variant, self.draw)


@dataclass(frozen=True, slots=True)
class _Wasted:
    miss: Miss
    seconds: float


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
    return made_from_variants(lambda issued: issued, problem, seed, letters, terms)


def made_from_variants[Made](
    make: Callable[[Issued], Made],
    problem: Problem,
    seed: str,
    letters: Letters = (),
    terms: Terms | None = None,
    wanted: int = 0,
) -> Iterator[Made]:
    """`make` of each of those variants. The first `wanted` are drawn and made on all the cores."""
    terms, search = terms or terms_of(problem), Search()
    seen = set[tuple[str, ...]]()

    def attempt(number: int) -> _Wasted | tuple[tuple[str, ...], Made] | None:
        start = monotonic()
        if isinstance(issued := fair_draw(problem, number, terms, letters), Miss):
            return _Wasted(issued, monotonic() - start)
        given = tuple(issued.variant.spelled.values())
        return None if given in seen else (given, make(issued))

    numbers, tried = shuffled(problem.size, seed, problem.id), 0
    while batch := list(islice(numbers, _batch_size(wanted, len(seen), tried))):
        tried += len(batch)
        for outcome in across_cores(attempt, batch):
            if isinstance(outcome, _Wasted):
                search.missed(outcome.miss, outcome.seconds)
            elif outcome and outcome[0] not in seen:
                search.found()
                seen.add(outcome[0])
                yield outcome[1]
    if not seen:
        raise search.failure()


def _batch_size(wanted: int, found: int, tried: int) -> int:
    """Enough draws, going by the share of use so far, to fall a little short of what is wanted."""
    draws_for_each = max(1, 0.9 * tried / found) if found else 1
    return max(1, min(int((wanted - found) * draws_for_each), LARGEST_BATCH))


def fresh(problem: Problem, letters: Letters = (), seed: str | None = None, terms: Terms | None = None) -> Issued:
    """One variant, at random unless a seed is given. `terms` are the problem's own, where another process has them."""
    return next(variants(problem, new_seed() if seed is None else seed, letters, terms))


def chosen(problem: Problem, given: Given, letters: Letters = ()) -> Variant:
    """The variant with these givens, asking for as many digits as tell its key from each mistake."""
    variant = variant_of(problem, given, letters)
    return variant.with_digits(terms_for([variant]).digits)


def pinned(problem: Problem, example: str, letters: Letters = ()) -> Issued:
    name = example if isinstance(example, Written) else Written.at(example, "--example")
    return Issued(chosen(problem, in_letters(problem.example(name), letters), letters), None)


def with_given(problem: Problem, texts: Mapping[str, str], seed: str | None = None) -> Variant:
    """A variant with these givens; any others are drawn."""
    given = problem.read_given({Written.at(k, "--given"): Expression.at(v, "--given") for k, v in texts.items()})
    if set(given) >= {name for draw in problem.draws for name in draw.names}:
        return chosen(problem, {**problem.symbolic(), **given})
    return chosen(problem, {**fresh(problem, seed=seed).variant.given, **given})
