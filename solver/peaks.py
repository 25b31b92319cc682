"""The highest points of a density that has no formula for its mode."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

from .values import Scalar, SolverError

GRID = 400


def peaks(density: Callable[[float], float], span: tuple[float, float], also: Sequence[float] = ()) -> list[Scalar]:
    """Good to about eight digits. A peak at an end of the span is exact."""
    low, high = span
    points = sorted({low + (high - low) * step / GRID for step in range(GRID + 1)} | set(also))
    heights = [density(point) for point in points]
    if math.inf in heights:
        if heights.count(math.inf) > 1:
            raise SolverError("there is no single mode or MAP estimate: the density is unbounded at both 0 and 1")
        return [Fraction(points[heights.index(math.inf)])]
    if math.isclose(min(heights), max(heights), rel_tol=1e-12):
        raise SolverError("there is no single mode or MAP estimate: the density is flat, so every point is a mode")
    found: dict[float, float] = {}
    for index, height in enumerate(heights):
        left, right = max(index - 1, 0), min(index + 1, len(points) - 1)
        if height >= max(heights[left], heights[right]) and height > max(heights) / 100:
            point = _climb(density, points[left], points[right])
            point = next((end for end in span if abs(point - end) < 1e-7 * (high - low)), point)
            if all(abs(point - other) > 1e-6 * (high - low) for other in found):
                found[point] = density(point)
    highest = [point for point, height in found.items() if math.isclose(height, max(found.values()), rel_tol=1e-11)]
    return [Fraction(point) if point in span else point for point in highest]


def _climb(density: Callable[[float], float], low: float, high: float) -> float:
    for _ in range(60):
        third = (high - low) / 3
        low, high = (low + third, high) if density(low + third) < density(high - third) else (low, high - third)
    return (low + high) / 2
