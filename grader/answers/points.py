"""Formulas are compared by their values at a few points, the same on every run."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from random import Random

from ...notation import Node, Unreadable, names_in, tree_of
from ...notation.bounded import Estimate, Evaluator, Undefined
from ...notation.vocabulary import parts_of
from ...solver import SolverError, Value

# A formula's value at each point; None where it has none.
type Samples = tuple[Estimate | None, ...]

POINTS = range(5)
# At the other points (whole, small and large) a right formula may happen to be undefined.
_ORDINARY = (1, 2)
BIASES = frozenset({"theta", "F", "f", "p", "q", "x"})
_TOTALS = frozenset({"n", "N", "M", "S"})
# The name of a density's variable, whatever letter it was typed with. No symbol is spelled like this.
VARIABLE = "theta_?"


@lru_cache(maxsize=1024)
def values_of(name: str) -> tuple[Fraction, ...]:
    """A symbol's value at each point. The ordinary points mirror each other, so any two symbols come in both orders."""
    draw = Random(name).random  # the one method whose results Python keeps across versions

    def fraction(low: int, high: int, denominator: int) -> Fraction:
        whole, part = divmod(int(draw() * (high - low) * (denominator - 1)), denominator - 1)
        return low + whole + Fraction(part + 1, denominator)

    letter, subscript = parts_of(name)
    if letter in BIASES:
        first, ordinary = (fraction(0, 1, prime) * Fraction(7, 10) + Fraction(3, 20) for prime in (89, 997))
        biases = first, ordinary, 1 - ordinary, fraction(0, 1, 83) / 4, 1 - fraction(0, 1, 79) / 4
        # A die's chances must leave room for each other.
        return tuple(bias / 8 for bias in biases) if subscript.lstrip("?").isdigit() else biases
    ordinary = fraction(2, 9, 1009)
    values = Fraction(2 + int(draw() * 29)), ordinary, 11 - ordinary, fraction(0, 1, 1013), fraction(20, 60, 101)
    # A total exceeds a count, or C(n, h) would be zero.
    return tuple(map(sum, zip(values, (31, 9, 0, 0, 60), strict=True))) if name in _TOTALS else values  # pyright: ignore[reportReturnType]


def sampled(node: Node, columns: Mapping[str, tuple[Fraction, ...]], evaluator: Evaluator) -> Samples:
    """The formula's values, given each name's. If it has none at all, that is Unreadable."""
    samples: list[Estimate | None] = []
    trouble = None
    for point in POINTS:
        try:
            samples.append(evaluator.estimate(node, {name: column[point] for name, column in columns.items()}))
        except Undefined as error:
            samples.append(None)
            trouble = error
    if trouble and not any(samples):
        raise trouble
    return tuple(samples)


def columns_of(names: frozenset[str]) -> dict[str, tuple[Fraction, ...]]:
    return {name: values_of(name) for name in names}


def key_evaluator() -> Evaluator:
    """The solver's own values are not held to a student's limits."""
    return Evaluator(work=2_000_000, digits=250_000)


@lru_cache(maxsize=4096, typed=True)
def _formula_samples(formula: Value) -> Samples:
    return tree_samples(tree_of(formula))


def tree_samples(node: Node) -> Samples:
    try:
        if names := names_in(node):
            return sampled(node, columns_of(names), key_evaluator())
        return (key_evaluator().estimate(node),)
    except Unreadable as error:
        raise SolverError(f"this key cannot be evaluated. {error}") from error


def key_samples(key: Value) -> Samples:
    """A formula's values at the points, or the one value of a constant."""
    return tree_samples(key) if isinstance(key, Node) else _formula_samples(key)


def same_samples(typed: Samples, key: Samples) -> bool:
    """Whether a formula equals the key wherever the key has a value."""
    typed, key = (samples * len(POINTS) if len(samples) == 1 else samples for samples in (typed, key))
    compared = 0
    for point, ours, theirs in zip(POINTS, typed, key, strict=True):
        if theirs is None or (ours is None and point not in _ORDINARY):
            continue
        if ours is None or not ours.equals(theirs):
            return False
        compared += point > 0
    return compared > 0
