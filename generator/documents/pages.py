"""What the layouts are given, in every format.

A `handout` is made without the secret fields of a paper, so that no layout can put an answer on it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from string import ascii_uppercase

from ...exercise.filenames import paper_stem
from ...exercise.paper import Paper, PaperPart, PaperSet, Question
from ...grader.answers.entries import entry_names
from ...notation import decimal_text
from ...typeset.escaping import one_line

_BOX_FOR_EACH_LABEL = ("counts", "vector")
_MOST_LINES = 24  # what one page can hold
_TALL_BOX = ("expression", "graph", "tree")


@dataclass(frozen=True, slots=True)
class Heading:
    """What is the same on every paper."""

    title: str
    course: str
    instructions: str  # Markdown
    paper_size: str
    practice: bool


@dataclass(frozen=True, slots=True)
class AskedPart:
    id: str
    letter: str
    points: str  # "2 points"
    ask: str  # Markdown, as are the instruction, the choices' texts and the boxes' labels
    instruction: str
    choices: tuple[tuple[str, str], ...]  # letter and text
    several: bool  # whether more than one choice may be ticked
    room: int  # lines to work in, outside the boxes
    boxes: tuple[str, ...]  # each box's label; none for choices, and an empty label for a derivation's wide box
    box_lines: int
    box_width: int  # mm
    pictured: bool  # whether the choices are pictures


@dataclass(frozen=True, slots=True)
class SolvedPart:
    id: str
    letter: str
    points: str
    ask: str
    choices: tuple[tuple[str, str], ...]
    pictured: bool
    solution: str
    answer: str  # Markdown


@dataclass(frozen=True, slots=True)
class ShownQuestion:
    number: int
    title: str
    points: str
    practice_code: str  # empty in an exam
    text: str
    parts: tuple[AskedPart | SolvedPart, ...]
    figures: Mapping[str, str]
    closing: str  # empty on a handout


@dataclass(frozen=True, slots=True)
class ShownPaper:
    number: int
    code: str
    name: str  # empty without a roster
    student_id: str  # empty, too, if the roster has only names
    points: str
    stem: str  # its file's name, before the suffix
    questions: tuple[ShownQuestion, ...]


@dataclass(frozen=True, slots=True)
class AnswerTable:
    """One question's answers: a row for each paper, with its code, its student if any, and a column for each part."""

    number: int
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]  # plain text


def heading(papers: PaperSet) -> Heading:
    return Heading(
        one_line(papers.title),
        one_line(papers.course),
        papers.instructions,
        papers.paper_size,
        papers.mode == "practice",
    )


def handout(paper: Paper) -> ShownPaper:
    def question(whole: Question) -> ShownQuestion:
        parts = tuple(_asked(whole.number, part) for part in whole.parts)
        wording = "".join(_wording(whole.text, parts)) if whole.figures else ""
        return _question(
            whole, parts, {name: svg for name, svg in whole.figures.items() if f"]({name})" in wording}, ""
        )

    return _paper(paper, tuple(map(question, paper.questions)))


def solved(paper: Paper) -> ShownPaper:
    questions = (
        _question(each, tuple(map(_solved, each.parts)), each.figures, each.closing) for each in paper.questions
    )
    return _paper(paper, tuple(questions))


def answer_tables(papers: Sequence[Paper]) -> Iterator[AnswerTable]:
    named = any(paper.student for paper in papers)
    owners = [(paper.code, _person(paper)[0])[: 1 + named] for paper in papers]
    for index, question in enumerate(papers[0].questions):
        columns = (*("Paper", "Student")[: 1 + named], *(f"({part.letter}) {part.id}" for part in question.parts))
        rows = (
            (*owner, *map(_brief, paper.questions[index].parts)) for owner, paper in zip(owners, papers, strict=True)
        )
        yield AnswerTable(question.number, one_line(question.title), columns, tuple(rows))


def people_and_titles(papers: PaperSet) -> Iterator[str]:
    """The plain text on the papers, which may be in any script."""
    yield from (papers.title, papers.course, *(question.title for question in papers.papers[0].questions))
    for paper in papers.papers:
        yield from _person(paper)


def _brief(part: PaperPart) -> str:
    """The answer as a student may type it, with the decimal beside a fraction, since a marker meets both."""
    if part.asked.kind == "derivation":
        return "see the solutions"
    if isinstance(key := part.key, Fraction) and part.asked.kind == "number" and key.denominator != 1:
        decimal = decimal_text(key, part.asked.digits or 6)
        if len(part.answer) > 40 and part.asked.digits:
            return f"≈ {decimal}"
        if "/" in part.answer:
            return f"{part.answer} {'=' if Fraction(decimal) == key else '≈'} {decimal}"
    return part.answer


def _person(paper: Paper) -> tuple[str, str]:
    name, student_id = (paper.student.name, paper.student.id) if paper.student else ("", "")
    return one_line(name), "" if student_id == name else one_line(student_id)


def _paper(paper: Paper, questions: tuple[ShownQuestion, ...]) -> ShownPaper:
    name, student_id = _person(paper)
    return ShownPaper(paper.number, paper.code, name, student_id, _points(paper.points), paper_stem(paper), questions)


def _question(
    whole: Question, parts: tuple[AskedPart | SolvedPart, ...], figures: Mapping[str, str], closing: str
) -> ShownQuestion:
    code = whole.practice_code or ""
    return ShownQuestion(
        whole.number, one_line(whole.title), _points(whole.points), code, whole.text, parts, figures, closing
    )


def _asked(number: int, part: PaperPart) -> AskedPart:
    """A box's size follows from the kind of answer alone, so that it tells nothing of the answer."""
    kind, room = part.asked.kind, min(part.room, _MOST_LINES)
    boxes, lines, width = (f"Answer to {number}({part.letter})",), 1, 64
    if part.asked.choices:
        boxes = ()
    elif kind == "derivation":
        boxes, lines, width, room = ("",), max(room, 4), 158, 0
    elif kind in _TALL_BOX:
        lines, width = 2, 110
    elif kind in _BOX_FOR_EACH_LABEL and part.asked.labels:
        boxes, width = entry_names(part.asked.labels).shown, 28
    return AskedPart(
        id=part.id,
        letter=part.letter,
        points=_points(part.points),
        ask=part.ask,
        instruction=part.instruction,
        choices=_choices(part),
        several=kind == "choices",
        room=room,
        boxes=boxes,
        box_lines=lines,
        box_width=width,
        pictured=_pictured(part),
    )


def _solved(part: PaperPart) -> SolvedPart:
    points, choices = _points(part.points), _choices(part)
    return SolvedPart(
        part.id, part.letter, points, part.ask, choices, _pictured(part), part.solution, part.shown_answer
    )


def _pictured(part: PaperPart) -> bool:
    return any("![" in choice.text for choice in part.asked.choices)


def _choices(part: PaperPart) -> tuple[tuple[str, str], ...]:
    return tuple((ascii_uppercase[index], choice.text) for index, choice in enumerate(part.asked.choices))


def _wording(text: str, parts: tuple[AskedPart, ...]) -> Iterator[str]:
    yield text
    for part in parts:
        yield from (part.ask, part.instruction, *part.boxes, *(text for _, text in part.choices))


def _points(points: Fraction) -> str:
    return f"{round(float(points), 2):g} point{'s' * (points != 1)}"
