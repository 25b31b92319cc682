"""From a build and the class's files to a folder of results."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...exercise.errors import InputError
from ...exercise.folders import replacing
from ...exercise.key import load_key
from ..reports import gradebooks, tables
from ..reports.changes import changes_between
from ..reports.class_report import class_report
from ..reports.results import Change, Results, Script
from ..reports.statistics import Statistics, statistics_of
from ..reports.workbook import write_workbook
from ..spreadsheets import write_csv
from ..submissions.files import read_submissions
from ..submissions.model import Notice, Topic
from ..submissions.roster import read_roster
from . import output
from .attempts import counting
from .decisions import AttemptRule, Rulings, read_decisions
from .review import list_open, review_items
from .scheme import Scheme
from .scoring import scored
from .sittings import Seating, Sitting

DECISIONS_FILE = "decisions.yaml"
type Progress = Callable[[str, int, int], None]  # what is being done, how many are done, and of how many


@dataclass(frozen=True, slots=True)
class Grading:
    results: Results
    statistics: Statistics
    changes: tuple[Change, ...] | None  # None on the first run into a folder
    attempts: AttemptRule
    decisions: Path
    gradebooks: tuple[str, ...]  # the files that are fit to upload
    has_feedback: bool


def grade(
    build: Path | str,
    files: Sequence[Path | str],
    out: Path | str,
    *,
    roster: Path | str | None = None,
    columns: Mapping[str, str] | None = None,
    attempts: AttemptRule | None = None,
    banks: Sequence[Path | str] = (),
    decisions: Path | str | None = None,
    feedback: bool = False,
    templates: Path | None = None,
    progress: Progress = lambda task, done, total: None,
) -> Grading:
    """Mark the answers in `files` (tables, LMS exports or folders) against the key in `build`, and write to `out`.

    `roster` names the class if the build did not. `columns` maps a heading, or `#5` for the fifth column, to what it
    holds. `attempts` is which of a student's attempts counts. `banks` hold corrected problems. `decisions` replaces
    the decisions file beside the key. `feedback` also writes a sheet for each student.

    Raises InputError if nothing can be marked. Trouble with single rows is in the result's `results.notices`.
    """
    key, out, paths = load_key(build), Path(out), [Path(file) for file in files]
    decisions = Path(decisions) if decisions else key.path.with_name(DECISIONS_FILE)
    output.require_apart(out, key, [*paths, decisions, *([Path(roster)] if roster else [])])
    decided = read_decisions(decisions, key.file.id)
    scheme = Scheme(key, decided, [*map(Path, banks), *(decisions.parent / folder for folder in decided.banks)])
    rulings = Rulings(decided.answers, scheme.points)
    rule = attempts or decided.attempts

    submissions, notices = read_submissions(paths, list(scheme.points), columns or {})
    seating = Seating(scheme, decided, read_roster(Path(roster)) if roster else ())
    seated = _sifted((one for submission in submissions for one in seating.seat(submission)), notices)
    sittings = _sifted(counting(seated, rule, lambda sitting: scored([sitting], scheme, rulings)[0].total), notices)
    if not sittings:
        raise _nothing_marked(paths, notices)
    notices += [*seating.leftovers(notices), *_unanswered(sittings, scheme)]

    with replacing(out) as staging:
        earlier = output.earlier_record(out)
        scripts = scored(sittings, scheme, rulings, lambda done: progress("Marking", done, len(sittings)))
        progress("Marking", len(sittings), len(sittings))
        notices += [*rulings.stale(), *_blank(sittings, scripts)]
        titles = {number: problem.title or problem.id for number, problem in scheme.problems.items()}
        results = Results(key.file.title, scheme.points, titles, tuple(scripts), review_items(scripts), ())

        sheets: dict[str, str] = {}
        # Sheets from an earlier run would show marks that no longer stand.
        if feedback := feedback or earlier.has_feedback:
            from .feedback import write_feedback

            folder, intact = staging / output.FEEDBACK, output.intact_sheets(out, earlier)
            for done, sheet in enumerate(write_feedback(folder, results, scheme, templates, intact), 1):
                if sheet.notice:
                    notices.append(sheet.notice)
                else:
                    sheets[sheet.digest] = sheet.path.relative_to(staging).as_posix()
                progress("Writing feedback", done, len(scripts))
        notices = _with_open_listed(decisions, key.file.id, results, notices)
        for copy in output.keep_edited(out, earlier):
            fix = f"to change a mark for good, write it in {decisions}"
            notices.append(
                Notice(Topic.CHECK, str(copy), "you had edited this result, so it was kept under this name", fix)
            )
        results = replace(results, notices=tuple(sorted(notices, key=lambda notice: list(Topic).index(notice.topic))))

        marks = list(map(tables.as_text, tables.marks(results)))
        changes = changes_between(earlier.marks, marks) if earlier.build == key.file.id else None
        uploads = gradebooks.importable(results)
        grading = Grading(results, statistics_of(results), changes, rule, decisions, uploads, feedback)
        write_csv(staging / "marks.csv", marks)
        _write_reports(staging, grading, templates)
        output.write_record(staging, key.file.id, marks, sheets)
    return grading


def _sifted(found: Iterable[Sitting | Notice], notices: list[Notice]) -> list[Sitting]:
    sittings: list[Sitting] = []
    for one in found:
        if isinstance(one, Notice):
            notices.append(one)
        else:
            sittings.append(one)
    return sittings


def _nothing_marked(paths: Sequence[Path], notices: Sequence[Notice]) -> InputError:
    if not (refused := [notice for notice in notices if notice.topic == Topic.UNMARKED]):
        return InputError(paths[0] if paths else "grade", "there are no answers to mark", "give a file of answers")
    starts = Counter(notice.trouble[:12] for notice in refused)
    typical = max(refused, key=lambda notice: starts[notice.trouble[:12]])
    return InputError(typical.place, f"nothing could be marked; here, {typical.trouble}", typical.fix)


def _unanswered(sittings: Sequence[Sitting], scheme: Scheme) -> Iterator[Notice]:
    """Parts that the files have no place for, which is not the same as a student's leaving them blank."""
    lacking: dict[tuple[str, ...], list[Sitting]] = {}
    for sitting in sittings:
        if sum(len(response.answers) for response in sitting.responses) < len(scheme.points):
            there = {(response.question, part) for response in sitting.responses for part in response.answers}
            counted = (slot for slot, points in scheme.points.items() if points)
            labels = tuple(slot.label for slot in counted if (slot.question, slot.part) not in there)
            lacking.setdefault(labels, []).append(sitting)
    for labels, (first, *others) in lacking.items():
        if labels:
            whom = f" for this student and {len(others)} more" if others else ""
            trouble = f"no file has {', '.join(labels)}{whom}; marked as blank"
            fix = "add the file that has them, or list them under `drop` in the decisions file"
            yield Notice(Topic.CHECK, first.submission.place, trouble, fix, first.student.id if first.student else "")


def _blank(sittings: Sequence[Sitting], scripts: Sequence[Script]) -> Iterator[Notice]:
    for sitting, script in zip(sittings, scripts, strict=True):
        if script.is_blank:
            trouble = "every answer is blank; given 0, and left out of the statistics"
            yield Notice(Topic.MISSING, sitting.submission.place, trouble, "", script.student_id or script.paper)


def _with_open_listed(decisions: Path, build: str, results: Results, notices: Sequence[Notice]) -> list[Notice]:
    try:
        moved = list_open(decisions, build, results)
    except OSError as error:
        trouble = f"cannot be written to ({error.strerror}), so the answers to review are only in review.csv"
        return [*notices, Notice(Topic.CHECK, str(decisions), trouble, "name another file with --decisions")]
    return [replace(notice, place=moved.get(notice.place, notice.place)) for notice in notices]


def _write_reports(folder: Path, grading: Grading, templates: Path | None) -> None:
    results, changes = grading.results, grading.changes or ()
    files = {
        "answers.csv": tables.answers(results),
        "review.csv": tables.review(results),
        "notices.csv": tables.notices(results),
        "changes.csv": tables.changes(changes),
        gradebooks.CANVAS: gradebooks.canvas(results),
        gradebooks.MOODLE: gradebooks.moodle(results),
    }
    for name, rows in files.items():
        tables.write_rows(folder / name, rows)
    write_workbook(folder / "marks.xlsx", results, grading.statistics)
    page = class_report(results, grading.statistics, changes, grading.decisions, templates)
    (folder / "report.html").write_text(page, encoding="utf-8", errors="replace")
