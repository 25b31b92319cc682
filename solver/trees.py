"""A tree-shaped CPT: cases are sorted by the splits, and each leaf has its own coin or die for the target."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import ClassVar

from .cases import Cases, Columns, Family, Setting, setting_text, widened
from .language import described, function
from .values import SolverError, Term, Value

MAX_SPLITS = 64

# A variable, and the path from the root to the node where it is tested.
type Split = tuple[str, Setting]


@dataclass(frozen=True, slots=True)
class Tree(Term):
    name: ClassVar[str] = "tree"
    kind: ClassVar[str] = "tree"
    target: str
    splits: frozenset[Split]
    columns: Columns = field(compare=False)

    @property
    def variables(self) -> tuple[str, ...]:
        return (self.target, *(name for name, _ in self.columns if name != self.target))

    @property
    def ordered_splits(self) -> list[Split]:
        return sorted(self.splits, key=lambda split: split[1])

    @property
    def arguments(self) -> tuple[Value, ...]:
        return (self.target, ", ".join(map(split_text, self.ordered_splits)))

    def branches(self, path: Setting) -> tuple[Setting, ...]:
        """The paths to the children of a node, of which a leaf has none."""
        tested = next((name for name, at in self.splits if at == path), None)
        return () if tested is None else tuple((*path, (tested, state)) for state in range(dict(self.columns)[tested]))

    def paths(self, start: Setting = ()) -> list[Setting]:
        """The way to each leaf, from left to right."""
        return [path for branch in self.branches(start) for path in self.paths(branch)] or [start]

    def families(self) -> tuple[Family, ...]:
        return tuple(Family(self.target, path, ()) for path in self.paths())

    def places(self, variable: str, where: Setting) -> list[Setting]:
        """The leaves that meet these conditions and can be split on this variable."""
        if variable == self.target:
            return []
        return [path for path in self.paths() if set(where) <= set(path) and variable not in dict(path)]

    def split(self, variable: str, where: Setting) -> Tree:
        """Split the one leaf that meets these conditions. They need only be enough to tell it from the others."""
        if len(self.splits) >= MAX_SPLITS:
            raise SolverError(f"a tree can have at most {MAX_SPLITS} splits")
        places = self.places(variable, where)
        if not places:
            leaf = f"no leaf where {setting_text(where)}" if where else "no leaf"
            raise SolverError(f"the tree for {self.target} has {leaf} that can be split on {variable}")
        if len(places) > 1:
            raise SolverError(f"more than one leaf could be split on {variable}: say which, with 'where'")
        return Tree(self.target, self.splits | {(variable, places[0])}, self.columns)

    def over(self, data: Cases) -> Tree:
        """This tree with a branch for every state that the table declares, and its other columns as inputs."""
        if self.columns == data.columns:
            return self
        data.place(self.target)
        for variable, path in self.splits:
            data.place(variable)
            data.check(path)
        return Tree(self.target, self.splits, data.columns)


def split_text(split: Split) -> str:
    variable, path = split
    return f"{variable} where {setting_text(path)}" if path else variable


def grown(target: str, splits: list[Split], inputs: tuple[str, ...] = ()) -> Tree:
    """The tree that these splits make, in turn."""
    names = (target, *inputs, *(variable for variable, _ in splits))
    result = Tree(target, frozenset(), widened((), names, tuple(pair for _, where in splits for pair in where)))
    for variable, where in splits:
        result = result.split(variable, where)
    return result


def read_split(text: str) -> Split:
    variable, *rest = re.split(r" where | and ", " ".join(text.split()))
    conditions = [re.fullmatch(r"(\w+) ?= ?(1?[0-9])", condition) for condition in rest]
    if not all(conditions):
        raise SolverError(f'cannot read the split "{text}": write it as "Y" or "Y where X=1 and W=0"')
    return variable, tuple((found[1], int(found[2])) for found in conditions if found)


@function("tree")
def tree(target: Value, splits: Value = "", /) -> Tree:
    """`tree("Z")` is a single leaf, and `tree("Z", "X, Y where X=1")` has three."""
    if not isinstance(target, str) or not isinstance(splits, str):
        wrong = splits if isinstance(target, str) else target
        raise SolverError(
            f'a tree is written with text, as in tree("Z", "X, Y where X=1"), not with {described(wrong)}'
        )
    return _read(target, splits)


@lru_cache(maxsize=1024)
def _read(target: str, splits: str) -> Tree:
    return grown(target, [read_split(split) for split in splits.split(",")] if splits.strip() else [])
