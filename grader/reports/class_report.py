"""The class report: one HTML page that needs no other file."""

from collections.abc import Sequence
from pathlib import Path

from ...typeset.layouts import render
from ..verdicts import Verdict
from .results import Change, Results, counted, points_text
from .statistics import Statistics

MOST_ROWS = 100  # of each list; its CSV file has the rest


def class_report(
    results: Results, statistics: Statistics, changes: Sequence[Change], decisions: Path, templates: Path | None
) -> str:
    return render(
        "reports/class.html",
        templates,
        results=results,
        statistics=statistics,
        changes=changes,
        decisions=str(decisions),
        pressing=sum(notice.topic.is_pressing for notice in results.notices),
        verdicts=tuple(Verdict),
        most_rows=MOST_ROWS,
        points=points_text,
        counted=counted,
    )
