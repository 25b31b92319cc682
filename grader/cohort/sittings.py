"""Ties each submission to its student and to the variants that it answers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ...exercise.codes import tidy
from ...exercise.errors import nearest
from ...exercise.key import KeyPaper
from ...exercise.paper import Student
from ...exercise.source import Written
from ..lms_boxes import answers_from
from ..submissions.cells import UnsplitCell
from ..submissions.model import Item, Notice, Submission, Topic, unmarked
from ..submissions.tables import folded
from .decisions import DecisionsFile
from .register import Codes, Register
from .scheme import Scheme


@dataclass(frozen=True, slots=True)
class Response:
    """Answers to one variant, by part."""

    paper: KeyPaper
    question: int
    answers: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Sitting:
    submission: Submission
    student: Student | None
    is_known: bool  # false if there is a roster and the student is not on it
    paper: str  # empty if each question names its own
    responses: tuple[Response, ...]


class _Unsure(Exception):
    """The paper that was sat is not certain. Holds the trouble and the repair."""


class Seating:
    def __init__(self, scheme: Scheme, decisions: DecisionsFile, roster: Sequence[Student]) -> None:
        self._scheme = scheme
        papers = scheme.key.papers
        self._codes = Codes(scheme.papers)
        self._register = Register(roster or [paper.student for paper in papers if paper.student])
        named = ((paper, paper.student) for paper in papers if paper.student)
        self._owners = {paper.code: (self._register.find(s) if roster else s) or s for paper, s in named}
        self._own_papers = {student: code for code, student in self._owners.items()}
        self._papers = {folded(name): (name, self._checked_code(code)) for name, code in decisions.papers.items()}
        self._students = {folded(name): (name, self._checked_student(to)) for name, to in decisions.students.items()}
        self._used: set[Written] = set()
        self._seen: set[Student] = set()

    def _checked_code(self, code: Written) -> str:
        if self._codes.find(code) is None:
            raise code.fault(f"no paper has the code '{code}'", self._codes.advice(code))
        return code

    def _checked_student(self, name: Written) -> Student:
        typed, students = Student(str(name), str(name)), self._register.students
        if (found := self._register.find(typed) if students else typed) is None:
            raise name.fault(f"'{name}' is not in the roster", nearest(name, [student.id for student in students]))
        return found

    def seat(self, submission: Submission) -> Iterator[Sitting | Notice]:
        student, is_known = self._student(submission)
        if student:
            self._seen.add(student)
        try:
            if submission.items:
                paper, responses = "", self._from_items(submission.items)
            else:
                found, question = self._paper(submission, student, is_known)
                paper = found.code if question is None else ""
                responses = self._from_answers(submission.answers, found, question)
                if student is None and (student := self._owners.get(found.code)):
                    self._seen.add(student)
        except _Unsure as doubt:
            yield unmarked(submission.place, student, *doubt.args)
            return
        if student and not is_known:
            owner = self._owners.get(paper)
            whose = f" (the paper is {owner.id}'s)" if owner else ""
            fix = f'say who it is in the decisions file: students: {{"{student.id}": "{owner.id if owner else "ID"}"}}'
            trouble = f"is not in the roster{whose}; marked, but left out of the gradebooks"
            yield Notice(Topic.UNKNOWN, submission.place, trouble, fix, student.id)
        yield Sitting(submission, student, is_known, paper, responses)

    def _student(self, submission: Submission) -> tuple[Student | None, bool]:
        if (typed := submission.student) is None:
            return None, True
        if decided := self._students.get(folded(typed.id)):
            self._used.add(decided[0])
            return decided[1], True
        found = self._register.find(typed, self._owners.get(tidy(submission.code)) if self._owners else None)
        return found or typed, found is not None or not self._register.students

    def _decided_code(self, *names: str) -> str | None:
        for name in names if self._papers else ():
            if decided := self._papers.get(folded(name)):
                self._used.add(decided[0])
                return decided[1]
        return None

    def _paper(self, submission: Submission, student: Student | None, is_known: bool) -> tuple[KeyPaper, int | None]:
        typed, own = submission.code, self._own_papers.get(student) if student else None
        names = [person.id for person in (student, submission.student) if person]
        decided = self._decided_code(*names, typed)
        found = self._codes.find(decided or typed or own or "")
        if found and (decided or not is_known or not student or self._owners.get(found[0].code, student) == student):
            return found
        entry = f'papers: {{"{student.id if student else typed}": CODE}}'
        fix = f"look at the paper, then correct the file or write in the decisions file: {entry}"
        theirs = f"{student.id} was given {own}" if student and own else ""
        if found:
            raise _Unsure(f"paper {found[0].code} is {self._owners[found[0].code].id}'s; {theirs}".rstrip("; "), fix)
        if not typed:
            raise _Unsure("there is no paper code", fix)
        raise _Unsure(f"no paper has the code '{typed[:40]}'; {theirs or self._codes.advice(typed)}", fix)

    def _from_answers(self, answers: Mapping[str, str], paper: KeyPaper, only: int | None) -> tuple[Response, ...]:
        by_question: dict[int, dict[str, str]] = {}
        for label, text in answers.items():
            slot = self._scheme.slots[label]
            by_question.setdefault(slot.question, {})[slot.part] = text
        if only and any(any(parts.values()) for number, parts in by_question.items() if number != only):
            fix = f"if they are all from one paper, give its code alone: {paper.code}"
            raise _Unsure(f"the code is for question {only}, but other questions are answered", fix)
        return tuple(Response(paper, n, parts) for n, parts in by_question.items() if only in (None, n))

    def _from_items(self, items: Sequence[Item]) -> tuple[Response, ...]:
        """Parts that an LMS asked one at a time are put together, if they are of one variant, for follow-through."""
        taken: dict[tuple[int, str], tuple[KeyPaper, str]] = {}
        for item in items:
            paper, number = self._codes.find(self._decided_code(item.code) or item.code) or (None, None)
            if paper is None or number is None:
                entry = f'papers: {{"{item.code}": CODE-1}}'
                fix = f"grade against the build that the quiz came from, or write in the decisions file: {entry}"
                raise _Unsure(f"this build has no variant '{item.code}'", fix)
            for part, text in self._parts(item, paper, number).items():
                _, other = taken.get((number, part), (paper, ""))
                if not other or (text and isinstance(other, UnsplitCell)):
                    taken[number, part] = paper, text
                elif text and not isinstance(text, UnsplitCell):
                    raise _Unsure(f"{number}.{part} is answered twice", "have the quiz draw each problem only once")
        responses: dict[tuple[str, int], tuple[KeyPaper, dict[str, str]]] = {}
        for (number, part), (paper, text) in taken.items():
            responses.setdefault((paper.code, number), (paper, {}))[1][part] = text
        return tuple(Response(paper, number, answers) for (_, number), (paper, answers) in responses.items())

    def _parts(self, item: Item, paper: KeyPaper, number: int) -> Mapping[str, str]:
        variant = self._scheme.as_issued(paper, number)
        try:
            return answers_from(variant, item.lms, item.text, item.boxes)
        except ValueError:
            return dict.fromkeys(variant.problem.parts, UnsplitCell(" | ".join(item.boxes)) if any(item.boxes) else "")

    def leftovers(self, notices: Sequence[Notice]) -> Iterator[Notice]:
        """Once all are seated: who handed nothing in, and which decisions were not needed."""
        refused = {notice.student for notice in notices if notice.topic == Topic.UNMARKED}
        for student in self._register.students:
            if student not in self._seen and student.id not in refused:
                paper = f" for paper {self._own_papers[student]}" if student in self._own_papers else ""
                yield Notice(Topic.MISSING, "roster", f"no answers{paper}; left out of the marks", "", student.id)
        for name, _ in (*self._papers.values(), *self._students.values()):
            if name not in self._used:
                yield Notice(Topic.STALE, name.place, f"no submission has '{name}'", "correct the line or delete it")
