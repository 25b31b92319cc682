"""Integrals, limits and roots of smooth functions, in floating point."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

from .work import spend

type Function = Callable[[float], float]

FINEST_LEVEL = 5
_REACH = 3.2  # beyond it, a node is within 1e-17 of an end
INSIDE = tuple(1 / (1 + math.exp(-(step + 0.137) / 3)) for step in range(-20, 20))
BELOW = tuple(-point / (1 - point) for point in reversed(INSIDE))
ABOVE = tuple(1 / (1 - point) for point in INSIDE)


@cache
def _nodes(level: int) -> tuple[tuple[float, float], ...]:
    """The points in (0, 1) that this level of the tanh-sinh rule adds, with their weights."""
    step = 2.0 ** -(level + 1)
    most = int(_REACH / step)
    places = [index * step for index in range(-most, most + 1) if index % 2 or not level]
    points = [1 / (1 + math.exp(-math.pi * math.sinh(place))) for place in places]
    return tuple((u, math.pi * math.cosh(t) * u * (1 - u)) for t, u in zip(places, points, strict=True) if u < 1)


def integral(function: Function, low: float, high: float, cost: int) -> float:
    """`cost` is the work of one evaluation. Raises ArithmeticError if there is no value."""
    if high < low:
        return -integral(function, high, low, cost)
    if math.isinf(low):
        raise ArithmeticError
    width, signed, size, estimate = high - low, 0.0, 0.0, math.inf
    for level in range(FINEST_LEVEL + 1):
        spend((cost + 4) * len(nodes := _nodes(level)))
        if math.isinf(high):
            terms = [weight * function(low + u / (1 - u)) / (1 - u) ** 2 for u, weight in nodes]
        else:
            terms = [weight * width * function(x) for u, weight in nodes if low < (x := low + u * width) < high]
        signed, size, step = signed + sum(terms), size + sum(map(abs, terms)), 2.0 ** -(level + 1)
        # Each level doubles the digits, so agreement to 6 with the last leaves about 12.
        if level > 1 and abs(signed * step - estimate) <= 1e-6 * size * step:
            return signed * step if abs(signed) > 1e-11 * size else 0.0
        estimate = signed * step
    raise ArithmeticError


def limit(function: Function, place: float) -> float:
    """The value at a place, or what it tends to there."""
    if math.isinf(place):
        return _at_infinity(function)
    try:
        return function(place)
    except ArithmeticError, ValueError:
        if place == 0 and abs(function(1e-200)) < 1e-100:  # such as x log x
            return 0.0
        raise


def _at_infinity(function: Function) -> float:
    """The exponentials of this subject have died away by 200, and its ratios settle by 1e12."""
    if abs(value := function(300.0)) < 1e-80:
        return 0.0
    if math.isclose(value, function(200.0), rel_tol=1e-10):
        return value
    near, far = function(1e12), function(1e14)
    if abs(far) < abs(near) / 10:
        return 0.0
    if math.isclose(near, far, rel_tol=1e-9):
        return far
    raise ArithmeticError


def roots(function: Function, grid: Sequence[float]) -> list[float]:
    """Where the function changes sign through zero, and not through a pole."""
    found: list[float] = []
    for (low, at_low), (high, at_high) in pairwise([(point, function(point)) for point in grid]):
        if (at_low < 0) != (at_high < 0):
            for _ in range(42):
                middle = (low + high) / 2
                low, high = (middle, high) if (function(middle) < 0) == (at_low < 0) else (low, middle)
            if abs(function(low)) < 1e-6 * max(abs(at_low), abs(at_high)):
                found.append(low)
    return found
