"""A table of complete cases, and the counts that it gives each leaf of a CPT."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from typing import ClassVar, NamedTuple

from .data import Faces, Tosses, expected
from .language import function, operation
from .scalars import is_list, is_whole, whole
from .values import Scalar, SolverError, Term, Value

MAX_VARIABLES = 12
MAX_STATES = 20
MAX_CASES = 10_000
MAX_LEAVES = 1_024  # of one variable, where they must all be listed

type Columns = tuple[tuple[str, int], ...]  # each variable, with its number of states
type Setting = tuple[tuple[str, int], ...]  # some variables, each with one of its states
type Row = tuple[int, ...]


def checked_columns(columns: Iterable[tuple[str, int]]) -> Columns:
    found = tuple(columns)
    if len(found) > MAX_VARIABLES:
        raise SolverError(f"there can be at most {MAX_VARIABLES} variables")
    for name, _ in found:
        if not (name.isascii() and name.isidentifier() and name[0] != "_" and len(name) <= 24):
            raise SolverError(f"'{name[:40]}' cannot name a variable: use a letter, then up to 23 letters or digits")
    # Students may type a name in either case, with or without its underscore.
    if len({folded(name) for name, _ in found}) < len(found):
        raise SolverError("two variables have names that differ only in capitals or underscores: rename one")
    return found


def widened(columns: Columns, names: Iterable[str], where: Setting) -> Columns:
    """Away from a table, the variables and states that exist are those that have been mentioned."""
    sizes = dict(columns)
    for name, state in (*((name, 0) for name in names), *where):
        sizes[name] = max(sizes.get(name, 2), state + 1)
    return checked_columns(sizes.items())


def folded(name: str) -> str:
    return name.casefold().replace("_", "")


def setting_text(setting: Setting) -> str:
    return " and ".join(f"{name}={state}" for name, state in setting)


def outcomes(states: int) -> Row:
    """The state that each count, and each parameter of a prior, stands for. On a coin, 1 is heads and comes first."""
    return (1, 0) if states == 2 else tuple(range(states))


@dataclass(frozen=True, slots=True)
class Leaf(Term):
    """A row of a CPT or a leaf of a tree: the coin or die for a variable, in the cases that meet some conditions."""

    name: ClassVar[str] = "leaf"
    variable: str
    given: Setting

    def spelling(self) -> str:
        return f'leaf("{self.variable}"{"".join(f", {name}={state}" for name, state in self.given)})'


@function("leaf")
def leaf(variable: Value, /, **given: Value) -> Leaf:
    """`leaf("B", A=1)`. A leaf with no conditions can be written as just "B"."""
    if isinstance(variable, Leaf) and not given:
        return variable
    if not isinstance(variable, str) or variable in given:
        raise SolverError('a leaf names a variable and the states of others, as in leaf("B", A=1)')
    checked_columns((name, 2) for name in (variable, *given))
    setting = ((name, whole(state, f"the state of {name}", most=MAX_STATES - 1)) for name, state in given.items())
    return Leaf(variable, tuple(setting))


class Family(NamedTuple):
    """Leaves that are counted together: those of a variable, below a path, for every setting of some parents."""

    variable: str
    path: Setting
    parents: tuple[str, ...]

    def leaf(self, states: Row) -> Leaf:
        return Leaf(self.variable, (*self.path, *zip(self.parents, states, strict=True)))

    def settings(self, columns: Columns) -> list[Row]:
        sizes = [dict(columns)[parent] for parent in self.parents]
        if prod(sizes) > MAX_LEAVES:
            raise SolverError(f"{self.variable} has over {MAX_LEAVES:,} leaves, which is too many to list")
        return list(product(*map(range, sizes)))


@dataclass(frozen=True, slots=True)
class Cases(Term):
    name: ClassVar[str] = "cases"
    columns: Columns
    rows: tuple[Row, ...]
    times: Row  # how often each row was seen
    _tallies: dict[Family, dict[Row, Row]] = field(
        default_factory=dict[Family, dict[Row, Row]], init=False, compare=False, repr=False
    )
    # By the prior's rule. Every mistake and every neighbour of a search asks for the same few families again.
    scores: dict[Hashable, dict[Family, Scalar]] = field(
        default_factory=dict[Hashable, dict[Family, Scalar]], init=False, compare=False, repr=False
    )

    @property
    def variables(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.columns)

    @property
    def fields(self) -> tuple[Value, ...]:
        return ()

    def spelling(self) -> str:
        lists = {name: [row[place] for row in self.rows] for place, name in enumerate(self.variables)}
        if set(states := [size for _, size in self.columns]) != {2}:
            lists["states"] = states
        if set(self.times) - {1}:
            lists["times"] = list(self.times)
        return f"cases({', '.join(f'{name}={entries}' for name, entries in lists.items())})"

    @operation
    def size(self) -> Fraction:
        return Fraction(sum(self.times))

    @operation
    def pooled(self, other: Value) -> Cases:
        more = expected(other, Cases, "pooled")
        if more.columns != self.columns:
            raise SolverError("pooled needs two tables with the same variables, in the same order, and the same states")
        return _limited(Cases(self.columns, self.rows + more.rows, self.times + more.times))

    def place(self, variable: str) -> int:
        for place, (name, _) in enumerate(self.columns):
            if name == variable:
                return place
        raise SolverError(f"the cases have no variable {variable}, only {', '.join(self.variables)}")

    def states(self, variable: str) -> int:
        return self.columns[self.place(variable)][1]

    def check(self, setting: Setting) -> None:
        for name, state in setting:
            if state >= self.states(name):
                raise SolverError(f"{name} has no state {state}: its states are 0 to {self.states(name) - 1}")

    def grouped(self, variables: Iterable[str]) -> Counter[Row]:
        """How many cases there are of each setting of these variables."""
        places, groups = [self.place(name) for name in variables], Counter[Row]()
        for row, times in zip(self.rows, self.times, strict=True):
            groups[tuple(row[place] for place in places)] += times
        return groups

    def tally(self, family: Family) -> dict[Row, Row]:
        """The counts at each leaf of a family that some case reaches, by the parents' states."""
        if family not in self._tallies:
            self.check(family.path)
            order, depth = outcomes(self.states(family.variable)), len(family.path)
            groups = self.grouped((*(name for name, _ in family.path), *family.parents, family.variable))
            path = tuple(state for _, state in family.path)
            reached = {row[:-1] for row in groups if row[:depth] == path}
            self._tallies[family] = {row[depth:]: tuple(groups[*row, state] for state in order) for row in reached}
        return self._tallies[family]

    def counts_at(self, family: Family, states: Row) -> Row:
        return self.tally(family).get(states) or (0,) * self.states(family.variable)

    @operation
    def counts(self, where: Value) -> Tosses | Faces:
        at = leaf(where)
        return coin_or_die_counts(self.counts_at(Family(at.variable, at.given, ()), ()))


@lru_cache(maxsize=1024)
def coin_or_die_counts(counts: Row) -> Tosses | Faces:
    return Tosses(*map(Fraction, counts)) if len(counts) == 2 else Faces(*map(Fraction, counts))


def _limited(table: Cases) -> Cases:
    if max(sum(table.times), len(table.rows)) > MAX_CASES:
        raise SolverError(f"a table can hold at most {MAX_CASES:,} cases")
    return table


def _column(name: str, entries: Value, states: int) -> Row:
    if not is_list(entries):
        raise SolverError(f"{name} needs a list with its state in each case, as in {name}=[0, 1, 1]")
    found: list[int] = []
    for number, entry in enumerate(entries, 1):
        if not is_whole(entry):
            raise SolverError(f"case {number} has no state for {name}: every case must be complete, in whole numbers")
        if not 0 <= entry.numerator < states:
            raise SolverError(
                f"in case {number}, {name} is not one of its states 0 to {states - 1}: "
                "declare how many each variable has, as in states=[3, 2]"
            )
        found.append(entry.numerator)
    return tuple(found)


@function("cases")
def cases(*, states: Value | None = None, times: Value | None = None, **columns: Value) -> Cases:
    """States are declared, never inferred: one that no case shows still has its share of the prior."""
    if not columns:
        raise SolverError("cases needs a list for each variable, as in cases(A=[0, 1], B=[1, 1])")
    declared = states if is_list(states) else (Fraction(2) if states is None else states,) * len(columns)
    if len(declared) != len(columns):
        raise SolverError("states needs one number for all the variables, or a list with a number for each")
    sizes = [whole(size, "a variable's number of states", least=2, most=MAX_STATES) for size in declared]
    heading = checked_columns(zip(columns, sizes, strict=True))
    lists = [_column(name, columns[name], size) for name, size in heading]
    if len({len(entries) for entries in lists}) > 1:
        lengths = ", ".join(f"{name} has {len(entries)}" for name, entries in zip(columns, lists, strict=True))
        raise SolverError(f"some values are missing ({lengths}): every case must be complete")
    rows = tuple(zip(*lists, strict=True))
    if times is None:
        return _limited(Cases(heading, rows, (1,) * len(rows)))
    if not is_list(times) or len(times) != len(rows):
        raise SolverError("times needs a list that says how often each case was seen")
    return _limited(Cases(heading, rows, tuple(whole(entry, "each of times", most=MAX_CASES) for entry in times)))
