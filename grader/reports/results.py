"""A marked class: what every report is written from."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from msgspec import Struct

from ...exercise.paper import Student
from ..derivation.report import LineMark
from ..submissions.model import Notice, Slot
from ..verdicts import Verdict


class Mistake(Struct, frozen=True, gc=False):
    id: str
    name: str
    feedback: str


class Answer(Struct, frozen=True, gc=False):
    slot: Slot
    paper: str  # empty if an LMS never showed the student this part
    typed: str
    verdict: Verdict
    points: Fraction
    mistakes: tuple[Mistake, ...] = ()  # several, where they give the same value
    feedback: str = ""
    review: str = ""  # why a person should look at it
    suggestion: str = ""  # what was probably typed before a spreadsheet changed it
    read_as: str = ""  # what the instructor had marked in its place
    key: str = ""  # filled in only for review
    lines: tuple[LineMark, ...] = ()  # of a derivation


@dataclass(frozen=True, slots=True)
class Script:
    """One student's marked work, with an answer for every part."""

    student: Student | None
    answers: tuple[Answer, ...]
    total: Fraction
    for_gradebook: bool  # false if it is not certain whose mark this is

    @property
    def student_id(self) -> str:
        return self.student.id if self.student else ""

    @property
    def name(self) -> str:
        return self.student.name if self.student else ""

    @property
    def paper(self) -> str:
        """The paper's code; an LMS draws each question from a different paper."""
        return " ".join(dict.fromkeys(answer.paper for answer in self.answers if answer.paper))

    @property
    def is_blank(self) -> bool:
        return not self.total and all(answer.verdict == Verdict.BLANK for answer in self.answers)


@dataclass(frozen=True, slots=True)
class ReviewItem:
    """Identical answers that need one decision."""

    answer: Answer  # the first of them
    keys: tuple[str, ...]
    students: tuple[str, ...]

    @property
    def advice(self) -> str:
        if self.answer.suggestion:
            return f"read as {self.answer.suggestion}"
        if self.answer.lines:
            return "accept, points, or keep"
        return "read as ..., or keep" if self.answer.verdict == Verdict.INVALID else "accept, reject or keep"


@dataclass(frozen=True, slots=True)
class Change:
    """A student whose marks differ from those that the output folder held before."""

    student: str
    paper: str
    before: str  # the total; empty if there was none
    after: str
    parts: tuple[tuple[str, str, str], ...]  # label, before, after


@dataclass(frozen=True, slots=True)
class Results:
    title: str
    points: Mapping[Slot, Fraction]  # in the paper's order; 0 for a dropped part
    titles: Mapping[int, str]  # by question
    scripts: tuple[Script, ...]
    review: tuple[ReviewItem, ...]
    notices: tuple[Notice, ...]

    @property
    def to_review(self) -> int:
        return sum(len(item.students) for item in self.review)

    @property
    def out_of(self) -> Fraction:
        return sum(self.points.values(), Fraction())


def points_text(points: Fraction) -> str:
    """Points as the plain decimal that gradebooks take."""
    return str(points.numerator) if points.denominator == 1 else f"{float(points):.4f}".rstrip("0").rstrip(".")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
