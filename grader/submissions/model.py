"""What is read from a class's files, before anything is marked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from msgspec import Struct

from ...exercise.paper import Student

type Lms = Literal["moodle", "canvas"]


class Slot(Struct, frozen=True, gc=False):
    """A part of a question, which is in the same place on every paper."""

    question: int
    part: str
    letter: str

    @property
    def label(self) -> str:
        return f"{self.question}.{self.part}"


@dataclass(frozen=True, slots=True)
class Item:
    """One question as an LMS showed it, and what was put in its boxes."""

    lms: Lms
    code: str
    text: str
    boxes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Submission:
    """One attempt: a row, a group of rows or a file."""

    place: str
    student: Student | None
    code: str = ""  # as typed
    answers: Mapping[str, str] = field(default_factory=dict[str, str])  # by the part's label
    items: tuple[Item, ...] = ()
    attempt: str = ""
    time: str = ""


class Topic(StrEnum):
    """What a notice is about, the most pressing first."""

    UNMARKED = "not marked"
    UNKNOWN = "unknown student"
    MISSING = "missing student"
    CHECK = "check"
    STALE = "stale decision"
    REPEATED = "repeated attempt"
    IGNORED = "ignored"

    @property
    def is_pressing(self) -> bool:
        return self not in (Topic.REPEATED, Topic.IGNORED)


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that the instructor should know of, and that does not stop the rest being marked."""

    topic: Topic
    place: str
    trouble: str
    fix: str = ""
    student: str = ""

    def __str__(self) -> str:
        who = f"{self.student}: " if self.student else ""
        return f"{self.place}: {who}{self.trouble}" + (f"\n  fix: {self.fix}" if self.fix else "")


def unmarked(place: str, student: Student | None, trouble: str, fix: str) -> Notice:
    return Notice(Topic.UNMARKED, place, trouble, fix, student.id if student else "")
