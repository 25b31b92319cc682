"""A question as every LMS is given it: wording in HTML, a field for each part, and a worked solution."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import islice
from typing import NamedTuple

from ...exercise.asked import Asked, WrongAnswer
from ...exercise.paper import PaperPart, PaperSet, Question
from ...grader.answers import KINDS
from ...grader.answers.kind import options
from ...grader.answers.lists import VectorKind
from ...grader.lms_boxes import Field, Numbers, Option, Pick, blank_name, field_of
from ...grader.lms_boxes.windows import SPARE_DIGITS, spellings
from ...typeset.escaping import one_line
from ...typeset.html import to_html
from ...typeset.workers import across_cores

BOX = "\2"  # holds a box's place while the wording around it is made safe
_RULED = '<table border="1" cellpadding="6" style="border-collapse:collapse;text-align:center">'
_LONGEST_TITLE = 200  # names are kept in 255 characters
_CONVENTIONS = {"Gamma": " (shape, then rate)", "Normal": " (mean, then variance)"}


class Slot(NamedTuple):
    """A part, or one step of a derivation, with the field that takes its answer."""

    part: PaperPart
    whole: PaperPart  # the part itself, or the derivation
    step: int  # from 1 in a derivation, and otherwise 0
    field: Field

    @property
    def label(self) -> str:
        return f"{self.whole.letter}{self.step or ''}"

    @property
    def lead(self) -> str:
        return f"<strong>({self.whole.letter}){f' Step {self.step}.' if self.step else ''}</strong>"

    @property
    def size(self) -> int:
        return len(self.field.boxes) if isinstance(self.field, Numbers) else 1

    @property
    def is_one_choice(self) -> bool:
        return isinstance(self.field, Pick) and not self.field.several

    @property
    def spellings(self) -> list[tuple[str, ...]]:
        """What each box accepts, in an LMS that compares text."""
        field, asked = self.field, self.part.asked
        if not isinstance(field, Numbers):
            return [field.spellings]
        decimals = asked.form != "lowest-terms"
        return [sum([spellings(amount, decimals) for amount in box], ()) for box in field.boxes]


def slots_of(question: Question) -> list[Slot]:
    def slot(part: PaperPart, whole: PaperPart, step: int) -> Slot:
        return Slot(part, whole, step, field_of(part.asked, part.key, lambda: part.wrong))

    return [
        slot(part, whole, step)
        for whole in question.parts
        for step, part in enumerate(whole.guided or (whole,), bool(whole.guided))
    ]


def by_pool[Made](papers: PaperSet, work: Callable[[Question], Made]) -> list[tuple[Question, list[Made]]]:
    """Each question, as the first paper has it, with the work done on all its variants."""
    pools = list(zip(*(paper.questions for paper in papers.papers), strict=True))
    done = iter(across_cores(work, [question for pool in pools for question in pool]))
    return [(pool[0], list(islice(done, len(pool)))) for pool in pools]


def pool_name(question: Question) -> str:
    return f"{question.number:02}-{question.problem}"


def identifier(papers: PaperSet, question: Question) -> str:
    """The same in every build of this set with this seed, and in no other."""
    return f"bb-{papers.id}-{question.code}"


def set_title(papers: PaperSet) -> str:
    return one_line(papers.title)[:_LONGEST_TITLE]


def item_title(question: Question) -> str:
    return f"{one_line(question.title)[:_LONGEST_TITLE]} ({question.code})"


def points_text(points: Fraction) -> str:
    return f"{points.numerator / points.denominator:.6g}"


class Diagnosis(NamedTuple):
    """What is said of a wrong answer, as plain text, and the share of the points that it earns."""

    feedback: str
    share: float

    def either(self, other: Diagnosis) -> Diagnosis:
        """Of an answer that both give. The lesser share counts."""
        said = self.feedback if other.feedback in self.feedback else f"{self.feedback} Or: {other.feedback}"
        return Diagnosis(said, min(self.share, other.share))


def diagnosis(mistakes: Sequence[WrongAnswer]) -> Diagnosis:
    each = [Diagnosis(one.feedback, float(one.credit)) for one in mistakes]
    return reduce(Diagnosis.either, each) if each else Diagnosis("", 0)


def diagnosis_of(option: Option, part: PaperPart) -> Diagnosis:
    return diagnosis([one for one in part.wrong if option.value in options(one.value) and not option.is_right])


class Wording:
    """Puts one question into HTML. `source(name, svg)` gives each picture's address."""

    def __init__(
        self, question: Question, source: Callable[[str, str], str], *, mathjax: bool = True, styled: bool = True
    ) -> None:
        self._question, self._source, self._mathjax, self._styled = question, source, mathjax, styled

    def html(self, text: str, *, inline: bool = False) -> str:
        html = to_html(text, self._question.figures, inline=inline, mathjax=self._mathjax, source=self._source)
        # An LMS has no style sheet for our tables.
        return html.replace('<table class="data">', _RULED) if self._styled else html

    def opening(self) -> str:
        # The full stop keeps the code apart from the next word in a report that strips the tags.
        return f"<p>Variant {self._question.code}.</p>{self.html(self._question.text)}"

    def _led(self, lead: str, text: str) -> str:
        html = self.html(text)
        return f"<p>{lead} {html[3:]}" if html.startswith("<p>") else f"<p>{lead}</p>{html}"

    def ask(self, slot: Slot) -> str:
        return self._led(slot.lead, slot.part.ask)

    def alone(self, slots: Sequence[Slot], place: int) -> str:
        """The opening for a part that is asked by itself. Earlier parts come too, as they may hold what it needs."""
        if not place:
            return self.opening()
        earlier = "".join(map(self.ask, slots[:place]))
        return f"{self.opening()}{earlier}<p><em>Nothing is to be typed for the above. Answer only this:</em></p>"

    def options(self, field: Pick) -> str:
        return "".join(self._led(f"({option.letter})", option.text) for option in field.options)

    def boxed(self, slot: Slot, boxes: Sequence[str]) -> str:
        """The boxes, each beside its label."""
        field = slot.field
        if not isinstance(field, Numbers) or field.kind == "number":
            return f"<p>{boxes[0]}</p>"
        if field.family:
            return f"<p>{field.family}( {' , '.join(boxes)} ){_CONVENTIONS.get(field.family, '')}</p>"
        labels = entry_labels(field, slot.part.asked)
        lines = (f"{self.html(label, inline=True)}: {box}" for label, box in zip(labels, boxes, strict=True))
        return f"<p>{'<br/>'.join(lines)}</p>"

    def advice(self, slot: Slot, *, as_text: bool) -> str:
        """What to type, where the LMS reads it as a number or else compares it as text."""
        field = slot.field
        if isinstance(field, Numbers):
            said = _number_advice(field.kind, field.digits, field.power, slot.part.asked.form, as_text)
            if field.digits and slot.whole.letter != "a" and field.kind not in ("counts", "distribution"):
                said += " Work from unrounded values."  # an LMS cannot follow a rounded answer through
        elif isinstance(field, Pick):
            said = "Type every letter that applies, in order, like Y, Z; or type none."
            said = said if field.several else "Type one letter."
        else:
            return self.html(f"{slot.part.instruction} Type it as simply as you can.")
        return f"<p><small>{said}</small></p>"

    def blanks(self, slot: Slot, boxes: Sequence[str]) -> str:
        """A whole part, for an LMS whose only boxes compare text."""
        options = self.options(slot.field) if isinstance(slot.field, Pick) else ""
        return f"{self.ask(slot)}{options}{self.advice(slot, as_text=True)}{self.boxed(slot, boxes)}"

    def solution(self, slots: Sequence[Slot], *, closing: bool = True) -> str:
        return "".join(self._solutions(slots)) + (self.html(self._question.closing) if closing else "")

    def _solutions(self, slots: Sequence[Slot]) -> Iterator[str]:
        for slot in slots:
            field, answer = slot.field, slot.part.shown_answer
            if isinstance(field, Pick) and not slot.part.asked.choices:
                answer = "; or ".join(f"({one.letter}) {one.text}" for one in field.options if one.is_right)
            yield self._led(slot.lead, slot.part.solution) + self._led("<em>Answer:</em>", answer)
            if slot.step and slot.step == len(slot.whole.guided):
                yield self._led(f"<strong>({slot.whole.letter}) In full.</strong>", slot.whole.solution)


def with_blanks(
    opening: str, slots: Sequence[Slot], wording: Wording, adapt: Callable[[str], str] = str
) -> tuple[str, dict[str, tuple[str, ...]]]:
    """Text with a [name] for each box and no other square brackets, and the spellings that each name accepts."""
    accepted = [spelled for slot in slots for spelled in slot.spellings]
    blanks = {blank_name(number): spelled for number, spelled in enumerate(accepted, 1)}
    html = adapt(opening + "".join(wording.blanks(slot, [BOX] * slot.size) for slot in slots))
    return filled(html.replace("[", "&#91;").replace("]", "&#93;"), [f"[{name}]" for name in blanks]), blanks


def filled(html: str, boxes: Sequence[str]) -> str:
    """The text with each BOX replaced in turn."""
    return "".join(piece + box for piece, box in zip(html.split(BOX), [*boxes, ""], strict=True))


def entry_labels(field: Numbers, asked: Asked) -> tuple[str, ...]:
    return _labels(field.kind, asked.labels, len(field.boxes))


@lru_cache(maxsize=256)
def _labels(name: str, labels: tuple[str, ...], size: int) -> tuple[str, ...]:
    kind = KINDS[name]
    names = kind.names(Asked("vector", labels=labels)).shown if isinstance(kind, VectorKind) else ()
    return names if len(names) == size else tuple(f"entry {number}" for number in range(1, size + 1))


@lru_cache(maxsize=256)
def _number_advice(kind: str, digits: int | None, power: int, form: str | None, as_text: bool) -> str:
    """It is the same whether or not the answer is whole, or a fraction, so that it gives neither away."""
    if digits is None or form == "lowest-terms":
        return "Type exact values: a whole number, or a fraction in lowest terms such as 97/89."
    if kind == "counts" and not power:
        return "Type whole numbers."
    if not as_text:
        said = f"Type a whole number in full, or a decimal with at least {digits} significant digits; not a fraction."
    else:
        fraction = "" if power else " a fraction in lowest terms,"
        said = (
            f"Type a whole number,{fraction} or a decimal with {digits} to {digits + SPARE_DIGITS} significant digits."
        )
    if power:
        factor = f"{10**power:,}" if power <= 6 else f"10^{power}"
        said = f"<strong>Multiply {'your answer' if kind == 'number' else 'each value'} by {factor}.</strong> {said}"
    return said
