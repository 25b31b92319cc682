"""The catalogue of mistakes, and the wrong answers that they give in a part."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from ..solver import SolverError, Value
from ..solver.sharing import is_shared, recalled
from .asked import WrongAnswer
from .formulas import Formula, amount, formula
from .graph import Graph, NoValue, Values
from .models import CatalogueEntry, MistakeFile, PartMistake, WrongFormula
from .patterns import Bound, Pattern, condition, holds
from .source import Source, Written

# Where an operation is used this often or less, a student may also slip at just one of its uses.
FEW_USES = 3


@dataclass(frozen=True, slots=True)
class Mistake:
    id: str
    name: str
    feedback: str
    credit: Fraction

    @classmethod
    def of(cls, file: MistakeFile) -> Mistake:
        credit = amount(file.credit, most=1) if file.credit else Fraction()
        if file.credit and credit == 1:
            raise file.credit.fault("a mistake cannot earn full credit", "use a share below 1")
        name = file.name or file.id.replace("-", " ").capitalize()
        return cls(str(file.id), str(name), " ".join(file.feedback.split()), credit)

    def giving(self, value: Value, way: int) -> WrongAnswer:
        return WrongAnswer(self.id, self.name, self.feedback, self.credit, value, way)


@dataclass(frozen=True, slots=True)
class Slip:
    """One wrong formula of a mistake."""

    mistake: Mistake
    gives: Formula
    when: Formula | None

    @classmethod
    def of(cls, mistake: Mistake, file: WrongFormula | PartMistake, names: Collection[str]) -> Slip:
        return cls(mistake, formula(file.gives, names), condition(file.when, names))

    def value(self, bound: Bound | None) -> Value | None:
        try:
            return self.gives(bound) if bound is not None and holds(self.when, bound) else None
        except SolverError:
            return None


@dataclass(frozen=True)
class Catalogue:
    sources: tuple[Source, ...]

    @cached_property
    def entries(self) -> tuple[CatalogueEntry, ...]:
        first: dict[str, Written] = {}
        entries = tuple(entry for source in self.sources for entry in source.read(tuple[CatalogueEntry, ...]))
        for entry in entries:
            if first.setdefault(entry.id, entry.id) is not entry.id:
                raise entry.id.fault(f"the mistake '{entry.id}' is also at {first[entry.id].place}", "rename one")
        return entries

    @lru_cache(maxsize=1024)  # noqa: B019 - a run has one catalogue or two
    def slips(self, operation: str) -> tuple[tuple[Pattern, Slip], ...]:
        """Only the operations that a run meets have their formulas read."""
        return tuple(
            _attached(entry, wrong)
            for entry in self.entries
            for wrong in entry.wrong
            if wrong.of.partition("(")[0].strip() == operation
        )

    def check(self) -> None:
        for entry in self.entries:
            for wrong in entry.wrong:
                _attached(entry, wrong)


_pattern = lru_cache(maxsize=1024)(Pattern.of)


def _attached(entry: CatalogueEntry, wrong: WrongFormula) -> tuple[Pattern, Slip]:
    pattern = _pattern(wrong.of)
    return pattern, Slip.of(Mistake.of(entry), wrong, pattern.names)


@dataclass(frozen=True, slots=True, eq=False)
class Attempt:
    """Slips of one pattern, all made at the same cells of a part."""

    pattern: Pattern
    slips: tuple[tuple[int, Slip], ...]  # each with its number among the part's ways of going wrong
    sites: tuple[int, ...]
    rework: tuple[int, ...]  # the sites and all of the part that rests on them


def attempts(catalogue: Catalogue, graph: Graph, own: Sequence[int], open_to: Iterable[int]) -> tuple[Attempt, ...]:
    """Every way in which one catalogued mistake can enter a part whose working is the cells `own`."""
    uses: dict[str, list[int]] = {}
    for index in open_to:
        uses.setdefault(graph.cells[index].operation, []).append(index)
    found: list[Attempt] = []
    way = 0
    for operation, sites in uses.items():
        by_pattern: dict[Pattern, list[Slip]] = {}
        for pattern, slip in catalogue.slips(operation):
            by_pattern.setdefault(pattern, []).append(slip)
        alone = [(site,) for site in sites] if 1 < len(sites) <= FEW_USES else []
        for chosen in (tuple(sites), *alone):
            rework = tuple(sorted({*chosen, *graph.after(chosen, own)}))
            for pattern, slips in by_pattern.items():
                found.append(Attempt(pattern, tuple(enumerate(slips, way)), chosen, rework))
                way += len(slips)
    return tuple(found)


def wrong_answers(
    attempt: Attempt, graph: Graph, root: int, values: Values, replaced: Collection[int]
) -> tuple[WrongAnswer, ...]:
    matches: dict[int, Bound] = {}
    for site in attempt.sites:
        if (bound := attempt.pattern.match(graph, site, values, replaced)) is not None:
            matches[site] = bound
    if not matches:
        return ()
    if attempt.rework != (root,):
        return _given(attempt, lambda slip: _carried(attempt, slip, matches, graph, root, values.copy(), replaced))
    bound = matches[root]
    return recalled(attempt, bound.values(), lambda: _given(attempt, lambda slip: slip.value(bound)), _are_small)


def _given(attempt: Attempt, result: Callable[[Slip], Value | None]) -> tuple[WrongAnswer, ...]:
    return tuple([slip.mistake.giving(v, way) for way, slip in attempt.slips if (v := result(slip)) is not None])


def _are_small(answers: tuple[WrongAnswer, ...]) -> bool:
    return all(is_shared(answer.value) for answer in answers)


def _carried(
    attempt: Attempt,
    slip: Slip,
    matches: Mapping[int, Bound],
    graph: Graph,
    root: int,
    values: Values,
    replaced: Collection[int],
) -> Value | None:
    """The part's answer when the slip is made wherever it applies and the rest is done right."""
    made = False
    for index in attempt.rework:
        # Once the slip is made, later sites have other values, and must be matched afresh.
        is_stale = made and index in attempt.sites
        wrong = slip.value(attempt.pattern.match(graph, index, values, replaced) if is_stale else matches.get(index))
        if wrong is not None:
            values[index], made = wrong, True
        elif made:
            try:
                graph.work(values, (index,))
            except NoValue:
                return None
    return values[root] if made else None
