"""Finds the student and the paper that were meant, and never guesses."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches

from ...exercise.codes import ALPHABET, is_valid, tidy
from ...exercise.key import KeyPaper
from ...exercise.paper import Student
from ..submissions.tables import folded

_MOST_SEARCHES = 20  # each looks through every code, and a file from another build would need one for each row


def _aliases(student: Student) -> Iterator[tuple[str, str]]:
    """What a student may go by, the surest first."""
    details = [(field, folded(text)) for field, text in student.details if field != "section"]
    identity = folded(student.id)
    yield from details
    yield "identity", identity
    for text in (identity, *(text for field, text in details if field != "canvas")):
        yield "any", text.lstrip("0") if text.isdigit() else text  # spreadsheets drop an ID's leading zeros
    yield "name", " ".join(sorted(re.findall(r"[^\s,.]+", folded(student.name))))


class Register:
    """The class, where there is a roster."""

    def __init__(self, students: Sequence[Student]) -> None:
        self.students = students
        self._index: dict[tuple[str, str], dict[Student, None]] = {}
        for student in students:
            for alias in _aliases(student):
                self._index.setdefault(alias, {})[student] = None

    def find(self, typed: Student, likely: Student | None = None) -> Student | None:
        """The one student that this can be. Between namesakes, only `likely` can settle it."""
        own = {field: folded(text).lstrip("0") for field, text in typed.details if field != "section"}
        for alias in _aliases(typed) if self._index else ():
            found = list(self._index.get(alias, ()))
            if alias[0] == "name":
                found = [s for s in found if all(own.get(f) in (None, folded(t).lstrip("0")) for f, t in s.details)]
            if len(found) == 1:
                return found[0]
            if likely in found:
                return likely
        return None


class Codes:
    """The papers of a build, by code."""

    def __init__(self, papers: Mapping[str, KeyPaper]) -> None:
        self._papers = papers
        self._searches = 0

    def find(self, typed: str) -> tuple[KeyPaper, int | None] | None:
        """The paper, and the question's number if the code is one question's."""
        if paper := self._papers.get(typed) or self._papers.get(tidy(typed)):
            return paper, None
        code, _, number = typed.rpartition("-")
        if re.fullmatch("[0-9]{1,3}", number) and (paper := self._papers.get(tidy(code))):
            return (paper, int(number)) if 0 < int(number) <= len(paper.questions) else None
        return None

    def advice(self, typed: str) -> str:
        code = tidy(re.sub(r"(?<=\w{5})-\d{1,2}$", "", typed))[:20]
        near = sorted({slip for slip in _slips(code) if slip in self._papers})
        if not near and (searches := self._searches) < _MOST_SEARCHES:
            self._searches = searches + 1
            near = get_close_matches(code, self._papers, n=1, cutoff=0.5)
        if is_valid(code) or not near:
            return "it may be from another build" + (f", or the nearest is {near[0]}" if near else "")
        return f"the nearest is {' or '.join(near)}"


def _slips(code: str) -> Iterator[str]:
    """Every text that one character changed, added, dropped or swapped would give."""
    for at in range(len(code) + 1):
        yield code[:at] + code[at + 1 :]
        yield code[:at] + code[at : at + 2][::-1] + code[at + 2 :]
        for character in ALPHABET:
            yield code[:at] + character + code[at + 1 :]
            yield code[:at] + character + code[at:]
