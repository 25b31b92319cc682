"""Directed graphs and trees, as SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter
from statistics import fmean
from typing import NamedTuple

from .svg import drawn, text_width

RADIUS, MARGIN = 15, 8
COLUMN_GAP, ROW = 52, 52
LEAF_GAP, LEVEL = 16, 62
HEAD = 9  # the length of an arrowhead
BENDS = (0, 64, -64, 96, -96, 128, -128, 176, -176)


class _Node(NamedTuple):
    label: str
    x: int
    y: int
    reach: int  # half its width
    boxed: bool = False

    def distance(self, point: complex) -> float:
        """How far a point lies outside the outline, which is a circle stretched sideways."""
        return abs(complex(max(abs(point.real - self.x) - self.reach + RADIUS, 0), point.imag - self.y)) - RADIUS


def _reach(label: str) -> int:
    return RADIUS if len(label) < 3 else round(text_width(label) / 2) + 9


def graph_svg(names: Sequence[str], edges: Sequence[tuple[str, str]]) -> str:
    """An acyclic graph, read from left to right. An arrow bends where it would pass through a node."""
    nodes: dict[str, _Node] = {}
    right = MARGIN - COLUMN_GAP
    for column in _columns(names, edges):
        reach = max(map(_reach, column))
        # Level with its parents, a node has fewer arrows crossing on the way to it.
        column.sort(key=lambda name: fmean([nodes[tail].y for tail, head in edges if head == name] or [0]))
        for row, name in enumerate(column):
            y = round((row - (len(column) - 1) / 2) * ROW)
            nodes[name] = _Node(name, right + COLUMN_GAP + reach, y, _reach(name))
        right += COLUMN_GAP + 2 * reach
    arrows = [_arrow(nodes[tail], nodes[head], list(nodes.values())) for tail, head in edges]
    levels = [node.y + side for node in nodes.values() for side in (-RADIUS, RADIUS)]
    levels += [_along(*arrow, 0.5).imag for arrow in arrows]
    down = round(MARGIN - min(levels))
    arrows = [(start + down * 1j, pull + down * 1j, tip + down * 1j) for start, pull, tip in arrows]
    return drawn(
        "diagram",
        width=right + MARGIN,
        height=max(levels) + down + MARGIN,
        radius=RADIUS,
        nodes=[node._replace(y=node.y + down) for node in nodes.values()],
        lines="".join(f"M{_xy(start)}Q{_xy(pull)} {_xy(tip - 4 * _unit(tip - pull))}" for start, pull, tip in arrows),
        heads="".join(_head(tip, _unit(tip - pull)) for _, pull, tip in arrows),
        tags=(),
    )


def _columns(names: Sequence[str], edges: Sequence[tuple[str, str]]) -> list[list[str]]:
    """Each node stands to the right of its parents. Nodes with no edges follow in a row, to save height."""
    joined = {name for edge in edges for name in edge}
    order = TopologicalSorter({name: [tail for tail, head in edges if head == name] for name in joined})
    order.prepare()
    columns: list[list[str]] = []
    while ready := order.get_ready():
        columns.append(sorted(ready, key=names.index))
        order.done(*ready)
    return columns + [[name] for name in names if name not in joined]


def _arrow(tail: _Node, head: _Node, nodes: Sequence[_Node]) -> tuple[complex, complex, complex]:
    """The start, control point and tip of the straightest curve that clears the other nodes."""
    start, end = complex(tail.x, tail.y), complex(head.x, head.y)
    between = [node for node in nodes if tail.x < node.x < head.x]

    def clearance(pull: complex) -> float:
        points = [_along(start, pull, end, k / 24) for k in range(1, 24)] if between else []
        return min([10.0, *(node.distance(point) for node in between for point in points)])

    # Long arrows try the lower side first, out of the way of the short ones.
    side = _unit(end - start) * (1j if len(between) > 1 else -1j)
    pull = max(((start + end) / 2 + bend * side for bend in BENDS), key=clearance)
    return _rim(tail, pull), pull, _rim(head, pull)


def _rim(node: _Node, towards: complex) -> complex:
    inside, outside = complex(node.x, node.y), towards
    for _ in range(10):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if node.distance(middle) < 0.5 else (inside, middle)
    return outside


def _along(start: complex, pull: complex, end: complex, share: float) -> complex:
    return (1 - share) ** 2 * start + 2 * share * (1 - share) * pull + share**2 * end


def _unit(direction: complex) -> complex:
    return direction / abs(direction)


def _xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _head(tip: complex, direction: complex) -> str:
    return f"M{_xy(tip)}L{_xy(tip - HEAD * direction * (1 + 0.4j))} {_xy(tip - HEAD * direction * (1 - 0.4j))}z"


@dataclass(frozen=True, slots=True)
class Branching:
    """A node of a tree, with a label on the branch to each child. Without children it is a leaf, drawn as a box."""

    label: str
    children: tuple[tuple[str, Branching], ...] = ()


def tree_svg(root: Branching) -> str:
    nodes: list[_Node] = []
    branches: list[tuple[str, _Node, _Node]] = []

    def place(tree: Branching, left: int, y: int) -> tuple[_Node, int]:
        """Set a subtree down from this left edge, and return its root and its right edge."""
        reach, below = _reach(tree.label), list[tuple[str, _Node]]()
        right = left - LEAF_GAP
        for label, child in tree.children:
            node, right = place(child, right + LEAF_GAP, y + LEVEL)
            below.append((label, node))
        x = max(left + reach, (below[0][1].x + below[-1][1].x) // 2 if below else 0)
        nodes.append(here := _Node(tree.label, x, y, reach, boxed=not below))
        branches.extend((label, here, node) for label, node in below)
        return here, max(right, x + reach)

    _, right = place(root, MARGIN, MARGIN + RADIUS)
    return drawn(
        "diagram",
        width=right + MARGIN,
        height=max(node.y for node in nodes) + RADIUS + MARGIN,
        radius=RADIUS,
        nodes=nodes,
        lines="".join(f"M{above.x} {above.y}L{node.x} {node.y - RADIUS}" for _, above, node in branches),
        heads="",
        tags=[
            _Node(label, (above.x + 2 * node.x) // 3, above.y + 31, round(text_width(label) / 2) + 2)
            for label, above, node in branches
        ],
    )
