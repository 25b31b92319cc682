"""The one paper model that every format is written from.

Wording is Markdown with `$…$` and `$$…$$` maths and pipe tables. A picture is `![alternative text](NAME)`, where NAME
is a key of the question's `figures`. Fields under "secret" never go into anything that a student is handed.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ..solver import Value
from .asked import Asked, WrongAnswer

type Mode = Literal["practice", "exam"]


@dataclass(frozen=True, slots=True)
class PaperPart:
    id: str
    letter: str
    ask: str
    points: Fraction
    asked: Asked
    instruction: str  # Markdown: the form and precision wanted on paper
    room: int  # lines to work in
    # secret
    key: Value
    answer: str  # plain text that marks as correct
    shown_answer: str  # Markdown
    solution: str
    wrong: tuple[WrongAnswer, ...]
    guided: tuple[PaperPart, ...] = ()  # a derivation as steps with one box each; their points sum to the part's


@dataclass(frozen=True, slots=True)
class Question:
    number: int
    problem: str
    title: str
    code: str  # names this variant within its build: the paper's code, a hyphen and the question's number
    practice_code: str | None  # what `betabank check` takes; None in an exam
    text: str
    parts: tuple[PaperPart, ...]
    figures: Mapping[str, str]  # name to SVG; one that only solutions use is secret
    closing: str  # secret: what follows the parts' solutions, such as a plot

    @property
    def points(self) -> Fraction:
        return sum((part.points for part in self.parts), Fraction())


@dataclass(frozen=True, slots=True)
class Student:
    id: str  # as in the roster, leading zeros and all; the name, where the roster has nothing else
    name: str
    # The roster's other identifying cells, as (field, text), which a gradebook needs back.
    details: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, slots=True)
class Paper:
    number: int  # from 1
    code: str
    student: Student | None
    questions: tuple[Question, ...]

    @property
    def points(self) -> Fraction:
        return sum((question.points for question in self.questions), Fraction())


@dataclass(frozen=True, slots=True)
class PaperSet:
    """A build's papers. Question n is the same problem, with the same parts and points, on every paper."""

    id: str  # the same whenever this set is built with this seed; reveals neither
    title: str  # plain text
    course: str  # plain text; may be empty
    instructions: str  # Markdown; may be empty
    mode: Mode
    paper_size: Literal["a4", "letter"]
    papers: tuple[Paper, ...]
