"""Patterns such as `mode(Beta(A, B))`, by which worked steps and mistakes attach to operations."""

from collections.abc import Collection
from dataclasses import dataclass

from ..notation.tree import Call, Name, Node, walk
from ..solver import AnyOf, SolverError, Term, Value
from .formulas import Formula, formula, tree_of
from .graph import COPY, Graph, Values
from .source import Written

type Bound = dict[str, Value]


@dataclass(frozen=True, slots=True)
class Pattern:
    tree: Call
    names: frozenset[str]

    @classmethod
    def of(cls, text: Written) -> Pattern:
        tree = tree_of(text, None)
        if not isinstance(tree, Call):
            raise text.fault(f"'{text}' is not an operation", "write a pattern such as mode(Beta(A, B))")
        return cls(tree, frozenset(node.name for node in walk(tree) if isinstance(node, Name)))

    def match(self, graph: Graph, index: int, values: Values, replaced: Collection[int] = ()) -> Bound | None:
        """What the pattern's names stand for at this cell. A replaced cell is no longer what its inputs give."""
        bound: Bound = {}
        return bound if _computed(self.tree, index, (graph, values, replaced, bound)) else None


# Plain functions and loops, since this runs some ninety times for each paper.
type _Setting = tuple[Graph, Values, Collection[int], Bound]


def _computed(node: Call, index: int, setting: _Setting) -> bool:
    """Whether the cell is this operation, on inputs that fit."""
    graph, values, replaced, _ = setting
    cell = graph.cells[index]
    if index in replaced:
        return False
    if cell.operation == COPY:
        return _computed(node, cell.inputs[0], setting)
    if (
        cell.operation != node.name
        or len(cell.inputs) != len(node.arguments)
        or len(cell.keywords) != len(node.keywords)
    ):
        return False
    for part, source in zip(node.arguments, cell.inputs, strict=True):
        if not _fits(part, values[source], source, setting):
            return False
    for keyword, part in node.keywords:
        source = dict(cell.keywords).get(keyword)
        if source is None or not _fits(part, values[source], source, setting):
            return False
    return True


def _fits(node: Node, value: Value, index: int | None, setting: _Setting) -> bool:
    if type(value) is AnyOf:
        value = value.options[0]
    if isinstance(node, Name):
        earlier = setting[3].setdefault(node.name, value)
        return earlier is value or earlier == value
    if not isinstance(node, Call):
        return node.value == value
    if not (isinstance(value, Term) and value.name == node.name):
        return index is not None and _computed(node, index, setting)
    fields = value.fields
    for part, field in zip(node.arguments, fields, strict=False):
        if not _fits(part, field, None, setting):
            return False
    return len(fields) >= len(node.arguments)


def condition(text: Written | None, names: Collection[str]) -> Formula | None:
    return formula(text, names) if text else None


def holds(when: Formula | None, bound: Bound) -> bool:
    """A condition that cannot be decided, as on symbols, does not hold."""
    try:
        return when is None or when(bound) is True
    except SolverError:
        return False
