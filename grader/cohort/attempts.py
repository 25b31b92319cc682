"""Chooses among a student's attempts, and joins answers that came in separate files."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from fractions import Fraction

from ..submissions.model import Notice, Topic
from ..submissions.tables import folded
from .decisions import AttemptRule
from .sittings import Response, Sitting

# Canvas and workbooks, Moodle, Google Forms. A date such as 3/2/2026 has two readings, and is not used.
_TIMES = ("%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M", "%d %B %Y %I:%M %p", "%Y/%m/%d %I:%M:%S %p")


def counting(
    sittings: Iterable[Sitting], rule: AttemptRule, total: Callable[[Sitting], Fraction]
) -> Iterator[Sitting | Notice]:
    """One sitting for each student and paper, with a notice for each attempt that is set aside."""
    groups: dict[tuple[str, str] | int, list[Sitting]] = {}
    for number, sitting in enumerate(sittings):
        who = folded(sitting.student.id) if sitting.student else "", sitting.paper
        # Rows with neither a name nor a paper of their own may be different people's.
        groups.setdefault(who if any(who) else number, []).append(sitting)
    papers = Counter(who[0] for who in groups if isinstance(who, tuple))
    for who, group in groups.items():
        chosen: list[Sitting] = []
        for rivals in _rivals(group):
            chosen.append(best := _chosen(rivals, rule, total))
            yield from (_set_aside(other, best, rule) for other in rivals if other is not best)
        whole = replace(chosen[0], responses=_joined(chosen)) if chosen[1:] else chosen[0]
        if isinstance(who, tuple) and whole.student and papers[who[0]] > 1:
            trouble = "this name is on more than one paper; each is marked, and left out of the gradebooks"
            fix = "give two people different names, or remove the attempt that does not count"
            yield Notice(Topic.CHECK, whole.submission.place, trouble, fix, whole.student.id)
            whole = replace(whole, is_known=False)
        yield whole


def _joined(sittings: Sequence[Sitting]) -> tuple[Response, ...]:
    responses: dict[tuple[str, int], Response] = {}
    for response in (response for sitting in sittings for response in sitting.responses):
        earlier = responses.get(variant := (response.paper.code, response.question), response)
        responses[variant] = replace(response, answers={**earlier.answers, **response.answers})
    return tuple(responses.values())


def _rivals(group: list[Sitting]) -> list[list[Sitting]]:
    """The sittings in sets that answer the same parts, or come from the same quiz."""
    if len(group) == 1:
        return [group]
    sets: list[tuple[set[object], list[int]]] = []
    for number, sitting in enumerate(group):
        covered: set[object] = {(r.question, part) for r in sitting.responses for part in r.answers}
        if sitting.submission.items or sitting.submission.attempt:
            covered.add(sitting.submission.place.rpartition(":")[0])
        touching = [one for one in sets if one[0] & covered]
        sets = [one for one in sets if one not in touching]
        sets.append((covered.union(*(c for c, _ in touching)), [n for _, ns in touching for n in ns] + [number]))
    return [[group[number] for number in sorted(numbers)] for _, numbers in sets]


def _chosen(rivals: list[Sitting], rule: AttemptRule, total: Callable[[Sitting], Fraction]) -> Sitting:
    if len(rivals) == 1:
        return rivals[0]
    # An empty row of the answer sheet is no attempt.
    rivals = _in_order([s for s in rivals if any(any(r.answers.values()) for r in s.responses)] or rivals)
    return max(reversed(rivals), key=total) if rule == "best" else rivals[0 if rule == "first" else -1]


def _in_order(rivals: list[Sitting]) -> list[Sitting]:
    """By attempt number, or else by time, or else as the files and their rows were given."""
    if all(re.fullmatch("[0-9]{1,6}", sitting.submission.attempt) for sitting in rivals):
        return sorted(rivals, key=lambda sitting: int(sitting.submission.attempt))
    times = [time for sitting in rivals if (time := _time(sitting.submission.time))]
    return (
        [rivals[n] for n in sorted(range(len(rivals)), key=times.__getitem__)] if len(times) == len(rivals) else rivals
    )


def _time(text: str) -> datetime | None:
    text = re.sub(r"\.\d+$| (UTC|GMT)\S*$", "", " ".join(text.split()))
    for form in _TIMES if text else ():
        with suppress(ValueError):
            return datetime.strptime(text, form)
    return None


def _set_aside(sitting: Sitting, chosen: Sitting, rule: AttemptRule) -> Notice:
    trouble = f"set aside: the {rule} attempt with answers counts, at {chosen.submission.place}"
    fix = "to change the rule, use --attempts first, last or best"
    return Notice(Topic.REPEATED, sitting.submission.place, trouble, fix, sitting.student.id if sitting.student else "")
