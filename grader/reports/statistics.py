"""Item analysis. Scripts with nothing on them are left out, since they say nothing of the questions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from statistics import correlation, fmean, median, stdev

from ..submissions.model import Slot
from ..verdicts import Verdict
from .results import Mistake, Results, Script

_MOST_BARS = 21


@dataclass(frozen=True, slots=True)
class PartStatistics:
    slot: Slot
    points: float
    facility: float | None  # the mean share of the points earned
    discrimination: float | None  # the correlation with the rest of the paper
    verdicts: Counter[Verdict]


@dataclass(frozen=True, slots=True)
class MistakeCount:
    mistake: Mistake
    answers: int
    students: int
    parts: Counter[str]
    shared: int  # answers that another mistake would also give


@dataclass(frozen=True, slots=True)
class Bar:
    low: int
    high: int  # not included
    students: int


@dataclass(frozen=True, slots=True)
class Statistics:
    students: int
    mean: float | None
    median: float | None
    deviation: float | None  # the sample's standard deviation
    reliability: float | None  # Cronbach's alpha
    bars: tuple[Bar, ...]
    parts: tuple[PartStatistics, ...]
    mistakes: tuple[MistakeCount, ...]  # the commonest first


def statistics_of(results: Results) -> Statistics:
    scripts = [script for script in results.scripts if not script.is_blank]
    totals = [float(script.total) for script in scripts]
    parts: list[PartStatistics] = []
    counting: list[list[float]] = []
    for index, (slot, points) in enumerate(results.points.items()):
        scores = [float(script.answers[index].points) for script in scripts]
        rest = [total - score for total, score in zip(totals, scores, strict=True)]
        facility = fmean(scores) / float(points) if scores and points else None
        discrimination = correlation(scores, rest) if _varies(scores) and _varies(rest) else None
        verdicts = Counter(script.answers[index].verdict for script in scripts)
        parts.append(PartStatistics(slot, float(points), facility, discrimination, verdicts))
        counting += [scores] if points else []
    return Statistics(
        students=len(scripts),
        mean=fmean(totals) if totals else None,
        median=median(totals) if totals else None,
        deviation=stdev(totals) if totals[1:] else None,
        reliability=_alpha(counting, totals),
        bars=_bars(totals, float(results.out_of)),
        parts=tuple(parts),
        mistakes=_mistakes(scripts),
    )


def _varies(scores: Sequence[float]) -> bool:
    return bool(scores) and max(scores) - min(scores) > 1e-9


def _alpha(parts: Sequence[Sequence[float]], totals: Sequence[float]) -> float | None:
    if len(parts) < 2 or not _varies(totals):
        return None
    return len(parts) / (len(parts) - 1) * (1 - sum(stdev(scores) ** 2 for scores in parts) / stdev(totals) ** 2)


def _bars(totals: Sequence[float], out_of: float) -> tuple[Bar, ...]:
    width = ceil((int(out_of) + 1) / _MOST_BARS)
    counts = Counter(int(total // width) for total in totals)
    return tuple(Bar(n * width, (n + 1) * width, counts[n]) for n in range(int(out_of // width) + 1))


def _mistakes(scripts: Sequence[Script]) -> tuple[MistakeCount, ...]:
    # Problems may each have a mistake of their own under one id, so the name is part of its identity.
    seen: dict[tuple[str, str], tuple[Mistake, list[tuple[int, str, bool]]]] = {}
    for number, script in enumerate(scripts):
        for answer in script.answers:
            for mistake in answer.mistakes:
                _, cases = seen.setdefault((mistake.id, mistake.name), (mistake, []))
                cases.append((number, answer.slot.label, len(answer.mistakes) > 1))
    counts = (
        MistakeCount(
            mistake,
            answers=len(cases),
            students=len({number for number, _, _ in cases}),
            parts=Counter(label for _, label, _ in cases),
            shared=sum(shared for _, _, shared in cases),
        )
        for mistake, cases in seen.values()
    )
    return tuple(sorted(counts, key=lambda count: (-count.students, -count.answers, count.mistake.name)))
