"""The working behind a score or a search, for a solution to print."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import ClassVar, NamedTuple

from .cases import Cases, Family, Leaf, Row, coin_or_die_counts, outcomes
from .data import Counts, expected
from .distribution import Prior
from .language import function
from .lists import product
from .moves import Move, Structure, legal_moves
from .networks import Network, coin_or_die, leaf_evidence
from .pseudocounts import proper
from .scalars import quotient, total
from .search import Climber, moves_in, ordered_options
from .values import Scalar, SolverError, Term, Value


class ScoredLeaf(NamedTuple):
    leaf: Leaf
    counts: Counts
    prior: Prior
    factor: Scalar

    @property
    def size(self) -> Scalar:
        return self.counts.size()


@dataclass(frozen=True, slots=True)
class Sheet(Term):
    """Scored leaves, family by family. Wording shows it as a table."""

    name: ClassVar[str] = "sheet"
    families: tuple[tuple[ScoredLeaf, ...], ...]

    @property
    def leaves(self) -> tuple[ScoredLeaf, ...]:
        return tuple(scored for family in self.families for scored in family)

    @property
    def factors(self) -> tuple[Scalar, ...]:
        return tuple(scored.factor for scored in self.leaves)

    @property
    def family_factors(self) -> tuple[tuple[Scalar, ...], ...]:
        return tuple(tuple(scored.factor for scored in family) for family in self.families)

    @property
    def scores(self) -> tuple[Scalar, ...]:
        return tuple(map(product, self.family_factors))


class FamilySheet(Sheet):
    """The same, shown with a line for each family, since a search looks at too many leaves for a line each."""

    __slots__ = ()


class WeighedMove(NamedTuple):
    move: Move
    new: tuple[Fraction, ...]  # the scores of the families that it brings in
    old: tuple[Fraction, ...]  # and of those that it takes out
    gain: Fraction


@dataclass(frozen=True, slots=True)
class Round(Term):
    """The moves weighed in one round of a search. Wording shows it as a table, and then the verdict if it has one."""

    name: ClassVar[str] = "round"
    rows: tuple[WeighedMove, ...]
    is_decided: bool


def _scored(model: Network, table: Cases, families: Iterable[Family]) -> tuple[tuple[ScoredLeaf, ...], ...]:
    def at(family: Family, states: tuple[int, ...]) -> ScoredLeaf:
        prior, counts = model.parameters(family, states), table.counts_at(family, states)
        return ScoredLeaf(
            family.leaf(states), coin_or_die_counts(counts), coin_or_die(prior), leaf_evidence(prior, counts)
        )

    return tuple(tuple(at(family, states) for states in family.settings(table.columns)) for family in families)


@function("leaf_sheet")
def leaf_sheet(model: Value, data: Value, node: Value | None = None, /) -> Sheet:
    """Every leaf, or those of one node."""
    return Sheet(_scored(*_chosen(model, data, node)))


def _chosen(model: Value, data: Value, node: Value | None) -> tuple[Network, Cases, Sequence[Family]]:
    bound, table = expected(model, Network, "a list of leaves").meeting(data)
    return bound, table, bound.structure.families() if node is None else bound.families_of(node)


@function("leaf_factors")
def leaf_factors(model: Value, data: Value, node: Value | None = None, /) -> tuple[Scalar, ...]:
    """The evidence of each leaf's own coin or die, for every leaf or those of one node."""
    bound, table, families = _chosen(model, data, node)
    leaves = ((family, states) for family in families for states in family.settings(table.columns))
    return tuple(leaf_evidence(bound.parameters(*at), table.counts_at(*at)) for at in leaves)


@function("leaf_orderings")
def leaf_orderings(model: Value, data: Value, node: Value | None = None, /) -> tuple[Scalar, ...]:
    """How many sequences have each leaf's counts."""
    _, table, families = _chosen(model, data, node)
    counts = (table.counts_at(family, states) for family in families for states in family.settings(table.columns))
    return tuple(map(_orderings, counts))


@lru_cache(maxsize=1024)
def _orderings(counts: Row) -> Scalar:
    return coin_or_die_counts(counts).orderings()


@function("case_sheet")
def case_sheet(model: Value, data: Value, case: Value, /) -> tuple[tuple[Value, ...], ...]:
    """For each leaf that a new case reaches: leaf, state, its count, its parameter, the sums of both, its chance."""
    bound, table = expected(model, Network, "next_case").meeting(data)
    new = expected(case, Cases, "next_case")
    if new.times != (1,) or sorted(new.variables) != sorted(table.variables):
        raise SolverError(f"the next case is one case of {', '.join(table.variables)}, written with cases(...)")
    seen = dict(zip(new.variables, new.rows[0], strict=True))
    table.check(tuple(seen.items()))
    rows: list[tuple[Value, ...]] = []
    for name in dict.fromkeys(family.variable for family in bound.structure.families()):
        family, states = bound.reached(table, Leaf(name, tuple(seen.items())))
        prior, counts = proper(bound.parameters(family, states), "predictions"), table.counts_at(family, states)
        place = outcomes(len(counts)).index(seen[name])
        terms = (Fraction(counts[place]), prior[place], Fraction(sum(counts)), total(prior))
        rows.append((family.leaf(states), Fraction(seen[name]), *terms, quotient(sum(terms[:2]), sum(terms[2:]))))
    return tuple(rows)


@function("next_case")
def next_case(model: Value, data: Value, case: Value, /) -> Scalar:
    """The probability of one more case, given the data. For a tree, that of its target's state given the rest."""
    return product(tuple(row[-1] for row in case_sheet(model, data, case)))


@function("fitted_case")
def fitted_case(model: Value, data: Value, case: Value, /) -> Scalar:
    """The same, with every leaf set to its MLE."""
    return product(tuple(quotient(row[2], row[4]) for row in case_sheet(model, data, case)))


def _weighed(
    climber: Climber, start: Structure, steps: Iterable[Move], touched: set[Family]
) -> tuple[WeighedMove, ...]:
    rows: list[WeighedMove] = []
    for step in steps:
        new, old = step.exchange(start)
        touched.update(new, old)
        above, below = (tuple(climber.factor(family) for family in families) for families in (new, old))
        rows.append(WeighedMove(step, above, below, climber.gain(start, step)))
    return tuple(rows)


def _sheet(climber: Climber, families: set[Family]) -> Sheet:
    def place(family: Family) -> tuple[object, ...]:
        names = (*dict(family.path), *family.parents)
        return climber.table.place(family.variable), len(names), [*map(climber.table.place, names)], family.path

    sort = FamilySheet if any(family.parents for family in families) else Sheet
    return sort(_scored(climber.model, climber.table, sorted(families, key=place)))


@function("move_sheet")
def move_sheet(model: Value, data: Value, steps: Value | None = None, /) -> tuple[Sheet, Round]:
    """The leaves that some moves touch, and their gains. With no list, it weighs every legal move and decides."""
    climber, touched = Climber.of(model, data), set[Family]()
    start = climber.model.structure
    rows = _weighed(climber, start, legal_moves(start) if steps is None else moves_in(steps), touched)
    return _sheet(climber, touched), Round(rows, is_decided=steps is None)


@function("search_sheet")
def search_sheet(
    model: Value, data: Value, order: Value | None = None, most_parents: Value | None = None
) -> tuple[Value, ...]:
    """The leaves that a search looks at, and then each of its rounds."""
    climber, touched = Climber.of(model, data), set[Family]()
    options = legal_moves if order is None else ordered_options(climber, order, most_parents)
    rounds = [
        Round(_weighed(climber, here, options(here), touched), is_decided=True) for here in climber.route(options)
    ]
    return _sheet(climber, touched), *rounds
