"""The steps that a search can take from one structure to the next."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations
from typing import ClassVar, Literal

from .cases import Columns, Family, Setting, checked_columns
from .graphs import Edge, Graph, graph, has_cycle
from .language import described, function
from .trees import Tree, read_split, split_text
from .values import SolverError, Term, Value

type Structure = Graph | Tree
type Families = tuple[Family, ...]
type Action = Literal["add", "remove", "reverse", "split", "stop"]
EDGE_ACTIONS: tuple[Action, ...] = ("add", "remove", "reverse")


@dataclass(frozen=True, slots=True)
class Move(Term):
    name: ClassVar[str] = "move"
    kind: ClassVar[str] = "move"
    action: Action
    names: tuple[str, ...] = ()  # an edge's tail and head, or the variable of a split
    where: Setting = ()  # the leaf that is split
    start: Structure | None = field(default=None, compare=False)  # the structure that it changes, where known

    @property
    def variables(self) -> tuple[str, ...]:
        return self.start.variables if self.start else ()

    @property
    def text(self) -> str:
        if self.action == "split":
            return f"split on {split_text((self.names[0], self.where))}"
        return f"{self.action} {'->'.join(self.names)}".strip()

    @property
    def arguments(self) -> tuple[Value, ...]:
        return (self.text,)

    def made_on(self, structure: Structure) -> Structure:
        if self.action == "stop":
            return structure
        if isinstance(structure, Tree) and self.action == "split" and self.names[0] in structure.variables:
            return structure.split(self.names[0], self.where)
        if isinstance(structure, Graph) and self.action != "split" and set(self.names) <= set(structure.variables):
            edges = _changed(structure.edges, self.action, (self.names[0], self.names[1]))
            if edges is not None:
                return Graph(edges, structure.columns)
        raise SolverError(f'"{self.text}" is not a possible move from this {structure.name}')

    def exchange(self, structure: Structure) -> tuple[Families, Families]:
        """The families that this move brings in, and those that it takes out. All the others stay as they are."""
        return _exchange(self, structure, structure.columns)

    def pinned(self, structure: Structure) -> Move:
        """This move as `legal_moves` has it, with the whole path to its leaf. It must be legal."""
        self.made_on(structure)
        if isinstance(structure, Tree) and self.action == "split":
            return Move("split", self.names, structure.places(self.names[0], self.where)[0], structure)
        return Move(self.action, self.names, (), structure)


@lru_cache(maxsize=4096)
def _exchange(step: Move, structure: Structure, columns: Columns) -> tuple[Families, Families]:
    before, after = structure.families(), step.made_on(structure).families()
    return tuple(one for one in after if one not in before), tuple(one for one in before if one not in after)


def _changed(edges: frozenset[Edge], action: Action, edge: Edge) -> frozenset[Edge] | None:
    """The edges after a move, or None if it adds an edge that is there or touches one that is not."""
    if (edge in edges) == (action == "add"):
        return None
    return edges ^ ({edge, (edge[1], edge[0])} if action == "reverse" else {edge})


def legal_moves(start: Structure) -> tuple[Move, ...]:
    """Every move that changes the structure and makes no cycle."""
    return _legal_moves(start, start.columns)


@lru_cache(maxsize=256)
def _legal_moves(start: Structure, columns: Columns) -> tuple[Move, ...]:
    if isinstance(start, Tree):
        inputs = start.variables[1:]
        return tuple(
            Move("split", (name,), path, start) for path in start.paths() for name in inputs if name not in dict(path)
        )
    return tuple(
        Move(action, edge, (), start)
        for action in EDGE_ACTIONS
        for edge in permutations(start.variables, 2)
        if (edges := _changed(start.edges, action, edge)) is not None and not has_cycle(edges)
    )


@function("move")
def move(text: Value, /) -> Move:
    """Read "add A->B", "remove A->B", "reverse A->B", "split on Y where X=1" or "stop"."""
    if isinstance(text, Move):
        return text
    if not isinstance(text, str):
        raise SolverError(f'a move is written as text, such as "add A->B", not as {described(text)}')
    verb, _, rest = text.strip().partition(" ")
    if verb == "stop" and not rest:
        return Move("stop")
    if verb == "split":
        variable, where = read_split(rest.removeprefix("on "))
        checked_columns([(variable, 2)])
        return Move("split", (variable,), where)
    if verb in EDGE_ACTIONS and len(edges := graph(rest).edges) == 1 and "," not in rest:
        return Move(verb, next(iter(edges)))
    raise SolverError(
        f'cannot read the move "{text}": write "add A->B", "remove A->B", "reverse A->B", "split on X" or "stop"'
    )
