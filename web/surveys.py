"""A problem's first draw surveys dozens of others. That is done once for all the workers, and ahead of need."""

import asyncio
from contextlib import suppress
from time import monotonic

from ..exercise.offer import Entry
from ..generator.fairness import Terms, terms_of
from .pool import Pool, log
from .question import Trail, drawn_code, question_page
from .replies import Fault, Refusal
from .settings import Settings, offer_of

SECONDS_OF_QUIET = 0.5


def surveyed(settings: Settings, problem: str) -> Terms:
    return terms_of(offer_of(settings).bank.problem(problem))


def rehearse(settings: Settings, entry: Entry, terms: Terms | None) -> None:
    """A worker's first page of a problem compiles its wording, and may load a library."""
    code = drawn_code(settings, entry, offer_of(settings).everything.letters, terms)
    question_page(settings, code, Trail(), {"do": ["solution"]})


class Surveys:
    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.last_request = monotonic()
        self._begun: dict[str, asyncio.Task[Terms]] = {}

    async def terms(self, entry: Entry) -> Terms | None:
        if entry.example:
            return None
        if (problem := entry.problem) not in self._begun:
            self._begun[problem] = asyncio.create_task(self.pool.run(surveyed, problem, is_slow=True))
        try:
            return await self._begun[problem]
        except Refusal:  # unlike a fault in the problem, this may pass
            self._begun.pop(problem, None)
            raise
        except Fault as fault:
            raise Fault(*fault.args) from None  # one that is raised again and again would gather every traceback

    async def ahead(self) -> None:
        """Try each problem while no student is waiting, and tell the instructor of any that fails."""
        settings = self.pool.settings
        for entry in offer_of(settings).everything.entries:
            while monotonic() - self.last_request < SECONDS_OF_QUIET:
                await asyncio.sleep(SECONDS_OF_QUIET)
            try:
                terms = await self.terms(entry)
                # Jobs that are given at once go to different workers.
                await asyncio.gather(*(self.pool.run(rehearse, entry, terms) for _ in range(settings.workers)))
            except (Fault, Refusal) as fault:
                log.error("%s cannot be shown: %s", entry.problem, fault)
        with suppress(BrokenPipeError):
            print("Every problem has been tried.", flush=True)
