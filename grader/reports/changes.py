"""Whose marks differ from the last run's."""

from collections import Counter
from collections.abc import Iterable, Sequence

from .results import Change


def changes_between(earlier: Iterable[Sequence[str]], later: Iterable[Sequence[str]]) -> tuple[Change, ...]:
    """Compare two runs' rows of marks.csv."""
    before, after = _by_script(earlier), _by_script(later)
    changed: list[Change] = []
    for who in after | before:
        old, new = before.get(who, {}), after.get(who, {})
        labels = [label for label in list(new)[3:] if label in old]
        parts = tuple((label, old[label], new[label]) for label in labels if old[label] != new[label])
        if parts or old.get("total") != new.get("total"):
            row = new or old
            changed.append(Change(row["student"], row["paper"], old.get("total", ""), new.get("total", ""), parts))
    return tuple(changed)


def _by_script(rows: Iterable[Sequence[str]]) -> dict[tuple[str, str], dict[str, str]]:
    header, *body = rows
    # Another attempt in an LMS has other papers, so the paper only tells apart rows that the student does not.
    times = Counter(row[0] for row in body)
    return {
        (row[0], "" if row[0] and times[row[0]] == 1 else row[1]): dict(zip(header, row, strict=True)) for row in body
    }
