"""What is seen of a coin or a die."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from . import special
from .language import described, function, operation
from .scalars import ONE, count, probability, quotient, scalar, scalars, settle, sign, spread, total, whole
from .values import Scalar, SolverError, Term, Value


def expected[T: Term](value: Value, sort: type[T], by: str) -> T:
    if not isinstance(value, sort):
        raise SolverError(f"{by} needs {sort.name}(...) here, not {described(value)}")
    return value


class Counts(Term):
    """How often each outcome was seen."""

    __slots__ = ()
    name: ClassVar[str] = "tosses(...) or faces"
    kind: ClassVar[str] = "counts"

    @operation
    def size(self) -> Scalar:
        return total(self.arguments)

    @operation
    def orderings(self) -> Scalar:
        return special.orderings(self.arguments)

    def frequencies(self) -> tuple[Scalar, ...]:
        if sign(size := self.size()) == 0:
            raise SolverError("with no data there is no maximum likelihood estimate")
        return tuple(quotient(entry, size) for entry in self.arguments)

    def chance_given(self, chances: tuple[Scalar, ...]) -> Scalar:
        result: Scalar = ONE
        for chance, entry in zip(chances, self.arguments, strict=True):
            result = scalar(result * special.power(chance, entry))
        return result


@dataclass(frozen=True, slots=True)
class Tosses(Counts):
    name: ClassVar[str] = "tosses"
    heads: Scalar
    tails: Scalar

    def __post_init__(self) -> None:
        settle(self, heads=count(self.heads, "the number of heads"), tails=count(self.tails, "the number of tails"))

    @operation
    def mle(self) -> Scalar:
        return self.frequencies()[0]

    @operation
    def likelihood(self, bias: Value) -> Scalar:
        """The probability of one sequence with these counts, given the bias."""
        heads = probability(bias, "a coin's bias")
        return self.chance_given((heads, scalar(1 - heads)))

    @operation
    def pooled(self, other: Value) -> Tosses:
        more = expected(other, Tosses, "pooled")
        return Tosses(self.heads + more.heads, self.tails + more.tails)


@function(Tosses.name)
def tosses(heads: Value, tails: Value | None = None) -> Tosses:
    """From two counts, or from a sequence such as "HHT"."""
    if tails is not None:
        return Tosses(heads, tails)
    if not isinstance(heads, str) or set(sequence := heads.upper()) - set("HT ,"):
        raise SolverError('tosses needs two counts, as in tosses(2, 1), or a sequence of H and T, as in tosses("HHT")')
    return Tosses(Fraction(sequence.count("H")), Fraction(sequence.count("T")))


@function("faces")
@dataclass(frozen=True, slots=True, init=False)
class Faces(Counts):
    name: ClassVar[str] = "faces"
    counts: tuple[Scalar, ...]

    def __init__(self, *counts: Value) -> None:
        if len(entries := spread(counts)) < 2:
            raise SolverError("faces needs a count for each face, as in faces(3, 0, 1)")
        settle(self, counts=tuple(count(entry, "the count of a face") for entry in entries))

    @property
    def arguments(self) -> tuple[Value, ...]:
        return self.counts

    @operation
    def mle(self) -> tuple[Scalar, ...]:
        return self.frequencies()

    @operation
    def likelihood(self, chances: Value) -> Scalar:
        given = tuple(probability(chance, "a face's chance") for chance in scalars(chances, "the faces' chances"))
        if len(given) != len(self.counts) or sign(total(given) - 1) in (-1, 1):
            raise SolverError(f"likelihood needs {len(self.counts)} chances that add up to 1, one for each face")
        return self.chance_given(given)

    @operation
    def pooled(self, other: Value) -> Faces:
        more = counts_of(other, len(self.counts), "pooled")
        return Faces(*(first + second for first, second in zip(self.counts, more, strict=True)))


def counts_of(data: Value, outcomes: int, by: str) -> tuple[Scalar, ...]:
    """The counts in tosses or faces, which must have this many outcomes."""
    counts = expected(data, Counts, by).arguments
    if len(counts) != outcomes:
        raise SolverError(f"{by} needs counts of {outcomes} outcomes here, not of {len(counts)}")
    return counts


def tosses_of(data: Value, by: str) -> Tosses:
    return data if isinstance(data, Tosses) else Tosses(*counts_of(data, 2, by))


@function("rolls")
@dataclass(frozen=True, slots=True, init=False)
class Rolls(Term):
    """The numbers that a die showed, in order."""

    name: ClassVar[str] = "rolls"
    shown: tuple[Fraction, ...]

    def __init__(self, *shown: Value) -> None:
        settle(self, shown=tuple(Fraction(whole(roll, "a roll", least=1)) for roll in spread(shown)))

    @property
    def arguments(self) -> tuple[Value, ...]:
        return self.shown

    @operation
    def size(self) -> Scalar:
        return Fraction(len(self.shown))

    @operation
    def orderings(self) -> Scalar:
        return special.orderings([Fraction(self.shown.count(roll)) for roll in set(self.shown)])

    @operation
    def mle(self) -> Scalar:
        """The number of sides that makes these rolls likeliest."""
        if not self.shown:
            raise SolverError("with no data there is no maximum likelihood estimate")
        return max(self.shown)

    @operation
    def likelihood(self, sides: Value) -> Scalar:
        faces = whole(sides, "a die's number of sides", least=1)
        return special.power(Fraction(1, faces), self.size()) if max(self.shown, default=0) <= faces else Fraction(0)

    @operation
    def pooled(self, other: Value) -> Rolls:
        return Rolls(*self.shown, *expected(other, Rolls, "pooled").shown)
