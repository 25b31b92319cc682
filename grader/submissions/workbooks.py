"""Reads the sheets of a workbook, as near as can be to what was typed in them."""

import io
import re
from collections.abc import Iterator
from datetime import date, time, timedelta
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import BadZipFile, ZipFile, is_zipfile

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from ...exercise.errors import InputError
from .cells import DateCell, FormulaCell, NumberCell
from .tables import MAX_BYTES, MAX_ROWS, Row, Table, cleaned, too_many_rows

MAX_UNPACKED_BYTES = 6 * MAX_BYTES
MAX_CELLS = 20_000_000
_ARITHMETIC = re.compile(r"(?:[\d.+\-*/^()% ]|(?<=\d)[eE])+")
_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"


def read_workbook(path: Path, data: bytes) -> tuple[Table, ...]:
    try:
        archive = ZipFile(io.BytesIO(data)) if is_zipfile(io.BytesIO(data)) else None
        if archive and sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(path, f"unpacks to over {MAX_UNPACKED_BYTES // 10**6} MB", "save it as CSV")
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        return tuple(
            Table(f"{path}[{name}]" if names[1:] else str(path), tuple(_rows(path, book, archive, name)))
            for name in names
        )
    except (CalamineError, BadZipFile, ParseError) as error:
        fix = "save it again as xlsx or CSV, with no password; unpack a zip of answer files and give the folder"
        raise InputError(path, f"is not a workbook that can be read ({error})", fix) from None


def _rows(path: Path, book: CalamineWorkbook, archive: ZipFile | None, name: str) -> Iterator[Row]:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    last_row, last_column = sheet.end or (0, 0)
    if last_row >= MAX_ROWS:
        raise too_many_rows(path)
    if last_row * last_column > MAX_CELLS:
        raise InputError(path, f"is over the limit of {MAX_CELLS:,} cells", "delete what lies outside the table")
    grid = [[_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)]
    for row, column, formula, width in _unseen(archive, name) if archive else ():
        grid.extend([] for _ in range(min(row, MAX_ROWS) + 1 - len(grid)))
        cells = grid[min(row, MAX_ROWS)]
        cells.extend([""] * (column + 1 - len(cells)))
        cells[column] = _restored(cells[column], formula, width)
    return (Row(number, tuple(cells)) for number, cells in enumerate(grid, 1) if any(cells))


def _text(value: object) -> str:
    match value:
        case str():
            return cleaned(value)
        case bool():
            return str(value).upper()
        case int() | float():
            # Spreadsheets keep 15 digits; the rest is binary noise, as in 42.9% = 0.42899999999999999.
            return NumberCell(f"{value:.15g}")
        case date() | time() | timedelta():
            return DateCell(value)
        case CellError():
            return value.value
        case _:
            return ""


def _restored(text: str, formula: str | None, width: int) -> str:
    if formula is None:
        return text.zfill(width) if text.isdigit() else text
    if _ARITHMETIC.fullmatch(formula):
        return formula
    return FormulaCell(text) if text or '""' in formula or not formula else f"={formula}"


def _unseen(archive: ZipFile, name: str) -> Iterator[tuple[int, int, str | None, int]]:
    """What calamine leaves out of an xlsx sheet, as (row, column, formula, width that zeros pad the number to).

    A typed =3/7 may be saved with no result at all, and the ID 0007 as 7 with the format 0000.
    """
    if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= set(archive.namelist()):
        return
    sheets = {sheet.get("name"): sheet.get(_RELATION) for sheet in _found(archive, "xl/workbook.xml", "sheet")}
    targets = {r.get("Id"): r.get("Target", "") for r in _found(archive, "xl/_rels/workbook.xml.rels", "Relationship")}
    member = "xl/" + targets.get(sheets.get(name), "").removeprefix("/xl/")
    formats = {f.get("numFmtId"): f.get("formatCode", "") for f in _found(archive, "xl/styles.xml", "numFmt")}
    codes = [formats.get(style.get("numFmtId"), "") for style in _found(archive, "xl/styles.xml", "cellXfs/{*}xf")]
    widths = {str(style): len(code) for style, code in enumerate(codes) if set(code) == {"0"}}
    if member not in archive.namelist() or not (widths or re.search(rb"[<:]f[ >]", archive.read(member))):
        return
    for cell in _found(archive, member, "c"):
        formula, width = cell.findtext("{*}f"), widths.get(cell.get("s", ""), 0)
        if (formula is not None or width) and (at := re.fullmatch(r"([A-Z]{1,3})(\d+)", cell.get("r", ""))):
            column = sum((ord(letter) - ord("@")) * 26**power for power, letter in enumerate(reversed(at[1])))
            yield int(at[2]) - 1, column - 1, formula, width


def _found(archive: ZipFile, member: str, tag: str) -> list[Element]:
    return fromstring(archive.read(member)).findall(".//{*}" + tag) if member in archive.namelist() else []
