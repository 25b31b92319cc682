"""What every family of priors shares. A family supplies the methods that it can, and the rest follow from those."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from .data import Counts, Rolls, Tosses
from .language import described, function, operation
from .scalars import HALF, ONE, count, is_rational, scalar, settle, sign, to_float
from .special import sqrt
from .values import Scalar, SolverError, Term, Value


@function("Interval")
@dataclass(frozen=True, slots=True)
class Interval(Term):
    name: ClassVar[str] = "Interval"
    kind: ClassVar[str] = "interval"
    low: Scalar
    high: Scalar

    def __post_init__(self) -> None:
        settle(self, low=scalar(self.low, "an interval's end"), high=scalar(self.high, "an interval's end"))
        if sign(self.high - self.low) == -1:
            raise SolverError("an interval's lower end comes first")


def level_of(value: Value, what: str) -> Scalar:
    level = scalar(value, what)
    if not 0 < to_float(level) < 1:
        raise SolverError(f"{what} must lie strictly between 0 and 1, as in 0.95")
    return level


class Prior(Term):
    """A belief that data can update."""

    __slots__ = ()
    name: ClassVar[str] = "a prior such as Beta"

    def lacks(self, what: str) -> SolverError:
        return SolverError(f"{what} is not defined for {described(self)}")

    def update(self, data: Value) -> Prior:
        raise self.lacks("update")

    def evidence(self, data: Value) -> Scalar:
        raise self.lacks("evidence")

    @operation
    def predictive(self, data: Value) -> Scalar:
        """The probability of these counts, in any order."""
        sequence = self.evidence(data)
        return scalar(sequence * data.orderings()) if isinstance(data, Counts | Rolls) else sequence

    @operation
    def first_head(self, toss: Value) -> Scalar:
        """The probability that the first head comes on this toss."""
        if sign(number := count(toss, "the number of the toss")) == 0:
            raise SolverError("the first toss is number 1")
        return self.evidence(Tosses(ONE, number - 1))


class Distribution(Prior):
    """A belief about one number."""

    __slots__ = ()

    def mean(self) -> Scalar:
        raise self.lacks("mean")

    def variance(self) -> Scalar:
        raise self.lacks("variance")

    def cdf(self, x: Value) -> Scalar:
        raise self.lacks("cdf")

    def pdf(self, x: Value) -> Scalar:
        raise self.lacks("pdf")

    def density(self, x: float) -> float:
        """For plots: quick, and infinite where the density is unbounded."""
        raise self.lacks("a density")

    def curve(self, xs: list[float]) -> list[float]:
        return [self.density(x) for x in xs]

    def span(self) -> tuple[float, float]:
        """The range to plot over."""
        return 0.0, 1.0

    def bounds(self, p: float) -> tuple[float, float]:
        """Two numbers that the p quantile lies between."""
        return self.span()

    def inverse_cdf(self, p: float) -> float:
        """By bisection, for the families that scipy has no inverse for."""
        low, high = self.bounds(p)
        for _ in range(200):
            if not low < (middle := (low + high) / 2) < high:
                break
            low, high = (middle, high) if self.cdf(middle) < p else (low, middle)
        return high

    @operation
    def sd(self) -> Scalar:
        return sqrt(self.variance())

    @operation
    def tail(self, x: Value) -> Scalar:
        """The probability of a value above x."""
        return scalar(1 - self.cdf(x))

    @operation
    def between(self, low: Value, high: Value) -> Scalar:
        """The probability of a value above low and at most high."""
        ends = Interval(low, high)
        below = self.cdf(ends.low)
        # Far out on the right, two cdfs both round to 1 while two tails keep their digits.
        if isinstance(below, float) and below > 0.5:
            return scalar(self.tail(ends.low) - self.tail(ends.high))
        return scalar(self.cdf(ends.high) - below)

    @operation
    def quantile(self, p: Value) -> Scalar:
        level = level_of(p, "a quantile's probability")
        point = scalar(self.inverse_cdf(to_float(level)), "this quantile")
        near = Fraction(to_float(point)).limit_denominator(1000)
        if abs(near - point) < 1e-12 and is_rational(reached := self.cdf(near)) and reached == level:
            return near
        return point

    @operation
    def median(self) -> Scalar:
        return self.quantile(HALF)

    @operation
    def interval(self, level: Value) -> Interval:
        """The credible interval with equal tails."""
        outside = (1 - level_of(level, "an interval's level")) / 2
        return Interval(self.quantile(outside), self.quantile(1 - outside))
