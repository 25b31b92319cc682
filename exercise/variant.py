"""One draw of a problem: its values, its keys, and what each mistake would give."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, cast

from ..notation import to_text
from ..solver import AnyOf, Term, Value
from ..solver.scalars import is_symbolic, symbol, symbols_in
from .asked import DEFAULT_DIGITS, Asked, Choice, Given, KindName, WrongAnswer
from .draws import shuffled
from .formulas import allowance, no_answer
from .graph import NoValue, Values
from .letters import Letters
from .mistakes import wrong_answers
from .phrases import sentence
from .pictures import densities
from .problem import Part, Problem
from .source import Written
from .templating import Page, Wording

type Digits = Mapping[str, int | None]  # by part, where it differs from the author's

MOST_DISTRACTORS = 4
PICKED_KINDS = ("choice", "choices", "graph", "move", "tree")


class Unmet(Exception):
    """A draw that fails a line of `require`."""

    def __init__(self, condition: Written) -> None:
        super().__init__(condition)
        self.condition = condition


@dataclass(frozen=True, eq=False)
class Variant:
    problem: Problem
    given: Given
    letters: Letters
    digits: Digits
    values: Values
    _wrong: dict[str, tuple[WrongAnswer, ...]] = field(default_factory=dict[str, tuple[WrongAnswer, ...]])

    @cached_property
    def keys(self) -> Mapping[str, Value]:
        return {part.id: self.values[part.root] for part in self.problem.parts.values()}

    @cached_property
    def named(self) -> Mapping[str, Value]:
        return {name: self.values[index] for name, index in self.problem.graph.named.items()}

    @cached_property
    def symbols(self) -> frozenset[str]:
        return frozenset[str]().union(*map(symbols_in, self.given.values()))

    @cached_property
    def spelled(self) -> dict[str, str]:
        """The givens as text, which tells variants apart."""
        return {name: to_text(value) for name, value in self.given.items()}

    @cached_property
    def asked(self) -> Mapping[str, Asked]:
        with allowance(self.problem.file.id):
            return {part.id: _asked(self, part) for part in self.problem.parts.values()}

    @cached_property
    def figures(self) -> dict[str, str]:
        """The pictures that wording has drawn so far, by name."""
        return {}

    def with_digits(self, digits: Digits) -> Variant:
        return self if digits == self.digits else replace(self, digits=digits)

    def say(self, wording: Wording, values: Mapping[str, Any] | None = None, digits: int | None = None) -> str:
        return wording.render(self.named if values is None else values, self.page(digits), self.letters)

    def page(self, digits: int | None) -> Page:
        return Page(self.problem.outcomes, digits or DEFAULT_DIGITS, self.figures)

    def reworked(self, part: str, answers: Mapping[str, Value]) -> Values | None:
        """The values with these earlier answers in place of their keys; None if the part then has no meaning."""
        graph, parts = self.problem.graph, self.problem.parts
        values = self.values.copy()
        replaced = {parts[name].root: value for name, value in answers.items()}
        for index, value in replaced.items():
            values[index] = value
        try:
            with allowance(self.problem.file.id):
                graph.work(values, graph.after(replaced, parts[part].cone))
        except NoValue:
            return None
        return values

    def wrong(self, part: str) -> tuple[WrongAnswer, ...]:
        """What each mistake gives when it is made in this part, with earlier parts right."""
        if part not in self._wrong:
            self._wrong[part] = self.wrong_after(part, self.values, ())
        return self._wrong[part]

    def wrong_after(self, name: str, values: Values, answered: Collection[str]) -> tuple[WrongAnswer, ...]:
        """The same, from values in which the student's own answers to some parts have replaced the keys."""
        part, graph = self.problem.parts[name], self.problem.graph
        key = values[part.root]
        replaced = {self.problem.parts[one].root for one in answered}
        # Among a few options, a slip far back often lands on the right one by luck, as a guess would.
        is_picked = part.choices or kind_of(key) in PICKED_KINDS
        found: list[WrongAnswer] = []
        with allowance(self.problem.file.id):
            if part.slips:
                named = {one: values[index] for one, index in graph.named.items()} | {c: c for c in part.choices}
                for way, slip in enumerate(part.slips, 1):
                    if (value := slip.value(named)) is not None:
                        found.append(slip.mistake.giving(value, -way))
            for attempt in part.last_step_attempts if is_picked else part.attempts:
                found.extend(wrong_answers(attempt, graph, part.root, values, replaced))
        for own in [wrong for wrong in found if wrong.way < 0 and wrong.credit] if part.slips else ():
            # The author has said what this answer is worth, even if the catalogue knows it by another name.
            found = [
                one._replace(credit=own.credit) if one.way >= 0 and one.value == own.value else one for one in found
            ]
        return tuple(wrong for wrong in found if same_sort(wrong.value, key))


def variant_of(
    problem: Problem, given: Given, letters: Letters = (), digits: Digits | None = None, *, drawn: bool = False
) -> Variant:
    """Work a problem out. A draw is held to `require`, and raises Unmet or NoValue; chosen givens are not."""
    graph = problem.graph
    values = graph.start(given)
    guards, rest = problem.stages
    try:
        with allowance(problem.file.id):
            for condition, text in zip(problem.conditions, problem.file.require, strict=True) if drawn else ():
                graph.work(values, graph.behind([condition]))
                if not isinstance(values[condition], bool):
                    raise text.fault(f"'{text}' is not a condition", "compare two values, as in h > t")
                if not values[condition]:
                    raise Unmet(text)
            graph.work(values, rest if drawn or not guards else graph.behind(graph.named.values()))
    except NoValue as fault:
        if drawn:
            raise
        raise no_answer(fault.formula, fault.reason) from None
    # A given that is a letter lends it to the wording and the worked steps.
    lent = {name: to_text(value) for name, value in given.items() if _is_letter(value)}
    if lent:
        letters = tuple(sorted((house, own) for house, own in (dict(letters) | lent).items() if house != own))
    return Variant(problem, given, letters, digits or {}, values)


def in_letters(given: Given, letters: Letters) -> Given:
    """The givens with their symbols in the course's notation, unless two would then share a letter."""
    course = dict(letters)
    # Wording turns θ_1 into F_1, so the symbol must follow.
    indexed = (name.partition("_") for name in given if "_" in name and name not in course)
    course |= {
        f"{base}_{index}": f"{course[base]}_{index}" for base, _, index in indexed if "_" not in course.get(base, "_")
    }
    renamed = {name: symbol(course[name]) if name in course and _is_letter(v) else v for name, v in given.items()}
    before, after = ({value for value in one.values() if _is_letter(value)} for one in (given, renamed))
    return renamed if len(before) == len(after) else given


def _is_letter(value: Any) -> bool:
    return getattr(value, "is_Symbol", False)


def _first(value: Value) -> Value:
    return value.options[0] if isinstance(value, AnyOf) else value


def kind_of(key: Value) -> str:
    """The kind of answer that a key calls for; empty if it cannot be asked for."""
    key = _first(key)
    if isinstance(key, Term):
        return key.kind
    if isinstance(key, tuple):
        kinds = {kind_of(entry) for entry in cast("tuple[Value, ...]", key)}
        return "choices" if kinds <= {"choice"} else "vector" if kinds <= {"number", "expression"} else ""
    return (
        ""
        if isinstance(key, bool)
        else "choice"
        if isinstance(key, str)
        else "expression"
        if is_symbolic(key)
        else "number"
    )


def same_sort(value: Value, key: Value) -> bool:
    """Whether a value could be offered as the answer where this is the key."""
    if type(value) is type(key) is Fraction:
        return True
    kinds = {kind_of(value), kind_of(key)}
    return len(kinds) == 1 or kinds <= {"number", "expression"} or kinds <= {"vector", "counts", "interval"}


def _asked(variant: Variant, part: Part) -> Asked:
    key, file = variant.values[part.root], part.file
    kind = _kind(part, key)
    letters = dict(variant.letters)
    labels = tuple(variant.say(label) for label in part.labels) or _labels(variant, part, kind)
    size = len(_entries(key))
    if part.labels and kind in ("counts", "vector", "interval") and len(labels) != size:
        raise file.labels[0].fault(f"there are {len(labels)} labels for {size} entries", "give each entry one")
    is_coin = kind == "counts" and size == 2
    return Asked(
        kind=kind,
        digits=variant.digits.get(part.id, part.digits),
        symbols=variant.symbols,
        labels=labels,
        choices=_choices(variant, part) if kind in ("choice", "choices") else (),
        form=file.form,
        aliases=tuple((letters.get(house, house), i) for i, house in enumerate("ht")) if is_coin else (),
        parameters=tuple((letters[house], i) for i, house in enumerate("ab") if house in letters),
    )


def _entries(key: Value) -> tuple[Value, ...]:
    key = _first(key)
    return key.arguments if isinstance(key, Term) else cast("tuple[Value, ...]", key) if isinstance(key, tuple) else ()


def _kind(part: Part, key: Value) -> KindName:
    if part.file.derivation:
        return "derivation"
    natural, wanted, answer = kind_of(key), part.file.kind, part.file.answer
    is_named = natural in ("choice", "choices")
    if part.choices:
        picked = _entries(key) if natural == "choices" else key.options if isinstance(key, AnyOf) else (key,)
        if not is_named or not set(picked) <= set(part.choices):
            raise answer.fault(
                f"the answer is {to_text(key)}, which is not a choice", f"name {', '.join(part.choices)}"
            )
    elif not natural or is_named:
        raise answer.fault(f"students cannot type {to_text(key)[:60]}", "ask for a number, or list `choices`")
    alike = ({"number", "expression"}, {"vector", "counts", "interval"})
    if (
        wanted in (None, natural)
        or any({wanted, natural} <= kinds for kinds in alike)
        or (wanted == "choice" and not is_named)
    ):
        return wanted or cast("KindName", natural)
    raise answer.fault(f"the answer is of kind {natural}, not {wanted}", "remove `kind`, or change the answer")


def _labels(variant: Variant, part: Part, kind: KindName) -> tuple[str, ...]:
    if kind in ("graph", "move", "tree"):
        values = (variant.values[i] for index in part.graph.behind([part.root]) for i in part.graph.cells[index].uses)
        names = sorted({name for value in values for name in getattr(value, "variables", ())})
        # A tree's target comes first, since students type only its splits.
        return tuple(dict.fromkeys([*getattr(_first(variant.values[part.root]), "variables", ()), *names]))
    outcomes = variant.problem.outcomes
    return (
        tuple(map(str, outcomes))
        if kind == "counts" and len(outcomes) == len(_entries(variant.values[part.root]))
        else ()
    )


def _choices(variant: Variant, part: Part) -> tuple[Choice, ...]:
    seed = (variant.problem.id, part.id, *variant.spelled.values())
    if part.choices:
        values = {**variant.named, "densities": densities}
        choices = [Choice(name, variant.say(wording, values)) for name, wording in part.choices.items()]
    else:
        key = variant.values[part.root]
        right = key.options if isinstance(key, AnyOf) else (key,)
        wrong = [v for v in dict.fromkeys(_first(one.value) for one in variant.wrong(part.id)) if v not in right]
        if not wrong:
            raise part.file.answer.fault("no known mistake gives a wrong choice here", "add `mistakes` or `choices`")
        picked = [wrong[i] for i in shuffled(len(wrong), *seed, "wrong")][:MOST_DISTRACTORS]
        choices = [Choice(value, sentence(value)) for value in (right[0], *picked)]
    if len(choices) > 26 or len(choices) < 2:
        raise part.file.answer.fault(f"there are {len(choices)} choices", "offer from 2 to 26")
    is_shuffled = part.file.shuffle or not part.choices
    return tuple(choices[i] for i in shuffled(len(choices), *seed)) if is_shuffled else tuple(choices)
