"""The Beta prior on a coin's chance of heads."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from .chance import Chance
from .data import Tosses, expected, tosses_of
from .distribution import Distribution, Interval, level_of
from .language import function, operation
from .lists import as_decimals, entries
from .pseudocounts import before_counts, counts_between, proper, with_counts
from .scalars import (
    HALF,
    ONE,
    ZERO,
    bits,
    is_rational,
    is_symbolic,
    is_whole,
    non_negative,
    numerics,
    positive,
    quotient,
    scalar,
    settle,
    sign,
    to_float,
)
from .special import beta_function, power, rational_power, rising, sequence_chance
from .values import DecimalNumber, Scalar, SolverError, Value

# An exact tail is a sum whose cost is the square of the parameters; past this many bits it is left to scipy.
MAX_EXACT_TAIL_BITS = 160_000
MAX_SYMBOLIC_TAIL_TERMS = 30


@function("Beta")
@dataclass(frozen=True, slots=True)
class Beta(Distribution):
    """A parameter of 0 makes it improper, as Haldane's Beta(0, 0) is: it can be updated, and no more."""

    name: ClassVar[str] = "Beta"
    kind: ClassVar[str] = "distribution"
    alpha: Scalar
    beta: Scalar

    def __post_init__(self) -> None:
        what = "a Beta's parameter"
        settle(self, alpha=non_negative(self.alpha, what), beta=non_negative(self.beta, what))

    def _proper(self, what: str) -> tuple[Scalar, ...]:
        return proper((self.alpha, self.beta), what)

    @operation
    def update(self, data: Value) -> Beta:
        seen = tosses_of(data, "a Beta prior")
        return Beta(*with_counts((self.alpha, self.beta), (seen.heads, seen.tails)))

    @operation
    def observed(self, posterior: Value) -> Tosses:
        after = expected(posterior, Beta, "observed")
        return Tosses(*counts_between(self.fields, after.fields, ("heads", "tails")))

    @operation
    def recover_prior(self, data: Value) -> Beta:
        return Beta(*before_counts(self.fields, tosses_of(data, "a Beta posterior").fields))

    @operation
    def evidence(self, data: Value) -> Scalar:
        seen = tosses_of(data, "a Beta prior")
        return sequence_chance(self._proper("evidence"), (seen.heads, seen.tails))

    @operation
    def strength(self) -> Scalar:
        return scalar(self.alpha + self.beta)

    @operation
    def prior_weight(self, data: Value) -> Scalar:
        """The share of the posterior mean that comes from the prior mean; the rest comes from the MLE."""
        return quotient(self.strength(), self.strength() + tosses_of(data, "a Beta prior").size())

    @operation
    def mean(self) -> Scalar:
        a, b = self._proper("mean")
        return scalar(a / (a + b))

    @operation
    def variance(self) -> Scalar:
        a, b = self._proper("variance")
        return scalar(a * b / ((a + b) ** 2 * (a + b + 1)))

    @operation
    def has_peak(self) -> bool:
        """Whether the density peaks inside (0, 1), so that the usual formula gives its mode."""
        return all(sign(parameter - 1) in (1, None) for parameter in (self.alpha, self.beta))

    @operation
    def mode(self) -> Scalar:
        """Symbols are taken to be above 1."""
        a, b = self._proper("mode")
        if self.has_peak():
            return scalar((a - 1) / (a + b - 2))
        left, right = (1 if (side := sign(parameter - 1)) is None else side for parameter in (a, b))
        if left == right:
            shape = "flat, so every point is a mode" if left == 0 else "unbounded at both 0 and 1"
            raise SolverError(f"there is no single mode or MAP estimate: the density is {shape}")
        # The density is monotone here, and the usual formula can leave [0, 1].
        return ONE if left > right else ZERO

    @operation
    def pdf(self, x: Value) -> Scalar:
        a, b = self._proper("density")
        point = scalar(x, "the point")
        if sign(point) == -1 or sign(1 - point) == -1:
            return ZERO
        if (sign(point) == 0 and sign(a - 1) == -1) or (sign(1 - point) == 0 and sign(b - 1) == -1):
            raise SolverError("the density is unbounded there")
        if isinstance(point, float):
            return scalar(self.density(point))
        return quotient(power(point, scalar(a - 1)) * power(scalar(1 - point), scalar(b - 1)), beta_function(a, b))

    @operation
    def cdf(self, x: Value) -> Scalar:
        a, b = self._proper("probabilities")
        point = scalar(x, "the threshold")
        if sign(point) in (-1, 0) or sign(1 - point) in (-1, 0):
            return ONE if sign(point) == 1 else ZERO
        if a == b and point == HALF:
            return HALF
        if (below := _exact_cdf(a, b, point)) is not None:
            return below
        if (above := _exact_cdf(b, a, scalar(1 - point))) is not None:
            return scalar(1 - above)
        return scalar(numerics().betainc(to_float(a), to_float(b), to_float(point)))

    @operation
    def tail(self, x: Value) -> Scalar:
        return Beta(self.beta, self.alpha).cdf(1 - scalar(x, "the threshold"))

    def inverse_cdf(self, p: float) -> float:
        return numerics().betaincinv(*map(to_float, self._proper("quantiles")), p)

    @operation
    def shortest_interval(self, level: Value) -> Interval:
        """The interval of highest density."""
        inside = level_of(level, "an interval's level")
        a, b = map(to_float, self._proper("intervals"))
        if a == b == 1 or max(a, b) < 1:
            raise SolverError("a flat or U-shaped density has no single interval of highest density")
        if min(a, b) <= 1:
            return Interval(ZERO, self.quantile(inside)) if a < b else Interval(self.quantile(1 - inside), ONE)
        # Slide the interval along until the density is the same at both of its ends.
        low, high, ends = 0.0, to_float(1 - inside), (0.0, 1.0)
        for _ in range(60):
            below = (low + high) / 2
            ends = self.inverse_cdf(below), self.inverse_cdf(min(1.0, below + to_float(inside)))
            low, high = (below, high) if self.density(ends[0]) < self.density(ends[1]) else (low, below)
        return Interval(*ends)

    def density(self, x: float) -> float:
        return self.curve([x])[0]

    def curve(self, xs: list[float]) -> list[float]:
        a, b = map(to_float, self._proper("density"))
        constant = math.lgamma(a + b) - math.lgamma(a) - math.lgamma(b)
        exp, log = math.exp, math.log

        def at_the_edge(x: float) -> float:
            return exp(constant + log_power(x, a - 1) + log_power(1 - x, b - 1)) if 0 <= x <= 1 else 0.0

        return [exp(constant + (a - 1) * log(x) + (b - 1) * log(1 - x)) if 0 < x < 1 else at_the_edge(x) for x in xs]

    def drawn(self, n: int, chance: Chance) -> Tosses:
        return Tosses(*chance.urn(self._proper("samples"), n))


def log_power(base: float, exponent: float) -> float:
    """log(base^exponent), with 0^0 = 1."""
    if base == 0:
        return 0.0 if exponent == 0 else math.copysign(math.inf, -exponent)
    return exponent * math.log(base)


def _exact_cdf(a: Scalar, b: Scalar, x: Scalar) -> Scalar | None:
    """For a whole b, the cdf is x^a times the sum over j < b of a(a+1)...(a+j-1) (1-x)^j / j!."""
    if not is_whole(b):
        return None
    if (is_symbolic(a) or is_symbolic(x)) and b <= MAX_SYMBOLIC_TAIL_TERMS:
        terms = (rising(a, Fraction(j)) / math.factorial(j) * (1 - x) ** j for j in range(b.numerator))
        return scalar(power(x, a) * sum(terms))
    if not (is_rational(a) and is_rational(x)) or (a + b) * (bits(x) + bits(a) + bits(b)) > MAX_EXACT_TAIL_BITS:
        return None
    if (front := rational_power(x, a)) is None:
        return None
    (p, q), (r, s) = a.as_integer_ratio(), (1 - x).as_integer_ratio()
    top = bottom = 1
    for j in range(b.numerator - 1, 0, -1):
        bottom *= q * j * s
        top = bottom + top * ((p + q * (j - 1)) * r)
    return front * Fraction(top, bottom)


def _mean_of_coin(mean: Value) -> Scalar:
    centre = scalar(mean, "the mean")
    if sign(centre) in (-1, 0) or sign(1 - centre) in (-1, 0):
        raise SolverError("a Beta's mean lies strictly between 0 and 1")
    return centre


@function("beta_from_strength")
def beta_from_strength(mean: Value, strength: Value) -> Beta:
    """The Beta with this mean whose parameters add up to the strength."""
    centre, size = _mean_of_coin(mean), positive(strength, "a prior's strength")
    parameters = (centre * size, (1 - centre) * size)
    return Beta(*entries(as_decimals(parameters) if isinstance(centre, DecimalNumber) else parameters))


@function("beta_from_variance")
def beta_from_variance(mean: Value, variance: Value) -> Beta:
    centre = _mean_of_coin(mean)
    strength = scalar(centre * (1 - centre) / positive(variance, "the variance") - 1)
    if sign(strength) in (-1, 0):
        raise SolverError("no Beta has this mean and variance: the variance must be below mean × (1 − mean)")
    return beta_from_strength(centre, strength)
