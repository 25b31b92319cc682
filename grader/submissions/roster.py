"""Reads a class list: one name a line, a table, or an export from Canvas or Moodle."""

from collections.abc import Iterator
from pathlib import Path

from ...exercise.errors import InputError
from ...exercise.paper import Student
from .people import PersonColumns
from .tables import HEADER_WITHIN, Row, Table, folded, read_tables

# Rows of a Canvas gradebook that are not people.
_NOT_STUDENTS = {"points possible", "student, test", "test student"}
_CANVAS_IDS = ("canvas", "number", "login")


def read_roster(path: Path) -> tuple[Student, ...]:
    """The students in a roster, in its order. IDs are text, so they keep their leading zeros."""
    tables = read_tables(path)
    table, header = next(((table, row) for table in tables if (row := _header(table))), (tables[0], None))
    seen: dict[str, Row] = {}
    students: list[Student] = []
    for row, student in _headed(table, header) if header else _listed(table):
        if folded(student.name) in _NOT_STUDENTS:
            continue
        if (first := seen.setdefault(folded(student.id), row)) is not row:
            fix = "remove one of them; if they are two people, give the roster the columns `id` and `name`"
            raise InputError(table.place(row), f"'{student.id}' is also on line {first.number}", fix)
        students.append(student)
    if not students:
        raise InputError(path, "lists no students", "put one student on each line")
    return tuple(students)


def _header(table: Table) -> Row | None:
    """The row that names the most identifying columns; of equals the last, since titles come first."""
    found = [(row, PersonColumns.among(row.cells)) for row in table.rows[:HEADER_WITHIN]]
    scored = [(len(columns.fields), row) for row, columns in found if columns.identifying]
    return max(scored, key=lambda pair: (pair[0], pair[1].number))[1] if scored else None


def _headed(table: Table, header: Row) -> Iterator[tuple[Row, Student]]:
    columns = PersonColumns.among(header.cells)
    for row in table.rows:
        if row.number <= header.number or row.cells == header.cells:
            continue
        if any(row.cells[len(header.cells) :]):
            if len(header.cells) > 1:
                fix = 'put quotation marks round a name that holds a comma: "Lee, Ann"'
                raise InputError(table.place(row), "has more cells than there are headings", fix)
            row = Row(row.number, (", ".join(filter(None, row.cells)),))
        if "canvas" in columns.fields and not any(row.cell(columns.fields.get(field)) for field in _CANVAS_IDS):
            continue  # Points Possible, in whatever language
        if student := columns.student(row):
            yield row, student


def _has_id(row: Row) -> bool:
    return any(character.isdigit() or character == "@" for cell in row.cells for character in cell)


def _listed(table: Table) -> Iterator[tuple[Row, Student]]:
    """With no headings, a cell with an @ is an address, one with a digit is an ID, and the rest is the name."""
    rows = [row for row in table.rows if not row.cells[0].startswith("# ")]
    if rows[2:] and not _has_id(first := rows[0]) and all(map(_has_id, rows[1:])):
        fix = "delete it if it is a title; if it holds headings, call them id, name and email"
        raise InputError(table.place(first), "is the only line with no ID, so it may not be a student", fix)
    for row in rows:
        cells = [" ".join(cell.split()) for cell in row.cells if cell]
        if len(cells) > 4:
            fix = "name the columns in a first row: id, name, email"
            raise InputError(table.place(row), "has no heading that says which column holds the students", fix)
        words = [cell for cell in cells if cell.split() == [cell]]
        email = next((word for word in words if "@" in word[1:]), "")
        number = next((word for word in words if word != email and any(map(str.isdigit, word))), "")
        name = ", ".join(cell for cell in cells if cell not in (email, number))
        identity = number or email or name
        yield row, Student(identity, name or identity, (("email", email),) if email else ())
