"""Drawing and marking run in other processes, which can be stopped, and never hold up the server itself."""

import logging
import time
import traceback
from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import anyio
from anyio import to_process

from ..exercise.errors import InputError
from ..exercise.practice_codes import ChangedProblem
from ..grader.checking import UnknownPart
from ..typeset import TypesetError
from .replies import Refusal, refusing
from .settings import Settings

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

SECONDS_TO_WAIT = 30
SECONDS_TO_WORK = 30
MOST_WAITING = 2_000

log = logging.getLogger("betabank.web")


class Fault(Exception):
    """Something wrong with a problem or with us. Its text is for the log."""


class Workers:
    """No one problem may have every worker, so a slow draw or a hostile answer delays nobody on another problem."""

    def __init__(self, settings: Settings) -> None:
        self.settings, count = settings, settings.workers
        self._processes = anyio.CapacityLimiter(count)
        self._free = anyio.Semaphore(count, fast_acquire=True)
        self._marking = defaultdict[str, anyio.Semaphore](lambda: anyio.Semaphore(max(1, count // 2, count - 2)))
        self._drawing = defaultdict[str, anyio.Semaphore](lambda: anyio.Semaphore(max(1, count // 4)))

    async def start(self, warm_up: Callable[[Settings], None]) -> None:
        # A class comes all at once after a quiet hour, and should not then wait for workers to start again.
        to_process.WORKER_MAX_IDLE_TIME = 10**9
        async with anyio.create_task_group() as group:
            for _ in range(self.settings.workers):
                group.start_soon(lambda: to_process.run_sync(warm_up, self.settings, limiter=self._processes))

    async def run(
        self, problem: str, job: Callable[[Settings, *Arguments], Result], *arguments: *Arguments, draws: bool = False
    ) -> Result:
        lane, start = (self._drawing if draws else self._marking)[problem], time.monotonic()
        if lane.statistics().tasks_waiting < MOST_WAITING:
            with anyio.move_on_after(SECONDS_TO_WAIT) as limit:
                async with lane, self._free:
                    limit.deadline = anyio.current_time() + SECONDS_TO_WORK
                    return await to_process.run_sync(
                        _guarded, job, self.settings, *arguments, cancellable=True, limiter=self._processes
                    )
        log.warning("%s: gave up on a request after %.0f seconds", problem, time.monotonic() - start)
        raise Refusal(503, "The site is too busy with this problem just now.", "Try again in a minute.")


def _guarded(job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    try:
        with refusing(410, ChangedProblem), refusing(400, UnknownPart):
            return job(*arguments)
    except Refusal:
        raise
    except (InputError, TypesetError) as error:
        raise Fault(str(error)) from None
    except Exception:
        raise Fault(traceback.format_exc()) from None  # a traceback does not survive the crossing
