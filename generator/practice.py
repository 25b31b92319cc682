"""The practice loop that the site and the terminal share: choose a problem, draw it, and open it by its code."""

from collections.abc import Collection
from functools import lru_cache
from random import Random

from ..exercise.letters import Letters
from ..exercise.offer import Entry, Offer, Selection
from ..exercise.practice_codes import ChangedProblem, grouped, practice_code, variant_from_code
from ..exercise.problem import Problem
from ..exercise.source import Written
from ..exercise.variant import Variant, in_letters
from .draw import fresh, pinned
from .fairness import Terms
from .posing import Posed

# How often the next problem is one that the student's mistakes point to. The rest keeps the mix wide.
LEANING = 3 / 4


def next_entry(
    offer: Offer, selection: Selection, *, lean: Collection[str] = (), after: str = "", seed: str | None = None
) -> Entry:
    """A problem other than `after`. `lean` holds the ids of the student's mistakes and of problems got wrong."""
    chance = Random(seed)
    entries = [entry for entry in selection.entries if entry.problem != after] or selection.entries
    if lean and chance.random() < LEANING:
        pulls = [len(pitfalls(offer.bank.problem(entry.problem)).intersection(lean)) for entry in entries]
        if any(pulls):
            return Entry(chance.choices(entries, pulls)[0].problem)  # in fresh numbers, even if the set pins some
    if selection.is_ordered:
        places = {entry.problem: place for place, entry in enumerate(selection.entries, 1)}
        return selection.entries[places.get(after, 0) % len(selection.entries)]
    return chance.choice(entries)


@lru_cache(maxsize=1024)
def pitfalls(problem: Problem) -> frozenset[str]:
    """The problem's id, and the id of each mistake that attaches to its working."""
    parts = problem.parts.values()
    catalogued = (slip for part in parts for attempt in part.attempts for _, slip in attempt.slips)
    return frozenset([problem.id, *(slip.mistake.id for slip in (*catalogued, *(s for p in parts for s in p.slips)))])


def new_question(
    offer: Offer, entry: Entry, letters: Letters = (), seed: str | None = None, terms: Terms | None = None
) -> Posed:
    """A fresh variant on which no known mistake earns credit, or the example that the entry pins."""
    problem = offer.bank.problem(entry.problem)
    issued = pinned(problem, entry.example, letters) if entry.example else fresh(problem, letters, seed, terms)
    return Posed(issued.practice_code, issued.variant)


def open_question(offer: Offer, code: str, letters: Letters = ()) -> Posed:
    """The question with this code, if it is on offer."""
    variant = variant_from_code(code, offer.bank, letters)
    if offer.bank.plain_id(variant.problem.id) in offer.guarded and not _may_be_shown(variant, code, offer):
        # Worded as for any code that fits nothing, so that guessing tells no more.
        raise ChangedProblem.of(code, variant.problem.id)
    return Posed(grouped(code), variant)


def _may_be_shown(variant: Variant, code: str, offer: Offer) -> bool:
    if grouped(code) != practice_code(variant, None):
        return True
    selections = (offer.everything, *offer.sets.values())
    examples = {e.example for one in selections for e in one.entries if e.problem == variant.problem.id and e.example}
    givens = (variant.problem.example(Written.at(name, "")) for name in examples)
    return any(in_letters(given, variant.letters) == variant.given for given in givens)
