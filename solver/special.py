"""Powers, logarithms, factorials, Γ and B: exact where they can be, and refused quickly where they are huge."""

import math
from collections.abc import Sequence
from fractions import Fraction

from .scalars import (
    ONE,
    ZERO,
    afford,
    algebra,
    bits,
    count,
    is_rational,
    is_symbolic,
    is_whole,
    non_negative,
    positive,
    quotient,
    scalar,
    sign,
    to_float,
    total,
)
from .values import Scalar, SolverError, Symbolic

MAX_TRIALS = 200_000
# sympy factorises what stands under a root, and multiplies out Γ of a half, so both are kept short.
MAX_ROOT_BITS = 512
MAX_EXACT_GAMMA = 2_000
MAX_EXPONENT = 1_000_000


def _formula(value: Scalar) -> Symbolic:
    return algebra().Rational(value.numerator, value.denominator) if is_rational(value) else algebra().S(value)


def _whole_root(number: int, degree: int) -> int | None:
    if degree == 2:
        root = math.isqrt(number)
    elif number < 2 or degree > number.bit_length():
        root = min(number, 1)
    elif number.bit_length() > 8 * MAX_ROOT_BITS:
        return None
    else:
        root = 1 << -(-number.bit_length() // degree)
        while (closer := ((degree - 1) * root + number // root ** (degree - 1)) // degree) < root:
            root = closer
    return root if root**degree == number else None


def rational_power(base: Fraction, exponent: Fraction) -> Fraction | None:
    """The power, if it is rational. A fractional power needs a base from 0 up."""
    if exponent.denominator > 1:
        top, bottom = (_whole_root(part, exponent.denominator) for part in base.as_integer_ratio())
        if top is None or bottom is None:
            return None
        base = Fraction(top, bottom)
    if (largest := max(abs(base.numerator), base.denominator)) > 1:
        afford(min(abs(exponent.numerator), 10**9) * math.log2(largest))
    return base**exponent.numerator


def power(base: Scalar, exponent: Scalar) -> Scalar:
    """With 0^0 = 1, as a likelihood needs."""
    if sign(base) == 0 and sign(exponent) == -1:
        raise SolverError("division by zero")
    if sign(base) == -1 and not is_whole(exponent):
        raise SolverError("a negative number has only whole powers")
    if is_rational(base) and is_rational(exponent):
        if (exact := rational_power(base, exponent)) is not None:
            return exact
        if bits(base) > MAX_ROOT_BITS or bits(exponent) > 10:
            return exp(to_float(exponent) * log_float(base))
    if float in (type(base), type(exponent)) and not is_symbolic(base) and not is_symbolic(exponent):
        try:
            return math.pow(to_float(base), to_float(exponent))
        except OverflowError:
            raise SolverError("too large a power to work out in decimals") from None
    return _symbolic_power(_formula(base), _formula(exponent))


def _symbolic_power(base: Symbolic, exponent: Symbolic) -> Scalar:
    # sympy multiplies out the numbers within a power at once, so their size is judged first.
    reach = _largest_number(exponent)
    if reach > MAX_EXPONENT or (base.is_number and exponent.is_number and abs(to_float(exponent)) > MAX_EXPONENT):
        raise SolverError(f"too large a power: the limit on the exponent is {MAX_EXPONENT:,}")
    length = max((math.log2(max(abs(part.p), part.q)) for part in base.atoms(algebra().Rational)), default=0)
    afford(reach * length)
    if length > MAX_ROOT_BITS and not exponent.is_Integer:
        raise SolverError("too long a number to keep under a root")
    return scalar(base**exponent)


def _largest_number(formula: Symbolic) -> int:
    return max((abs(part.p) // part.q + 1 for part in formula.atoms(algebra().Rational)), default=1)


def sqrt(value: Scalar) -> Scalar:
    return power(non_negative(value, "the number under a square root"), Fraction(1, 2))


def log_float(value: Scalar) -> float:
    """The natural logarithm, even of a fraction that a float would round to 0."""
    if is_rational(value) and bits(value) > 1000 and not Fraction(1, 2**999) < value < 2**999:
        return math.log(value.numerator) - math.log(value.denominator)
    return math.log(to_float(value))


def log(value: Scalar, base: Scalar | None = None) -> Scalar:
    """The natural logarithm, unless a base is given."""
    value = positive(value, "the number in a logarithm")
    if base is not None:
        ratio = quotient(log(value), log(base))
        if is_rational(value) and is_rational(base):
            near = Fraction(log_float(value) / log_float(base)).limit_denominator(100)
            return near if rational_power(base, near) == value else ratio
        return ratio
    if value == 1:
        return ZERO
    if isinstance(value, float) or (is_rational(value) and bits(value) > MAX_ROOT_BITS):
        return log_float(value)
    return scalar(algebra().log(_formula(value)))


def exp(value: Scalar) -> Scalar:
    if isinstance(value, float):
        if abs(value) > 700:
            raise SolverError("too large or too small a number to work out in decimals")
        return math.exp(value)
    if value == 0:
        return ONE
    formula = _formula(value)
    if formula.has(algebra().log):
        # exp(k log x) becomes x^k at once.
        reach = max((abs(term.as_coeff_Mul()[0]) for term in formula.as_ordered_terms()), default=1)
        afford(int(reach) * _largest_number(formula).bit_length())
    if formula.is_number and abs(to_float(formula)) > MAX_EXPONENT:
        raise SolverError(f"too large a power: the limit on the exponent is {MAX_EXPONENT:,}")
    return scalar(algebra().exp(formula))


def gamma(value: Scalar) -> Scalar:
    if is_symbolic(value):
        return scalar(algebra().gamma(value))
    if sign(value) != 1 and to_float(value).is_integer():
        raise SolverError("Γ is not defined at 0 or at negative whole numbers")
    if is_whole(value):
        afford(math.lgamma(min(value.numerator, MAX_EXPONENT)) / math.log(2))
        return Fraction(math.factorial(value.numerator - 1))
    if abs(to_float(value)) > (170 if isinstance(value, float) else MAX_EXACT_GAMMA):
        raise SolverError("too large a number for Γ, unless it is whole")
    if isinstance(value, float):
        return math.gamma(value)
    if is_rational(value) and value > 1:
        # Bringing every argument into (0, 1) lets Γ(7/3)/Γ(1/3) cancel to a fraction.
        return scalar(rising(value % 1, Fraction(value // 1)) * gamma(value % 1))
    return scalar(algebra().gamma(_formula(value)))


def factorial(value: Scalar) -> Scalar:
    value = count(value, "the number before !")
    return scalar(algebra().factorial(value)) if is_symbolic(value) else gamma(value + 1)


def binomial(n: Scalar, k: Scalar) -> Scalar:
    n, k = count(n, "the n of binomial(n, k)"), count(k, "the k of binomial(n, k)")
    if not (is_whole(n) and is_whole(k)):
        return scalar(algebra().binomial(_formula(n), _formula(k), evaluate=k in (0, 1)))
    fewer = min(k.numerator, n.numerator - k.numerator)
    if fewer > 0:
        _check_trials(2 * fewer)
        afford(fewer * (math.log2(n.numerator) - math.log2(fewer) + 1))
    return Fraction(math.comb(n.numerator, k.numerator))


def _check_trials(trials: int) -> None:
    if trials > MAX_TRIALS:
        raise SolverError(f"too many trials to work out exactly: the limit is {MAX_TRIALS:,}")


def rising(start: Scalar, steps: Scalar) -> Scalar:
    """start (start + 1) ... (start + steps - 1)."""
    steps = count(steps, "the number of factors")
    if is_rational(start) and is_whole(steps):
        top, bottom = start.as_integer_ratio()
        afford(min(steps.numerator, MAX_EXPONENT) * (abs(top) + bottom * steps.numerator).bit_length(), times=4)
        return Fraction(math.prod(range(top, top + bottom * steps.numerator, bottom)), bottom**steps.numerator)
    if is_whole(steps) and steps <= 20:
        return scalar(math.prod(start + step for step in range(steps.numerator)))
    return quotient(gamma(start + steps), gamma(start))


def beta_function(*arguments: Scalar) -> Scalar:
    """B(x, y) = Γ(x)Γ(y)/Γ(x + y), and likewise for more arguments."""
    if len(arguments) < 2:
        raise SolverError("B needs two numbers, as in B(4, 5)")
    arguments = tuple(positive(argument, "each argument of B") for argument in arguments)
    if len(arguments) == 2 and any(map(is_symbolic, arguments)):
        return scalar(algebra().beta(*map(_formula, arguments)))
    if float in map(type, arguments):
        return exp(sum(math.lgamma(to_float(x)) for x in arguments) - math.lgamma(to_float(total(arguments))))
    if len(arguments) == 2 and all(map(is_rational, arguments)) and any(map(is_whole, arguments)):
        other, steps = sorted(arguments, key=lambda x: (is_whole(x), -x))
        # B(x, 1) = 1/x, and each further step of the whole argument is one more tail under Beta(x, 1).
        return sequence_chance((other, ONE), (ZERO, steps - 1)) / other
    result = quotient(ONE, gamma(total(arguments)))
    for argument in arguments:
        result = scalar(result * gamma(argument))
    return result


def orderings(counts: Sequence[Scalar]) -> Scalar:
    """How many sequences have these counts."""
    ways: Scalar = ONE
    left = total(tuple(counts))
    for entry in counts[:-1]:
        ways, left = scalar(ways * binomial(left, entry)), scalar(left - entry)
    return ways


def sequence_chance(prior: Sequence[Scalar], counts: Sequence[Scalar]) -> Scalar:
    """The probability of one sequence with these counts, under a Dirichlet or Beta prior with these parameters."""
    if not (all(map(is_rational, prior)) and all(map(is_whole, counts))):
        trials = total(tuple(counts))
        if is_whole(trials) and trials <= 4:
            top = math.prod(rising(start, steps) for start, steps in zip(prior, counts, strict=True))
            return quotient(scalar(top), rising(total(tuple(prior)), trials))
        posterior = (scalar(start + steps) for start, steps in zip(prior, counts, strict=True))
        return quotient(beta_function(*posterior), beta_function(*prior))
    exact: Sequence[Fraction] = prior  # pyright: ignore[reportAssignmentType]
    unit = math.lcm(*(parameter.denominator for parameter in exact))
    starts = [parameter.numerator * (unit // parameter.denominator) for parameter in exact]
    steps = [int(entry) for entry in counts]
    trials, strength = sum(steps), sum(starts)
    _check_trials(trials)
    # About log(trials) bits of each factor cancel, since m neighbouring factors above and below both hold m!.
    afford(trials * ((unit + strength // max(trials, 1)).bit_length() + len(steps).bit_length() - 1))
    above = [factor for start, n in zip(starts, steps, strict=True) for factor in range(start, start + unit * n, unit)]
    return _ratio_of_products(above, range(strength, strength + unit * trials, unit))


def _ratio_of_products(above: Sequence[int], below: Sequence[int]) -> Fraction:
    """By halves, so that common factors go while the numbers are still short."""
    if len(above) <= 256:
        return Fraction(math.prod(above), math.prod(below))
    half = len(above) // 2
    return _ratio_of_products(above[:half], below[:half]) * _ratio_of_products(above[half:], below[half:])
