"""Time `betabank grade`, the whole process: `python benchmarks/grade.py [STUDENTS...]`.

Each student has a paper of their own, and about a third of the answers are wrong.
"""

import csv
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from sample_class import write_class
from timing import BETABANK, THREE_PROBLEMS, timed

MOST_WITH_FEEDBACK = 1_000
RUNS = {"": [], ", with feedback sheets": ["--feedback"], ", again with feedback sheets": []}


def measure(students: int, folder: Path) -> None:
    chosen, build, answers, out = (folder / name for name in ("set.yaml", "build", "answers.csv", "marks"))
    chosen.write_text(THREE_PROBLEMS, encoding="utf-8")
    timed(BETABANK, "build", chosen, "--count", str(students), "--format", "md", "--seed", "1", "--out", build)
    write_class(build, answers)
    for name, options in list(RUNS.items())[: None if students <= MOST_WITH_FEEDBACK else 1]:
        seconds, processor, megabytes = timed(BETABANK, "grade", build, answers, "--out", out, *options)
        with (out / "answers.csv").open(encoding="utf-8", newline="") as file:
            wrong = [row["verdict"] != "correct" for row in csv.DictReader(file)]
        print(
            f"grade {students:,} students{name}: {seconds:.2f} s, {processor:.2f} s CPU, {megabytes:.0f} MB, "
            f"{1e6 * seconds / len(wrong):.0f} µs an answer, {sum(wrong) / len(wrong):.0%} wrong"
        )


if __name__ == "__main__":
    for size in map(int, sys.argv[1:] or (30, 1_000, 10_000)):
        with TemporaryDirectory() as scratch:
            measure(size, Path(scratch))
