"""The marking scheme: the key, as the instructor's decisions and corrected problems amend it."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from string import ascii_lowercase

from ...exercise.bank import load_bank
from ...exercise.errors import InputError, nearest
from ...exercise.formulas import allowance, formula
from ...exercise.key import Key, KeyPaper, KeyQuestion
from ...exercise.problem import Problem
from ...exercise.variant import Variant
from ...solver import SolverError, Value
from ..answers import KINDS
from ..marking import mark_question
from ..submissions.model import Slot
from ..verdicts import Verdict
from .decisions import DecisionsFile, decided_points, share, slot_of

_MOST_KEPT = 2_000  # variants: enough for a class that shares a few papers, and little memory for one that does not


class Scheme:
    def __init__(self, key: Key, decisions: DecisionsFile, banks: Sequence[Path]) -> None:
        self._original = key
        self.key = replace(key, corrected=_corrections(key, banks)) if banks else key
        questions = dict(enumerate(key.papers[0].questions, 1))
        points = {
            Slot(number, part.id, letter): Fraction(part.points)
            for number, question in questions.items()
            for part, letter in zip(question.parts, ascii_lowercase, strict=False)
        }
        self.points = decided_points(decisions, points)
        self.slots = {slot.label: slot for slot in points}
        self.papers = {paper.code: paper for paper in key.papers}
        self.problems = {number: self.key.problems[question.problem] for number, question in questions.items()}
        self.credits, self.mistake_credits = self._credits(decisions)
        also = {slot_of(label, points): texts for label, texts in decisions.also.items()}
        self._also = {
            slot: [formula(text, [*self.problems[slot.question].graph.named, *self._choices(slot)]) for text in texts]
            for slot, texts in also.items()
        }
        self._variants: dict[Hashable, Variant] = {}

    def _choices(self, slot: Slot) -> dict[str, Value]:
        return {name: name for name in self.problems[slot.question].parts[slot.part].choices}

    def _credits(self, decisions: DecisionsFile) -> tuple[dict[str, Fraction], dict[str, Fraction]]:
        verdicts, mistakes = dict(self.key.credits), dict[str, Fraction]()
        for name, text in decisions.credits.items():
            if name not in verdicts and name not in (known := self._mistake_ids()):
                raise name.fault(f"'{name}' is neither a verdict nor a mistake", nearest(name, [*verdicts, *known]))
            (verdicts if name in verdicts else mistakes)[str(name)] = share(text)
        return verdicts, mistakes

    def _mistake_ids(self) -> set[str]:
        parts = (part for problem in self.problems.values() for part in problem.parts.values())
        return {str(entry.id) for part in parts for entry in (*part.catalogue.entries, *part.file.mistakes)}

    def variant(self, paper: KeyPaper, number: int) -> Variant:
        question, same = paper.questions[number - 1], identity(paper, number)
        if (variant := self._variants.get(same)) is None:
            if len(self._variants) >= _MOST_KEPT:
                self._variants.clear()
            variant = self._variants[same] = self.key.variant(question)
            if question.problem in self.key.corrected:
                _require_same_choices(self._original.variant(question), variant)
            else:
                _require_recorded_answers(f"{self.key.path} (paper {paper.code})", question, variant)
        return variant

    def as_issued(self, paper: KeyPaper, number: int) -> Variant:
        """The variant before any correction, which is the one that an LMS made its boxes for."""
        question = paper.questions[number - 1]
        is_corrected = question.problem in self.key.corrected
        return self._original.variant(question) if is_corrected else self.variant(paper, number)

    def also_accepted(self, slot: Slot, variant: Variant) -> list[Value]:
        values: list[Value] = []
        for extra in self._also.get(slot, ()):
            try:
                with allowance(variant.problem.file.id):
                    values.append(extra({**variant.named, **self._choices(slot)}))
            except SolverError:
                continue  # it has no value on this variant, so there is nothing more to accept
        return values


def identity(paper: KeyPaper, number: int) -> Hashable:
    """What is the same wherever papers share a variant."""
    question = paper.questions[number - 1]
    return question.problem, *question.given.values(), question.parts


def _corrections(key: Key, banks: Sequence[Path]) -> Mapping[str, Problem]:
    """The problems in the instructor's folders that these papers use. Shipped problems stay as they were built."""
    bank, shipped = load_bank(banks), load_bank().problem_files
    names = [name for name in key.problems if bank.problem_files.get(name) not in (None, shipped.get(name))]
    if not names:
        fix = f"give a corrected problem the id that it had: {', '.join(key.problems)}"
        raise InputError(banks[0], "holds none of the problems on these papers", fix)
    corrected = {name: bank.problem(name) for name in names}
    for name, problem in corrected.items():
        if list(problem.parts) != (parts := list(key.problems[name].parts)):
            fix = "keep the parts that were printed; to take one out, use `drop` in the decisions file"
            raise problem.file.id.fault(f"the papers have the parts {', '.join(parts)}, in that order", fix)
    return corrected


def _require_same_choices(printed: Variant, corrected: Variant) -> None:
    """A student's letter means what it meant on the paper."""
    for part, asked in printed.asked.items():
        if [choice.value for choice in asked.choices] != [choice.value for choice in corrected.asked[part].choices]:
            fix = "keep the choices as they were printed, or settle this part in the decisions file"
            raise corrected.problem.file.id.fault(f"the correction changes the choices of '{part}'", fix)


def key_text(variant: Variant, part: str) -> str:
    asked = variant.asked[part]
    return KINDS[asked.kind].plain(variant.keys[part], asked)


def _require_recorded_answers(place: str, question: KeyQuestion, variant: Variant) -> None:
    """Answers are worked out afresh, so an edited key or a changed solver must not pass unseen."""
    for part in question.parts:
        if part.answer != (fresh := key_text(variant, part.id)):
            # Another version may only spell the same answer differently.
            if mark_question(variant, {part.id: part.answer})[part.id].verdict == Verdict.CORRECT:
                continue
            trouble = f"{question.problem} now gives {fresh[:80]} for '{part.id}', but the key has {part.answer[:80]}"
            fix = "undo any edit to the key, and correct the problem with --bank or in the decisions file"
            raise InputError(place, trouble, fix)
