"""Deals a set's variants out to its papers, in words and with their records for the key."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from ..exercise.key import Key, KeyPaper, KeyQuestion
from ..exercise.letters import Letters
from ..exercise.paper import Question
from ..exercise.sets import Slot
from ..exercise.variant import Variant
from ..typeset.workers import across_cores, cores, side_by_side
from .assemble import question_of, recorded
from .draw import Issued, made_from_variants, pinned

type Entry = tuple[Question, KeyQuestion]
type Hand = Sequence[Entry]  # one paper's

FEW_PAPERS = 100


def dealt(
    slots: Sequence[Slot], papers: int, seed: str, letters: Letters, *, is_practice: bool
) -> tuple[list[Hand], list[str]]:
    """Each paper's questions, and notes. No variant of a problem is used twice before all are used once."""

    def entry(issued: Issued, slot: Slot) -> Entry:
        return _entry(issued.variant, issued.practice_code if is_practice else None, slot)

    def supply(alike: Sequence[Slot]) -> list[list[Entry]]:
        """Variants of one problem, each ready for any of its places, which may differ in their points."""
        schemes = [slot.points for slot in alike]

        def entries(issued: Issued) -> list[Entry]:
            made = {first: entry(issued, alike[first]) for first in set(map(schemes.index, schemes))}
            return [made[schemes.index(points)] for points in schemes]

        wanted = papers * len(alike)
        return list(islice(made_from_variants(entries, alike[0].problem, seed, letters, wanted=wanted), wanted))

    columns: dict[int, list[Entry]] = {}
    places: dict[str, list[int]] = {}
    for place, slot in enumerate(slots):
        if slot.example:
            columns[place] = [entry(pinned(slot.problem, slot.example, letters), slot)] * papers
        else:
            places.setdefault(slot.problem.id, []).append(place)
    notes: list[str] = []
    groups = [[slots[place] for place in own] for own in places.values()]
    # A core that has a whole problem surveys it and remembers its working once. With few problems, draws are shared.
    if papers <= FEW_PAPERS:
        supplies = across_cores(supply, groups)
    else:
        supplies = side_by_side(supply, groups) if len(groups) > cores() else map(supply, groups)
    for (name, own), drawn in zip(places.items(), supplies, strict=True):
        for turn, place in enumerate(own):
            columns[place] = [drawn[(paper * len(own) + turn) % len(drawn)][turn] for paper in range(papers)]
        if len(drawn) < papers * len(own):
            count = f"{len(drawn)} distinct variant{'s' * (len(drawn) > 1)}"
            notes.append(f"{name} has only {count}: they ran out, so some papers share one.")
    return list(zip(*(columns[place] for place in range(len(slots))), strict=True)), notes


def dealt_before(key: Key, slots: Sequence[Slot]) -> list[Hand]:
    def hand(paper: KeyPaper) -> Hand:
        questions = zip(paper.questions, slots, strict=True)
        return [_entry(key.variant(question), question.practice_code, slot) for question, slot in questions]

    return across_cores(hand, key.papers)


def numbered(question: Question, number: int, paper_code: str) -> Question:
    return replace(question, number=number, code=f"{paper_code}-{number}")


def _entry(variant: Variant, practice_code: str | None, slot: Slot) -> Entry:
    question = question_of(variant, practice_code=practice_code, points=slot.points)
    return question, recorded(question, variant)
