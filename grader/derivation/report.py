"""What the marking of a derivation says."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ...exercise.asked import WrongAnswer
from ...solver import Value

type Status = Literal["words", "right", "follows", "unread", "wrong"]
# A line that holds several claims takes the last of these that it has.
SEVERITY: tuple[Status, ...] = ("words", "right", "follows", "unread", "wrong")


@dataclass(frozen=True, slots=True)
class LineMark:
    number: int  # from 1, counting empty lines too
    text: str  # as typed
    status: Status
    note: str = ""


@dataclass(frozen=True, slots=True)
class Report:
    lines: tuple[LineMark, ...]
    credit: Fraction  # the share of the part's points
    missed: tuple[str, ...]  # the names of the checkpoints that were not reached
    mistakes: tuple[WrongAnswer, ...]
    result: Value | None  # what later parts follow through from
    doubt: str = ""  # why a person should look at it

    def first(self, status: Status) -> LineMark | None:
        return next((line for line in self.lines if line.status == status), None)
