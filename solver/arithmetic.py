"""Operators, conditions and functions of numbers. Each works entry by entry on lists."""

import operator
from collections.abc import Callable
from fractions import Fraction

from . import special
from .language import described, function
from .scalars import (
    algebra,
    is_list,
    is_rational,
    is_symbolic,
    quotient,
    scalar,
    sign,
    symbol,
    symbols_in,
    to_float,
    whole,
)
from .values import DecimalNumber, Scalar, SolverError, Symbolic, Term, Value

MAX_ENTRIES = 1_000


def _entrywise(work: Callable[..., Value], arguments: tuple[Value, ...]) -> Value:
    lengths = {len(argument) for argument in arguments if is_list(argument)}
    if len(lengths) > 1:
        raise SolverError(f"lists of {min(lengths)} and {max(lengths)} entries cannot be paired")
    length = lengths.pop()
    lists = (argument if is_list(argument) else (argument,) * length for argument in arguments)
    return tuple(map(work, *lists, strict=True))


def _on_numbers(name: str, work: Callable[..., Value]) -> None:
    what = f"what {'-' if name == 'neg' else name} works on"

    def apply(*arguments: Value) -> Value:
        if tuple in map(type, arguments):
            return _entrywise(apply, arguments)
        return work(*[value if type(value) is Fraction else scalar(value, what) for value in arguments])

    function(name)(apply)


def _checked(work: Callable[..., Scalar]) -> Callable[[Scalar, Scalar], Scalar]:
    def apply(left: Scalar, right: Scalar) -> Scalar:
        try:
            return scalar(work(left, right), "the result")
        except OverflowError, ZeroDivisionError:  # a float has met a fraction beyond its range
            raise SolverError("too large a number to work out in decimals") from None

    return apply


def _negative(value: Scalar) -> Scalar:
    return DecimalNumber(-value) if type(value) is DecimalNumber else -value


def _ordering(holds: Callable[[Scalar, Scalar], bool]) -> Callable[[Scalar, Scalar], bool]:
    def compare(left: Scalar, right: Scalar) -> bool:
        if is_rational(left) and is_rational(right):
            return holds(left, right)
        if (side := sign(scalar(left - right))) is None:
            raise SolverError("which is larger depends on the values of the symbols")
        return holds(side, 0)

    return compare


def _floor(value: Scalar) -> Fraction:
    return Fraction((value if is_rational(value) else to_float(value)) // 1)


def _denominator(value: Scalar) -> Fraction:
    return Fraction(value.denominator if is_rational(value) else 1)


def _round(value: Scalar, places: Scalar = Fraction(0)) -> Fraction:
    """To decimal places, with halves going away from zero as they do on paper."""
    scale = 10 ** whole(places, "the number of decimal places", most=100)
    size = _floor(abs(value) * scale + Fraction(1, 2))
    return DecimalNumber(-size if sign(value) == -1 else size, scale)


for _name, _work in {
    "+": _checked(operator.add),
    "-": _checked(operator.sub),
    "*": _checked(operator.mul),
    "/": _checked(quotient),
    "^": special.power,
    "!": special.factorial,
    "neg": _negative,
    "<": _ordering(operator.lt),
    "<=": _ordering(operator.le),
    ">": _ordering(operator.gt),
    ">=": _ordering(operator.ge),
    "abs": operator.abs,
    "floor": _floor,
    "round": _round,
    "denominator": _denominator,
    "sqrt": special.sqrt,
    "log": special.log,
    "exp": special.exp,
    "gamma": special.gamma,
    "B": special.beta_function,
    "binomial": special.binomial,
    "rising": special.rising,
}.items():
    _on_numbers(_name, _work)


@function("list")
def list_of(*entries: Value) -> tuple[Value, ...]:
    if _entries_within(entries) > MAX_ENTRIES:
        raise SolverError(f"too long a list: the limit is {MAX_ENTRIES:,} entries")
    return entries


def _entries_within(value: Value) -> int:
    return 1 + sum(map(_entries_within, value)) if is_list(value) else 1


@function("==")
def equal(left: Value, right: Value) -> Value:
    """Two lists are equal as wholes; a list against one value is compared entry by entry."""
    if is_list(left) and is_list(right):
        return len(left) == len(right) and all(same is True for same in map(equal, left, right, strict=True))
    if is_list(left) or is_list(right):
        return _entrywise(equal, (left, right))
    if isinstance(left, str | Term | bool) or isinstance(right, str | Term | bool):
        return left == right
    if left == right or not (is_symbolic(left) or is_symbolic(right)):
        return bool(left == right)
    difference: Symbolic = algebra().Add(scalar(left), -scalar(right))
    # Multiplying out can explode, so it is tried only on short formulas with no powers to speak of.
    if difference.count_ops() < 40 and all(abs(number) < 10 for number in difference.atoms(algebra().Rational)):
        difference = algebra().cancel(difference)
    return bool(difference == 0)


@function("!=")
def unequal(left: Value, right: Value) -> Value:
    return negation(equal(left, right))


def condition(value: Value) -> bool:
    if not isinstance(value, bool):
        raise SolverError(f"a condition such as h > 0 is needed here, not {described(value)}")
    return value


@function("not")
def negation(value: Value) -> Value:
    return _entrywise(negation, (value,)) if is_list(value) else not condition(value)


@function("and")
def both(*conditions: Value) -> Value:
    return _entrywise(both, conditions) if any(map(is_list, conditions)) else all(map(condition, conditions))


@function("or")
def either(*conditions: Value) -> Value:
    return _entrywise(either, conditions) if any(map(is_list, conditions)) else any(map(condition, conditions))


@function("if")
def choose(test: Value, then: Value, otherwise: Value) -> Value:
    if is_list(test):
        return _entrywise(choose, (test, then, otherwise))
    return then if condition(test) else otherwise


@function("symbol")
def named_symbol(name: Value) -> Scalar:
    if not isinstance(name, str) or not name.isidentifier():
        raise SolverError('symbol needs a name in quotes, as in symbol("theta")')
    return symbol(name)


@function("symbolic")
def has_symbols(*values: Value) -> bool:
    return bool(symbols_in(values))


@function("whole")
def is_whole_number(value: Value) -> Value:
    return _entrywise(is_whole_number, (value,)) if is_list(value) else is_rational(value) and value.denominator == 1


@function("pi")
def pi() -> Value:
    return algebra().pi
