"""Scoring and searching for structures, and drawing the problems that need them."""

from collections.abc import Callable
from itertools import islice
from time import process_time

from betabank.exercise.bank import load_bank
from betabank.exercise.solving import solve
from betabank.generator.draw import variants
from betabank.generator.fairness import terms_of

CHAIN = "->".join("ABCEFGHJKLMN")
VARIANTS = 100


def milliseconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def main() -> None:
    cases = f'sample(K2("{CHAIN}"), 1000)'
    for what, expression in {
        "sample 1,000 cases of 12 variables": f"size({cases})",
        "sample and score them": f'evidence(BDeu("{CHAIN}", ess=1), {cases})',
        "sample them and climb from no edges": f'greedy_search(K2(""), {cases})',
    }.items():
        print(f"{what}: {milliseconds(lambda text=expression: solve(text)):.0f} ms")
    bank = load_bank()
    for name in ("network-k2-score", "network-hill-climb", "tree-best-split"):
        terms_of(problem := bank.problem(name))
        taken = milliseconds(lambda one=problem: list(islice(variants(one, "benchmark"), VARIANTS)))
        print(f"draw a fair variant of {name}: {taken / VARIANTS:.1f} ms")


if __name__ == "__main__":
    main()
