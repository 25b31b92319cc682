"""A problem file, checked and turned into a graph."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ..notation import is_symbol_name
from ..solver import Value
from ..solver.scalars import symbol
from .draws import Draw, given_at, names_in, read_draws
from .errors import nearest
from .formulas import allowance, amount, constant
from .graph import Graph, GraphBuilder
from .guided import with_steps
from .mistakes import Attempt, Catalogue, Mistake, Slip, attempts
from .models import ID, PartFile, ProblemFile
from .phrases import COIN, Outcome
from .source import Source, Written
from .templating import Wording

MOST_PARTS = 26
MOST_EXAMPLES = 20
NAME = r"[A-Za-z][A-Za-z0-9_]*"
KEYWORDS = ("and", "or", "not", "true", "false", "pi")
SOLUTION_NAMES = ("steps", "plot", "convergence")


@dataclass(frozen=True, eq=False)
class Part:
    id: str
    file: PartFile
    points: Fraction
    root: int  # the cell that holds its key
    own: tuple[int, ...]  # the cells that a student works out in this part
    cone: tuple[int, ...]  # those, and the working of the earlier parts that it rests on
    rests_on: tuple[str, ...]
    ask: Wording
    labels: tuple[Wording, ...]
    choices: Mapping[str, Wording]
    hints: tuple[Wording, ...]
    solution: Wording | None
    conclusion: Wording | None  # a derivation's result
    step_lines: tuple[Wording, ...]  # the line that each of its guided steps fills in
    slips: tuple[Slip, ...]
    graph: Graph
    catalogue: Catalogue

    @property
    def digits(self) -> int | None:
        return None if self.file.digits == "exact" else self.file.digits

    @cached_property
    def attempts(self) -> tuple[Attempt, ...]:
        return attempts(self.catalogue, self.graph, self.own, self.own)

    @cached_property
    def last_step_attempts(self) -> tuple[Attempt, ...]:
        return attempts(self.catalogue, self.graph, self.own, self.own[-1:])


@dataclass(frozen=True, eq=False)
class Problem:
    source: Source
    file: ProblemFile
    draws: tuple[Draw, ...]
    givens: tuple[str, ...]
    graph: Graph
    conditions: tuple[int, ...]
    parts: Mapping[str, Part]
    text: Wording
    closing: Wording | None
    outcomes: tuple[Outcome, ...]

    @property
    def id(self) -> str:
        return str(self.file.id)

    @property
    def title(self) -> str:
        return str(self.file.title or "")

    @property
    def size(self) -> int:
        """How many draws there are, before `require` and the test of wrong methods."""
        return math.prod(draw.size for draw in self.draws)

    @cached_property
    def stages(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The cells behind the conditions, which guard the rest, and the rest."""
        first = self.graph.behind(self.conditions)
        return first, tuple(i for i in self.graph.behind(self.graph.named.values()) if i not in first)

    @cached_property
    def guided(self) -> Problem:
        """The same problem with every derivation as guided steps."""
        return _problem(self.source, with_steps(self.file, everywhere=True), next(iter(self.parts.values())).catalogue)

    def drawn(self, number: int) -> dict[str, Value]:
        with allowance(self.file.id):
            return self.symbolic() | given_at(self.draws, number)

    def symbolic(self) -> dict[str, Value]:
        return {str(name): symbol(str(name)) for name in self.file.symbols}

    def read_given(self, texts: Mapping[Written, Written]) -> dict[str, Value]:
        for name in texts:
            if name not in self.givens:
                raise name.fault(f"{self.id} has no given '{name}'", nearest(name, self.givens))
        with allowance(self.file.id):
            return {str(name): constant(text) for name, text in texts.items()}

    def example(self, name: Written) -> dict[str, Value]:
        examples = self.file.examples
        if name not in examples:
            raise name.fault(f"{self.id} has no example '{name}'", nearest(name, examples))
        given = self.symbolic() | self.read_given(examples[name].given)
        if missing := [one for one in self.givens if one not in given]:
            place = next(key for key in examples if key == name)
            raise place.fault(f"the example '{name}' gives no {missing[0]}", "add it under `given`")
        return {one: given[one] for one in self.givens}


def read_problem(source: Source, catalogue: Catalogue) -> Problem:
    file = source.read(ProblemFile)
    with allowance(file.id):  # its ranges, lists and points are formulas too
        return _problem(source, with_steps(file), catalogue)


def _problem(source: Source, file: ProblemFile, catalogue: Catalogue) -> Problem:
    givens = [*file.symbols, *(name for key in file.draw for name in names_in(key))]
    _check_names(file, givens)
    builder = GraphBuilder(givens, {**file.let, **{name: part.answer for name, part in file.parts.items()}})
    builder.words = {name: part.choices for name, part in file.parts.items()}
    conditions = tuple(builder.formula(text) for text in file.require)
    graph = builder.graph()

    text = _question_wording(file.text, file, graph)
    shown = set(text.names)
    parts: dict[str, Part] = {}
    for name in file.parts:
        part = parts[str(name)] = _part(name, file, graph, catalogue, parts, shown)
        shown |= part.ask.names
    return Problem(
        source=source,
        file=file,
        draws=read_draws(file.draw),
        givens=tuple(map(str, givens)),
        graph=graph,
        conditions=conditions,
        parts=parts,
        text=text,
        closing=_solution_wording(file.closing, graph),
        outcomes=tuple(map(Outcome.of, file.outcomes)) or COIN,
    )


def _check_names(file: ProblemFile, givens: Sequence[Written]) -> None:
    if not re.fullmatch(ID, file.id) or file.id == "all":
        raise file.id.fault(f"'{file.id}' cannot be an id", "use letters, digits and hyphens, as in my-first-problem")
    if not 0 < len(file.parts) <= MOST_PARTS:
        raise file.id.fault(f"the problem has {len(file.parts)} parts", f"give it from 1 to {MOST_PARTS} under `parts`")
    if len(file.examples) > MOST_EXAMPLES:
        raise file.id.fault(f"the problem has {len(file.examples)} examples", f"keep at most {MOST_EXAMPLES}")
    for word in (*file.topics, *file.outcomes, *file.symbols):
        if "," in word:
            raise word.fault(f"'{word}' is one entry, not a list", f"write [{word}]")
    if len(file.outcomes) == 1:
        raise file.outcomes[0].fault("there is only one outcome", "name each, as in [click, miss]")
    for name in (name for part in file.parts.values() for name in part.choices):
        if not re.fullmatch(NAME, name) or name in KEYWORDS:
            raise name.fault(f"'{name}' cannot name a choice", "use a word, as in `yes: True` or `first: It rises.`")
    for name in file.symbols:
        if not is_symbol_name(name):
            raise name.fault(f"'{name}' is not a letter", "write one such as a, theta or alpha_H")
    seen: dict[str, Written] = {}
    for name in (*givens, *file.let, *file.parts):
        if not re.fullmatch(NAME, name):
            raise name.fault(f"'{name}' cannot be a name", "use letters, digits and _, starting with a letter")
        if name in (*SOLUTION_NAMES, "densities", "outcomes", "zip", "loop", "self", "none", *KEYWORDS):
            raise name.fault(f"'{name}' already has a meaning", "choose another name")
        # Columns of answers are matched whatever their case.
        key = name.casefold() if name in file.parts and name.casefold() in file.parts else name
        if seen.setdefault(key, name) is not name:
            raise name.fault(f"'{name}' is already defined on line {seen[key].line}", "rename one of them")


def _question_wording(text: Written, file: ProblemFile, graph: Graph) -> Wording:
    wording = Wording.of(text, [*graph.named, "densities", *SOLUTION_NAMES])
    if secret := sorted(wording.names & {*file.parts, *SOLUTION_NAMES}):
        raise text.fault(f"showing '{secret[0]}' here gives an answer away", "move it to `solution` or `closing`")
    return wording


def _solution_wording(text: Written | None, graph: Graph) -> Wording | None:
    return Wording.of(text, [*graph.named, "densities", *SOLUTION_NAMES]) if text else None


def _part(
    name: Written,
    problem: ProblemFile,
    graph: Graph,
    catalogue: Catalogue,
    earlier: Mapping[str, Part],
    shown: set[str],
) -> Part:
    file = problem.parts[name]
    ask = _question_wording(file.ask, problem, graph)
    root = graph.named[name]
    # What the question shows is given, not worked out: no step or mistake belongs inside it.
    given = {graph.named[one] for one in shown | ask.names if one in graph.named}
    answered = {part.root for part in earlier.values()} - given
    cone = graph.behind([root], given)
    return Part(
        id=str(name),
        file=file,
        points=amount(file.points, most=1000) if file.points else Fraction(1),
        root=root,
        own=graph.behind([root], given | answered),
        cone=cone,
        rests_on=tuple(part.id for part in earlier.values() if part.root in answered & set(cone) - {root}),
        ask=ask,
        labels=tuple(_question_wording(label, problem, graph) for label in file.labels),
        choices={str(key): _question_wording(text, problem, graph) for key, text in file.choices.items()},
        hints=tuple(_question_wording(hint, problem, graph) for hint in file.hint),
        solution=_solution_wording(file.solution, graph),
        conclusion=_solution_wording(file.derivation and file.derivation.conclusion, graph),
        step_lines=tuple(
            _question_wording(step.line, problem, graph)
            for step in (file.derivation.steps if file.derivation else {}).values()
        ),
        slips=tuple(Slip.of(Mistake.of(one), one, [*graph.named, *file.choices]) for one in file.mistakes),
        graph=graph,
        catalogue=catalogue,
    )
