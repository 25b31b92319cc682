"""A prior made of several, each with its probability of being the one that holds."""

import math
from dataclasses import dataclass
from typing import ClassVar

from .chance import Chance, Model
from .comparison import total_probability
from .distribution import Distribution, Prior
from .finite import Finite, Weighted, weights_for
from .language import any_of, described, function, operation
from .peaks import peaks
from .scalars import afford, bits, is_list, is_rational, scalar, settle, sign, to_float
from .values import Scalar, SolverError, Value

MAX_COMPONENTS = 30


@function("Mixture")
@dataclass(frozen=True, slots=True, init=False)
class Mixture(Weighted):
    name: ClassVar[str] = "Mixture"
    priors: tuple[Prior, ...]
    chances: tuple[Scalar, ...]

    def __init__(self, priors: Value, weights: Value | None = None) -> None:
        if not is_list(priors) or not 1 <= len(priors) <= MAX_COMPONENTS:
            raise SolverError(f"Mixture needs a list of up to {MAX_COMPONENTS} priors, as in [Beta(2, 8), Beta(8, 2)]")
        for prior in priors:
            if not isinstance(prior, Prior) or isinstance(prior, Mixture):
                raise SolverError(f"a mixture cannot hold {described(prior)}")
        settle(self, priors=priors, chances=weights_for(len(priors), weights))

    def _distributions(self, what: str) -> list[Distribution]:
        found = [prior for prior in self.priors if isinstance(prior, Distribution)]
        if len(found) < len(self.priors):
            raise SolverError(f"{what} needs a mixture of beliefs about one number")
        return found

    @operation
    def components(self) -> tuple[Value, ...]:
        return self.priors

    @operation
    def likelihoods(self, data: Value) -> tuple[Scalar, ...]:
        """Each component's evidence."""
        found: list[Scalar] = []
        for prior in self.priors:
            found.append(evidence := prior.evidence(data))
            afford(bits(evidence) if is_rational(evidence) else 0, times=2 * len(self.priors))
        return tuple(found)

    @operation
    def update(self, data: Value) -> Mixture:
        chances = self.reweighted(data)
        # A component that the data rule out has no posterior, and with no weight it needs none.
        pairs = zip(self.priors, chances, strict=True)
        return Mixture(tuple(prior if sign(chance) == 0 else prior.update(data) for prior, chance in pairs), chances)

    @operation
    def means(self) -> tuple[Scalar, ...]:
        return tuple(part.mean() for part in self._distributions("mean"))

    @operation
    def variances(self) -> tuple[Scalar, ...]:
        return tuple(part.variance() for part in self._distributions("variance"))

    @operation
    def mean(self) -> Scalar:
        return total_probability(self.chances, self.means())

    @operation
    def variance(self) -> Scalar:
        squares = tuple(variance + mean**2 for variance, mean in zip(self.variances(), self.means(), strict=True))
        return scalar(total_probability(self.chances, squares) - self.mean() ** 2)

    @operation
    def cdf(self, x: Value) -> Scalar:
        return total_probability(self.chances, tuple(part.cdf(x) for part in self._distributions("cdf")))

    @operation
    def tail(self, x: Value) -> Scalar:
        return total_probability(self.chances, tuple(part.tail(x) for part in self._distributions("tail")))

    @operation
    def pdf(self, x: Value) -> Scalar:
        return total_probability(self.chances, tuple(part.pdf(x) for part in self._distributions("pdf")))

    @operation
    def mode(self) -> Value:
        """Found numerically: it is no average of the components' modes."""
        # A narrow component could fall between the points of a grid, so each one's mean is looked at too.
        return any_of(*peaks(self.density, self.span(), [to_float(mean) for mean in self.means()]))

    def density(self, x: float) -> float:
        pairs = zip(self.chances, self._distributions("a density"), strict=True)
        return math.fsum(to_float(chance) * part.density(x) for chance, part in pairs if chance != 0)

    def span(self) -> tuple[float, float]:
        lows, highs = zip(*(part.span() for part in self._distributions("a density")), strict=True)
        return min(lows), max(highs)

    def bounds(self, p: float) -> tuple[float, float]:
        parts = self._distributions("quantile")
        points = [to_float(part.quantile(p)) if isinstance(part, Finite) else part.inverse_cdf(p) for part in parts]
        return math.nextafter(min(points), -math.inf), max(points)

    def drawn(self, n: int, chance: Chance) -> Value:
        if not isinstance(prior := self.priors[chance.pick(self.chances)], Model):
            raise SolverError(f"sample cannot draw from {described(prior)}")
        return prior.drawn(n, chance)
