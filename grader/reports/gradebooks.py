"""Files that the gradebooks of Canvas and Moodle import."""

from collections.abc import Iterator
from html import escape

from ...exercise.paper import Student
from .results import Results, Script
from .tables import Rows

CANVAS, MOODLE = "gradebook-canvas.csv", "gradebook-moodle.csv"
_MOODLE_IDS = {"email": "Email address", "number": "ID number", "login": "Username"}


def importable(results: Results) -> tuple[str, ...]:
    """The files that say who is who: Canvas can match a name, but Moodle needs one kind of ID for everyone."""
    known = [details for _, details, _ in _entries(results)]
    if not known:
        return ()
    return (CANVAS, MOODLE) if any(all(field in one for one in known) for field in _MOODLE_IDS) else (CANVAS,)


def _entries(results: Results) -> Iterator[tuple[Student, dict[str, str], Script]]:
    """The marks that are surely a known student's: Moodle refuses a whole file for one stranger in it."""
    for script in results.scripts:
        if (student := script.student) and script.for_gradebook:
            details = dict(student.details)
            if "@" in student.id:
                details.setdefault("email", student.id)
            elif student.id not in (details.get("canvas"), details.get("login")) and _is_number(student):
                details.setdefault("number", student.id)
            yield student, details, script


def _is_number(student: Student) -> bool:
    return student.id != student.name or (" " not in student.id and any(map(str.isdigit, student.id)))


def canvas(results: Results) -> Rows:
    yield ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", results.title]
    yield ["Points Possible", "", "", "", "", results.out_of]
    for student, details, script in _entries(results):
        login = details.get("login") or details.get("email", "")
        ids = details.get("canvas", ""), details.get("number", ""), login
        yield [student.name, *ids, details.get("section", ""), script.total]


def moodle(results: Results) -> Rows:
    rows = list(_entries(results))
    fields = [field for field in _MOODLE_IDS if any(field in details for _, details, _ in rows)]
    yield [*(_MOODLE_IDS[field] for field in fields), "Full name", results.title, f"{results.title} feedback"]
    for student, details, script in rows:
        yield [*(details.get(field, "") for field in fields), student.name, script.total, _comment(results, script)]


def _comment(results: Results, script: Script) -> str:
    """Where points were lost. Moodle shows this as HTML."""
    lost = (answer for answer in script.answers if answer.points < results.points[answer.slot])
    reasons = ((a.slot, a.mistakes[0].name if len(a.mistakes) == 1 else a.verdict.value) for a in lost)
    return escape(" ".join(f"{slot.question}({slot.letter}): {reason}." for slot, reason in reasons), quote=False)
