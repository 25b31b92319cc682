"""Single numbers: telling their sorts apart, checking them, and keeping them to a size that stays quick."""

import math
from fractions import Fraction
from functools import cache
from importlib import import_module
from itertools import islice
from typing import Any, TypeGuard

from .language import described
from .sharing import WHOLES
from .values import DecimalNumber, Scalar, SolverError, Symbolic, Term, Value

ZERO, HALF, ONE = WHOLES[0], Fraction(1, 2), WHOLES[1]

# Reducing a fraction takes time in the square of its length: about a second at this one.
MAX_DIGITS = 250_000
MAX_BITS = int(MAX_DIGITS * math.log2(10))
MAX_FORMULA_NODES = 2_000


@cache
def algebra() -> Any:
    """sympy, which takes a third of a second to import and which rational problems never need."""
    return import_module("sympy")


@cache
def numerics() -> Any:
    """scipy.special, imported on use for the same reason."""
    return import_module("scipy.special")


def symbol(name: str) -> Symbolic:
    return algebra().Symbol(name, positive=True)


def is_list(value: Value) -> TypeGuard[tuple[Value, ...]]:
    return isinstance(value, tuple)


def is_rational(value: Value) -> TypeGuard[Fraction]:
    # isinstance would go through the abstract number classes, which is several times slower on a miss.
    return type(value) in (Fraction, DecimalNumber)


def is_whole(value: Value) -> TypeGuard[Fraction]:
    return is_rational(value) and value.denominator == 1


def is_symbolic(value: Value) -> bool:
    """Whether this is a formula with symbols in it."""
    return bool(getattr(value, "free_symbols", False))


def symbols_in(value: Value) -> frozenset[str]:
    if isinstance(value, Term):
        return symbols_in(value.fields)
    if is_list(value):
        return frozenset[str]().union(*map(symbols_in, value))
    return frozenset(str(found) for found in getattr(value, "free_symbols", ()))


def bits(number: Fraction) -> int:
    top, bottom = number.as_integer_ratio()
    return max(top.bit_length(), bottom.bit_length())


def afford(length: float, times: int = 1) -> None:
    """Refuse, before starting, work that would reduce fractions of this many bits this many times."""
    if length > MAX_BITS or times * length * length > MAX_BITS * MAX_BITS:
        raise SolverError(f"too large to work out exactly: the limit is about {MAX_DIGITS:,} digits")


def scalar(value: Value, what: str = "this") -> Scalar:
    """The value in the solver's own form (a rational is a Fraction), if it is a real number of a workable size."""
    if is_rational(value):
        top, bottom = value.as_integer_ratio()
        if bottom == 1 and 0 <= top < len(WHOLES) and type(value) is Fraction:
            return WHOLES[top]
        if (length := max(top.bit_length(), bottom.bit_length())) > MAX_BITS:
            afford(length)
        return value
    if type(value) is int:
        return scalar(Fraction(value))
    if isinstance(value, float):
        if not math.isfinite(value):
            raise SolverError(f"{what} is not a finite number")
        return float(value)
    if not hasattr(value, "free_symbols"):
        raise SolverError(f"{what} must be a number, not {described(value)}")
    return _from_formula(value, what)


def _from_formula(formula: Symbolic, what: str) -> Scalar:
    sympy = algebra()
    if formula.is_Rational:
        return scalar(Fraction(formula.p, formula.q))
    nodes: list[Symbolic] = list(islice(sympy.preorder_traversal(formula), MAX_FORMULA_NODES))
    if len(nodes) == MAX_FORMULA_NODES:
        raise SolverError(f"{what} is too long a formula: the limit is {MAX_FORMULA_NODES:,} terms")
    if not {sympy.nan, sympy.zoo, sympy.oo, -sympy.oo, sympy.I}.isdisjoint(node for node in nodes if node.is_Atom):
        raise SolverError(f"{what} is not a finite real number")
    afford(max((max(node.p.bit_length(), node.q.bit_length()) for node in nodes if node.is_Rational), default=0))
    if any(node.is_Float for node in nodes) and not formula.free_symbols:
        return to_float(formula)
    return formula


def scalars(values: Value, what: str) -> tuple[Scalar, ...]:
    if not is_list(values) or not values:
        raise SolverError(f"{what} must be a list of numbers, such as [1, 2]")
    return tuple(scalar(value, f"each of {what}") for value in values)


def spread(entries: tuple[Value, ...]) -> tuple[Value, ...]:
    """The entries of `f(1, 2, 3)` or, equally, of `f([1, 2, 3])`."""
    return entries[0] if len(entries) == 1 and is_list(entries[0]) else entries


def to_float(value: Scalar) -> float:
    if is_symbolic(value):
        raise SolverError("this needs numbers: it has no formula in symbols")
    try:
        number = float(value)
    except OverflowError:
        number = math.inf
    if not math.isfinite(number):
        raise SolverError("too large a number to work out in decimals")
    return number


def sign(value: Scalar) -> int | None:
    """-1, 0 or 1; None if it depends on the values of symbols."""
    if is_rational(value):
        top = value.numerator
        return (top > 0) - (top < 0)
    if isinstance(value, float | int):
        return (value > 0) - (value < 0)
    formula: Symbolic = value
    return 1 if formula.is_positive else -1 if formula.is_negative else 0 if formula.is_zero else None


def positive(value: Value, what: str) -> Scalar:
    number = scalar(value, what)
    if sign(number) in (-1, 0):
        raise SolverError(f"{what} must be positive")
    return number


def non_negative(value: Value, what: str) -> Scalar:
    number = scalar(value, what)
    if sign(number) == -1:
        raise SolverError(f"{what} cannot be negative")
    return number


def probability(value: Value, what: str) -> Scalar:
    number = scalar(value, what)
    if sign(number) == -1 or sign(1 - number) == -1:
        raise SolverError(f"{what} must lie between 0 and 1")
    return number


def count(value: Value, what: str) -> Scalar:
    """A whole number from 0 up, or a formula that stands for one."""
    number = non_negative(value, what)
    if not is_whole(number) and not is_symbolic(number):
        raise SolverError(f"{what} must be a whole number")
    return number


def whole(value: Value, what: str, least: int = 0, most: int = 1_000_000) -> int:
    number = scalar(value, what)
    if not is_whole(number) or not least <= number.numerator <= most:
        raise SolverError(f"{what} must be a whole number from {least} to {most:,}")
    return number.numerator


def total(values: tuple[Scalar, ...]) -> Scalar:
    result: Scalar = ZERO
    for value in values:
        result = scalar(result + value)
    return result


def quotient(top: Scalar, bottom: Scalar) -> Scalar:
    if sign(bottom) == 0:
        raise SolverError("division by zero")
    return scalar(top / bottom)


def settle(term: Term, **fields: Value) -> None:
    """Store the checked fields of a frozen value that is being made."""
    for name, value in fields.items():
        object.__setattr__(term, name, value)
