"""The structure of a Bayesian network: a directed graph with no cycle."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations, pairwise
from typing import ClassVar

from .cases import Cases, Columns, Family, checked_columns
from .language import described, function
from .values import SolverError, Term, Value

type Edge = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Graph(Term):
    """Graphs are equal when their edges are: a variable that is not mentioned is a node with no edges."""

    name: ClassVar[str] = "graph"
    kind: ClassVar[str] = "graph"
    edges: frozenset[Edge]
    columns: Columns = field(compare=False)

    def __post_init__(self) -> None:
        if has_cycle(self.edges):
            raise SolverError("the graph has a cycle, and a Bayesian network can have none")

    @property
    def variables(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.columns)

    @property
    def ordered_edges(self) -> list[Edge]:
        place = self.variables.index
        return sorted(self.edges, key=lambda edge: (place(edge[0]), place(edge[1])))

    @property
    def arguments(self) -> tuple[Value, ...]:
        edges = self.ordered_edges
        mentioned = tuple(dict.fromkeys(name for edge in edges for name in edge))
        listed = () if mentioned == self.variables else self.variables
        return (", ".join([*listed, *(f"{tail}->{head}" for tail, head in edges)]),)

    def parents(self, child: str) -> tuple[str, ...]:
        return tuple(name for name, _ in self.columns if (name, child) in self.edges)

    def families(self) -> tuple[Family, ...]:
        return _families(self, self.columns)

    def over(self, data: Cases) -> Graph:
        """This graph with every column of the table as a node."""
        if self.columns == data.columns:
            return self
        for name in self.variables:
            data.place(name)
        return Graph(self.edges, data.columns)


@lru_cache(maxsize=1024)
def _families(network: Graph, columns: Columns) -> tuple[Family, ...]:
    """The columns are part of the cache's key, because graphs that differ only in them are equal."""
    return tuple(Family(name, (), network.parents(name)) for name, _ in columns)


@lru_cache(maxsize=1024)
def has_cycle(edges: frozenset[Edge]) -> bool:
    # An edge out of a node that nothing enters lies on no cycle. What survives removing all such is a cycle.
    while edges:
        entered = {head for _, head in edges}
        kept = frozenset(edge for edge in edges if edge[0] in entered)
        if kept == edges:
            return True
        edges = kept
    return False


@function("graph")
def graph(text: Value, /) -> Graph:
    """Read "A->B->C, A->C, E". Variables stand in the order in which they are first mentioned."""
    if isinstance(text, Graph):
        return text
    if not isinstance(text, str):
        raise SolverError(f'a graph is written as text, such as "A->B, B->C", not as {described(text)}')
    return _read(text)


@lru_cache(maxsize=1024)
def _read(text: str) -> Graph:
    chains = [[name.strip() for name in re.split("->|→", chain)] for chain in text.split(",")] if text.strip() else []
    columns = checked_columns((name, 2) for name in dict.fromkeys(name for chain in chains for name in chain))
    return Graph(frozenset(edge for chain in chains for edge in pairwise(chain)), columns)


@function("equivalent")
def equivalent(first: Value, second: Value, /) -> bool:
    """Whether two graphs state the same independences: the same links, and the same v-structures."""
    return _pattern(graph(first)) == _pattern(graph(second))


def _pattern(structure: Graph) -> tuple[set[frozenset[str]], set[tuple[frozenset[str], str]]]:
    links = {frozenset(edge) for edge in structure.edges}
    pairs = {
        (frozenset(pair), node) for node in structure.variables for pair in combinations(structure.parents(node), 2)
    }
    return links, {(pair, node) for pair, node in pairs if pair not in links}


@function("edge")
@dataclass(frozen=True, slots=True)
class Arrow(Term):
    """One edge, so that wording can give a graph in a line of text."""

    name: ClassVar[str] = "edge"
    tail: str
    head: str

    def __post_init__(self) -> None:
        for end in self.fields:
            if not isinstance(end, str):
                raise SolverError('an edge joins two variables, as in edge("A", "B")')
            checked_columns([(end, 2)])


@function("edges")
def edges(network: Value, /) -> tuple[Arrow, ...]:
    return tuple(Arrow(*edge) for edge in graph(network).ordered_edges)


@function("parents")
def parents(network: Value, child: Value, /) -> tuple[str, ...]:
    found = graph(network)
    if not isinstance(child, str) or child not in found.variables:
        raise SolverError(f"the node must be one of {', '.join(found.variables)}, in quotes")
    return found.parents(child)
