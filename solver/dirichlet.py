"""The Dirichlet prior on the chances of a die's faces."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from .beta import Beta
from .chance import Chance
from .data import Faces, Rolls, counts_of, expected
from .distribution import Prior
from .language import function, operation
from .pseudocounts import before_counts, counts_between, proper, with_counts
from .scalars import non_negative, quotient, settle, sign, spread, total, whole
from .special import sequence_chance, sqrt
from .values import Scalar, SolverError, Value

MAX_FACES = 200


@function("Dirichlet")
@dataclass(frozen=True, slots=True, init=False)
class Dirichlet(Prior):
    name: ClassVar[str] = "Dirichlet"
    kind: ClassVar[str] = "distribution"
    alphas: tuple[Scalar, ...]

    def __init__(self, *alphas: Value) -> None:
        if not 2 <= len(entries := spread(alphas)) <= MAX_FACES:
            raise SolverError(f"Dirichlet needs a parameter for each of 2 to {MAX_FACES} faces: Dirichlet(1, 1, 1)")
        settle(self, alphas=tuple(non_negative(entry, "a Dirichlet's parameter") for entry in entries))

    @property
    def arguments(self) -> tuple[Value, ...]:
        return self.alphas

    def _counts(self, data: Value) -> tuple[Scalar, ...]:
        if isinstance(data, Rolls):
            faces = range(1, len(self.alphas) + 1)
            if max(data.shown, default=1) > len(faces):
                raise SolverError(f"this Dirichlet has {len(faces)} faces, so no roll can be above {len(faces)}")
            return tuple(Fraction(data.shown.count(face)) for face in faces)
        return counts_of(data, len(self.alphas), "this Dirichlet")

    @operation
    def tally(self, data: Value) -> Faces:
        """Tosses or rolls, as a count for each face."""
        return Faces(*self._counts(data))

    @operation
    def update(self, data: Value) -> Dirichlet:
        return Dirichlet(*with_counts(self.alphas, self._counts(data)))

    @operation
    def observed(self, posterior: Value) -> Faces:
        faces = [f"face {face + 1}" for face in range(len(self.alphas))]
        return Faces(*counts_between(self.alphas, expected(posterior, Dirichlet, "observed").alphas, faces))

    @operation
    def recover_prior(self, data: Value) -> Dirichlet:
        return Dirichlet(*before_counts(self.alphas, self._counts(data)))

    @operation
    def evidence(self, data: Value) -> Scalar:
        return sequence_chance(proper(self.alphas, "evidence"), self._counts(data))

    @operation
    def strength(self) -> Scalar:
        return total(self.alphas)

    @operation
    def mean(self) -> tuple[Scalar, ...]:
        strength = self.strength()
        return tuple(quotient(alpha, strength) for alpha in proper(self.alphas, "mean"))

    @operation
    def mode(self) -> tuple[Scalar, ...]:
        """Symbols are taken to be above 1."""
        excess = tuple(alpha - 1 for alpha in proper(self.alphas, "mode"))
        if len(excess) == 2:
            heads = Beta(*self.alphas).mode()
            return heads, 1 - heads
        if -1 in map(sign, excess):
            raise SolverError("there is no single mode or MAP estimate: the density is unbounded on the boundary")
        if sign(whole_excess := total(excess)) == 0:
            raise SolverError("there is no single mode or MAP estimate: the density is flat, so every point is a mode")
        return tuple(quotient(entry, whole_excess) for entry in excess)

    @operation
    def variance(self) -> tuple[Scalar, ...]:
        strength = self.strength()
        return tuple(Beta(alpha, strength - alpha).variance() for alpha in self.alphas)

    @operation
    def sd(self) -> tuple[Scalar, ...]:
        return tuple(map(sqrt, self.variance()))

    @operation
    def marginal(self, *faces: Value) -> Beta:
        """The belief about the chance of this face, or of any one of these faces. The first face is number 1."""
        chosen = {whole(face, "a face", least=1, most=len(self.alphas)) for face in spread(faces)}
        if not 0 < len(chosen) < len(self.alphas):
            raise SolverError("marginal needs some of the faces but not all, as in marginal(prior, 1)")
        inside = total(tuple(self.alphas[face - 1] for face in chosen))
        return Beta(inside, self.strength() - inside)

    def drawn(self, n: int, chance: Chance) -> Faces:
        return Faces(*chance.urn(proper(self.alphas, "samples"), n))
