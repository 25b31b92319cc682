"""A practice question as a student meets it: first the question alone, then hints, then the solution."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from ..exercise.asked import KindName
from ..exercise.variant import Variant
from ..exercise.wording import Worded, worded
from ..grader.answers import KINDS
from ..grader.checking import part_letters
from ..grader.model_answers import model_answer


@dataclass(frozen=True, slots=True)
class PosedPart:
    """Nothing here gives an answer away. Wording is Markdown."""

    id: str
    letter: str
    kind: KindName
    ask: str
    instruction: str
    sample: str  # plain text in the form wanted; empty for choices
    choices: Mapping[str, str]  # by letter


@dataclass(frozen=True, slots=True)
class SolvedPart:
    working: str
    plain: str  # typed, it marks as correct
    answer: str


@dataclass(frozen=True, eq=False)
class Posed:
    """Each piece is put into words when it is first wanted."""

    code: str
    variant: Variant

    @property
    def title(self) -> str:
        return self.variant.problem.title or self.variant.problem.id

    @cached_property
    def words(self) -> Worded:
        """Its `text` is the question. Its `hints` and `closing` are shown only when they are asked for."""
        return worded(self.variant)

    @cached_property
    def parts(self) -> tuple[PosedPart, ...]:
        return tuple(self._part(part, letter) for part, letter in part_letters(self.variant).items())

    def _part(self, part: str, letter: str) -> PosedPart:
        asked, key = self.variant.asked[part], self.variant.keys[part]
        kind = KINDS[asked.kind]
        choices = {letter: choice.text for letter, choice in zip(ascii_uppercase, asked.choices, strict=False)}
        sample = "" if choices else kind.sample(key, asked)
        return PosedPart(part, letter, asked.kind, self.words.asks[part], kind.instruction(key, asked), sample, choices)

    @cached_property
    def solution(self) -> Mapping[str, SolvedPart]:
        solutions = self.words.solutions
        return {part: SolvedPart(solutions[part], *model_answer(self.words, part)) for part in solutions}
