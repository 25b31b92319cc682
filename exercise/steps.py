"""Worked solutions, put together from each operation's own step."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from pathlib import Path

from ..notation import Call, Node, decimal_text, tree_latex, tree_of
from ..solver import DecimalNumber, SolverError, Value
from ..solver.scalars import symbol
from . import phrases
from .formulas import Formula, formula, no_answer
from .graph import Graph, Values
from .letters import Letters
from .models import StepFile
from .patterns import Bound, Pattern, condition, holds
from .source import Source, Written
from .templating import Page, Wording
from .variant import kind_of

# What a student would write out with the numbers in, rather than explain.
ARITHMETIC = frozenset({"+", "-", "*", "/", "^", "!", "neg", "list", "B", "gamma", "binomial", "log", "exp", "sqrt"})


@dataclass(frozen=True)
class Step:
    """Its formulas and wording are read when it first applies, since most steps are for other priors."""

    file: StepFile
    pattern: Pattern

    @cached_property
    def when(self) -> Formula | None:
        return condition(self.file.when, [*self.pattern.names, "result"])

    @cached_property
    def let(self) -> Mapping[Written, tuple[Written, Formula]]:
        let: dict[Written, tuple[Written, Formula]] = {}
        for name, text in self.file.let.items():
            let[name] = text, formula(text, [*self.pattern.names, "result", "theta", *let])
        return let

    @cached_property
    def hint(self) -> Wording | None:
        return Wording.of(self.file.hint, ()) if self.file.hint else None

    @cached_property
    def text(self) -> Wording:
        return Wording.of(self.file.text, [*self.pattern.names, "result", *self.let])


@cache
def step_files() -> tuple[StepFile, ...]:
    paths = sorted(Path(str(files("betabank.templates") / "steps")).glob("*.yaml"))
    return tuple(step for path in paths for step in Source.of(path).read(tuple[StepFile, ...]))


@cache
def steps_for(operation: str) -> tuple[Step, ...]:
    own = (file for file in step_files() if file.of.partition("(")[0].strip() == operation)
    return tuple(Step(file, Pattern.of(file.of)) for file in own)


@dataclass(frozen=True, slots=True)
class Working:
    """The cells that lead to one answer, in order, with their values."""

    graph: Graph
    values: Values
    cells: tuple[int, ...]
    page: Page
    letters: Letters = ()

    def hints(self) -> list[str]:
        hints = (found[0].hint for index in self.cells if (found := self._step(index)))
        return list(dict.fromkeys(hint.render({}, self.page, self.letters) for hint in hints if hint))

    def written(self, explained: set[int]) -> str:
        """The steps. `explained` holds the cells that earlier parts have shown, and gains these."""
        return "\n\n".join(map(_without_echoes, self._paragraphs(explained)))

    def _step(self, index: int) -> tuple[Step, Bound] | None:
        for step in steps_for(self.graph.cells[index].operation):
            bound = step.pattern.match(self.graph, index, self.values)
            if bound is not None and holds(step.when, bound := bound | {"result": self.values[index]}):
                return step, bound
        return None

    def _paragraphs(self, explained: set[int]) -> Iterator[str]:
        for index in self.cells:
            is_last = index == self.cells[-1]
            if index in explained and not is_last:
                continue
            if found := self._step(index):
                step, bound = found
                for name, (text, value) in step.let.items():
                    if "theta" in text:  # only then, since a symbol imports sympy
                        bound["theta"] = symbol(dict(self.letters).get("theta", "theta"))
                    try:
                        bound[name] = value(bound)
                    except SolverError as error:
                        raise no_answer(text, error) from None
                explained.add(index)
                yield step.text.render(bound, self.page, self.letters)
            elif is_last and (line := self._arithmetic(index, explained)):
                yield line

    def _arithmetic(self, root: int, explained: set[int]) -> str:
        cells, key = self.graph.cells, self.values[root]

        def filled_in(index: int, depth: int = 0) -> Node:
            cell = cells[index]
            if cell.operation in ARITHMETIC and index in self.cells and index not in explained and depth < 6:
                return Call(cell.operation, tuple(filled_in(i, depth + 1) for i in cell.inputs))
            return _literal(self.values[index], self.page.digits + 2)

        if cells[root].operation not in ARITHMETIC or kind_of(key) not in ("number", "expression", "vector"):
            return ""
        working, result = tree_latex(filled_in(root)), phrases.approx(key, self.page.digits)
        if len(working) > 2000 or _bare(working) == _bare(phrases.latex(key)):
            return ""
        return f"Putting in the values gives\n$${working} = {result}.$$".replace(r"= \approx", r"\approx")


def _literal(value: Value, digits: int) -> Node:
    if isinstance(value, float) or (isinstance(value, Fraction) and value.denominator > phrases.LONGEST_FRACTION):
        return tree_of(DecimalNumber(decimal_text(value, digits)))
    return tree_of(value)


_SPACING = re.compile(r"\\left|\\right|\\[,;! ]|[{}\s]")
_DISPLAY = re.compile(r"\$\$([^$]+)\$\$")
_EQUALS = re.compile(r"\s=\s")
_SEVERAL_LINES = re.compile(r"\\\\|\\q?quad")


def _bare(latex: str) -> str:
    return _SPACING.sub("", latex)


@lru_cache(maxsize=4096)
def _without_echoes(text: str) -> str:
    """A formula, its substitution and its result can be the same thing twice: 22/7 = 22/7, or a + h = h + a."""
    return _DISPLAY.sub(_said_once, text)


def _said_once(display: re.Match[str]) -> str:
    formula = display[1]
    formula, stop = (formula[:-1], formula[-1]) if formula[-1] in ".," else (formula, "")
    chain, sign, rounded = formula.partition(r" \approx ")
    links = _EQUALS.split(chain)
    signs = list(map(_signs_in, links))
    if None in signs:
        return display[0]
    kept = [link for link, own, following in zip(links, signs, [*signs[1:], None], strict=True) if own != following]
    return f"$${' = '.join(kept)}{sign}{rounded}{stop}$$"


@lru_cache(maxsize=4096)
def _signs_in(link: str) -> str | None:
    """What a link of a chain is written with, in any order. None for a mere piece of a formula."""
    is_whole = link.count("{") == link.count("}") and not _SEVERAL_LINES.search(link)
    return "".join(sorted(_bare(link))) if is_whole else None
