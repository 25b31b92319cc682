"""Evaluating a student's tree within limits: exactly where possible, else between bounds that are 50 digits apart."""

import math
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from .student import MAX_DIGITS
from .tree import ARITHMETIC, Call, Name, Node, Number, Unreadable, left_spine

# One of mpmath's intervals, which is sure to hold the true value.
type Bounds = Any
type Real = Fraction | Bounds

# Work is counted in units of about a microsecond.
WORK = 25_000
_EXACT_STEP, _BOUNDED_STEP, _FUNCTION, _GAMMA = 3, 40, 200, 400
_ZERO, _HALF, _ONE = Fraction(0), Fraction(1, 2), Fraction(1)
# Within these, no step reaches a limit: 2^7 numbers of 64 bits have about 2,500 digits together.
_SMALL, _SHALLOW = 2**64, 7
_PRECISION = 170  # bits


class Undefined(Unreadable):
    """A formula that has no value here, though it may have one for other values of its symbols."""


class Estimate(NamedTuple):
    """A number that lies within `error` of `value`."""

    value: Fraction
    error: Fraction = _ZERO

    def equals(self, other: Estimate) -> bool:
        if not self.error and not other.error:
            return self.value == other.value
        return abs(self.value - other.value) <= self.error + other.error


@cache
def _intervals() -> Any:
    context = import_module("mpmath.ctx_iv").MPIntervalContext()
    context.prec = _PRECISION
    return context


def _bounds(number: Real) -> Bounds:
    return _intervals().mpf(number.numerator) / number.denominator if isinstance(number, Fraction) else number


def _bits(number: Fraction) -> int:
    top, bottom = number.as_integer_ratio()
    return max(top.bit_length(), bottom.bit_length())


def _scale(bounds: Bounds) -> float:
    """About log2 of the size of the larger end."""
    return max(
        power + length if digits else math.inf if power else -math.inf for _, digits, power, length in bounds._mpi_
    )


def _is_whole(number: Real) -> bool:
    return isinstance(number, Fraction) and number.denominator == 1


class Evaluator:
    """One answer's arithmetic. All that it evaluates shares one budget of work."""

    def __init__(self, work: int = WORK, digits: int = MAX_DIGITS) -> None:
        self.work = work
        self.digits = digits
        self.max_bits = math.ceil(digits * math.log2(10))
        self.at = 0  # the place of the step in hand
        self.names: Mapping[str, Fraction] = {}
        self.gammas: dict[Fraction, Bounds] = {}

    def estimate(self, node: Node, names: Mapping[str, Fraction] | None = None) -> Estimate:
        self.names = names or {}
        if ratio := self._ratio(node, _SHALLOW):
            return Estimate(self.checked(Fraction(*ratio)))
        result = self.value(node)
        if isinstance(result, Fraction):
            return Estimate(result)
        self.spend(_FUNCTION)
        if 0 in result and _scale(result) < -130:
            return Estimate(_ZERO)
        low, high = ((-1) ** sign * digits * Fraction(2) ** power for sign, digits, power, _ in result._mpi_)
        self.spend(_bits(low) ** 2 // 100_000)
        if (high - low) * 10**30 > abs(high):
            raise self.blurred()
        middle, error = (low + high) / 2, (high - low) / 2
        # √2·√2 is 2, and 1.99 must not pass for it, cut off.
        if not self.names and error * 10**40 < 1 and low <= (simple := middle.limit_denominator(10**9)) <= high:
            return Estimate(simple)
        return Estimate(middle, error)

    def _ratio(self, node: Node, depth: int) -> tuple[int, int] | None:
        """Most answers are + - * / on small numbers, which is several times faster if cancelled once, at the end."""
        if not isinstance(node, Call):
            top, bottom = self.value(node).as_integer_ratio()
            return (top, bottom) if abs(top) < _SMALL > bottom else None
        if not depth or node.name not in ARITHMETIC:
            return None
        self.spend(1)
        left = self._ratio(node.arguments[0], depth - 1)
        right = left and self._ratio(node.arguments[1], depth - 1)
        if not left or not right:
            return None
        (a, b), (c, d) = left, right
        match node.name:
            case "+":
                return a * d + c * b, b * d
            case "-":
                return a * d - c * b, b * d
            case "*":
                return a * c, b * d
            case _:
                return (a * d, b * c) if c else None

    def value(self, node: Node) -> Real:
        if isinstance(node, Number):
            return node.value
        if isinstance(node, Name):
            return self.names[node.name]
        if not isinstance(node, Call):
            raise TypeError("text has no numeric value")
        if node.name not in ARITHMETIC:
            arguments = [self.value(argument) for argument in node.arguments]
            self.at = node.at
            return self.checked(self.call(node.name, arguments))
        first, steps = left_spine(node)
        result = self.value(first)
        for step in steps:
            operand = self.value(step.arguments[1])
            self.at = step.at
            result = self.arithmetic(step.name, result, operand)
        return result

    def call(self, name: str, arguments: list[Real]) -> Real:
        match name, arguments:
            case "neg", [x]:
                return -x
            case "^", [base, exponent]:
                return self.power(base, exponent)
            case "sqrt", [x]:
                return self.power(x, _HALF)
            case "!", [x]:
                return self.gamma(self.arithmetic("+", x, _ONE))
            case "gamma", [x]:
                return self.gamma(x)
            case "B", [a, b]:
                return self.beta(a, b)
            case "binomial", [n, k]:
                return self.binomial(n, k)
            case "log", [x]:
                return self.log(x)
            case "exp", [x]:
                return self.exp(x)
            case "pi", []:
                return +_intervals().pi
            case "abs", [x]:
                return abs(x)
            case _:
                raise TypeError(f"{name} cannot be evaluated in an answer")

    def spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0:
            raise Unreadable("This takes too much work to check. Simplify it.", self.at)

    def too_long(self) -> Unreadable:
        return Unreadable(f"This gives a number of over {self.digits:,} digits. Check it, or simplify it.", self.at)

    def blurred(self) -> Undefined:
        return Undefined("This adds or subtracts numbers too finely to check. Simplify it.", self.at)

    def checked(self, result: Real) -> Real:
        if isinstance(result, Fraction):
            length = _bits(result)
            self.spend(_EXACT_STEP + length * length // 250_000)
            if length <= self.max_bits:
                return result
            if not self.names:
                raise self.too_long()
            result = _bounds(result)  # the length comes from our choice of point, which is no fault of the student's
        self.spend(_BOUNDED_STEP)
        if -math.inf != (scale := _scale(result)) and abs(scale) > self.max_bits:
            raise self.too_long()
        return result

    def arithmetic(self, sign: str, left: Real, right: Real) -> Real:
        if not (exact := isinstance(left, Fraction) and isinstance(right, Fraction)):
            left, right = _bounds(left), _bounds(right)
        if sign == "*":
            return self.checked(left * right)
        if sign == "/":
            if not right if exact else 0 in right:  # pyright: ignore[reportOperatorIssue]
                raise Undefined("This divides by zero. Check the denominator.", self.at)
            return self.checked(left / right)
        if exact:
            if (length := min(_bits(left), _bits(right))) > 1_000:
                self.spend(length * length // 250_000)
        elif math.inf > abs(_scale(left) - _scale(right)) > _PRECISION - 30:
            raise self.blurred()  # the smaller term would vanish, and a wrong answer with it
        return self.checked(left + right if sign == "+" else left - right)

    def power(self, base: Real, exponent: Real) -> Real:
        if isinstance(base, Fraction) and isinstance(exponent, Fraction):
            if not base and exponent < 0:
                raise Undefined("This divides by zero. Check the power.", self.at)
            if base in (0, 1):
                return base if exponent else _ONE
            if exponent.denominator == 2 and base > 0:
                self.spend(_bits(base) ** 2 // 250_000)
                root = Fraction(math.isqrt(base.numerator), math.isqrt(base.denominator))
                if root * root == base:
                    base, exponent = root, exponent * 2
            if exponent.denominator == 1:
                if (_bits(base) - 1) * abs(exponent.numerator) <= self.max_bits:
                    return base**exponent.numerator
                if not self.names:
                    raise self.too_long()
        if _is_whole(exponent) and abs(exponent) < 10**6:
            self.spend(_FUNCTION)
            return _bounds(base) ** exponent.numerator
        return self.exp(_bounds(exponent) * self.log(base))

    def log(self, x: Real) -> Real:
        if isinstance(x, Fraction) and x == 1:
            return _ZERO
        self.spend(_FUNCTION)
        if not _bounds(x).a > 0:
            raise Undefined("A root, a power or a logarithm needs a positive number here. Check the signs.", self.at)
        return _intervals().log(_bounds(x))

    def exp(self, x: Real) -> Real:
        if isinstance(x, Fraction) and not x:
            return _ONE
        self.spend(_FUNCTION)
        if _scale(exponent := _bounds(x)) > self.max_bits.bit_length():
            raise self.too_long()
        return _intervals().exp(exponent)

    def gamma(self, x: Real) -> Real:
        if _is_whole(x) and 0 < x < 10**6 and math.lgamma(x) < self.digits * math.log(10):
            return Fraction(math.factorial(x.numerator - 1))
        return self._bounded_gamma(x)

    def _bounded_gamma(self, x: Real) -> Bounds:
        if isinstance(x, Fraction) and x in self.gammas:
            return self.gammas[x]
        if _scale(bounds := _bounds(x)) > 24:
            raise self.too_long()
        steps = max(0, 2 - int(bounds.a))
        if (_is_whole(x) and x <= 0) or steps > 50 or any(0 in bounds + step for step in range(steps)):
            raise Undefined("Γ, B and factorials are not defined here. Check the numbers in them.", self.at)
        self.spend(_GAMMA + 3 * _BOUNDED_STEP * steps)
        result = _intervals().gamma(bounds)
        if isinstance(x, Fraction):
            self.gammas[x] = result
        return result

    def beta(self, a: Real, b: Real) -> Real:
        total = self.arithmetic("+", a, b)
        if _is_whole(a) and _is_whole(b) and a > 0 and b > 0:
            return total / (a * b * self.binomial(total, a))
        self.spend(2 * _BOUNDED_STEP)
        return self._bounded_gamma(a) * self._bounded_gamma(b) / self._bounded_gamma(total)

    def binomial(self, n: Real, k: Real) -> Real:
        rest = self.arithmetic("-", n, k)
        if not (_is_whole(n) and _is_whole(k) and n >= 0):
            product = self.beta(self.arithmetic("+", k, _ONE), self.arithmetic("+", rest, _ONE))
            return self.arithmetic("/", _ONE, self.arithmetic("*", self.arithmetic("+", n, _ONE), product))
        if (fewer := int(min(k, rest))) <= 0:
            return _ZERO if fewer else _ONE
        # There are at least (n/k)^k ways.
        if fewer > self.max_bits or fewer * (math.log2(n.numerator) - math.log2(fewer)) > self.max_bits:
            raise self.too_long()
        self.spend(fewer * fewer // 4_000 + fewer * _bits(n) // 40)
        return Fraction(math.comb(n.numerator, fewer))
