"""The Normal prior on the mean of measurements whose variance is known."""

import math
from dataclasses import dataclass
from typing import ClassVar

from .data import expected
from .distribution import Distribution, Interval
from .language import function, operation
from .scalars import HALF, algebra, count, numerics, positive, quotient, scalar, settle, sign, to_float
from .special import exp, sqrt
from .values import Scalar, SolverError, Term, Value


@function("measurements")
@dataclass(frozen=True, slots=True)
class Measurements(Term):
    """n measurements with this mean, each with this known variance."""

    name: ClassVar[str] = "measurements"
    n: Scalar
    mean: Scalar
    variance: Scalar

    def __post_init__(self) -> None:
        n, mean = count(self.n, "the number of measurements"), scalar(self.mean, "the measurements' mean")
        settle(self, n=n, mean=mean, variance=positive(self.variance, "a measurement's variance"))

    @operation
    def size(self) -> Scalar:
        return self.n

    @operation
    def mle(self) -> Scalar:
        if sign(self.n) == 0:
            raise SolverError("with no data there is no maximum likelihood estimate")
        return self.mean


@function("Normal")
@dataclass(frozen=True, slots=True, init=False)
class Normal(Distribution):
    name: ClassVar[str] = "Normal"
    kind: ClassVar[str] = "distribution"
    centre: Scalar
    spread: Scalar  # the variance

    def __init__(self, mean: Value, variance: Value) -> None:
        settle(self, centre=scalar(mean, "a Normal's mean"), spread=positive(variance, "a Normal's variance"))

    @operation
    def prior_weight(self, data: Value) -> Scalar:
        """The share of the posterior mean that comes from the prior mean."""
        seen = expected(data, Measurements, "a Normal prior")
        return quotient(seen.variance, seen.variance + seen.n * self.spread)

    @operation
    def update(self, data: Value) -> Normal:
        seen = expected(data, Measurements, "a Normal prior")
        weight = seen.n * self.spread
        mean = (seen.variance * self.centre + weight * seen.mean) / (seen.variance + weight)
        return Normal(mean, self.spread * self.prior_weight(seen))

    @operation
    def forecast(self, variance: Value) -> Normal:
        """The distribution of one more measurement, which has this variance about the unknown mean."""
        return Normal(self.centre, self.spread + positive(variance, "a measurement's variance"))

    @operation
    def evidence(self, data: Value) -> Scalar:
        """The density of the measurements' mean. Their scatter about it is not recorded."""
        seen = expected(data, Measurements, "a Normal prior")
        return scalar(1) if sign(seen.n) == 0 else self.forecast(seen.variance / seen.n).pdf(seen.mean)

    @operation
    def mean(self) -> Scalar:
        return self.centre

    @operation
    def mode(self) -> Scalar:
        return self.centre

    @operation
    def variance(self) -> Scalar:
        return self.spread

    @operation
    def pdf(self, x: Value) -> Scalar:
        exponent = scalar(-((scalar(x, "the point") - self.centre) ** 2) / (2 * self.spread))
        return quotient(exp(exponent), sqrt(2 * algebra().pi * self.spread))

    @operation
    def cdf(self, x: Value) -> Scalar:
        gap = scalar(scalar(x, "the threshold") - self.centre)
        return HALF if sign(gap) == 0 else math.erfc(-to_float(gap) / math.sqrt(2 * to_float(self.spread))) / 2

    @operation
    def tail(self, x: Value) -> Scalar:
        return self.cdf(2 * self.centre - scalar(x, "the threshold"))

    @operation
    def shortest_interval(self, level: Value) -> Interval:
        return self.interval(level)

    def inverse_cdf(self, p: float) -> float:
        return to_float(self.centre) + math.sqrt(to_float(self.spread)) * numerics().ndtri(p)

    def density(self, x: float) -> float:
        variance = to_float(self.spread)
        return math.exp(-((x - to_float(self.centre)) ** 2) / (2 * variance)) / math.sqrt(2 * math.pi * variance)

    def span(self) -> tuple[float, float]:
        mean, sd = to_float(self.centre), math.sqrt(to_float(self.spread))
        return mean - 4 * sd, mean + 4 * sd
