"""A problem's named expressions as one graph of cells, each a single operation.

Equal expressions share a cell however they are named. So a later part that repeats an earlier part's answer rests on
that part, and gets follow-through with no wiring by the author.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b

from ..notation import to_text
from ..notation.tree import Call, Name, Node, Number, Text
from ..solver import SolverError, Value
from ..solver.sharing import shared
from .formulas import FUNCTIONS, tree_of
from .source import Written

GIVEN, CONSTANT, COPY = "<given>", "<constant>", "<copy>"
MOST_CELLS = 5_000
MOST_CHAIN = 100

type Values = list[Value]  # by cell


class NoValue(Exception):
    """A cell that the solver cannot work out from these values."""

    def __init__(self, formula: Written, reason: SolverError) -> None:
        super().__init__(formula, reason)
        self.formula, self.reason = formula, reason


@dataclass(frozen=True, slots=True)
class Cell:
    operation: str
    inputs: tuple[int, ...] = ()
    keywords: tuple[tuple[str, int], ...] = ()
    spelling: str = ""  # a given's name, or a constant as written
    constant: Value = field(default="", compare=False)
    formula: Written = field(default=Written(), compare=False)

    @property
    def uses(self) -> tuple[int, ...]:
        return (*self.inputs, *(index for _, index in self.keywords))


@dataclass(frozen=True, slots=True)
class Graph:
    cells: tuple[Cell, ...]  # each after all that it uses
    named: Mapping[str, int]

    def start(self, given: Mapping[str, Value]) -> Values:
        """Values with only the givens and constants filled in."""
        return [shared(given[cell.spelling]) if cell.operation == GIVEN else cell.constant for cell in self.cells]

    def work(self, values: Values, indices: Iterable[int]) -> None:
        """Work out these cells in place, in order."""
        for index in indices:
            cell = self.cells[index]
            inputs = [values[i] for i in cell.inputs]
            try:
                if cell.operation == COPY:
                    values[index] = inputs[0]
                else:
                    values[index] = FUNCTIONS[cell.operation](*inputs, **{k: values[i] for k, i in cell.keywords})
            except SolverError as error:
                raise NoValue(cell.formula, error) from None

    def behind(self, roots: Iterable[int], stops: Collection[int] = ()) -> tuple[int, ...]:
        """The operations needed for these cells, in order, not counting or passing any of the stops."""
        needed, roots = set[int](), set(roots)
        waiting = list(roots)
        while waiting:
            index = waiting.pop()
            cell = self.cells[index]
            if index in needed or cell.operation in (GIVEN, CONSTANT) or (index in stops and index not in roots):
                continue
            needed.add(index)
            waiting.extend(cell.uses)
        return tuple(sorted(needed))

    def after(self, changed: Collection[int], among: Sequence[int]) -> tuple[int, ...]:
        """Those of these cells that must be worked again when some have been replaced."""
        stale = set(changed)
        for index in among:
            if not stale.isdisjoint(self.cells[index].uses):
                stale.add(index)
        return tuple(index for index in among if index in stale and index not in changed)

    def digests(self) -> list[str]:
        """A fingerprint of each cell's mathematics, blind to names and to the order of lines in the file."""
        found: list[str] = []
        for cell in self.cells:
            inputs = [found[i] for i in cell.inputs] + [f"{k}={found[i]}" for k, i in cell.keywords]
            found.append(
                blake2b(" ".join([cell.operation, cell.spelling, *inputs]).encode(), digest_size=8).hexdigest()
            )
        return found


class GraphBuilder:
    def __init__(self, givens: Iterable[str], formulas: Mapping[Written, Written]) -> None:
        self.formulas = formulas
        self.indices: dict[Cell, int] = {}
        self.named = {name: self.add(Cell(GIVEN, spelling=name)) for name in map(str, givens)}
        self.words: dict[str, Collection[str]] = {}  # by part: its choices' names, which stand for themselves
        self.open: list[str] = []

    def add(self, cell: Cell) -> int:
        if len(self.indices) >= MOST_CELLS:
            raise cell.formula.fault(f"the problem has over {MOST_CELLS:,} operations", "split it in two")
        return self.indices.setdefault(cell, len(self.indices))

    def name(self, name: str) -> int:
        if name not in self.named:
            text = self.formulas[Written(name)]
            if name in self.open:
                circle = " -> ".join([*self.open[self.open.index(name) :], name])
                raise text.fault(f"cycle: {circle}", "define one of these from the givens alone")
            if len(self.open) >= MOST_CHAIN:
                raise text.fault(f"over {MOST_CHAIN} names each rest on the next", "shorten the chain")
            self.open.append(name)
            self.named[name] = self.formula(text, self.words.get(name, ()))
            self.open.pop()
        return self.named[name]

    def formula(self, text: Written, words: Collection[str] = ()) -> int:
        tree = tree_of(text, {*self.named, *self.formulas, *words})
        try:
            index = self.node(tree, text, words)
        except RecursionError:
            raise text.fault("the formulas nest too deep", "define each name before it is used") from None
        # "The same as in (a)" is a step of its own, so that it follows through.
        is_copy = isinstance(tree, Name) and tree.name in self.words and tree.name not in words
        return self.add(Cell(COPY, (index,), formula=text)) if is_copy else index

    def node(self, node: Node, text: Written, words: Collection[str]) -> int:
        match node:
            case Name() if node.name in words:
                return self.node(Text(node.name), text, words)
            case Name():
                return self.name(node.name)
            case Number() | Text():
                value = shared(node.value)
                return self.add(Cell(CONSTANT, spelling=to_text(value), constant=value, formula=text))
            case Call():
                for one in () if node.name.isidentifier() else node.arguments:
                    if isinstance(one, Name) and one.name in words and one.name in {*self.named, *self.formulas}:
                        raise text.fault(f"'{one.name}' names both a value and a choice", "rename the choice")
                inputs = tuple(self.node(argument, text, words) for argument in node.arguments)
                keywords = tuple((key, self.node(argument, text, words)) for key, argument in node.keywords)
                return self.add(Cell(node.name, inputs, keywords, formula=text))

    def graph(self) -> Graph:
        for name in self.formulas:
            self.name(str(name))
        return Graph(tuple(self.indices), self.named)
