"""What a site is started with. It is all that a worker needs to know, so no process holds anything of a student's."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from ..exercise.letters import Letters
from ..exercise.offer import Offer, load_offer
from ..generator.posing import Posed
from ..generator.practice import open_question, pitfalls


@dataclass(frozen=True, slots=True)
class Settings:
    problem_set: str | None = None
    banks: tuple[Path, ...] = ()
    all_problems: bool = False
    templates: Path | None = None
    workers: int = 3


@cache
def offer_of(settings: Settings) -> Offer:
    """Every problem is read at once: a faulty one stops the start, and a later edit cannot split the workers."""
    offer = load_offer(settings.problem_set, settings.banks, all_problems=settings.all_problems)
    for name in offer.bank.problem_files:
        pitfalls(offer.bank.problem(name))
    return offer


@lru_cache(maxsize=512)
def question_of(settings: Settings, code: str, letters: Letters) -> Posed:
    return open_question(offer_of(settings), code, letters)
