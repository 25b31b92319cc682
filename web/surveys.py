"""A problem's first draw surveys dozens of others. That is done once for all the workers, and ahead of need."""

import asyncio
from time import monotonic

from ..generator.fairness import Terms, terms_of
from .pool import Pool, log
from .replies import Fault, Refusal
from .settings import Settings, offer_of

SECONDS_OF_QUIET = 0.5


def surveyed(settings: Settings, problem: str) -> Terms:
    return terms_of(offer_of(settings).bank.problem(problem))


class Surveys:
    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.last_request = monotonic()
        self._begun: dict[str, asyncio.Task[Terms]] = {}

    async def terms(self, problem: str) -> Terms:
        if problem not in self._begun:
            self._begun[problem] = asyncio.create_task(self.pool.run(surveyed, problem, is_slow=True))
        try:
            return await self._begun[problem]
        except Refusal:  # unlike a fault in the problem, this may pass
            self._begun.pop(problem, None)
            raise
        except Fault as fault:
            raise Fault(*fault.args) from None  # one that is raised again and again would gather every traceback

    async def ahead(self) -> None:
        """Survey each problem while no student is waiting, and tell the instructor of any that cannot be drawn."""
        for entry in offer_of(self.pool.settings).everything.entries:
            while monotonic() - self.last_request < SECONDS_OF_QUIET:
                await asyncio.sleep(SECONDS_OF_QUIET)
            try:
                if not entry.example:
                    await self.terms(entry.problem)
            except (Fault, Refusal) as fault:
                log.error("%s cannot be drawn: %s", entry.problem, fault)
