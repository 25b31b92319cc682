"""Reads CSV, TSV, xlsx and ods files into rows of text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ...exercise.decoding import text_of
from ...exercise.errors import InputError
from ..spreadsheets import unguarded

MAX_BYTES = 50_000_000
MAX_ROWS = 500_000
HEADER_WITHIN = 20  # rows; title rows may come first
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAMPLE_LINES = 60
_INVISIBLE = dict.fromkeys([0x200B, 0xFEFF]) | {0xA0: " "}


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as an editor or a spreadsheet shows it
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True, slots=True)
class Table:
    source: str  # the file, and the sheet where there are several
    rows: tuple[Row, ...]  # none is empty
    separator: str = ""  # empty in a workbook

    def place(self, row: Row) -> str:
        return f"{self.source}:{row.number}"


def folded(text: str) -> str:
    """What is compared when case, spacing, width and the way that accents are stored make no difference."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def cleaned(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_INVISIBLE)
    return unguarded(text.strip())


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}", "check the file's name and folder") from None
    if len(data) > MAX_BYTES:
        raise InputError(path, f"is over the limit of {MAX_BYTES // 10**6} MB", "split it into several files")
    return data


def decoded(path: Path, data: bytes) -> str:
    if (text := text_of(data)) is None:
        raise InputError(path, "is not text in UTF-8, UTF-16 or Windows-1252", "save it as CSV UTF-8, or as xlsx")
    return re.sub(r"\r\n?", "\n", text).replace("\0", "")


def read_tables(path: Path) -> tuple[Table, ...]:
    """The file's table, or each visible sheet of a workbook that has anything in it."""
    data = read_bytes(path)
    if data.startswith(_WORKBOOK_STARTS):
        from .workbooks import read_workbook

        tables = read_workbook(path, data)
    else:
        tables = (delimited(path, decoded(path, data)),)
    if not (tables := tuple(table for table in tables if table.rows)):
        raise InputError(path, "is empty", "export or save it again")
    return tables


def too_many_rows(path: Path) -> InputError:
    return InputError(path, f"is over the limit of {MAX_ROWS:,} rows", "split it into several files")


def delimited(path: Path, text: str) -> Table:
    if text.count("\n") > MAX_ROWS:
        raise too_many_rows(path)
    lines = list(io.StringIO(text))
    sample = "".join(line for line in lines[:_SAMPLE_LINES] if line.strip())[:100_000]
    separator = _separator(sample)
    return Table(str(path), tuple(_records(path, lines, separator)), separator)


def _separator(sample: str) -> str:
    if ";" not in sample and "\t" not in sample:
        return ","  # there is nothing to detect, and the detector takes as long to import as a class takes to mark
    from clevercsv import Detector

    # Only the separator is taken from the guess: a backslash in an answer is LaTeX, never an escape.
    dialect = Detector().detect(sample.replace("\\", "").replace("'", ""), delimiters=[",", ";", "\t"])
    return (dialect and dialect.delimiter) or ","


def _records(path: Path, lines: list[str], separator: str) -> Iterator[Row]:
    csv.field_size_limit(MAX_BYTES)  # one student's essay must not stop the class
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    for record in reader:
        if reader.line_num > start + 1:
            try:
                list(
                    csv.reader(lines[start : reader.line_num], delimiter=separator, skipinitialspace=True, strict=True)
                )
            except csv.Error:
                trouble = "a quotation mark is never closed, so it swallows the rows below"
                raise InputError(f"{path}:{start + 1}", trouble, "close it or remove it") from None
        cells = tuple(map(cleaned, record))
        if any(cells) and not cells[0].startswith("```"):
            yield Row(start + 1, cells)
        start = reader.line_num
