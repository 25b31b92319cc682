"""Marks one question as a careful teacher would: against the key, then the student's own earlier answers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import cast

from ..exercise.asked import WrongAnswer
from ..exercise.graph import Values
from ..exercise.problem import Part
from ..exercise.sets import DEFAULT_CREDITS
from ..exercise.variant import Variant
from ..notation import Unreadable
from ..solver import OPERATIONS, AnyOf, SolverError, Term, Value
from .answers import KINDS, Agreement, Match, Reading, is_blank, pointed
from .answers.kind import SimpleReading
from .derivation.guided import AnsweredSteps, guided_steps
from .derivation.report import LineMark
from .diagnosis import ROUNDED_EARLY, agreement_with, is_near_miss, matching, share_earned
from .probabilities import is_impossible
from .verdicts import Verdict

ACCEPTED = (Agreement.EXACT, Agreement.ROUNDED)
# With more earlier answers than this, not every mix of own and right values is tried.
FEW_ANSWERS = 5


@dataclass(frozen=True, slots=True)
class Mark:
    verdict: Verdict
    credit: Fraction  # the share of the part's points
    feedback: str = ""
    reading: Reading | None = None
    mistakes: tuple[WrongAnswer, ...] = ()  # every one that gives this answer
    review: str = ""  # why a person should look at it
    lines: tuple[LineMark, ...] = ()  # of a derivation


@dataclass(frozen=True, slots=True)
class _Own:
    """An earlier answer that differs from its key, if only by rounding."""

    value: Value
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class _Route:
    """The part worked from some of the student's own answers."""

    answers: Mapping[str, _Own]
    values: Values
    key: Value
    match: Match

    @property
    def is_sound(self) -> bool:
        return all(own.verdict == Verdict.CORRECT for own in self.answers.values())


def mark_question(
    variant: Variant, answers: Mapping[str, str], credits: Mapping[str, Fraction] = DEFAULT_CREDITS
) -> dict[str, Mark]:
    """A mark for every part, given what was typed for each by its id."""
    marks: dict[str, Mark] = {}
    for part in variant.problem.parts.values():
        marks[part.id] = _mark(variant, part, answers.get(part.id, ""), marks, credits)
    return marks


def _mark(
    variant: Variant, part: Part, text: str, earlier: Mapping[str, Mark], credits: Mapping[str, Fraction]
) -> Mark:
    if is_blank(text):
        return Mark(Verdict.BLANK, credits[Verdict.BLANK])
    asked = variant.asked[part.id]
    kind = KINDS[asked.kind]
    try:
        if isinstance(text, AnsweredSteps):
            return _by_steps(variant, part, text, credits)
        if part.file.derivation:
            return _derived(variant, part, text, credits)
        reading = kind.read(text, asked)
        match = kind.agree(reading, variant.keys[part.id], asked)
    except Unreadable as trouble:
        return Mark(Verdict.INVALID, credits[Verdict.INVALID], pointed(text, trouble), review="could not be read")
    if match.agreement in ACCEPTED:
        return Mark(Verdict.CORRECT, credits[Verdict.CORRECT], match.note, reading)

    routes: list[_Route] = []
    for own, values in _own_routes(variant, part, earlier):
        routes.append(
            route := _Route(own, values, values[part.root], agreement_with(reading, values[part.root], asked))
        )
        if route.match.agreement in ACCEPTED:
            return _followed(variant, part, reading, route, credits)
    return _not_accepted(variant, part, reading, match, routes, credits)


def _by_steps(variant: Variant, part: Part, working: AnsweredSteps, credits: Mapping[str, Fraction]) -> Mark:
    guided, steps = guided_steps(variant, part.id)
    marked = mark_question(guided, dict(zip(steps, working.steps, strict=True)), credits)
    marks, points = [marked[step] for step in steps], [guided.problem.parts[step].points or 1 for step in steps]
    credit = sum((mark.credit * worth for mark, worth in zip(marks, points, strict=True)), Fraction()) / sum(points)
    verdicts = {Verdict.INCORRECT if mark.verdict == Verdict.BLANK else mark.verdict for mark in marks}
    worst = (Verdict.INCORRECT, Verdict.INVALID, Verdict.IMPRECISE, Verdict.FOLLOW_THROUGH, Verdict.CORRECT)
    said = (
        f"Step {number}: {mark.verdict}. {mark.feedback * (mark.verdict != Verdict.FOLLOW_THROUGH)}".strip()
        for number, mark in enumerate(marks, 1)
        if mark.verdict != Verdict.CORRECT
    )
    mistakes = tuple(mistake for mark in marks for mistake in mark.mistakes)
    review = next((mark.review for mark in marks if mark.review), "")
    return Mark(min(verdicts, key=worst.index), credit, " ".join(said), None, mistakes, review)


def _derived(variant: Variant, part: Part, text: str, credits: Mapping[str, Fraction]) -> Mark:
    from .derivation.marking import feedback, mark_derivation  # most papers have no use for it

    report = mark_derivation(variant, part.id, text)
    is_unread = report.first("unread") is not None
    verdict = Verdict.CORRECT if report.credit == 1 else Verdict.INCORRECT
    verdict = Verdict.INVALID if is_unread and not report.first("wrong") else verdict
    credit = max(report.credit * credits[Verdict.CORRECT], credits[verdict])
    review = "a line could not be read" if is_unread else report.doubt
    reading = SimpleReading(report.result, text, "")
    return Mark(verdict, credit, feedback(report), reading, report.mistakes, review, report.lines)


def _own_routes(variant: Variant, part: Part, earlier: Mapping[str, Mark]) -> Iterator[tuple[dict[str, _Own], Values]]:
    """A student may carry on from an answer as typed, or from the unrounded value still in the calculator."""
    own = {name: one for name in part.rests_on if (one := _own(earlier[name], variant.keys[name]))}
    sound = tuple(name for name, one in own.items() if one.verdict == Verdict.CORRECT)
    if len(own) <= FEW_ANSWERS:
        mixes = [mix for size in range(len(own), 0, -1) for mix in combinations(own, size)]
    else:
        wrong = tuple(name for name, one in own.items() if one.verdict == Verdict.INCORRECT)
        unsound = tuple(name for name in own if name not in sound)
        mixes = [mix for mix in dict.fromkeys([tuple(own), sound, unsound, wrong, *combinations(own, 1)]) if mix]
    for mix in sorted(mixes, key=lambda mix: not set(mix) <= set(sound)):
        if (values := variant.reworked(part.id, {name: own[name].value for name in mix})) is not None:
            yield {name: own[name] for name in mix}, values


def _own(mark: Mark, key: Value) -> _Own | None:
    key = key.options[0] if isinstance(key, AnyOf) else key
    value = like_key(mark.reading.value, key) if mark.reading else None
    return None if value is None or value == key else _Own(value, mark.verdict)


def like_key(value: Value | None, key: Value) -> Value | None:
    """The value in the key's own type, or None if it is another sort of thing and nothing can follow from it."""
    if isinstance(key, Term) and isinstance(value, tuple):
        try:
            value = OPERATIONS[key.name](*cast("tuple[Value, ...]", value))
        except SolverError, TypeError:
            return None
    if isinstance(key, Term):
        is_alike = isinstance(value, Term) and value.kind == key.kind
        if key.kind in ("distribution", "counts"):
            is_alike = isinstance(value, type(key)) and len(value.arguments) == len(key.arguments)
        return value if is_alike else None
    return cast("Value | None", value)


def _followed(variant: Variant, part: Part, reading: Reading, route: _Route, credits: Mapping[str, Fraction]) -> Mark:
    if route.is_sound:
        return Mark(Verdict.CORRECT, credits[Verdict.CORRECT], "This follows from your own earlier answers.", reading)
    if is_impossible(part, variant.keys[part.id], route.key):
        feedback = (
            f"This follows from your answer to {_letters(variant, route)}, but a probability lies between 0 and 1."
        )
        review = "follows through, but to an impossible probability"
        return Mark(Verdict.INCORRECT, credits[Verdict.INCORRECT], feedback, reading, review=review)
    asked = variant.asked[part.id]
    wrong = (*variant.wrong(part.id), *variant.wrong_after(part.id, route.values, route.answers))
    review = ""
    if also := [one for one in matching(reading, wrong, asked) if not _always_right(one, variant, part)]:
        review = f"follows through, but so does a known mistake: {also[0].name}"
    elif _is_trivial(route, variant, part):
        review = "follows through from an answer that makes this part trivial"
    feedback = f"Right, given your answer to {_letters(variant, route)}."
    return Mark(Verdict.FOLLOW_THROUGH, credits[Verdict.FOLLOW_THROUGH], feedback, reading, review=review)


def _always_right(wrong: WrongAnswer, variant: Variant, part: Part) -> bool:
    """A mistake that was set aside here, since it gives the key itself, says nothing against an answer."""
    key = variant.keys[part.id]
    return any(one.way == wrong.way and one.value == key for one in variant.wrong(part.id))


def _is_trivial(route: _Route, variant: Variant, part: Part) -> bool:
    """The student's route ends in 0, 1 or a copy of an earlier answer, where the right one does not."""
    easy = [0, 1, *(own.value for own in route.answers.values())]
    as_easy = [0, 1, *(variant.keys[name] for name in route.answers)]
    return route.key in easy and variant.keys[part.id] not in as_easy


def _letters(variant: Variant, route: _Route) -> str:
    order = list(variant.problem.parts)
    unsound = [name for name, own in route.answers.items() if own.verdict != Verdict.CORRECT]
    return " and ".join(f"({chr(ord('a') + order.index(name))})" for name in unsound)


def _not_accepted(
    variant: Variant,
    part: Part,
    reading: Reading,
    match: Match,
    routes: Sequence[_Route],
    credits: Mapping[str, Fraction],
) -> Mark:
    asked = variant.asked[part.id]
    near = next((m for m in (match, *(r.match for r in routes)) if m.agreement == Agreement.IMPRECISE), None)
    # A mistake is looked for first where the student really was: on top of their own earlier answers.
    for route in (*routes, None):
        key = route.key if route else variant.keys[part.id]
        wrong = variant.wrong_after(part.id, route.values, route.answers) if route else variant.wrong(part.id)
        wrong = [one for one in wrong if one.value != key]
        if found := matching(reading, wrong, asked, exactly=near is not None):
            credit = max(credits[Verdict.INCORRECT], share_earned(reading, found, asked))
            return Mark(Verdict.INCORRECT, credit, _explained(found), reading, found)
    if near:
        return Mark(Verdict.IMPRECISE, credits[Verdict.IMPRECISE], near.note, reading, review="not precise enough")
    if not match.note and any(is_near_miss(reading, k) for k in (variant.keys[part.id], *(r.key for r in routes))):
        return Mark(Verdict.INCORRECT, credits[Verdict.INCORRECT], ROUNDED_EARLY.feedback, reading, (ROUNDED_EARLY,))
    return Mark(Verdict.INCORRECT, credits[Verdict.INCORRECT], match.note, reading)


def _explained(mistakes: Sequence[WrongAnswer]) -> str:
    first, *others = dict.fromkeys(mistake.feedback for mistake in mistakes)
    return " ".join([first, *(f"Or: {other}" for other in others)])
