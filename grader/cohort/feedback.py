"""Writes each student a sheet that holds their own work and nobody else's."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from string import ascii_uppercase

from ...exercise.filenames import safe_name
from ...exercise.variant import Variant
from ...exercise.wording import Worded, worded
from ...notation import Unreadable
from ...typeset.errors import TypesetError
from ...typeset.html import check_wording
from ...typeset.layouts import render
from ...typeset.pdf import require_fonts, to_pdf
from ...typeset.workers import across_cores, in_parallel
from ..answers import KINDS
from ..model_answers import model_answer
from ..reports.results import Answer, Results, Script, points_text
from ..submissions.model import Notice, Topic
from ..verdicts import Verdict
from .scheme import Scheme

_LONGEST_SHOWN = 3_000  # characters of an answer
_LONGEST_LINE = 400
_LONGEST_READING = 400
_AT_ONCE = 200  # sheets, whose sources are held in memory
_REMARKS = {
    "right": (Verdict.CORRECT.value, "Right."),
    "follows": (Verdict.FOLLOW_THROUGH.value, "Follows."),
    "wrong": (Verdict.INCORRECT.value, "Wrong."),
    "unread": (Verdict.INVALID.value, "Not read."),
    "words": (Verdict.BLANK.value, ""),
}


@dataclass(frozen=True, slots=True)
class SheetLine:
    """A line of a derivation."""

    number: int
    text: str
    verdict: str  # the one whose colour it takes
    remark: str
    note: str


@dataclass(frozen=True, slots=True)
class SheetPart:
    answer: Answer
    points: str
    ask: str  # this and the rest are Markdown
    choices: tuple[tuple[str, str], ...]
    reading: str
    solution: str
    key: str

    @property
    def lines(self) -> list[str]:
        return _cut(self.answer.typed, _LONGEST_SHOWN).split("\n")

    @property
    def working(self) -> list[SheetLine]:
        return [
            SheetLine(line.number, _cut(line.text, _LONGEST_LINE), *_REMARKS[line.status], line.note)
            for line in self.answer.lines
            if line.text.strip()
        ]


@dataclass(frozen=True, slots=True)
class SheetQuestion:
    number: int
    title: str
    points: str
    wording: Worded | None  # None if an LMS never showed it
    parts: tuple[SheetPart, ...]


@dataclass(frozen=True, slots=True)
class Sheet:
    path: Path  # of the PDF
    digest: str  # of the Typst source
    notice: Notice | None  # that the PDF lacks a font


def write_feedback(
    folder: Path, results: Results, scheme: Scheme, templates: Path | None, earlier: Mapping[str, Path]
) -> Iterator[Sheet]:
    """Write HTML and PDF for each student. `earlier` has the last run's PDFs by digest, to be copied if unchanged."""
    folder.mkdir()

    def drafted(index: int) -> tuple[str, str]:
        script = results.scripts[index]
        who = [script.name] if script.name == script.student_id else [script.name, script.student_id]
        stem = "-".join(filter(None, [f"{index + 1:03}", *map(safe_name, who if script.name else [script.paper])]))
        values = {
            "title": results.title,
            "paper_size": scheme.key.file.paper_size,
            "script": script,
            "total": _out_of(script.total, results.out_of),
            "questions": tuple(_questions(script, results, scheme)),
        }
        page = render("reports/feedback.html", templates, **values)
        (folder / f"{stem}.html").write_text(page, encoding="utf-8", errors="replace")
        return stem, render("reports/feedback.typ", templates, **values)

    def printed(job: tuple[str, str, Notice | None]) -> Sheet:
        stem, source, notice = job
        sheet = Sheet(folder / f"{stem}.pdf", sha256(source.encode()).hexdigest(), notice)
        same = earlier.get(sheet.digest)
        sheet.path.write_bytes(same.read_bytes() if same else to_pdf(source, templates=templates))
        return sheet

    everyone = range(len(results.scripts))
    for batch in (everyone[start : start + _AT_ONCE] for start in everyone[::_AT_ONCE]):
        drafts = zip(batch, across_cores(drafted, batch), strict=True)
        yield from in_parallel(printed, ((*draft, _lacking(results.scripts[n], draft[0])) for n, draft in drafts))


def _cut(text: str, most: int) -> str:
    return text[:most] + "…" * (len(text) > most)


def _lacking(script: Script, stem: str) -> Notice | None:
    try:
        require_fonts([script.name, script.student_id, *(a.typed[:_LONGEST_SHOWN] for a in script.answers)])
    except TypesetError as error:
        fix = "install a font that has it, such as Noto, or hand out the HTML sheet"
        return Notice(Topic.CHECK, f"feedback/{stem}.pdf", error.trouble, fix, script.student_id)
    return None


def _out_of(earned: Fraction, most: Fraction) -> str:
    return f"{points_text(earned)} / {points_text(most)}" if most else "not counted"


def _questions(script: Script, results: Results, scheme: Scheme) -> Iterator[SheetQuestion]:
    for (number, code), group in groupby(script.answers, lambda answer: (answer.slot.question, answer.paper)):
        answers = list(group)
        earned = sum((answer.points for answer in answers), Fraction())
        points = _out_of(earned, sum((results.points[answer.slot] for answer in answers), Fraction()))
        wording = worded(scheme.variant(scheme.papers[code], number)) if code else None
        parts = tuple(_part(answer, results, wording) for answer in answers) if wording else ()
        yield SheetQuestion(number, results.titles[number], points, wording, parts)


def _part(answer: Answer, results: Results, wording: Worded) -> SheetPart:
    variant, part = wording.variant, answer.slot.part
    asked = variant.asked[part]
    return SheetPart(
        answer,
        _out_of(answer.points, results.points[answer.slot]),
        wording.asks[part],
        tuple(zip(ascii_uppercase, (choice.text for choice in asked.choices), strict=False)),
        _reading(answer, variant),
        wording.solutions[part],
        model_answer(wording, part)[1],
    )


def _reading(answer: Answer, variant: Variant) -> str:
    asked = variant.asked[answer.slot.part]
    if answer.verdict in (Verdict.BLANK, Verdict.INVALID):
        return ""
    # An answer that the instructor accepted may have no reading, and a sprawling one is better left as typed.
    with suppress(Unreadable, TypesetError):
        latex = KINDS[asked.kind].read(answer.read_as or answer.typed, asked).latex
        if 0 < len(latex) <= _LONGEST_READING:
            check_wording(reading := f"${latex.strip()}$")
            return reading
    return ""
