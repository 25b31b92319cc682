"""Time the light commands against importing sympy: `python benchmarks/commands.py`."""

import sys

from timing import BETABANK, median, timed

from betabank.exercise.bank import load_bank
from betabank.generator.draw import fresh
from betabank.notation import to_text

RUNS = 7


def seconds(*command: str) -> float:
    return median([timed(*command) for _ in range(RUNS)]).seconds


if __name__ == "__main__":
    issued = fresh(load_bank().problem("beta-update"))
    answers = [f"{part}={to_text(key)}" for part, key in issued.variant.keys.items()]
    print(f"import sympy: {(baseline := seconds(sys.executable, '-c', 'import sympy')):.2f} s")
    for most, name, arguments in [
        (1, "--help", []),
        (1, "list", []),
        (2, "solve", ["mode(update(Beta(2, 3), tosses(2, 2)))"]),
        (2, "solve", ["--steps", "mode(update(Beta(a, b), tosses(h, t)))"]),
        (2, "show", ["beta-update", "--solution"]),
        (2, "show", ["network-greedy-step"]),
        (2, "check", [issued.practice_code, *answers]),
    ]:
        taken = seconds(str(BETABANK), name, *arguments)
        print(f"{' '.join([name, *arguments])}: {taken:.2f} s, {taken / baseline:.2f} of that import (target {most})")
    print(f"lint of every shipped problem: {timed(BETABANK, 'lint').seconds:.1f} s")
