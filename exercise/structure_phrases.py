"""How tables of cases, graphs, trees, moves and the working of a score read in wording."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from ..notation import decimal_text, symbol_latex, to_latex
from ..solver import Scalar
from ..solver.cases import Cases, Columns, Leaf, Setting, outcomes, setting_text
from ..solver.graphs import Arrow, Graph
from ..solver.moves import Move
from ..solver.scalars import scalars
from ..solver.trees import Tree
from ..solver.worksheets import FamilySheet, Round, ScoredLeaf, Sheet
from ..typeset.diagrams import Branching, graph_svg, tree_svg
from .phrases import LONGEST_FRACTION, listed, words
from .pictures import Picture

MOST_ACROSS = 12  # cases that fit side by side on a page
MOST_LINES = 64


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


def move_words(move: Move) -> str:
    if move.action == "split":
        return split_words(move.names[0], move.where)
    return f"{move.action} ${edge_latex(*move.names)}$" if move.names else move.action


words.register(move_words)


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
    """With a slash, because a stacked fraction is too small to read in a table."""
    if not isinstance(value, Fraction):
        return to_latex(value)
    return to_latex(value, 5) if max(value.as_integer_ratio()) > LONGEST_FRACTION else str(value)


def _product(factors: Sequence[Scalar]) -> str:
    return r" \cdot ".join(map(_number, factors))


def _entries(values: Iterable[Scalar]) -> str:
    return ", ".join(map(_number, values))


def _working(scored: ScoredLeaf) -> str:
    """A leaf's evidence, in the form that is quickest to work out on paper."""
    prior, counts = (scalars(term.arguments, "a leaf") for term in (scored.prior, scored.counts))
    if not scored.size:
        return "1"
    if set(prior) == {1}:
        above = r"\,".join(f"{count}!" for count in ((len(prior) - 1, *counts) if len(prior) > 2 else counts))
        return f"{above} / {scored.size + len(prior) - 1}! = {_number(scored.factor)}"
    after = _entries(a + n for a, n in zip(prior, counts, strict=True))
    return f"B({after}) / B({_entries(prior)}) = {_number(scored.factor)}"


def _rule(sheet: Sheet) -> str:
    """How a leaf's factor is found, where the table has no room to show it."""
    if all(scored.prior.arguments == (1, 1) for scored in sheet.leaves):
        return r"A leaf with the counts $(u, v)$ has the factor $u!\,v! / (u + v + 1)!$."
    return "A leaf's factor is $B$ of its posterior's parameters over $B$ of its prior's."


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
        factors = _product([scored.factor for scored in family[:MOST_LINES]])
        working = f"{factors} = {_number(score)}" if 1 < len(family) <= MOST_LINES else _number(score)
        rows.append((f"${_variable(first.leaf.variable)}$", parents, counts, f"${working}$"))
    heading = ["Node", "Parents", f"{_counts_heading(sheet)} at each leaf", "Product of the factors"]
    return _rule(sheet) + _table(heading, rows)


@words.register
def _round(weighed: Round) -> str:
    if not weighed.rows:
        return "No move is left, so the search stops."
    rows = [
        (move_words(move), rf"$({_product(new)}) \div ({_product(old)})$" if new else "", f"${_gain(gain)}$")
        for move, new, old, gain in weighed.rows[: MOST_LINES + 1]
    ]
    table = _table(["Move", "New factors over old", "Gain"], rows, left=1)
    if not weighed.is_decided:
        return table
    if (top := max(row.gain for row in weighed.rows)) <= 1:
        return f"{table}No gain is above 1, so the search stops."
    best = [move_words(row.move) for row in weighed.rows if row.gain == top]
    if len(best) > 1:
        return f"{table}The best moves tie, so the search may {listed(best, 'or')}. Take the first of these."
    return f"{table}The best move is to {best[0]}."


def _gain(gain: Fraction) -> str:
    exact, rounded = _number(gain), to_latex(gain, 3)
    if gain.denominator == 1 or "/" not in exact:
        return exact
    return f"{exact} = {rounded}" if Fraction(decimal_text(gain, 3)) == gain else rf"{exact} \approx {rounded}"
