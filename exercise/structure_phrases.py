"""How tables of cases, graphs, trees, moves and the working of a score read in wording."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from ..notation import symbol_latex, to_latex
from ..solver import Scalar
from ..solver.cases import Cases, Columns, Leaf, Setting, outcomes, setting_text
from ..solver.graphs import Arrow, Graph
from ..solver.moves import Move
from ..solver.scalars import is_whole
from ..solver.trees import Tree
from ..solver.worksheets import FamilySheet, ScoredLeaf, Sheet
from ..typeset.diagrams import Branching, graph_svg, tree_svg
from .phrases import LONGEST_FRACTION, words
from .pictures import Picture

MOST_ACROSS = 12  # cases that fit side by side on a page
MOST_LINES = 64
MOST_WRITTEN_OUT = 6  # factors of a product


@lru_cache(maxsize=256)
def _variable(name: str) -> str:
    latex = symbol_latex(name)
    return latex.replace(r"\mathrm", r"\mathit", 1) if latex.startswith(r"\mathrm") else latex


def _conditions(setting: Setting) -> str:
    return r",\ ".join(f"{_variable(name)} = {state}" for name, state in setting)


def edge_latex(tail: str, head: str) -> str:
    return rf"{_variable(tail)} \to {_variable(head)}"


def edge_words(edges: Iterable[tuple[str, str]]) -> str:
    return ", ".join(f"${edge_latex(*edge)}$" for edge in edges) or "no edges"


def split_words(variable: str, where: Setting) -> str:
    return f"split on ${_variable(variable)}$" + (f" where ${_conditions(where)}$" if where else "")


def _table(heading: Sequence[str], rows: Sequence[Sequence[object]], left: int = 0) -> str:
    """Set apart by blank lines, so that it can stand anywhere in a paragraph. The first columns may be set left."""
    shown = [*rows[:MOST_LINES], *[["…"] * len(heading)] * (len(rows) > MOST_LINES)]
    lines = [heading, [":--" if place < left else ":-:" for place in range(len(heading))], *shown]
    return "\n\n" + "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines) + "\n\n"


@words.register
def _cases(table: Cases) -> str:
    names = [f"${_variable(name)}$" for name in table.variables]
    if not sum(table.times):
        return "no cases"
    if len(table.rows) <= MOST_ACROSS and set(table.times) == {1}:
        heading = ["Case", *map(str, range(1, len(table.rows) + 1))]
        return _table(heading, list(zip(names, *table.rows, strict=True)), left=1)
    groups = sorted(table.grouped(table.variables).items())
    if len(groups) > MOST_LINES:
        return f"{sum(table.times):,} cases of {', '.join(names)}"
    return _table([*names, "Number of cases"], [(*row, times) for row, times in groups])


@words.register
def _leaf(leaf: Leaf) -> str:
    given = rf" \mid {_conditions(leaf.given)}" if leaf.given else ""
    return f"${_variable(leaf.variable)}{given}$"


@words.register
def _arrow(arrow: Arrow) -> str:
    return edge_words([(arrow.tail, arrow.head)])


@words.register
def move_words(move: Move) -> str:
    if move.action == "split":
        return split_words(move.names[0], move.where)
    return f"{move.action} ${edge_latex(*move.names)}$" if move.names else move.action


@words.register
def _graph(graph: Graph) -> Picture | str:
    return _graph_picture(graph.variables, tuple(graph.ordered_edges)) if graph.variables else "no edges"


@lru_cache(maxsize=512)
def _graph_picture(names: tuple[str, ...], edges: tuple[tuple[str, str], ...]) -> Picture:
    arrows = "; ".join(f"from {tail} to {head}" for tail, head in edges)
    said = f"It has {'an arrow' if len(edges) == 1 else 'these arrows:'} {arrows}." if edges else "It has no arrows."
    return Picture(graph_svg(names, edges), f"A network on {', '.join(names)}. {said}")


@words.register
def _tree(tree: Tree) -> Picture:
    return _tree_picture(tree, tree.columns)


@lru_cache(maxsize=512)
def _tree_picture(tree: Tree, columns: Columns) -> Picture:
    """The columns are part of the cache's key, because trees that differ only in them are equal."""
    paths = tree.paths()

    def branching(path: Setting) -> Branching:
        if not (branches := tree.branches(path)):
            return Branching(f"leaf {paths.index(path) + 1}")
        return Branching(branches[0][-1][0], tuple((str(branch[-1][1]), branching(branch)) for branch in branches))

    leaves = "; ".join(f"leaf {number} is where {setting_text(path)}" for number, path in enumerate(paths, 1))
    said = f"Its root tests {paths[0][0][0]}, and {leaves}." if tree.splits else "It is a single leaf."
    return Picture(tree_svg(branching(())), f"A tree for {tree.target}. {said}")


def _number(value: Scalar) -> str:
    is_long = isinstance(value, Fraction) and value.denominator > LONGEST_FRACTION
    return to_latex(value, 5) if is_long else to_latex(value)


def _entries(values: Iterable[Scalar]) -> str:
    return ", ".join(map(to_latex, values))


def _rising(start: Fraction, steps: Fraction) -> str:
    factors = [str(factor) for factor in range(int(start), int(start + steps))]
    return r" \cdot ".join(factors if len(factors) <= MOST_WRITTEN_OUT else [*factors[:2], "…", factors[-1]])


def _working(scored: ScoredLeaf) -> str:
    """A leaf's evidence, in the form that is quickest to work out on paper."""
    prior, counts = scored.prior.arguments, scored.counts.arguments
    if not (size := sum(counts)):
        return "1"
    if set(prior) == {1}:
        above = r"\,".join(f"{count}!" for count in ((len(prior) - 1, *counts) if len(prior) > 2 else counts))
        working = rf"\frac{{{above}}}{{{size + len(prior) - 1}!}}"
    elif all(map(is_whole, prior)):
        above = "".join(f"({_rising(a, n)})" for a, n in zip(prior, counts, strict=True) if n)
        working = rf"\frac{{{above}}}{{{_rising(sum(prior), size)}}}".replace(r"\cdot … \cdot", r"\cdots")
    else:
        posterior = (a + n for a, n in zip(prior, counts, strict=True))
        working = f"B({_entries(posterior)}) / B({_entries(prior)})"
    return f"{working} = {_number(scored.factor)}"


def _counts_heading(sheet: Sheet) -> str:
    sizes = {len(scored.counts.arguments) for scored in sheet.leaves}
    orders = (", ".join(f"{state}s" for state in outcomes(size)) for size in sorted(sizes))
    return f"Counts of {' or of '.join(orders)}"


@words.register
def _sheet(sheet: Sheet) -> str:
    rows = [
        (_leaf(one.leaf), f"${_entries(one.counts.arguments)}$", f"${to_latex(one.prior)}$", f"${_working(one)}$")
        for one in sheet.leaves[: MOST_LINES + 1]
    ]
    return _table(["Leaf", _counts_heading(sheet), "Prior", "Factor"], rows, left=1) if rows else ""


@words.register
def _family_sheet(sheet: FamilySheet) -> str:
    rows: list[tuple[str, ...]] = []
    for family, score in zip(sheet.families[: MOST_LINES + 1], sheet.scores, strict=False):
        first = family[0]
        parents = ", ".join(f"${_variable(name)}$" for name, _ in first.leaf.given) or "none"
        counts = " ".join(f"({_entries(scored.counts.arguments)})" for scored in family[:MOST_LINES])
        factors = r" \cdot ".join(_number(scored.factor) for scored in family[:MOST_LINES])
        working = f"{factors} = {_number(score)}" if 1 < len(family) <= MOST_LINES else _number(score)
        rows.append((f"${_variable(first.leaf.variable)}$", parents, counts, f"${working}$"))
    return _table(["Node", "Parents", f"{_counts_heading(sheet)} at each leaf", "Product of the factors"], rows)
