"""Time `betabank grade`, the whole process: `python benchmarks/grade.py [STUDENTS...]`.

Each student has a paper of their own, and about a third of the answers are wrong.
"""

import csv
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

SET = "title: Benchmark\nproblems: [beta-update, beta-recover-data, beta-evidence]\n"
BETABANK = [sys.executable, "-c", "from betabank.cli import main; main()"]
MOST_WITH_FEEDBACK = 1_000


def timed(*arguments: str | Path) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of the processor, and the peak memory in MB."""
    start = time.perf_counter()
    process = subprocess.Popen([*BETABANK, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"betabank {arguments[0]} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes


def measure(students: int, folder: Path) -> None:
    build, answers = folder / "build", folder / "answers.csv"
    (folder / "set.yaml").write_text(SET, encoding="utf-8")
    timed("build", folder / "set.yaml", "--count", str(students), "--format", "md", "--seed", "1", "--out", build)
    subprocess.run([sys.executable, Path(__file__).with_name("sample_class.py"), build, answers], check=True)
    for options in [[], ["--feedback"]][: 1 + (students <= MOST_WITH_FEEDBACK)]:
        out = folder / f"marks{len(options)}"
        seconds, processor, megabytes = timed("grade", build, answers, "--out", out, *options)
        with (out / "answers.csv").open(encoding="utf-8", newline="") as file:
            right = [row["verdict"] == "correct" for row in csv.DictReader(file)]
        print(
            f"{students:>8,} {' '.join(options):<11}{seconds:>8.2f}{processor:>8.2f}"
            f"{1e6 * seconds / len(right):>12.0f}{megabytes:>6.0f}{1 - sum(right) / len(right):>7.0%}"
        )


if __name__ == "__main__":
    print(f"{'students':>8} {'':<11}{'seconds':>8}{'CPU':>8}{'µs/answer':>12}{'MB':>6}{'wrong':>7}")
    for size in map(int, sys.argv[1:] or (30, 1_000, 10_000)):
        with TemporaryDirectory() as scratch:
            measure(size, Path(scratch))
