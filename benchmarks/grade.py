"""Time `betabank grade`, the whole process: `python benchmarks/grade.py [STUDENTS...]`.

Each student has a paper of their own, and about a third of the answers are wrong.
"""

import csv
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from sample_class import write_class
from timing import BETABANK, THREE_PROBLEMS, in_turns, timed, workload

MOST_WITH_FEEDBACK = 1_000
RUNS = {"": [], ", with feedback sheets": ["--feedback"], ", again with feedback sheets": []}


def measure(students: int, folder: Path) -> None:
    chosen, build, answers, out = (folder / name for name in ("set.yaml", "build", "answers.csv", "marks"))
    chosen.write_text(THREE_PROBLEMS, encoding="utf-8")
    timed(BETABANK, "build", chosen, "--count", str(students), "--format", "md", "--seed", "1", "--out", build)
    write_class(build, answers)
    for name, options in list(RUNS.items())[: None if students <= MOST_WITH_FEEDBACK else 1]:
        once = partial(timed, BETABANK, "grade", build, answers, "--out", out, *options)
        if students <= MOST_WITH_FEEDBACK:
            (seconds, processor, megabytes), baseline = once(), None
        else:
            (seconds, processor, megabytes), baseline = in_turns(once, partial(workload, "S"), rounds=3)
        with (out / "answers.csv").open(encoding="utf-8", newline="") as file:
            wrong = [row["verdict"] != "correct" for row in csv.DictReader(file)]
        print(
            f"grade {students:,} students{name}: {seconds:.2f} s, {processor:.2f} s CPU, {megabytes:.0f} MB, "
            f"{1e6 * seconds / len(wrong):.0f} µs an answer, {sum(wrong) / len(wrong):.0%} wrong"
        )
        if baseline:
            print(f"against the target of S/15: S/{baseline * len(wrong) / seconds:.0f}, S = {1e3 * baseline:.2f} ms")


if __name__ == "__main__":
    for size in map(int, sys.argv[1:] or (30, 1_000, 10_000)):
        with TemporaryDirectory() as scratch:
            measure(size, Path(scratch))
