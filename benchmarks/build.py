"""Time `betabank build`, the whole process: `python benchmarks/build.py [FORMAT...]`. Every run has a new seed."""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import BETABANK, THREE_PROBLEMS, Timing, in_turns, median, timed, workload

from betabank.generator.formats import MODULES

TARGETS = {"moodle": 2.5, "canvas": 2.5, "pdf": 9}  # in T, for 1,000 papers


def built(problem_set: str | Path, count: int, formats: str, runs: int = 1) -> Timing:
    def once() -> Timing:
        with TemporaryDirectory() as out:
            return timed(BETABANK, "build", problem_set, "--count", str(count), "--format", formats, "--out", out)

    return median([once() for _ in range(runs)])


def shown(timing: Timing) -> str:
    return f"{timing.seconds:.2f} s, {timing.processor:.2f} s of processor, {timing.megabytes:.0f} MB"


def main(three: Path, formats: list[str]) -> None:
    for name in formats or MODULES:
        print(f"30 papers to {name}: {shown(built(three, 30, name, runs=3))}")
        once = partial(built, three, 1_000, name)
        large, baseline = in_turns(once, partial(workload, "T"), rounds=5 if name in TARGETS else 1)
        target = f" (target {TARGETS[name]} T)" if name in TARGETS else ""
        print(f"1,000 papers to {name}: {shown(large)}, {large.seconds / baseline:.1f} T{target}, T = {baseline:.2f} s")
    if not formats:
        print(f"10,000 papers to moodle: {shown(built(three, 10_000, 'moodle'))}")
        print(f"30 papers of midterm to md,pdf: {shown(built('midterm', 30, 'md,pdf', runs=3))}")
        print(f"1 paper of everything to pdf: {shown(built('everything', 1, 'pdf'))}")
        print(f"30 papers of everything to moodle: {shown(built('everything', 30, 'moodle'))}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        (path := Path(scratch, "three.yaml")).write_text(THREE_PROBLEMS, encoding="utf-8")
        main(path, sys.argv[1:])
