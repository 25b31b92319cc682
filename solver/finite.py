"""Priors over a few hypotheses: which coin, which die. One is picked once, and then gives all of the data."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from .chance import Chance
from .comparison import bayes_rule, total_probability
from .data import Rolls, Tosses, expected, tosses_of
from .distribution import Distribution, level_of
from .language import function, operation
from .lists import argmax, normalised
from .scalars import ONE, ZERO, afford, bits, is_rational, probability, scalar, scalars, settle, sign, to_float, whole
from .values import Scalar, SolverError, Value

MAX_HYPOTHESES = 1_000


def weights_for(hypotheses: int, weights: Value | None) -> tuple[Scalar, ...]:
    """Scaled to add up to 1, and equal if none are given."""
    if hypotheses > MAX_HYPOTHESES:
        raise SolverError(f"too many hypotheses: the limit is {MAX_HYPOTHESES:,}")
    chances = normalised((ONE,) * hypotheses if weights is None else weights)
    if len(chances) != hypotheses:
        raise SolverError(f"there are {hypotheses} hypotheses but {len(chances)} weights")
    return chances


class Weighted(Distribution):
    """Hypotheses, each with its probability."""

    __slots__ = ()
    chances: tuple[Scalar, ...]

    def likelihoods(self, data: Value) -> tuple[Scalar, ...]:
        raise self.lacks("likelihoods")

    @operation
    def weights(self) -> tuple[Scalar, ...]:
        return self.chances

    @operation
    def evidence(self, data: Value) -> Scalar:
        return total_probability(self.chances, self.likelihoods(data))

    def reweighted(self, data: Value) -> tuple[Scalar, ...]:
        return bayes_rule(self.chances, self.likelihoods(data))


class Finite(Weighted):
    """Each hypothesis is a number."""

    __slots__ = ()
    values: tuple[Scalar, ...]

    def _afford(self, trials: Scalar, bits_a_trial: int) -> None:
        if is_rational(trials):
            afford(int(trials) * bits_a_trial, times=3 * len(self.values) - 2)

    @operation
    def mean(self) -> Scalar:
        return total_probability(self.chances, self.values)

    @operation
    def variance(self) -> Scalar:
        return scalar(total_probability(self.chances, tuple(value**2 for value in self.values)) - self.mean() ** 2)

    def _masses(self) -> dict[Scalar, Scalar]:
        masses: dict[Scalar, Scalar] = dict.fromkeys(self.values, ZERO)
        for value, chance in zip(self.values, self.chances, strict=True):
            masses[value] += chance
        return masses

    @operation
    def mode(self) -> Value:
        """The likeliest value; all of them if they tie."""
        masses = self._masses()
        return argmax(tuple(masses.values()), tuple(masses))

    @operation
    def cdf(self, x: Value) -> Scalar:
        sides = [sign(scalar(x, "the threshold") - value) for value in self.values]
        if None in sides:
            raise SolverError("which is larger depends on the values of the symbols")
        return total_probability(self.chances, tuple(ZERO if side == -1 else ONE for side in sides))

    @operation
    def quantile(self, p: Value) -> Scalar:
        """The least value whose cdf reaches p."""
        left, masses = level_of(p, "a quantile's probability"), self._masses()
        *lower, highest = sorted(masses, key=to_float)
        return next((value for value in lower if sign(left := left - masses[value]) in (-1, 0)), highest)


@function("Coins")
@dataclass(frozen=True, slots=True, init=False)
class Coins(Finite):
    name: ClassVar[str] = "Coins"
    values: tuple[Scalar, ...]
    chances: tuple[Scalar, ...]

    def __init__(self, biases: Value, weights: Value | None = None) -> None:
        values = tuple(probability(bias, "a coin's bias") for bias in scalars(biases, "the coins' biases"))
        settle(self, values=values, chances=weights_for(len(values), weights))

    @operation
    def likelihoods(self, data: Value) -> tuple[Scalar, ...]:
        seen = tosses_of(data, "Coins")
        self._afford(seen.size(), max((bits(value) - 1 for value in self.values if is_rational(value)), default=0))
        return tuple(map(seen.likelihood, self.values))

    @operation
    def update(self, data: Value) -> Coins:
        return Coins(self.values, self.reweighted(data))

    def drawn(self, n: int, chance: Chance) -> Tosses:
        bias = self.values[chance.pick(self.chances)]
        tails = sum(chance.pick((bias, 1 - bias)) for _ in range(n))
        return Tosses(Fraction(n - tails), Fraction(tails))


@function("Dice")
@dataclass(frozen=True, slots=True, init=False)
class Dice(Finite):
    """Fair dice, each numbered from 1 to its number of sides."""

    name: ClassVar[str] = "Dice"
    values: tuple[Scalar, ...]
    chances: tuple[Scalar, ...]

    def __init__(self, sides: Value, weights: Value | None = None) -> None:
        what = "a die's number of sides"
        values = tuple(Fraction(whole(entry, what, least=1)) for entry in scalars(sides, "the dice's sides"))
        settle(self, values=values, chances=weights_for(len(values), weights))

    @operation
    def likelihoods(self, data: Value) -> tuple[Scalar, ...]:
        seen = expected(data, Rolls, "Dice")
        self._afford(seen.size(), math.lcm(*map(int, self.values)).bit_length() - 1)
        return tuple(map(seen.likelihood, self.values))

    @operation
    def update(self, data: Value) -> Dice:
        return Dice(self.values, self.reweighted(data))

    def drawn(self, n: int, chance: Chance) -> Rolls:
        sides = self.values[chance.pick(self.chances)]
        return Rolls(*(Fraction(int(chance.uniform() * sides) + 1) for _ in range(n)))
