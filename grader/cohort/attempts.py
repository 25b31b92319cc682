"""Chooses among a student's attempts, and joins answers that came in separate files."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from fractions import Fraction
from itertools import product

from ..submissions.model import Notice, Topic
from ..submissions.tables import folded
from .damage import DAY_ZERO
from .decisions import AttemptRule
from .sittings import Response, Sitting

_PLAIN_DAYS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_DAY_FIRST, _MONTH_FIRST = ("%d %m %Y", "%d %m %y"), ("%m %d %Y", "%m %d %y")
_CLOCKS = (" %H:%M:%S", " %H:%M", " %I:%M:%S %p", " %I:%M %p", "")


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
            best, order = _chosen(rivals, rule, total)
            chosen.append(best)
            yield from (_set_aside(other, best, rule, order) for other in rivals if other is not best)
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


def _chosen(rivals: list[Sitting], rule: AttemptRule, total: Callable[[Sitting], Fraction]) -> tuple[Sitting, str]:
    """The attempt that counts, and what the attempts were ordered by."""
    # An empty row of the answer sheet is no attempt.
    rivals = [s for s in rivals if any(any(r.answers.values()) for r in s.responses)] or rivals
    if len(rivals) == 1:
        return rivals[0], ""
    rivals, order = _in_order(rivals)
    return (max(reversed(rivals), key=total), "") if rule == "best" else (rivals[0 if rule == "first" else -1], order)


def _in_order(rivals: list[Sitting]) -> tuple[list[Sitting], str]:
    if all(re.fullmatch("[0-9]{1,6}", sitting.submission.attempt) for sitting in rivals):
        return sorted(rivals, key=lambda sitting: int(sitting.submission.attempt)), "by attempt number"
    # 3/2/2026 has two readings. The times are used if every reading that fits them all gives the same order.
    orders: set[tuple[int, ...]] = set()
    for days in (_DAY_FIRST, _MONTH_FIRST):
        times = [time for sitting in rivals if (time := _time(sitting.submission.time, (*_PLAIN_DAYS, *days)))]
        if len(times) == len(rivals):
            orders.add(tuple(sorted(range(len(rivals)), key=times.__getitem__)))
    if len(orders) == 1:
        return [rivals[number] for number in orders.pop()], "by time"
    has_times = any(sitting.submission.time for sitting in rivals)
    return rivals, "in the order of the rows" + ", since the times cannot be read with certainty" * has_times


def _time(text: str, days: Sequence[str]) -> datetime | None:
    if re.fullmatch(r"\d{5}(?:[.,]\d+)?", text):
        return datetime.combine(DAY_ZERO, datetime.min.time()) + timedelta(float(text.replace(",", ".")))
    text = re.sub(r"(?<=:\d\d)\.\d+|Z$| ?(?:UTC|GMT)\S*$", "", text)
    text = " ".join(re.sub(r"[-/.,]|(?<=\d)T", " ", text).split())
    clocks = [clock for clock in _CLOCKS if clock.count(":") == text.count(":")]
    for day, clock in product(days if text else (), clocks):
        with suppress(ValueError):
            return datetime.strptime(text, day + clock)
    return None


def _set_aside(sitting: Sitting, chosen: Sitting, rule: AttemptRule, order: str) -> Notice:
    trouble = f"set aside: the {rule} attempt with answers{f' ({order})' * bool(order)} counts, at "
    fix = "to change the rule, use --attempts first, last or best"
    student = sitting.student.id if sitting.student else ""
    return Notice(Topic.REPEATED, sitting.submission.place, trouble + chosen.submission.place, fix, student)
