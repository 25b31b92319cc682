"""Time the light commands against importing sympy: `python benchmarks/commands.py`."""

import sys
from functools import partial

from timing import BETABANK, in_turns, timed

from betabank.exercise.bank import load_bank
from betabank.generator.draw import fresh
from betabank.notation import to_text

RUNS = 7


def importing_sympy() -> float:
    return timed(sys.executable, "-c", "import sympy").seconds


if __name__ == "__main__":
    issued = fresh(load_bank().problem("beta-update"))
    answers = [f"{part}={to_text(key)}" for part, key in issued.variant.keys.items()]
    for most, name, arguments in [
        (1, "--help", []),
        (1, "list", []),
        (2, "solve", ["mode(update(Beta(2, 3), tosses(2, 2)))"]),
        (2, "solve", ["--steps", "mode(update(Beta(a, b), tosses(h, t)))"]),
        (2, "show", ["beta-update", "--solution"]),
        (2, "show", ["network-greedy-step"]),
        (2, "check", [issued.practice_code, *answers]),
    ]:
        (taken, *_), baseline = in_turns(partial(timed, BETABANK, name, *arguments), importing_sympy, RUNS)
        ratio = f"{taken / baseline:.2f} of importing sympy (target {most}), which took {baseline:.2f} s"
        print(f"{' '.join([name, *arguments])}: {taken:.2f} s, {ratio}")
    print(f"lint of every shipped problem: {timed(BETABANK, 'lint').seconds:.1f} s")
