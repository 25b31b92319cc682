"""Gives a sitting its points: the marks, a second look at what a spreadsheet may have spoiled, then the decisions."""

import dataclasses
import os
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from ...typeset.workers import across_cores
from ..answers import KINDS
from ..marking import ACCEPTED, Mark, mark_question
from ..reports.results import Answer, Mistake, Script
from ..submissions.cells import DateCell, UnsplitCell
from ..submissions.model import Slot
from ..submissions.tables import folded
from ..verdicts import Verdict
from .damage import damage
from .decisions import Ruling, Rulings
from .scheme import Scheme, identity, key_text
from .sittings import Response, Sitting

_RIGHT = (Verdict.CORRECT, Verdict.FOLLOW_THROUGH)


def scored(
    sittings: Sequence[Sitting], scheme: Scheme, rulings: Rulings, progress: Callable[[int], None] = lambda done: None
) -> list[Script]:
    """A script for each sitting. `progress` is told about how many are done."""
    # All answers to a variant are marked together, so that it is worked out once, and on one core.
    by_variant: dict[Hashable, list[tuple[int, Response]]] = {}
    for number, sitting in enumerate(sittings):
        for response in sitting.responses:
            by_variant.setdefault(identity(response.paper, response.question), []).append((number, response))
    groups, process = list(by_variant.values()), os.getpid()
    names = [{folded(s.student.id), folded(s.student.name)} if s.student and rulings else set[str]() for s in sittings]

    def marked(index: int) -> tuple[list[list[Answer]], set[int]]:
        if os.getpid() == process:
            progress(index * len(sittings) // len(groups))
        answers = [_Question(response, scheme).answers(rulings, names[number]) for number, response in groups[index]]
        return answers, rulings.take_used()

    found: list[dict[Slot, Answer]] = [{} for _ in sittings]
    for group, (answers, used) in zip(groups, across_cores(marked, range(len(groups))), strict=True):
        rulings.used |= used
        for (number, _), own in zip(group, answers, strict=True):
            found[number].update((answer.slot, answer) for answer in own)
    return [_script(*each, scheme, rulings) for each in zip(sittings, found, names, strict=True)]


def _script(
    sitting: Sitting, found: Mapping[Slot, Answer], names: Collection[str], scheme: Scheme, rulings: Rulings
) -> Script:
    def absent(slot: Slot, most: Fraction) -> Answer:
        blank = Answer(slot, sitting.paper, "", Verdict.BLANK, scheme.credits[Verdict.BLANK] * most)
        return _ruled(blank, rulings.on(blank, names, str), most)

    answers = tuple(found.get(slot) or absent(slot, most) for slot, most in scheme.points.items())
    return Script(sitting.student, answers, sum((answer.points for answer in answers), Fraction()), sitting.is_known)


class _Question:
    def __init__(self, response: Response, scheme: Scheme) -> None:
        self.response, self.scheme = response, scheme
        self.slots = [scheme.slots[f"{response.question}.{part}"] for part in response.answers]
        self.variant = scheme.variant(response.paper, response.question)

    def answers(self, rulings: Rulings, names: Collection[str]) -> list[Answer]:
        def with_rulings(read_as: Mapping[str, str]) -> list[tuple[Answer, Ruling | None]]:
            texts = {**self.response.answers, **read_as}
            marks = self._marks(texts)
            answers = [self._answer(slot, marks[slot.part], texts, read_as.get(slot.part, "")) for slot in self.slots]
            return [(a, rulings.on(a, names, partial(key_text, self.variant, a.slot.part))) for a in answers]

        found = with_rulings({})
        # Later parts follow through from what the instructor says was meant.
        if rereads := {answer.slot.part: ruling for answer, ruling in found if ruling and ruling.read_as}:
            again = with_rulings({part: ruling.read_as for part, ruling in rereads.items()})
            found = [(answer, ruling or rereads.get(answer.slot.part)) for answer, ruling in again]
        return [_ruled(answer, ruling, self.scheme.points[answer.slot]) for answer, ruling in found]

    def _marks(self, texts: Mapping[str, str]) -> dict[str, Mark]:
        # Read as arithmetic, the date 2027-03-07 is 2017.
        typed = {part: "" if isinstance(text, (DateCell, UnsplitCell)) else text for part, text in texts.items()}
        return mark_question(self.variant, typed, self.scheme.credits)

    def _answer(self, slot: Slot, mark: Mark, texts: Mapping[str, str], read_as: str) -> Answer:
        suggestion = ""
        if mark.verdict not in _RIGHT and texts[slot.part]:
            mark, suggestion = self._second_look(slot, mark, texts)
        points = self.scheme.points[slot]
        review = _reason(mark) if points else ""
        if review and mark.verdict == Verdict.FOLLOW_THROUGH:
            earlier = self.variant.problem.parts[slot.part].rests_on
            review += (
                f" It follows from {'; '.join(f'{part}: {texts[part][:80]}' for part in earlier if part in texts)}."
            )
        return Answer(
            slot,
            self.response.paper.code,
            self.response.answers[slot.part],
            mark.verdict,
            points if mark.credit == 1 else points * self._credit(mark),
            tuple(Mistake(*named) for named in dict.fromkeys((m.id, m.name, m.feedback) for m in mark.mistakes)),
            mark.feedback,
            review,
            suggestion,
            read_as,
            key_text(self.variant, slot.part) if review else "",
            mark.lines,
        )

    def _credit(self, mark: Mark) -> Fraction:
        decided = self.scheme.mistake_credits
        if not any(mistake.id in decided for mistake in mark.mistakes):
            return mark.credit
        least = min(decided.get(mistake.id, mistake.credit) for mistake in mark.mistakes)
        return max(self.scheme.credits[Verdict.INCORRECT], least)

    def _second_look(self, slot: Slot, mark: Mark, texts: Mapping[str, str]) -> tuple[Mark, str]:
        """The mark for an answer that is not right as it stands, and what was probably typed."""
        asked, credits = self.variant.asked[slot.part], self.scheme.credits
        for extra in self.scheme.also_accepted(slot, self.variant):
            if mark.reading and KINDS[asked.kind].agree(mark.reading, extra, asked).agreement in ACCEPTED:
                return Mark(Verdict.CORRECT, credits[Verdict.CORRECT], "This answer is also accepted."), ""
        for harm in damage(texts[slot.part], asked):
            marked = ((text, self._marks({**texts, slot.part: text})[slot.part]) for text in harm.originals)
            meant = next((text for text, again in marked if again.verdict in _RIGHT), "")
            reason = f"{harm.reason} As {meant} it is right." if meant else harm.reason
            if harm.is_sure:
                return Mark(Verdict.INVALID, credits[Verdict.INVALID], harm.reason, review=reason), meant
            if meant:
                return dataclasses.replace(mark, review=reason), meant
        return mark, ""


def _reason(mark: Mark) -> str:
    if not mark.review or mark.review.endswith("."):
        return mark.review
    sentence = f"{mark.review[0].upper()}{mark.review[1:]}."
    return f"{sentence} {mark.feedback}" if mark.verdict == Verdict.INVALID or mark.lines else sentence


def _ruled(answer: Answer, ruling: Ruling | None, most: Fraction) -> Answer:
    if ruling is None:
        return answer
    comment = str(ruling.rule.comment or "")
    if ruling.points is None:
        feedback = f"{answer.feedback} {comment}".strip()
        return replace(answer, feedback=feedback, review=answer.review if ruling.read_as else "")
    answer = replace(answer, points=ruling.points, review="")
    if ruling.points == most:
        verdict = answer.verdict if answer.verdict in _RIGHT else Verdict.CORRECT
        return replace(answer, verdict=verdict, mistakes=(), feedback=comment or "Accepted by the instructor.")
    if answer.verdict in _RIGHT:
        answer = replace(answer, verdict=answer.verdict if ruling.points else Verdict.INCORRECT, feedback="")
    return replace(answer, feedback=f"{answer.feedback} {comment or 'Marked by the instructor.'}".strip())
