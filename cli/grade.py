"""grade."""

import sys
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Literal

import click

from .options import PATH, templates_option

if TYPE_CHECKING:
    from ..grader.cohort import Grading

MOST_SHOWN = 5  # of each kind of notice, and of changed marks
_DRAWN_EVERY, _LOGGED_EVERY = 0.2, 3  # seconds


@click.command()
@click.argument("build", type=PATH, metavar="DIR")
@click.argument("files", type=PATH, nargs=-1, required=True, metavar="FILE...")
@click.option("--out", type=PATH, required=True, metavar="DIR2", help="Where to write the marks and reports.")
@click.option("--feedback", is_flag=True, help="Also write a sheet for each student.")
@click.option("--roster", type=PATH, metavar="FILE", help="The class list, if the build had none.")
@click.option(
    "--attempts",
    type=click.Choice(["last", "first", "best"], case_sensitive=False),
    help="Which attempt counts. The last unless given.",
)
@click.option(
    "--map",
    "mapping",
    multiple=True,
    metavar="COLUMN=NAME",
    help="What a column holds: 'Q2=1.mle', '#3=paper', 'Age=ignore'.",
)
@click.option("--bank", "banks", type=PATH, multiple=True, metavar="DIR", help="Corrected problems.")
@click.option(
    "--decisions", type=PATH, metavar="FILE", help="Your decisions. DIR/instructor/decisions.yaml unless given."
)
@templates_option
def grade(
    build: Path,
    files: tuple[Path, ...],
    out: Path,
    feedback: bool,
    roster: Path | None,
    attempts: Literal["last", "first", "best"] | None,
    mapping: tuple[str, ...],
    banks: tuple[Path, ...],
    decisions: Path | None,
    templates: Path | None,
) -> None:
    """Mark a class, with gradebooks and a report.

    DIR is the folder that `build` wrote. Each FILE is a table, an LMS or form export, or a folder of answer files.
    """
    from ..grader import cohort
    from ..typeset.escaping import one_line

    with _progress() as progress:
        grading = cohort.grade(
            build,
            files,
            out,
            roster=roster,
            columns=dict(map(_renaming, mapping)),
            attempts=attempts,
            banks=banks,
            decisions=decisions,
            feedback=feedback,
            templates=templates,
            progress=progress,
        )
    for line in (*_figures(grading), *_notices(grading, out), *_changes(grading), "", *_files(grading, out)):
        print(one_line(line))  # students' text may hold terminal codes


def _renaming(text: str) -> tuple[str, str]:
    from ..exercise.errors import InputError

    column, _, name = text.rpartition("=")
    if not column.strip() or not name.strip():
        raise InputError("--map", f"cannot read '{text}'", "write a heading, = and what it holds: --map 'Q2=1.mle'")
    return column.strip(), name.strip()


@contextmanager
def _progress() -> Generator[Callable[[str, int, int], None]]:
    """A bar in a terminal, and elsewhere a line now and then."""
    if not sys.stderr.isatty():
        yield _seldom(_LOGGED_EVERY, lambda task, done, total: print(f"{task}: {done:,} of {total:,}", file=sys.stderr))
        return
    from rich.console import Console
    from rich.progress import Progress

    # A bar that redraws itself needs a thread, and work is shared among the cores only where there is none.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        line = bar.add_task("Reading", total=None)
        yield _seldom(
            _DRAWN_EVERY,
            lambda task, done, total: bar.update(line, description=task, completed=done, total=total, refresh=True),
        )


def _seldom(seconds: float, show: Callable[[str, int, int], None]) -> Callable[[str, int, int], None]:
    due = monotonic() + seconds

    def shown(task: str, done: int, total: int) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + seconds
            show(task, done, total)

    return shown


def _figures(grading: Grading) -> Iterator[str]:
    from ..grader.reports.results import counted, points_text

    results, statistics = grading.results, grading.statistics
    average = f": mean {statistics.mean:.2f}, median {statistics.median:.4g}" if statistics.students else ""
    students = counted(len(results.scripts), "student")
    yield f"Marked {students} on a paper of {points_text(results.out_of)} points{average}."
    if common := statistics.mistakes[:3]:
        yield f"Commonest mistakes: {', '.join(f'{one.mistake.name} ({one.students:,})' for one in common)}."
    if results.review:
        yield f"To review: {counted(results.to_review, 'answer')} in {counted(len(results.review), 'group')}."
        verdicts = Counter(item.answer.verdict for item in results.review for _ in item.students)
        yield f"  {', '.join(f'{count:,} {verdict}' for verdict, count in verdicts.items())}."
        yield f"  Decide them in {grading.decisions}, and grade again."
        mended = [item for item in results.review if item.answer.suggestion and item.answer.verdict == "invalid"]
        if mended[1:]:
            yield f"  A spreadsheet seems to have spoiled {sum(len(item.students) for item in mended):,} right answers."
            yield "  To restore them all, add under `answers:` there:  - {verdict: invalid, decision: as suggested}"


def _notices(grading: Grading, out: Path) -> Iterator[str]:
    notices = grading.results.notices
    for topic, count in Counter(notice.topic for notice in notices).items():
        yield ""
        yield f"{topic.capitalize()} ({count:,}):"
        shown = [notice for notice in notices if notice.topic == topic][:MOST_SHOWN]
        for notice, following in zip(shown, [*shown[1:], None], strict=True):
            yield f"  {notice.place}: {f'{notice.student[:60]}: ' if notice.student else ''}{notice.trouble}"
            if notice.fix and (following is None or following.fix != notice.fix):
                yield f"    fix: {notice.fix}"
        if count > MOST_SHOWN:
            yield f"  and {count - MOST_SHOWN:,} more in {out / 'notices.csv'}"


def _changes(grading: Grading) -> Iterator[str]:
    if (changes := grading.changes) is None:
        return
    yield ""
    yield f"Changed since the last run ({len(changes):,}):" if changes else "No marks changed since the last run."
    for change in changes[:MOST_SHOWN]:
        yield f"  {change.student or change.paper}: {change.before or 'no mark'} -> {change.after or 'no mark'}"
    if len(changes) > MOST_SHOWN:
        yield f"  and {len(changes) - MOST_SHOWN:,} more in changes.csv"


def _files(grading: Grading, out: Path) -> Iterator[str]:
    yield f"Class report:  {out / 'report.html'}"
    yield f"Marks:         {out / 'marks.csv'}, with answers.csv, review.csv and marks.xlsx"
    if uploads := [str(out / name) for name in grading.gradebooks]:
        yield f"To upload:     {' or '.join(uploads)}{'' if uploads[1:] else ' (Moodle needs IDs: add --roster FILE)'}"
    sheets = out / "feedback" if grading.has_feedback else "add --feedback for a sheet for each student"
    yield f"Feedback:      {sheets}"
