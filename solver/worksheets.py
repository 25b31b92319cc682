"""The working behind a score or a search, as rows for a solution to print."""

from fractions import Fraction

from .cases import Cases, Family
from .data import expected
from .language import function
from .moves import Move, Structure, legal_moves
from .networks import Network, leaf_evidence
from .scalars import total
from .search import Climber, moves_in, ordered_options
from .values import Value

Rows = tuple[tuple[Value, ...], ...]


def _leaf_rows(model: Network, table: Cases, families: list[Family]) -> Rows:
    rows: list[tuple[Value, ...]] = []
    for family in families:
        for states in family.settings(table.columns):
            prior, seen = model.parameters(family, states), table.counts_at(family, states)
            counts, factor = tuple(map(Fraction, seen)), leaf_evidence(prior, seen)
            posterior = tuple(a + n for a, n in zip(prior, counts, strict=True))
            rows.append((family.leaf(states), counts, total(counts), prior, total(prior), posterior, factor))
    return tuple(rows)


@function("leaf_sheet")
def leaf_sheet(model: Value, data: Value, node: "Value | None" = None, /) -> Rows:
    """For each leaf, or each of one node: the leaf, counts, their sum, prior, its sum, posterior and factor."""
    bound, table = expected(model, Network, "leaf_sheet").meeting(data)
    return _leaf_rows(bound, table, list(bound.structure.families()) if node is None else bound.families_of(node))


@function("move_sheet")
def move_sheet(model: Value, data: Value, steps: Value, /) -> tuple[Rows, Rows]:
    """The `leaf_sheet` of all that these moves touch; and for each move, the factors it brings and takes, and its gain."""
    climber = Climber.of(model, data)
    start, listed = climber.model.structure, moves_in(steps)
    return _sheet(climber, [(start, step) for step in listed])


def _sheet(climber: Climber, steps: list[tuple[Structure, Move]]) -> tuple[Rows, Rows]:
    touched: dict[Family, None] = {}
    rows: list[tuple[Value, ...]] = []
    for start, step in steps:
        before, now = start.families(), step.made_on(start).families()
        lost, new = [f for f in before if f not in now], [f for f in now if f not in before]
        touched |= dict.fromkeys(lost + new)
        above, below = (
            tuple(row[-1] for row in _leaf_rows(climber.model, climber.table, families)) for families in (new, lost)
        )
        rows.append((step, above, below, climber.gain(start, step)))
    families = sorted(
        touched, key=lambda family: (climber.table.place(family.variable), len(family.path + family.parents))
    )
    return _leaf_rows(climber.model, climber.table, families), tuple(rows)


@function("search_sheet")
def search_sheet(
    model: Value, data: Value, order: "Value | None" = None, most_parents: "Value | None" = None
) -> tuple[Rows, tuple[Value, ...]]:
    """The `leaf_sheet` of all that a search looks at; and for each round, its best moves and every move's row."""
    climber = Climber.of(model, data)
    options = legal_moves if order is None else ordered_options(climber, order, most_parents)
    route = list(climber.route(options))
    steps = [(here, step) for here, _ in route for step in options(here)]
    leaves, rows = _sheet(climber, steps)
    rounds = tuple(
        (tuple(best), tuple((row[0], row[-1]) for (start, _), row in zip(steps, rows, strict=True) if start is here))
        for here, best in route
    )
    return leaves, rounds
