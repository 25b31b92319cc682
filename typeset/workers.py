"""Work spread over the cores, with the same results in the same order as on one."""

import gc
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from time import process_time

_MOST_CORES = 8
# A helper process pays only with this many seconds of work ahead of it. The first jobs are timed to find out.
_WORTH_A_PROCESS = 0.04
_TRIAL = 0.01
_sharing = threading.Lock()  # held while jobs are shared out, so that the jobs themselves do not fork again


def cores() -> int:
    return min(os.process_cpu_count() or 1, _MOST_CORES)


def in_parallel[Job, Result](work: Callable[[Job], Result], jobs: Iterable[Job]) -> Generator[Result]:
    """`map(work, jobs)` on threads, for work that leaves Python free, such as Typst's.

    Only a few jobs are taken ahead, so memory does not grow with them.
    """
    threads = cores()
    waiting: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for job in jobs:
            waiting.append(pool.submit(work, job))
            if len(waiting) > 2 * threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def across_cores[Job, Result](work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
    """`[work(job) for job in jobs]` in forked processes, for work in Python itself.

    Only the results are pickled, and whatever else the work changes may be lost. It must not run Typst, whose threads
    do not survive a fork. Forking is safe only on Linux with no other thread, so elsewhere one core does it all.
    """
    done: list[Result] = []
    start = process_time()
    while len(done) < len(jobs) and process_time() - start < _TRIAL:
        done.append(work(jobs[len(done)]))
    rest = jobs[len(done) :]
    ahead = (process_time() - start) * len(rest) / max(len(done), 1)
    return done + _shared_out(work, rest, min(cores(), int(ahead / _WORTH_A_PROCESS)))


def side_by_side[Job, Result](work: Callable[[Job], Result], jobs: Sequence[Job]) -> list[Result]:
    """`across_cores` for a few long jobs of unlike lengths: given spare processes, the system evens them out."""
    return _shared_out(work, jobs, 2 * cores() if cores() > 1 else 1)


def _shared_out[Job, Result](work: Callable[[Job], Result], jobs: Sequence[Job], most: int) -> list[Result]:
    can_fork = sys.platform == "linux" and threading.active_count() == 1 and not _sharing.locked()
    if (ways := min(most, len(jobs))) < 2 or not can_fork:
        return [work(job) for job in jobs]
    # Every nth job, since jobs that lie together tend to cost alike.
    own, *lent = (jobs[first::ways] for first in range(ways))
    with _sharing, ExitStack() as helpers:
        collectors = [helpers.enter_context(_helper(work, share)) for share in lent]
        shares = [[work(job) for job in own], *(collect() for collect in collectors)]
    return [shares[index % ways][index // ways] for index in range(len(jobs))]


@contextmanager
def _helper[Job, Result](work: Callable[[Job], Result], jobs: Sequence[Job]) -> Generator[Callable[[], list[Result]]]:
    """Starts the jobs in a copy of this process, and gives a function that waits for their results."""
    reading, writing = os.pipe()
    if (process := os.fork()) == 0:
        try:
            gc.set_threshold(2_000_000)  # a collection copies every page that it looks at, and this process soon ends
            os.close(reading)
            with os.fdopen(writing, "wb") as pipe:
                pipe.write(pickle.dumps([work(job) for job in jobs], pickle.HIGHEST_PROTOCOL))
        finally:
            os._exit(0)
    os.close(writing)

    def collect() -> list[Result]:
        try:
            return pickle.load(pipe)
        except EOFError, pickle.UnpicklingError:
            # The helper failed. Doing its jobs here raises its error with a traceback of our own.
            return [work(job) for job in jobs]

    with os.fdopen(reading, "rb") as pipe:
        try:
            yield collect
        finally:
            os.kill(process, signal.SIGKILL)
            os.waitpid(process, 0)
