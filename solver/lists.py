"""What authors need to take lists and values apart."""

from fractions import Fraction

from .arithmetic import MAX_ENTRIES, condition, equal, list_of
from .language import any_of, described, function
from .scalars import ONE, is_list, is_rational, quotient, scalar, scalars, sign, spread, total, whole
from .values import DecimalNumber, Scalar, SolverError, Term, Value


@function("parameters")
def entries(value: Value) -> tuple[Value, ...]:
    """A list's entries, or what stands between the brackets of Beta(a, b), tosses(h, t) or an interval."""
    if is_list(value):
        return value
    if isinstance(value, Term):
        return value.arguments
    raise SolverError(f"a list is needed here, not {described(value)}")


@function("item")
def item(values: Value, position: Value) -> Value:
    """Counting from 1. A list of positions gives a list."""
    if is_list(position):
        return list_of(*(item(values, each) for each in position))
    found = entries(values)
    return found[whole(position, "the position", least=1, most=len(found)) - 1]


@function("length")
def length(values: Value) -> Fraction:
    return Fraction(len(values if isinstance(values, str) else entries(values)))


@function("range")
def numbers_between(first: Value, last: Value) -> tuple[Value, ...]:
    """Both ends are included."""
    start = whole(first, "the start of a range")
    return tuple(map(scalar, range(start, whole(last, "the end of a range", most=start + MAX_ENTRIES - 1) + 1)))


@function("repeat")
def repeat(value: Value, times: Value) -> tuple[Value, ...]:
    return list_of(*[value] * whole(times, "the number of repeats", most=MAX_ENTRIES))


@function("reversed")
def backwards(values: Value) -> tuple[Value, ...]:
    return entries(values)[::-1]


@function("where")
def where(values: Value, conditions: Value) -> tuple[Value, ...]:
    """The entries whose condition holds."""
    found, tests = entries(values), entries(conditions)
    if len(found) != len(tests):
        raise SolverError("where needs one condition for each entry")
    return tuple(value for value, test in zip(found, tests, strict=True) if condition(test))


@function("distinct")
def distinct(*values: Value) -> bool:
    return len(set(found := spread(values))) == len(found)


@function("all")
def every(*conditions: Value) -> bool:
    return all(map(condition, spread(conditions)))


@function("any")
def some(*conditions: Value) -> bool:
    return any(map(condition, spread(conditions)))


@function("sum")
def sum_of(*values: Value) -> Scalar:
    return total(tuple(scalar(value, "each term of a sum") for value in spread(values)))


@function("product")
def product(*values: Value) -> Scalar:
    result: Scalar = ONE
    for value in spread(values):
        result = scalar(result * scalar(value, "each factor of a product"))
    return result


@function("decimals")
def as_decimals(value: Value) -> Value:
    """The same number or list, to be printed in decimals if every entry ends within eight places."""
    found = spread((value,))
    short = tuple(DecimalNumber(x) for x in found if is_rational(x) and 10**8 % x.denominator == 0)
    return value if len(short) < len(found) else short if is_list(value) else short[0]


@function("normalised")
def normalised(weights: Value) -> tuple[Scalar, ...]:
    given = scalars(weights, "the weights")
    if -1 in map(sign, given) or sign(whole_weight := total(given)) == 0:
        raise SolverError("weights cannot be negative, or all 0")
    return tuple(quotient(weight, whole_weight) for weight in given)


def _extreme(values: tuple[Value, ...], direction: int) -> Scalar:
    best, *others = scalars(spread(values), "the values to compare")
    for other in others:
        if (side := sign(other - best)) is None:
            raise SolverError("which is larger depends on the values of the symbols")
        best = other if side == direction else best
    return best


@function("max")
def largest(*values: Value) -> Scalar:
    return _extreme(values, 1)


@function("min")
def smallest(*values: Value) -> Scalar:
    return _extreme(values, -1)


def _holders(best: Scalar, values: Value, names: Value | None) -> Value:
    named = numbers_between(ONE, length(values)) if names is None else names
    return any_of(*where(named, equal(entries(values), best)))


@function("argmax")
def argmax(values: Value, names: Value | None = None) -> Value:
    """The position of the largest value, or the name in that position; every one of them if they tie."""
    return _holders(largest(values), values, names)


@function("argmin")
def argmin(values: Value, names: Value | None = None) -> Value:
    return _holders(smallest(values), values, names)
