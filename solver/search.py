"""Greedy search for a structure. Scores are compared exactly, since decimal logarithms split true ties."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import prod

from .cases import Cases, Family, widened
from .data import expected
from .graphs import Graph
from .language import any_of, function
from .moves import Move, Structure, legal_moves, move
from .networks import Network, over, structure_of
from .scalars import ONE, bits, is_list, is_rational, is_symbolic, scalars, whole
from .values import Scalar, SolverError, Value

# In units of about what it costs to weigh one move on a small table. It is spent in a second or two.
MAX_WORK = 40_000

type Options = Callable[[Structure], Sequence[Move]]


@dataclass(slots=True)
class Climber:
    """Scores structures under one rule, working each family out once."""

    model: Network
    table: Cases
    known: dict[Family, Fraction] = field(default_factory=dict[Family, Fraction])
    work: float = 0

    @classmethod
    def of(cls, model: Value, data: Value) -> Climber:
        return cls(*expected(model, Network, "a search").meeting(data))

    def spend(self, work: float) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise SolverError("too large a search to work out exactly: use fewer variables or cases")

    def factor(self, family: Family) -> Fraction:
        if family not in self.known:
            self.spend(len(self.table.rows) / 25 + sum(self.table.times) / 25)
            score = self.model.family_score(family, self.table)
            if not is_rational(score):
                raise SolverError("a search needs priors whose parameters are fractions")
            self.spend(len(self.table.tally(family)) / 2)
            self.known[family] = score
        self.spend(0.25 + (bits(self.known[family]) / 4_000) ** 2)
        return self.known[family]

    def gain(self, start: Structure, step: Move) -> Fraction:
        """The new score over the old."""
        self.spend(len(start.families()) / 4)
        new, old = step.exchange(start)
        above, below = [*map(self.factor, new)], [*map(self.factor, old)]
        top = prod(x.numerator for x in above) * prod(x.denominator for x in below)
        return Fraction(top, prod(x.denominator for x in above) * prod(x.numerator for x in below))

    def best(self, start: Structure, options: Options = legal_moves) -> list[Move]:
        """The moves that tie for the largest strict gain; none at a local optimum."""
        gains = {step: self.gain(start, step) for step in options(start)}
        top = max(gains.values(), default=ONE)
        return [step for step, gain in gains.items() if gain == top > 1]

    def ends(self, options: Options = legal_moves) -> Value:
        """Every structure at which some way of breaking the ties stops. The first takes the first move of each tie."""
        waiting, seen, ends = [self.model.structure], set[Structure](), list[Structure]()
        while waiting:
            if (here := waiting.pop()) in seen:
                continue
            seen.add(here)
            if steps := self.best(here, options):
                waiting.extend(step.made_on(here) for step in reversed(steps))
            else:
                ends.append(here)
        return any_of(*ends)

    def route(self, options: Options = legal_moves) -> Iterator[Structure]:
        """The structures on the way to the first end, from the start to that end."""
        yield (here := self.model.structure)
        while steps := self.best(here, options):
            yield (here := steps[0].made_on(here))


def moves_in(value: Value) -> tuple[Move, ...]:
    if not is_list(value) or not value:
        raise SolverError('the moves must be a list, such as ["add A->B", "stop"]')
    return tuple(map(move, value))


@function("moves")
def moves(structure: Value, data: Value | None = None, only: Value | None = None) -> tuple[Move, ...]:
    """All the legal moves and then "stop"; or only the listed ones, which must be legal."""
    start = over(structure, data)
    if only is None:
        return (*legal_moves(start), Move("stop", start=start))
    return tuple(step.pinned(start) for step in moves_in(only))


@function("after")
def after(subject: Value, step: Value, /) -> Value:
    """A structure, or a prior on one, when a move has been made."""
    start, made = structure_of(subject), move(step)
    end = made.made_on(replace(start, columns=widened(start.columns, made.names, made.where)))
    return subject.on(end) if isinstance(subject, Network) else end


@function("gains")
def gains(model: Value, data: Value, steps: Value, /) -> tuple[Fraction, ...]:
    """What each move multiplies the score by."""
    climber = Climber.of(model, data)
    return tuple(climber.gain(climber.model.structure, step) for step in moves_in(steps))


@function("gain")
def gain(model: Value, data: Value, step: Value, /) -> Fraction:
    return gains(model, data, (step,))[0]


@function("scores")
def scores(model: Value, data: Value, steps: Value, /) -> tuple[Scalar, ...]:
    """The evidence after each move."""
    now = expected(model, Network, "scores").evidence(data)
    return tuple(now * factor for factor in gains(model, data, steps))


@function("best_move")
def best_move(steps: Value, scored: Value, current: Value | None = None, /) -> Value:
    """The best of some moves, by scores that may be a student's own.

    To be made, a move must beat the current score, which is 1 if the scores are gains. Where it is not given, it is
    the score of "stop" in the list.
    """
    listed, values = moves_in(steps), scalars(scored, "the scores")
    if len(listed) != len(values):
        raise SolverError(f"there are {len(listed)} moves but {len(values)} scores")
    pairs = list(zip(listed, values, strict=True))
    bar = [value for step, value in pairs if step.action == "stop"] if current is None else [current]
    if not bar:
        raise SolverError('best_move needs the score to beat: list "stop" among the moves, or give the current score')
    values = (*scalars(tuple(bar), "the scores"), *values)
    if any(map(is_symbolic, values)):
        raise SolverError("which move is best depends on the values of the symbols")
    if (top := max(values)) == values[0]:
        return Move("stop", start=listed[0].start)
    return any_of(*(step for step, value in pairs if value == top))


@function("greedy_step")
def greedy_step(model: Value, data: Value, /) -> Value:
    climber = Climber.of(model, data)
    start = climber.model.structure
    return any_of(*climber.best(start) or [Move("stop", start=start)])


@function("greedy_search")
def greedy_search(model: Value, data: Value, /) -> Value:
    """Hill climbing: with splits from a tree, or by adding, removing and reversing edges from a graph."""
    return Climber.of(model, data).ends()


def ordered_options(climber: Climber, order: Value, most_parents: Value | None) -> Options:
    """Cooper and Herskovits' search: each node in turn takes parents from those before it, for as long as it gains."""
    names = [name for name in order if isinstance(name, str)] if is_list(order) else []
    start = climber.model.structure
    if not isinstance(start, Graph) or start.edges:
        raise SolverError('the ordered search starts from the graph with no edges, as in K2("")')
    if sorted(names) != sorted(start.variables):
        raise SolverError(f"the order must list each of {', '.join(start.variables)} once, in quotes")
    limit = len(names) if most_parents is None else whole(most_parents, "the most parents")

    def options(here: Structure) -> list[Move]:
        parents = {family.variable: family.parents for family in here.families()}
        offered: list[Move] = []
        # Nodes that are finished gain nothing, so offering their moves again changes nothing but shows why.
        for place, child in enumerate(names):
            free = [name for name in names[:place] if name not in parents[child] and len(parents[child]) < limit]
            offered += (steps := [Move("add", (name, child), (), here) for name in free])
            if any(climber.gain(here, step) > 1 for step in steps):
                break
        return offered

    return options


@function("ordered_search")
def ordered_search(model: Value, data: Value, order: Value, most_parents: Value | None = None) -> Value:
    climber = Climber.of(model, data)
    return climber.ends(ordered_options(climber, order, most_parents))


@function("action")
def action(steps: Value, /) -> Value:
    """What a move does, or each of a list of moves: "add", "remove", "reverse", "split" or "stop"."""
    return tuple(step.action for step in moves_in(steps)) if is_list(steps) else move(steps).action
