"""One expression, worked out on its own."""

import json
import math
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, cast

from ..notation import decimal_text, is_symbol_name, names_in, to_text
from ..solver import AnyOf, SolverError, Term, Value
from ..solver.scalars import is_symbolic, symbol
from .formulas import allowance, no_answer, tree_of
from .graph import Cell, Graph, GraphBuilder, NoValue, Values
from .source import Expression, Written

SHOWN_DIGITS = 6
LONGEST_SHOWN = 200


@dataclass(frozen=True, slots=True)
class Solved:
    value: Value
    graph: Graph
    values: Values
    root: int

    @property
    def exact(self) -> Any:
        """Text, or a list for a vector; None where there is no exact form."""
        return _exact(self.value)

    @property
    def decimal(self) -> Any:
        """A float, or a list for a vector; None where there is no such form. Too small a number for a float is text."""
        return _decimal(self.value)

    @property
    def steps(self) -> str:
        """The worked solution, as Markdown."""
        from .phrases import COIN
        from .steps import Working
        from .templating import Page

        return Working(self.graph, self.values, self.graph.behind([self.root]), Page(COIN, 4, {})).written(set())

    def to_json(self, *, steps: bool = False) -> str:
        working = f', "steps": {json.dumps(self.steps)}' if steps else ""
        return f'{{"exact": {json.dumps(self.exact)}, "decimal": {_json_number(self.decimal)}{working}}}'

    def __str__(self) -> str:
        exact = to_text(self.value)
        if self.decimal is None:
            return exact
        rounded = to_text(self.value, SHOWN_DIGITS)
        if any(isinstance(entry, float) for entry in _entries(self.value) or (self.value,)):
            return f"≈ {rounded}"
        if exact == rounded:
            return exact
        return f"≈ {rounded}  (--json prints it exactly)" if len(exact) > LONGEST_SHOWN else f"{exact} ≈ {rounded}"


def solve(expression: str) -> Solved:
    """The value of an expression in the expression language. Letters stand for positive symbols."""
    text = Expression.at(expression.strip(), "solve")
    names = sorted(names_in(tree_of(text, None)))
    if words := [name for name in names if not is_symbol_name(name)]:
        raise text.fault(f"unknown name '{words[0]}'", 'use a number, a letter such as alpha_H, or "text" in quotes')
    builder = GraphBuilder(names, {})
    root = builder.formula(text)
    graph = _with_tails(builder.graph())
    values = graph.start({name: symbol(name) for name in names})
    try:
        with allowance(Written.at(expression, "solve")):
            graph.work(values, graph.behind([root]))
    except NoValue as fault:
        raise no_answer(fault.formula, fault.reason) from None
    return Solved(values[root], graph, values, root)


def _with_tails(graph: Graph) -> Graph:
    """`1 - cdf(d, x)` as `tail(d, x)`, which keeps its digits where the cdf is a float that rounds to 1."""

    def direct(cell: Cell) -> Cell:
        if cell.operation == "-":
            one, below = (graph.cells[index] for index in cell.inputs)
            if one.constant == 1 and below.operation == "cdf":
                return replace(below, operation="tail")
        return cell

    return replace(graph, cells=tuple(map(direct, graph.cells)))


def _entries(value: Value) -> tuple[Value, ...] | None:
    if isinstance(value, AnyOf) or (isinstance(value, Term) and value.kind in ("interval", "counts")):
        return value.arguments
    return cast("tuple[Value, ...]", value) if isinstance(value, tuple) else None


def _exact(value: Value) -> Any:
    if (entries := _entries(value)) is not None:
        forms = [_exact(entry) for entry in entries]
        return None if forms and forms.count(None) == len(forms) else forms
    if isinstance(value, float):
        return None
    return value if isinstance(value, str) else to_text(Fraction(value) if isinstance(value, Fraction) else value)


def _decimal(value: Any) -> Any:
    if (entries := _entries(value)) is not None:
        forms = [_decimal(entry) for entry in entries]
        return None if forms and forms.count(None) == len(forms) else forms
    if isinstance(value, Term | str | bool) or is_symbolic(value):
        return None
    try:
        number = float(value)
    except OverflowError, SolverError:
        number = math.inf
    return number if value == 0 or 1e-300 < abs(number) < math.inf else decimal_text(value, 17)


def _json_number(decimal: Any) -> str:
    # JSON's numbers have no limit of size, so an evidence of 1e-30103 is printed as what it is.
    if isinstance(decimal, list):
        return f"[{', '.join(map(_json_number, cast('list[Any]', decimal)))}]"
    return decimal if isinstance(decimal, str) else json.dumps(decimal)
