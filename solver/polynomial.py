"""A prior on a coin's bias whose density is a polynomial on [0, 1]."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import ClassVar

from .chance import Chance
from .data import Tosses, tosses_of
from .distribution import Distribution
from .language import any_of, function, operation
from .peaks import peaks
from .scalars import (
    ONE,
    ZERO,
    algebra,
    bits,
    is_rational,
    is_symbolic,
    quotient,
    scalar,
    scalars,
    settle,
    sign,
    spread,
    to_float,
    total,
    whole,
)
from .special import beta_function
from .values import Scalar, SolverError, Value

MAX_DEGREE = 60
MAX_COEFFICIENT_BITS = 400
MAX_TOSSES = 5_000


@function("normaliser")
def normaliser(*coefficients: Value) -> Scalar:
    """The constant that makes c0 + c1 θ + c2 θ² + ... integrate to 1 over [0, 1]."""
    given = scalars(spread(coefficients), "a polynomial's coefficients")
    if sign(area := total(tuple(c / (k + 1) for k, c in enumerate(given)))) in (-1, 0):
        raise SolverError("a density needs a positive area over [0, 1]")
    return quotient(ONE, area)


@function("Polynomial")
@dataclass(frozen=True, slots=True, init=False)
class Polynomial(Distribution):
    """The coefficients start with the constant, and are scaled so that the area is 1."""

    name: ClassVar[str] = "Polynomial"
    coefficients: tuple[Scalar, ...]

    def __init__(self, *coefficients: Value) -> None:
        given = scalars(spread(coefficients), "a polynomial's coefficients")
        exact = [c for c in given if is_rational(c)]
        if len(given) > MAX_DEGREE + 1 or any(bits(c) > MAX_COEFFICIENT_BITS for c in exact):
            raise SolverError(f"too large a polynomial: the limits are degree {MAX_DEGREE} and 120 digits")
        if len(exact) == len(given) and _dips_below_zero(_bernstein(exact), depth=16):
            raise SolverError("a density cannot be negative anywhere in [0, 1]")
        scale = normaliser(given)
        settle(self, coefficients=tuple(scalar(scale * c) for c in given))

    @property
    def arguments(self) -> tuple[Value, ...]:
        return self.coefficients

    @operation
    def evidence(self, data: Value) -> Scalar:
        seen = tosses_of(data, "a polynomial prior")
        if is_rational(seen.size()):
            whole(seen.size(), "the number of tosses under a polynomial prior", most=MAX_TOSSES)
        terms = enumerate(self.coefficients)
        return total(tuple(c * beta_function(seen.heads + k + 1, seen.tails + 1) for k, c in terms if c != 0))

    @operation
    def update(self, data: Value) -> Polynomial:
        seen = tosses_of(data, "a polynomial prior")
        heads, tails = (whole(n, "each count under a polynomial prior", most=MAX_DEGREE) for n in seen.arguments)
        product: list[Scalar] = [*[ZERO] * heads, *self.coefficients]
        for _ in range(tails):
            product = [this - lower for lower, this in pairwise([ZERO, *product, ZERO])]
        return Polynomial(*product)

    @operation
    def mean(self) -> Scalar:
        return self.evidence(Tosses(ONE, ZERO))

    @operation
    def variance(self) -> Scalar:
        return scalar(self.evidence(Tosses(Fraction(2), ZERO)) - self.mean() ** 2)

    @operation
    def mode(self) -> Value:
        slope = [k * c for k, c in enumerate(self.coefficients)][1:]
        found = peaks(self.density, self.span())
        nearby = [Fraction(to_float(point)).limit_denominator(1000) for point in found]
        pairs = zip(found, nearby, strict=True)
        return any_of(*(near if abs(near - x) < 1e-6 and _at(slope, near) == 0 else x for x, near in pairs))

    @operation
    def pdf(self, x: Value) -> Scalar:
        point = scalar(x, "the point")
        if is_symbolic(point):
            return scalar(algebra().factor_terms(_at(self.coefficients, point)))
        return ZERO if -1 in (sign(point), sign(1 - point)) else _at(self.coefficients, point)

    @operation
    def cdf(self, x: Value) -> Scalar:
        point = scalar(x, "the threshold")
        if -1 in (sign(point), sign(1 - point)):
            return ONE if sign(point) == 1 else ZERO
        return _at([ZERO, *(c / (k + 1) for k, c in enumerate(self.coefficients))], point)

    def density(self, x: float) -> float:
        return to_float(self.pdf(x))

    def drawn(self, n: int, chance: Chance) -> Tosses:
        size = whole(n, "the size of a sample under a polynomial prior", most=MAX_DEGREE)
        possible = [Tosses(Fraction(heads), Fraction(size - heads)) for heads in range(size + 1)]
        return possible[chance.pick([self.predictive(counts) for counts in possible])]


def _at(coefficients: Sequence[Scalar], x: Scalar) -> Scalar:
    if is_symbolic(x):
        return total(tuple(c * x**k for k, c in enumerate(coefficients)))
    # The coefficients alternate in sign and grow, so floats would cancel to nothing.
    point: Scalar = Fraction(x) if isinstance(x, float) else x
    value: Scalar = ZERO
    for c in reversed(coefficients):
        value = scalar(value * point + c)
    return to_float(value) if isinstance(x, float) else value


def _bernstein(coefficients: Sequence[Fraction]) -> list[int]:
    """The same polynomial, up to a positive factor, as weights on θ^k (1-θ)^(n-k) times their binomials."""
    degree = len(coefficients) - 1
    scaled = [c / math.comb(degree, k) for k, c in enumerate(coefficients)]
    unit = math.lcm(*(c.denominator for c in scaled))
    tops = [int(c * unit) for c in scaled]
    return [sum(math.comb(k, j) * tops[j] for j in range(k + 1)) for k in range(degree + 1)]


def _dips_below_zero(weights: list[int], depth: int) -> bool:
    """The curve meets the first and last weights and never goes below the least; in between, halve the range."""
    if weights[0] < 0 or weights[-1] < 0:
        return True
    if min(weights) >= 0 or depth == 0:
        return False
    left: list[int] = []
    right: list[int] = []
    while weights:
        left.append(weights[0] << len(weights))
        right.insert(0, weights[-1] << len(weights))
        weights = [first + second for first, second in pairwise(weights)]
    return _dips_below_zero(left, depth - 1) or _dips_below_zero(right, depth - 1)
