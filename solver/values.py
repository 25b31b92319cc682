"""What the solver computes with."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

# A sympy expression: a symbol, or an exact irrational such as sqrt(2). Its annotations are too thin to check against.
type Symbolic = Any

# Rationals are always Fraction, never int or sympy's Rational, so most runs never import sympy.
# A float is a value with no exact form, such as a quantile.
type Scalar = Fraction | float | Symbolic

# Lists are tuples; text names a variable or a choice.
type Value = Scalar | bool | str | Term | tuple[Value, ...]


class SolverError(ValueError):
    """A question with no answer, or too large a one. The message gives the reason in a teacher's words."""


class DecimalNumber(Fraction):
    """An exact number that was written as a decimal, and so prints as one. Arithmetic on it gives plain fractions."""

    __slots__ = ()


class Term:
    """A frozen dataclass that the expression language writes as `name(arguments)`: a prior, data, a graph."""

    __slots__ = ()
    __match_args__: ClassVar[tuple[str, ...]] = ()
    name: ClassVar[str]
    # The kind of answer that a part takes when this is its key; empty if it cannot be asked for.
    kind: ClassVar[str] = ""

    @property
    def fields(self) -> tuple[Value, ...]:
        """What a pattern such as `Beta(a, b)` binds, in order."""
        return tuple(map(self.__getattribute__, self.__match_args__))

    @property
    def arguments(self) -> tuple[Value, ...]:
        """What is printed between the brackets."""
        return self.fields

    def spelling(self) -> str | None:
        """Plain text to print in place of `name(arguments)`, for values that people write another way."""
        return None


@dataclass(frozen=True, slots=True)
class AnyOf(Term):
    """Tied answers, each as right as the others. Operations on it use the first."""

    name: ClassVar[str] = "any_of"
    options: tuple[Value, ...]

    @property
    def arguments(self) -> tuple[Value, ...]:
        return self.options
