"""Whether two sides stand in the relation that a line claims, and what a new constant must be for that."""

from collections.abc import Callable
from fractions import Fraction

from ...notation import Name, Node, Number, Text
from .calculus import ABOVE, BELOW
from .probe import Probe, close
from .trees import ONE, call, factors, is_call, is_number, opened, product, renamed, summands, written

_TWO, _THREE = Number(Fraction(2)), Number(Fraction(3))
# A constant may stand as C, as 1/C or as log C. These give C from what stands there.
_STANDINGS: tuple[Callable[[Node], Node], ...] = (lambda x: x, lambda x: call("/", ONE, x), lambda x: call("exp", x))


def holds(probe: Probe, left: Node, sign: str, right: Node) -> bool:
    if sign in ("=", "≈") or (sign != "∝" and not (probe.varies(left) or probe.varies(right))):
        return probe.equal(left, right) or _rounds_to(probe, left, right) or _rounds_to(probe, right, left)
    if probe.proportional(left, right):
        return (probe.values(left)[0] > 0) == (probe.values(right)[0] > 0) or not probe.varies(left)
    # People write ∝ between logarithms for "equal but for a constant term".
    return has_logs(left) and has_logs(right) and probe.parallel(left, right)


def has_logs(node: Node) -> bool:
    return any(is_call(part, "log") for part in written(node))


def _rounds_to(probe: Probe, exact: Node, rounded: Node) -> bool:
    decimals = [part for part in written(rounded) if isinstance(part, Number) and part.place < 0 and part.figures > 1]
    ones, others = probe.values(exact), probe.values(rounded)
    if not (decimals and ones and others):
        return False
    # Each decimal may be out by one in its last place, but a formula is never allowed more than 1%.
    share = sum(10.0**part.place / float(part.value) for part in decimals)
    share = share if rounded is decimals[0] else min(share, 0.01)
    return all(abs(one - other) < share * abs(other) for one, other in zip(ones, others, strict=True))


def solved(probe: Probe, name: str, side: Node, other: Node) -> Node | None:
    """The constant that makes the sides equal at one value of the variable; None unless it is a factor or a term."""
    for standing in _STANDINGS:
        once, twice, thrice = (renamed(side, {name: standing(value)}) for value in (ONE, _TWO, _THREE))
        if probe.equal(once, twice):
            return None
        if probe.equal(twice, call("*", _TWO, once)):
            value = call("/", other, once)
        elif probe.equal(call("+", once, thrice), call("*", _TWO, twice)):
            value = call("+", ONE, call("/", call("-", other, once), call("-", twice, once)))
        else:
            continue
        for variable in probe.variables:
            value = call("at", value, Name(variable), Number(Fraction(probe.points[1][variable])))
        return call("constant", Text(name), standing(value))
    return None


def same_roots(probe: Probe, one: Node, other: Node) -> bool:
    """Whether two trees are zero at the same places in (0, 1), of which there are some."""
    ones = probe.roots(one)
    return any(ones) and all(map(_alike, ones, probe.roots(other), strict=True))


def same_stray_roots(probe: Probe, one: Node, other: Node) -> bool:
    """The same for wrong equations, whose roots may lie outside (0, 1), where only one of them may have a value."""
    if not all(map(_alike, ones := probe.roots(one), probe.roots(other), strict=True)):
        return False
    outside = (
        pair for grid in (BELOW, ABOVE) for pair in zip(probe.roots(one, grid), probe.roots(other, grid), strict=True)
    )
    return any(ones) or all(_alike(*pair) for pair in outside if all(pair))


def _alike(ones: list[float], others: list[float]) -> bool:
    return len(ones) == len(others) and all(map(close, ones, others, strict=True))


def exponentiated(node: Node) -> Node | None:
    """`h log θ + t log(1 − θ) + C` as `θ^h (1 − θ)^t`, so that a route through logarithms reaches the same forms."""
    terms = [(term, sign) for term, sign in summands(node) if _power_in(term)]
    # A loss, −h log θ − t log(1 − θ), shows the same powers.
    is_loss = all((sign < 0) != any(is_number(part, -1) for part, _ in factors(term)) for term, sign in terms)
    found: Node | None = None
    for term, sign in terms:
        if is_loss:
            term, sign = product(part for part, _ in factors(term) if not is_number(part, -1)), 1
        if power := _power_in(term):
            found = call("*" if sign > 0 else "/", found or ONE, power)
    return found


def _power_in(term: Node) -> Node | None:
    if is_call(term, "log"):
        return term.arguments[0]
    if is_call(term, "*"):
        for log, coefficient in (term.arguments, term.arguments[::-1]):
            if is_call(log := opened(log), "log"):
                return call("^", log.arguments[0], coefficient)
    return None
