"""What a problem's draws are like, and from that how many digits each part needs to tell right from wrong."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from time import process_time

from ..exercise.draws import shuffled
from ..exercise.errors import InputError
from ..exercise.graph import NoValue
from ..exercise.problem import Problem
from ..exercise.source import Written
from ..exercise.variant import Digits, Unmet, Variant, variant_of
from ..grader.guarantee import finer, gives_the_key, passing

SURVEYED = 40
MOST_MISSES = 100_000
SECONDS_TO_FIND = 10


@dataclass(frozen=True, slots=True)
class Terms:
    """The terms on which a problem is issued."""

    digits: Digits
    aside: Mapping[str, frozenset[int]]  # by part, the ways of going wrong that always give the key


@dataclass(frozen=True, slots=True)
class Miss:
    """Why a draw is not issued."""

    place: Written
    reason: str
    fix: str


def worked_draw(problem: Problem, number: int, digits: Digits | None = None) -> Variant | Miss:
    try:
        return variant_of(problem, problem.drawn(number), digits=digits, drawn=True)
    except Unmet as unmet:
        return Miss(
            unmet.condition, f"'{unmet.condition}' does not hold", "loosen it, or widen the ranges under `draw`"
        )
    except NoValue as fault:
        fix = "check its arguments, or change the ranges under `draw`"
        return Miss(fault.formula, f"'{fault.formula[:80]}' has no value: {fault.reason}", fix)


def unfair(variant: Variant, terms: Terms) -> Miss | None:
    for part in variant.problem.parts.values():
        for wrong in passing(variant, part.id, terms.aside[part.id]):
            fix = "widen the ranges under `draw`, so that this mistake can show"
            return Miss(part.file.answer, f"the mistake '{wrong.id}' would pass in '{part.id}'", fix)
    return None


class Search:
    """Counts the misses since a draw was last of use, and stops a search that leads nowhere."""

    def __init__(self) -> None:
        self.misses = Counter[Miss]()
        self.count = 0
        self.seconds = 0.0

    def found(self) -> None:
        self.misses.clear()
        self.count, self.seconds = 0, 0.0

    def missed(self, miss: Miss, seconds: float) -> None:
        self.seconds += seconds
        self.misses[miss] += 1
        self.count += 1
        if self.count >= MOST_MISSES or self.seconds > SECONDS_TO_FIND:
            raise self.failure()

    def failure(self) -> InputError:
        # A later condition is reached only by draws that met the earlier ones, so the last is the one at fault.
        miss = max(
            self.misses, key=lambda miss: ("does not hold" not in miss.reason, miss.place.line, self.misses[miss])
        )
        share = (
            "every one" if len(self.misses) == 1 else "all that got that far" if "not hold" in miss.reason else "many"
        )
        return miss.place.fault(f"no variant can be drawn: of {self.count:,} draws, in {share} {miss.reason}", miss.fix)


def _possible(problem: Problem) -> Iterator[Variant]:
    search, is_possible = Search(), False
    for number in shuffled(problem.size, "survey"):
        start = process_time()
        if isinstance(variant := worked_draw(problem, number), Miss):
            search.missed(variant, process_time() - start)
        else:
            search.found()
            is_possible = True
            yield variant
    if not is_possible:
        raise search.failure()


@lru_cache(maxsize=1024)
def terms_of(problem: Problem) -> Terms:
    """Judged on the same draws whatever the seed, so that every build asks for the same digits."""
    start, variants = process_time(), list[Variant]()
    for variant in islice(_possible(problem), SURVEYED):
        variants.append(variant)
        for part in problem.parts:
            variant.wrong(part)
        if process_time() - start > 2 * SECONDS_TO_FIND:
            raise problem.file.id.fault(
                "its variants take too long to draw", "use smaller numbers or looser conditions"
            )
    return terms_for(variants)


def terms_for(variants: Sequence[Variant]) -> Terms:
    """Set aside what always gives the key, then ask for more digits while over half of the rest fail."""
    parts = variants[0].problem.parts
    aside = {part: _harmless(variants, part) for part in parts}
    digits = {part.id: part.digits for part in parts.values()}

    def fails(variant: Variant, part: str, wanted: int | None) -> bool:
        asked = replace(variant.asked[part], digits=wanted)
        return any(True for _ in passing(variant, part, aside[part], asked))

    # No number of digits helps a draw on which a mistake gives the key exactly.
    curable = [variant for variant in variants if not any(fails(variant, part, None) for part in parts)]
    failing = {part: {variant for variant in curable if fails(variant, part, digits[part])} for part in parts}
    while 2 * len(set[Variant]().union(*failing.values())) > len(curable):
        worst = max(parts, key=lambda part: len(failing[part]))
        digits[worst] = next(finer(digits[worst]))
        failing[worst] = {variant for variant in failing[worst] if fails(variant, worst, digits[worst])}
    return Terms({part: wanted for part, wanted in digits.items() if wanted != parts[part].digits}, aside)


def _harmless(variants: Sequence[Variant], part: str) -> frozenset[int]:
    """The ways that give the key wherever they apply. One that seldom applies may do so by luck, and is redrawn."""
    seen = Counter((wrong.way, gives_the_key(wrong, one, part)) for one in variants for wrong in one.wrong(part))
    return frozenset(way for way, _ in seen if not seen[way, False] and 2 * seen[way, True] > len(variants))
