"""Tells who a row is about, from the columns that rosters, LMSs and forms use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...exercise.paper import Student
from .tables import Row, folded

# The fields of Student.details, each with the headings that it goes by.
_HEADINGS = {
    "number": "student id, student number, student no, id number, sis user id, sis id, matriculation number, "
    "candidate number, org defined id, sid, matrikelnummer",
    "student": "student, students",
    "id": "id, user id",
    "name": "name, names, full name, student name, your name, display name",
    "first": "first name, given name, forename, first, vorname, prénom",
    "last": "last name, surname, family name, last, nachname, nom de famille",
    "email": "email, email address, mail, student email, e-mail-adresse, adresse de courriel",
    "login": "sis login id, login, login id, username, netid",
    "section": "section, section names, group, groups",
}
_CANVAS_ONLY = {"sisuserid", "sisloginid", "sisid", "sectionid", "sectionids"}


def heading(text: str) -> str:
    """A column's name with only its letters and digits, so that `Student_ID ` is `student id`."""
    return re.sub(r"[\W_]+", "", folded(text))


_FIELDS = {heading(name): field for field, names in _HEADINGS.items() for name in names.split(",")}


@dataclass(frozen=True, slots=True)
class PersonColumns:
    fields: dict[str, int]

    @classmethod
    def among(cls, header: Sequence[str]) -> PersonColumns:
        names = [heading(text) for text in header]
        fields = {_FIELDS[name]: column for column, name in reversed(list(enumerate(names))) if name in _FIELDS}
        if "id" in fields and "completiontime" in names:
            del fields["id"]  # Microsoft Forms numbers its responses under this heading
        elif "id" in fields and (_CANVAS_ONLY & set(names) or names[:3] == ["student", "id", "section"]):
            fields["canvas"] = fields.pop("id")
        return cls(fields)

    @property
    def identifying(self) -> bool:
        return bool(self.fields.keys() - {"section"})

    def student(self, row: Row) -> Student | None:
        cells = {field: " ".join(text.split()) for field, column in self.fields.items() if (text := row.cell(column))}
        if cells.get("email") == "anonymous":
            del cells["email"]
        if "@" in cells.get("login", "") and "email" not in self.fields:
            cells["email"] = cells["login"]
        whole = " ".join(cells[field] for field in ("first", "last") if field in cells)
        name = cells.pop("name", "") or whole
        # A column called `student` holds the ID beside a column of names, and the name beside a column of IDs.
        label = cells.pop("student", "")
        numbered = cells.get("number") or cells.get("id") or cells.get("canvas")
        identity = numbered or label or cells.get("email") or cells.get("login") or name
        details = tuple(sorted((field, text) for field, text in cells.items() if field not in ("first", "last")))
        return Student(identity, name or label or identity, details) if identity else None
