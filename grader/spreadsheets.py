"""Writes tables so that a spreadsheet shows people's text as text and never runs it."""

import csv
import re
from collections.abc import Generator, Iterable, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_SIGNED_NUMBER = re.compile(r"[+-][\d.]+(?:[eE][+-]?\d+)?")
HEADING = {"bold": True, "font_color": "white", "bg_color": "#1f3a5f", "valign": "vcenter"}
TEXT = {"num_format": "@"}


def guarded(text: str) -> str:
    """The text, with an apostrophe in front if a spreadsheet would take it for a formula."""
    return f"'{text}" if text.startswith(_FORMULA_STARTS) and not _SIGNED_NUMBER.fullmatch(text) else text


def unguarded(text: str) -> str:
    """Undo `guarded`, which Moodle also applies to what it exports."""
    return text[1:] if text.startswith("'") and text.startswith(_FORMULA_STARTS, 1) else text


def write_csv(path: Path, rows: Iterable[Sequence[str]]) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        csv.writer(file).writerows(map(guarded, row) for row in rows)


@contextmanager
def workbook(path: Path) -> Generator[Any]:
    """An XlsxWriter workbook in which no string becomes a formula or a link."""
    import xlsxwriter

    book: Any = xlsxwriter.Workbook(path, {"strings_to_formulas": False, "strings_to_urls": False, "in_memory": True})
    book.set_properties({"created": datetime(2000, 1, 1)})  # the same content gives the same bytes
    yield book
    book.close()
