"""Patterns such as `mode(Beta(A, B))`, by which worked steps and mistakes attach to operations."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeAlias

from ..notation.tree import Call, Name, Node, Number, Text, walk
from ..solver import AnyOf, SolverError, Term, Value
from .formulas import Formula, formula, tree_of
from .graph import COPY, Graph, Values
from .source import Written

Bound: TypeAlias = dict[str, Value]


@dataclass(frozen=True, slots=True)
class Pattern:
    tree: Call
    names: frozenset[str]

    @classmethod
    def of(cls, text: Written) -> "Pattern":
        tree = tree_of(text, None)
        if not isinstance(tree, Call):
            raise text.fault(f"'{text}' is not an operation", "write a pattern such as mode(Beta(A, B))")
        return cls(tree, frozenset(node.name for node in walk(tree) if isinstance(node, Name)))

    def match(self, graph: Graph, index: int, values: Values, replaced: Collection[int] = ()) -> Bound | None:
        """What the pattern's names stand for at this cell. A replaced cell is no longer what its inputs give."""
        bound: Bound = {}

        def computed(node: Call, index: int) -> bool:
            cell = graph.cells[index]
            if cell.operation == COPY:
                return index not in replaced and computed(node, cell.inputs[0])
            keywords = dict(cell.keywords)
            return (
                cell.operation == node.name
                and index not in replaced
                and len(cell.inputs) == len(node.arguments)
                and len(keywords) == len(node.keywords)
                and all(fits(part, values[i], i) for part, i in zip(node.arguments, cell.inputs, strict=True))
                and all(k in keywords and fits(part, values[keywords[k]], keywords[k]) for k, part in node.keywords)
            )

        def fits(node: Node, value: Value, index: int | None) -> bool:
            if type(value) is AnyOf:
                value = value.options[0]
            if isinstance(node, Name):
                return bound.setdefault(node.name, value) is value or bound[node.name] == value
            if isinstance(node, Number | Text):
                return node.value == value
            if isinstance(value, Term) and value.name == node.name:
                fields = value.fields
                return len(fields) >= len(node.arguments) and all(
                    fits(part, field, None) for part, field in zip(node.arguments, fields, strict=False)
                )
            return index is not None and computed(node, index)

        return bound if computed(self.tree, index) else None


def condition(text: Written | None, names: Collection[str]) -> Formula | None:
    return formula(text, names) if text else None


def holds(when: Formula | None, bound: Bound) -> bool:
    """A condition that cannot be decided, as on symbols, does not hold."""
    try:
        return when is None or when(bound) is True
    except SolverError:
        return False
