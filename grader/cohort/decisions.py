"""The instructor's decisions, checked against the paper. They are kept apart from the key and from the results."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Literal

from msgspec import Struct

from ...exercise.errors import InputError, nearest
from ...exercise.formulas import amount
from ...exercise.source import Expression, Source, Written
from ..reports.results import Answer, points_text
from ..submissions.columns import slot_named
from ..submissions.model import Notice, Slot, Topic
from ..submissions.tables import folded
from ..verdicts import Verdict

FORMAT = 1
OPEN = "open"
type AttemptRule = Literal["last", "first", "best"]
_READ_AS = re.compile(r"read as\s+(.+)", re.IGNORECASE | re.DOTALL)
AS_SUGGESTED = "as suggested"
_CHOICES = "write accept, reject, keep, as suggested, points (0.5), a share (50%), or `read as` and an answer"


class Rule(Struct, frozen=True, kw_only=True):
    """A decision on every answer that fits all of the fields that are given."""

    part: Written | None = None
    typed: Written | None = None
    verdict: Written | None = None
    key: Written | None = None
    mistake: Written | None = None
    student: Written | None = None
    paper: Written | None = None
    decision: Written
    comment: Written | None = None


class DecisionsFile(Struct, frozen=True, kw_only=True):
    format: Written
    build: Written | None = None
    attempts: AttemptRule = "last"
    points: dict[Written, Expression] = {}
    credits: dict[Written, Expression] = {}
    drop: tuple[Written, ...] = ()
    also: dict[Written, tuple[Expression, ...]] = {}
    banks: tuple[Written, ...] = ()
    papers: dict[Written, Written] = {}
    students: dict[Written, Written] = {}
    answers: tuple[Rule, ...] = ()


def read_decisions(path: Path, build: str) -> DecisionsFile:
    """The decisions on the build with this id; none if there is no file yet."""
    if not path.exists() or not path.stat().st_size:
        return DecisionsFile(format=Written(FORMAT))
    source = Source.of(path)
    # A later format may have other keys, so its number is looked at before anything else.
    if (stated := re.search(r"(?m)^format: *(\d+)", source.text)) and stated[1] != str(FORMAT):
        raise InputError(path, f"has format {stated[1]}, and this version reads format {FORMAT}", "upgrade betabank")
    file = source.read(DecisionsFile)
    if file.format != str(FORMAT):
        raise file.format.fault(f"the format cannot be '{file.format}'", f"write `format: {FORMAT}`")
    if file.build and file.build != build:
        fix = "move the file away to start afresh, or delete this line to apply it all the same"
        raise file.build.fault("these decisions were made on the papers of another build", fix)
    return file


def slot_of(label: Written, slots: Collection[Slot]) -> Slot:
    if slot := slot_named(label, list(slots)):
        return slot
    raise label.fault(f"the paper has no part '{label}'", nearest(label, [slot.label for slot in slots]))


def decided_points(file: DecisionsFile, points: Mapping[Slot, Fraction]) -> dict[Slot, Fraction]:
    changed = {slot_of(label, points): amount(text, most=1000) for label, text in file.points.items()}
    return {**points, **changed, **{slot_of(label, points): Fraction() for label in file.drop}}


def share(text: Written) -> Fraction:
    """A share of the points, written as 1/2, 0.5 or 50%."""
    if text.endswith("%"):
        return amount(Written.at(text[:-1], text.file, text.line), most=100) / 100
    return amount(text, most=1)


def spaced(text: str) -> str:
    """Answers that differ only in their spacing are the same answer."""
    return " ".join(text.split())


@dataclass(frozen=True, slots=True, eq=False)
class Ruling:
    number: int  # its place among the file's rules
    rule: Rule
    points: Fraction | None = None  # None leaves them as they were marked
    read_as: str = ""
    as_suggested: bool = False  # read each answer as what it was before a spreadsheet changed it

    @property
    def rank(self) -> tuple[bool, int, int]:
        """One student's override beats a general rule; then the narrower rule wins; then the later."""
        rule = self.rule
        narrowing = (rule.part, rule.typed, rule.verdict, rule.key, rule.mistake)
        return bool(rule.student or rule.paper), sum(field is not None for field in narrowing), self.number

    def fits(self, answer: Answer, names: Collection[str], key: Callable[[], str]) -> bool:
        rule = self.rule
        return (
            (bool(answer.suggestion) or not self.as_suggested)
            and (rule.student is None or folded(rule.student) in names)
            and (rule.paper is None or folded(rule.paper) == folded(answer.paper))
            and (rule.verdict is None or folded(rule.verdict) == answer.verdict)
            and (rule.mistake is None or any(mistake.id == rule.mistake for mistake in answer.mistakes))
            and (rule.key is None or spaced(rule.key) == spaced(key()))
        )


class Rulings:
    """Finds the decision on an answer, and remembers which decisions were ever needed."""

    def __init__(self, rules: Sequence[Rule], points: Mapping[Slot, Fraction]) -> None:
        self._by_answer: dict[tuple[Slot, str | None], list[Ruling]] = {}
        for number, rule in enumerate(rules):
            typed = None if rule.typed is None else spaced(rule.typed)
            for slot in () if folded(rule.decision) == OPEN else _slots(rule, points):
                if points[slot]:
                    self._by_answer.setdefault((slot, typed), []).append(_ruling(number, rule, slot, points[slot]))
        self.used: set[int] = set()
        self._lately: set[int] = set()

    def __bool__(self) -> bool:
        return bool(self._by_answer)

    def on(self, answer: Answer, names: Collection[str], key: Callable[[], str]) -> Ruling | None:
        if not self:
            return None
        keys = (answer.slot, spaced(answer.read_as or answer.typed)), (answer.slot, None)
        fitting = [r for k in keys for r in self._by_answer.get(k, ()) if r.fits(answer, names, key)]
        self._lately.update(ruling.number for ruling in fitting)
        best = max(fitting, key=lambda ruling: ruling.rank, default=None)
        return replace(best, read_as=answer.suggestion) if best and best.as_suggested else best

    def take_used(self) -> set[int]:
        """The rulings that fitted since the last call, for a helper process to send home to `used`."""
        lately, self._lately = self._lately, set()
        return lately

    def stale(self) -> Iterator[Notice]:
        self.used |= self.take_used()
        rules = {ruling.number: ruling.rule for rulings in self._by_answer.values() for ruling in rulings}
        for rule in (rule for number, rule in rules.items() if number not in self.used):
            fix = "the answer, its verdict or the key may have changed; correct the line or delete it"
            trouble = f"this decision{f' on {rule.part}' if rule.part else ''} fits no answer"
            yield Notice(Topic.STALE, (rule.part or rule.decision).place, trouble, fix)


def _slots(rule: Rule, slots: Collection[Slot]) -> Collection[Slot]:
    if rule.part is not None:
        return [slot_of(rule.part, slots)]
    if not (rule.typed or rule.verdict or rule.mistake or folded(rule.decision) == AS_SUGGESTED):
        raise rule.decision.fault("this decision does not say which answers it is for", "add a `part` or a `verdict`")
    return slots


def _ruling(number: int, rule: Rule, slot: Slot, most: Fraction) -> Ruling:
    text = rule.decision
    if rule.verdict is not None and folded(rule.verdict) not in list(Verdict):
        raise rule.verdict.fault(f"there is no verdict '{rule.verdict}'", nearest(rule.verdict, map(str, Verdict)))
    if reading := _READ_AS.fullmatch(text):
        return Ruling(number, rule, read_as=reading[1])
    if folded(text) == AS_SUGGESTED:
        return Ruling(number, rule, as_suggested=True)
    words = {"accept": most, "reject": Fraction(), "keep": None}
    if folded(text) in words:
        return Ruling(number, rule, words[folded(text)])
    if not re.fullmatch(r"[\d./ ]+%?", text):
        raise text.fault(f"'{text}' is not a decision", _CHOICES)
    points = most * share(text) if text.endswith("%") else amount(text, most=1000)
    if points > most:
        raise text.fault(f"{slot.label} is worth only {points_text(most)}", "give fewer points, or a share such as 50%")
    return Ruling(number, rule, points)
