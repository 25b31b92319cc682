"""Timing a whole process, as its user waits for it."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

BETABANK = Path(sys.executable).with_name("betabank")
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
