"""key.json, the record of a build. It holds all that marking needs, so that papers outlive their bank."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from ..solver import Value
from .errors import InputError
from .formulas import constant
from .mistakes import Catalogue
from .paper import Mode, Student
from .problem import Problem, read_problem
from .source import Source, Written
from .variant import Variant, variant_of

FORMAT = 1
KEY_FILE = Path("instructor", "key.json")


class KeyPart(Struct, frozen=True, gc=False):
    id: str
    answer: str
    digits: int | None  # None: exact only
    points: str  # a fraction, kept exact


class KeyQuestion(Struct, frozen=True, gc=False):
    problem: str
    given: dict[str, int | str]
    parts: tuple[KeyPart, ...]
    practice_code: str | None = None


class KeyPaper(Struct, frozen=True, gc=False):
    code: str
    student: Student | None
    questions: tuple[KeyQuestion, ...]


class KeyFile(Struct, frozen=True):
    format: int
    id: str
    seed: str
    title: str
    course: str
    mode: Mode
    paper_size: Literal["a4", "letter"]
    formats: tuple[str, ...]  # what was built from it
    notation: dict[str, str]
    credits: dict[str, str]
    examples: tuple[str | None, ...]  # by question: the example that every paper has, if any
    set: str  # the set, its problems and the catalogue of mistakes, as their files stood
    problems: dict[str, str]
    mistakes: tuple[str, ...]
    papers: tuple[KeyPaper, ...]


class _Heading(Struct):
    format: int


def stored(variant: Variant) -> dict[str, int | str]:
    """The givens for a key: whole numbers as numbers, and the rest in the expression language."""
    return {name: int(text) if text.isdecimal() and len(text) < 16 else text for name, text in variant.spelled.items()}


@dataclass(frozen=True)
class Key:
    path: Path
    file: KeyFile
    corrected: Mapping[str, Problem] = field(default_factory=dict[str, Problem])  # used in place of the snapshots

    @property
    def papers(self) -> tuple[KeyPaper, ...]:
        return self.file.papers

    @cached_property
    def credits(self) -> Mapping[str, Fraction]:
        return {verdict: Fraction(share) for verdict, share in self.file.credits.items()}

    @cached_property
    def problems(self) -> Mapping[str, Problem]:
        catalogue = Catalogue(tuple(Source(f"{self.path} (mistakes)", text) for text in self.file.mistakes))
        sources = {name: Source(f"{self.path} ({name})", text) for name, text in self.file.problems.items()}
        return {name: self.corrected.get(name) or read_problem(source, catalogue) for name, source in sources.items()}

    def variant(self, question: KeyQuestion) -> Variant:
        problem = self.problems[question.problem]
        if missing := [name for name in problem.givens if name not in question.given]:
            raise problem.file.id.fault(f"the papers were drawn without '{missing[0]}'", "define it under `let`")
        given = {name: self._value(question.given[name]) for name in problem.givens}
        digits = {part.id: part.digits for part in question.parts}
        return variant_of(problem, given, tuple(sorted(self.file.notation.items())), digits)

    def _value(self, given: int | str) -> Value:
        return Fraction(given) if isinstance(given, int) else constant(Written.at(given, str(self.path)))


def load_key(folder: Path | str) -> Key:
    """The key of a build, given its folder, its instructor folder or the file."""
    folder = Path(folder)
    path = next((p for p in (folder / KEY_FILE, folder / KEY_FILE.name, folder) if p.is_file()), None)
    if path is None:
        raise InputError(folder, f"holds no {KEY_FILE}", "give the folder that `betabank build --out` wrote")
    data = path.read_bytes()
    try:
        if (found := msgspec.json.decode(data, type=_Heading).format) > FORMAT:
            raise InputError(path, f"is in format {found}, from a newer betabank", "upgrade betabank")
        file = msgspec.json.decode(data, type=KeyFile)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise InputError(
            path, f"is not a whole key ({error})", "restore the file that `betabank build` wrote"
        ) from None
    if lost := {question.problem for paper in file.papers for question in paper.questions} - set(file.problems):
        raise InputError(path, f"has lost the problem {min(lost)}", "restore the file that `betabank build` wrote")
    return Key(path, file)


def write_key(file: KeyFile, folder: Path) -> None:
    (folder / KEY_FILE).parent.mkdir(parents=True, exist_ok=True)
    (folder / KEY_FILE).write_bytes(msgspec.json.format(msgspec.json.encode(file), indent=1) + b"\n")
