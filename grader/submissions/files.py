"""Reads any mix of files and folders into submissions, and accounts for what is left out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from ...exercise.errors import InputError, nearest
from . import grids, quizzes
from .columns import Columns, Renaming, slot_named
from .fill_in import fill_in, is_fill_in
from .model import Notice, Slot, Submission, Topic, unmarked
from .tables import HEADER_WITHIN, Row, Table, decoded, folded, read_bytes, read_tables

_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")


def read_submissions(
    paths: Sequence[Path], slots: Sequence[Slot], columns: Mapping[str, str]
) -> tuple[list[Submission], list[Notice]]:
    """Every attempt in the files, in the order given. `columns` renames headings before they are matched."""
    reader = _Reader(slots, Renaming(columns))
    found: list[Submission | Notice] = []
    for path in dict.fromkeys(paths):
        found += reader.folder(path) if path.is_dir() else reader.file(path)
    if unused := reader.renaming.unused(reader.headings):
        raise InputError("--map", f"no file has the column '{unused[0]}'", nearest(unused[0], reader.headings))
    return [one for one in found if isinstance(one, Submission)], [one for one in found if isinstance(one, Notice)]


class _Reader:
    def __init__(self, slots: Sequence[Slot], renaming: Renaming) -> None:
        self.slots, self.renaming = slots, renaming
        self.headings: set[str] = set()

    def folder(self, folder: Path) -> Iterator[Submission | Notice]:
        """One student's broken file is reported, and the others are read."""
        files = [path for path in sorted(folder.rglob("*")) if path.is_file()]
        files = [p for p in files if not any(part.startswith((".", "~$")) for part in p.relative_to(folder).parts)]
        readable = [path for path in files if path.suffix.lower() in (".txt", *_TABLE_SUFFIXES)]
        if not readable:
            raise InputError(folder, "holds no .txt, CSV or spreadsheet file", "give the folder of students' answers")
        for path in readable:
            try:
                yield from list(self.file(path))
            except InputError as error:
                yield unmarked(error.place, None, error.trouble, error.fix)
        # A paper that lies beside its fill-in file is not an answer.
        stems = {path.with_suffix("") for path in readable}
        for path in files:
            if path.with_suffix("") not in stems:
                yield Notice(
                    Topic.CHECK, str(path), "this kind of file is not read", "if it holds answers, type them in"
                )

    def file(self, path: Path) -> Iterator[Submission | Notice]:
        if path.suffix.lower() in (".txt", ".md") and is_fill_in(text := decoded(path, read_bytes(path))):
            yield from fill_in(path, text, self.slots)
            return
        headers = [(table, self._header(table)) for table in read_tables(path)]
        if not any(header for _, header in headers):
            trouble = f"none of the first {HEADER_WITHIN} rows has a heading for the student or the paper's code"
            labels = ", ".join(slot.label for slot in self.slots[:2])
            fix = f"head the columns student, paper, {labels}, ..., or name one with --map 'HEADING=paper'"
            raise InputError(path, trouble, fix)
        refusals: list[InputError] = []
        for table, header in headers:
            try:
                if header is None:
                    raise InputError(table.source, "the sheet has no heading for the student or the paper's code", "")
                yield from list(self._table(table, header))
            except InputError as error:
                refusals.append(error)
        if len(refusals) == len(headers):
            raise next(error for error in refusals if error.fix)
        for error in refusals:
            yield Notice(
                Topic.CHECK if error.fix else Topic.IGNORED, error.place, f"not read: {error.trouble}", error.fix
            )

    def _header(self, table: Table) -> Row | None:
        """The row that names the most columns that we know; of equals the last, since titles come first."""
        best: tuple[int, Row] | None = None
        for row in table.rows[:HEADER_WITHIN]:
            columns = Columns.of(self.renaming.applied(row.cells))
            if columns.person.identifying or "paper" in columns.roles:
                known = len(columns.roles) + len(columns.person.fields)
                known += sum(len(text) > 2 and slot_named(text, self.slots) is not None for text in columns.header)
                if best is None or known > best[0] or (known == best[0] and len(row.cells) > len(best[1].cells)):
                    best = known, row
        return best[1] if best else None

    def _table(self, table: Table, header: Row) -> Iterator[Submission | Notice]:
        self.headings.update(header.cells)
        columns, place = Columns.of(self.renaming.applied(header.cells)), table.place(header)
        repeated = tuple(map(folded, header.cells[:3]))
        body = [r for r in table.rows if r.number > header.number and tuple(map(folded, r.cells[:3])) != repeated]
        if not body:
            raise InputError(place, "has headings but no answers", "export it again once students have answered")
        rows: list[Row] = []
        for row in _aligned(table, columns, body):
            if isinstance(row, Notice):
                yield row
            else:
                rows.append(row)
        if quizzes.is_moodle(columns):
            yield from quizzes.moodle(table, place, columns, rows)
        elif quizzes.is_canvas(columns):
            yield from quizzes.canvas(table, place, columns, rows)
        elif "answer" in columns.roles and {"part", "question"} & columns.roles.keys():
            yield from grids.row_per_answer(table, columns, rows, self.slots)
        else:
            yield from grids.column_per_part(table, place, columns, rows, self.slots)


def _aligned(table: Table, columns: Columns, rows: Sequence[Row]) -> Iterator[Row | Notice]:
    """The rows whose cells are sure to lie under their headings. A stray separator would shift every later answer."""
    width = len(columns.header)
    while width and not columns.header[width - 1]:
        width -= 1
    lengths = Counter(len(row.cells) for row in rows)
    padded = len(lengths) == 1 and len(rows) > 1 and not any(any(row.cells[width:]) for row in rows)
    widest = max(lengths) if padded else len(columns.header)
    for row in rows:
        if table.separator and len(row.cells) > len(columns.header):
            row = Row(row.number, _rejoined(row.cells, table.separator))
        if table.separator and len(row.cells) > widest:
            trouble = f"has {len(row.cells)} cells under {width} headings"
            fix = f"put quotation marks round an answer that holds '{table.separator}'"
            yield unmarked(table.place(row), columns.person.student(row), trouble, fix)
            continue
        if table.separator and len(row.cells) < width and any(row.cells[2:]):
            trouble = f"has {len(row.cells)} cells under {width} headings, so the last are taken as blank"
            yield Notice(Topic.CHECK, table.place(row), trouble, "see that each answer is in its column")
        elif any(row.cells[width:]):
            yield Notice(Topic.CHECK, table.place(row), "has a cell under no heading, which is not read")
        yield row


def _rejoined(cells: Sequence[str], separator: str) -> tuple[str, ...]:
    """Mend `Beta(4, 5)` where it was typed into a CSV file without quotation marks."""
    whole: list[str] = []
    pieces: list[str] = []
    for cell in cells:
        pieces.append(cell)
        text = f"{separator} ".join(pieces)
        if sum(map(text.count, "([{")) <= sum(map(text.count, ")]}")):
            whole.append(text)
            pieces = []
    return (*whole, *pieces)
