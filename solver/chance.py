"""Random data that are the same on every machine and Python version: they come from a hash, by exact arithmetic."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from hashlib import sha256
from typing import Protocol, runtime_checkable

from .language import described, function
from .scalars import ZERO, is_list, is_rational, whole
from .values import Scalar, SolverError, Value

MAX_SAMPLE = 1_000


@dataclass(slots=True)
class Chance:
    """A stream of random choices."""

    seed: int
    used: int = 0

    def uniform(self) -> Fraction:
        self.used += 1
        return Fraction(int.from_bytes(sha256(f"{self.seed:x}/{self.used}".encode()).digest()[:8]), 2**64)

    def pick(self, weights: Sequence[Scalar]) -> int:
        """An index, with chances in proportion to the weights."""
        if not all(map(is_rational, weights)):
            raise SolverError("sample needs a model whose numbers are fractions")
        left = self.uniform() * sum(weights)
        for index, weight in enumerate(weights):
            if (left := left - weight) < 0:
                return index
        raise SolverError("sample needs a proper prior")

    def urn(self, prior: Sequence[Scalar], draws: int) -> list[Fraction]:
        """Counts under a Dirichlet or Beta prior, drawing each outcome from the posterior so far (Pólya's urn)."""
        weights, counts = list(prior), [ZERO] * len(prior)
        for _ in range(draws):
            outcome = self.pick(weights)
            weights[outcome] += 1
            counts[outcome] += 1
        return counts


@runtime_checkable
class Model(Protocol):
    """What `sample` can draw from."""

    def drawn(self, n: int, chance: Chance) -> Value: ...


@function("sample")
def sample(model: Value, n: Value, *, seed: Value = ZERO) -> Value:
    """Data from a model; or n letters of a text, or n entries of a list, drawn with replacement."""
    size = whole(n, "the size of a sample", most=MAX_SAMPLE)
    chance = Chance(whole(seed, "the seed", most=2**512))
    if isinstance(model, Model):
        return model.drawn(size, chance)
    if isinstance(model, str) and model:
        return "".join(model[int(chance.uniform() * len(model))] for _ in range(size))
    if is_list(model) and model and not any(map(is_list, model)):
        return tuple(model[int(chance.uniform() * len(model))] for _ in range(size))
    raise SolverError(f"sample cannot draw from {described(model)}")
