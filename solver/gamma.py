"""The Gamma prior on the rate of a Poisson process."""

import math
from dataclasses import dataclass
from typing import ClassVar

from .beta import log_power
from .data import expected
from .distribution import Distribution
from .language import function, operation
from .pseudocounts import before_counts, proper, with_counts
from .scalars import ONE, ZERO, count, non_negative, numerics, quotient, scalar, settle, sign, to_float
from .special import beta_function, exp, factorial, gamma, power
from .values import Scalar, SolverError, Term, Value


@function("events")
@dataclass(frozen=True, slots=True)
class Events(Term):
    """A total count of events, over an exposure such as a number of hours."""

    name: ClassVar[str] = "events"
    kind: ClassVar[str] = "vector"
    total: Scalar
    exposure: Scalar

    def __post_init__(self) -> None:
        total, exposure = count(self.total, "the number of events"), non_negative(self.exposure, "the exposure")
        if sign(exposure) == 0 and sign(total) != 0:
            raise SolverError("events cannot be seen with no exposure")
        settle(self, total=total, exposure=exposure)

    @operation
    def mle(self) -> Scalar:
        if sign(self.exposure) == 0:
            raise SolverError("with no data there is no maximum likelihood estimate")
        return quotient(self.total, self.exposure)

    @operation
    def likelihood(self, rate: Value) -> Scalar:
        mean = scalar(non_negative(rate, "the rate") * self.exposure)
        return quotient(power(mean, self.total) * exp(-mean), factorial(self.total))

    @operation
    def pooled(self, other: Value) -> Events:
        more = expected(other, Events, "pooled")
        return Events(self.total + more.total, self.exposure + more.exposure)


@function("Gamma")
@dataclass(frozen=True, slots=True)
class Gamma(Distribution):
    """A parameter of 0 makes it improper, as Jeffreys' Gamma(1/2, 0) is: it can be updated, and no more."""

    name: ClassVar[str] = "Gamma"
    kind: ClassVar[str] = "distribution"
    shape: Scalar
    rate: Scalar

    def __post_init__(self) -> None:
        shape, rate = non_negative(self.shape, "a Gamma's shape"), non_negative(self.rate, "a Gamma's rate")
        settle(self, shape=shape, rate=rate)

    def _proper(self, what: str) -> tuple[Scalar, ...]:
        return proper((self.shape, self.rate), what)

    @operation
    def update(self, data: Value) -> Gamma:
        seen = expected(data, Events, "a Gamma prior")
        return Gamma(*with_counts(self.fields, seen.fields))

    @operation
    def observed(self, posterior: Value) -> Events:
        after = expected(posterior, Gamma, "observed")
        try:
            return Events(after.shape - self.shape, after.rate - self.rate)
        except SolverError as reason:
            raise SolverError(f"no data fit: {reason}") from None

    @operation
    def recover_prior(self, data: Value) -> Gamma:
        return Gamma(*before_counts(self.fields, expected(data, Events, "a Gamma posterior").fields))

    @operation
    def evidence(self, data: Value) -> Scalar:
        """The negative binomial probability of this total. How it was spread over the exposure is not recorded."""
        seen = expected(data, Events, "a Gamma prior")
        shape, rate = self._proper("evidence")
        share = quotient(rate, rate + seen.exposure)
        ways = ONE if seen.total == 0 else quotient(ONE, seen.total * beta_function(shape, seen.total))
        return scalar(ways * power(share, shape) * power(scalar(1 - share), seen.total))

    @operation
    def mean(self) -> Scalar:
        return quotient(*self._proper("mean"))

    @operation
    def variance(self) -> Scalar:
        shape, rate = self._proper("variance")
        return quotient(shape, rate**2)

    @operation
    def mode(self) -> Scalar:
        shape, rate = self._proper("mode")
        return ZERO if sign(shape - 1) == -1 else quotient(shape - 1, rate)

    @operation
    def pdf(self, x: Value) -> Scalar:
        shape, rate = self._proper("density")
        if sign(point := scalar(x, "the point")) == -1:
            return ZERO
        kernel = power(point, scalar(shape - 1)) * exp(scalar(-rate * point))
        return quotient(power(rate, shape) * kernel, gamma(shape))

    def _standard(self, x: Value) -> tuple[float, float]:
        shape, rate = self._proper("probabilities")
        return to_float(shape), max(0.0, to_float(rate * scalar(x, "the threshold")))

    @operation
    def cdf(self, x: Value) -> Scalar:
        return scalar(numerics().gammainc(*self._standard(x)))

    @operation
    def tail(self, x: Value) -> Scalar:
        return scalar(numerics().gammaincc(*self._standard(x)))

    def inverse_cdf(self, p: float) -> float:
        shape, rate = map(to_float, self._proper("quantiles"))
        return numerics().gammaincinv(shape, p) / rate

    def density(self, x: float) -> float:
        shape, rate = map(to_float, self._proper("density"))
        if x < 0:
            return 0.0
        return rate * math.exp(log_power(rate * x, shape - 1) - rate * x - math.lgamma(shape))

    def span(self) -> tuple[float, float]:
        mean, sd = to_float(self.mean()), math.sqrt(to_float(self.variance()))
        return max(0.0, mean - 4 * sd), mean + 4 * sd
