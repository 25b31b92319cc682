"""Drawing and marking run in other processes, which can be stopped, and never hold up the server itself.

The standard library's pool can neither stop one job nor survive the loss of a process.
"""

import asyncio
import logging
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import cast

from . import worker
from .replies import Fault, Refusal
from .settings import Settings

SECONDS_TO_WORK = 30
MOST_WAITING = 2_000  # slow jobs, and as many others

log = logging.getLogger("betabank.web")


class Pool:
    """Jobs are done in turn, but slow ones may not have every worker: a flood of them leaves one free for the rest."""

    def __init__(self, settings: Settings, warm_up: Callable[[Settings], None]) -> None:
        self.settings, self.warm_up = settings, warm_up
        self._processes = set[Process]()
        self._idle = list[Process]()
        self._free = asyncio.Semaphore(0)
        self._slow_lane = asyncio.Semaphore(max(1, settings.workers - 1))
        self._waiting = Counter[bool]()
        self._starting = set[asyncio.Task[None]]()

    async def start(self) -> None:
        await asyncio.gather(*(self._add() for _ in range(self.settings.workers)))

    async def stop(self) -> None:
        for task in self._starting:
            task.cancel()
        await asyncio.gather(*map(self._end, list(self._processes)))

    async def run[*Arguments, Result](
        self, job: Callable[[Settings, *Arguments], Result], *arguments: *Arguments, is_slow: bool = False
    ) -> Result:
        if self._waiting[is_slow] >= MOST_WAITING:
            raise Refusal(503, "The site is too busy just now.", "Try again in a minute.")
        self._waiting[is_slow] += 1
        try:
            async with self._slow_lane if is_slow else nullcontext():
                outcome = await self._work(pickle.dumps((job, arguments)))
        finally:
            self._waiting[is_slow] -= 1
        if isinstance(outcome, Refusal | Fault):
            raise outcome
        return cast("Result", outcome)

    async def _work(self, job: bytes) -> object:
        await self._free.acquire()
        process = self._idle.pop()  # the last one used is likeliest to have the question at hand
        try:
            async with asyncio.timeout(SECONDS_TO_WORK):
                outcome = await _exchange(process, job)
        except TimeoutError:
            log.warning("Stopped a job after %s seconds.", SECONDS_TO_WORK)
            self._replace(process)
            return Refusal(422, "This took too long, so nothing has been marked.", "Try a simpler form of your answer.")
        except EOFError:
            log.warning("A worker ended unexpectedly, and is being replaced.")
            self._replace(process)
            return Refusal(503, "The site was interrupted, and nothing has been marked.", "Try again.")
        self._release(process)
        return outcome

    def _release(self, process: Process) -> None:
        self._idle.append(process)
        self._free.release()

    def _replace(self, process: Process) -> None:
        for task in map(asyncio.create_task, (self._end(process), self._add())):
            self._starting.add(task)
            task.add_done_callback(self._starting.discard)

    async def _add(self) -> None:
        # -P keeps a course's own files, in the current folder, from standing in for our imports.
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", worker.__name__, stdin=PIPE, stdout=PIPE, limit=2**20
        )
        self._processes.add(process)
        with suppress(EOFError):  # its first job then finds it gone, and replaces it
            if fault := await _exchange(process, pickle.dumps(self.settings) + pickle.dumps((self.warm_up, ()))):
                log.error("%s", fault)
        self._release(process)

    async def _end(self, process: Process) -> None:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        self._processes.discard(process)


async def _exchange(process: Process, job: bytes) -> object:
    """Raises EOFError if the process has ended."""
    jobs, outcomes = process.stdin, process.stdout
    if jobs is None or outcomes is None or jobs.is_closing():
        raise EOFError
    jobs.write(job)
    (length,) = worker.LENGTH.unpack(await outcomes.readexactly(worker.LENGTH.size))
    return pickle.loads(await outcomes.readexactly(length))
