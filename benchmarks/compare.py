"""`compare` against sympy's parse_expr and simplify, on 2,000 distinct answers: python benchmarks/compare.py

Each round has a fresh process and fresh answers, so that neither side gains from a cache.
"""

import statistics

from timing import workload

SEEDS = (1, 2, 3)


def main() -> None:
    rounds = [(workload("S", seed), workload("compare", seed)) for seed in SEEDS]
    baseline, ours = map(statistics.median, zip(*rounds, strict=True))
    print(f"S, sympy's CPU time an answer: {1e3 * baseline:.2f} ms")
    print(f"compare, CPU time an answer: {1e6 * ours:.0f} µs")
    print(f"compare, against the target of S/18: S/{baseline / ours:.0f}")


if __name__ == "__main__":
    main()
