"""The results as one formatted workbook."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from ..spreadsheets import HEADING, TEXT, workbook
from ..verdicts import Verdict
from . import tables
from .results import Results
from .statistics import Statistics

# Beyond this the sheet of answers would take longer to write than the class takes to mark. answers.csv has them all.
MOST_ANSWERS = 20_000
type _Cell = str | Fraction | float | None
_WIDTHS = {
    "student": 24,
    "name": 24,
    "answer": 22,
    "key": 18,
    "suggestion": 22,
    "mistake": 30,
    "place": 36,
    "verdict": 15,
    "topic": 17,
    "part": 15,
    "parts": 30,
    "paper": 12,
}
_PROSE = {"feedback", "reason", "trouble", "fix", "students"}
_NUMBER_FORMATS = {"percent": "0%", "facility": "0%", "discrimination": "0.00"}


def write_workbook(path: Path, results: Results, statistics: Statistics) -> None:
    with workbook(path) as book:
        marks = _sheet(book, "Marks", _marks(results))
        short = book.add_format({"bg_color": "#fde8e4"})
        for column, points in enumerate(results.points.values(), 5):
            rule = {"type": "cell", "criteria": "<", "value": float(points), "format": short}
            marks.conditional_format(1, column, len(results.scripts), column, rule)
        _sheet(book, "Parts", _parts(statistics))
        _sheet(book, "Mistakes", _mistakes(statistics))
        _sheet(book, "Review", tables.review(results))
        _sheet(book, "Notices", tables.notices(results))
        if len(results.scripts) * len(results.points) <= MOST_ANSWERS:
            _sheet(book, "Answers", tables.answers(results))


def _marks(results: Results) -> Iterator[Sequence[_Cell]]:
    yield ["student", "name", "paper", "total", "percent", *(slot.label for slot in results.points)]
    out_of = float(results.out_of)
    for script in results.scripts:
        share = float(script.total) / out_of if out_of else None
        yield [script.student_id, script.name, script.paper, script.total, share, *(a.points for a in script.answers)]


def _parts(statistics: Statistics) -> Iterator[Sequence[_Cell]]:
    yield ["part", "points", "facility", "discrimination", *(verdict.value for verdict in Verdict)]
    for part in statistics.parts:
        yield [part.slot.label, part.points, part.facility, part.discrimination, *(part.verdicts[v] for v in Verdict)]


def _mistakes(statistics: Statistics) -> Iterator[Sequence[_Cell]]:
    yield ["mistake", "name", "made by", "answers", "parts", "feedback"]
    for count in statistics.mistakes:
        mistake = count.mistake
        yield [mistake.id, mistake.name, count.students, count.answers, ", ".join(count.parts), mistake.feedback]


def _sheet(book: Any, name: str, rows: Iterable[Sequence[_Cell]]) -> Any:
    header, *body = rows
    sheet = book.add_worksheet(name)
    for column, title in enumerate(map(str, header)):
        style: dict[str, object] = {"valign": "top"}
        is_text = not body or isinstance(body[0][column], str)
        # Numbers against the right edge would run into the text beside them: 1 and 5/16 as one and five sixteenths.
        side = {"align": "left" if is_text else "center"}
        if is_text:
            style |= TEXT | {"text_wrap": title in _PROSE}
        else:
            style |= {"num_format": _NUMBER_FORMATS.get(title, "General"), "bold": title == "total"}
        width = 60 if title in _PROSE else _WIDTHS.get(title, max(9, len(title) + 4))
        sheet.set_column(column, column, width, book.add_format(style | side))
        sheet.write_string(0, column, title, book.add_format(HEADING | side))
    for number, row in enumerate(body, 1):
        for column, cell in enumerate(row):
            if isinstance(cell, str):
                # XlsxWriter passes text of the shape <r>...</r> into the file as markup.
                sheet.write_string(number, column, f"{cell} " if cell.endswith("</r>") else cell)
            elif cell is not None:
                sheet.write_number(number, column, float(cell))
    sheet.set_row(0, 22)
    sheet.freeze_panes(1, 1)
    sheet.autofilter(0, 0, len(body), len(header) - 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)
    return sheet
