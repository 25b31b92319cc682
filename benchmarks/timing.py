"""Timing a whole process, as its user waits for it."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

BETABANK = Path(sys.executable).with_name("betabank")
BASELINES = Path(__file__).with_name("baselines.py")
THREE_PROBLEMS = "title: Benchmark\nproblems: [beta-update, beta-recover-data, beta-evidence]\n"


class Timing(NamedTuple):
    seconds: float
    processor: float
    megabytes: float  # the peak of the largest process


def timed(*command: str | Path) -> Timing:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Timing(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)


def median(timings: list[Timing]) -> Timing:
    return sorted(timings)[len(timings) // 2]


def workload(name: str, seed: int = 1) -> float:
    """The seconds of one of the workloads in baselines.py, in a fresh process."""
    return float(subprocess.run([sys.executable, BASELINES, name, str(seed)], capture_output=True, check=True).stdout)


def in_turns(ours: Callable[[], Timing], baseline: Callable[[], float], rounds: int) -> tuple[Timing, float]:
    """The median of each. A shared machine's speed drifts, so a ratio holds only between runs that lie together."""
    baselines, timings = [baseline()], []
    for _ in range(rounds):
        timings.append(ours())
        baselines.append(baseline())
    return median(timings), statistics.median(baselines)
