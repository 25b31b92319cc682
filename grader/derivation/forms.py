"""The forms that a checkpoint can ask for: what in a side has that form, and whether it is the one meant."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ...exercise.models import ReachForm
from ...notation import Call, Name, Node, Number
from .probe import Probe
from .relations import exponentiated, holds
from .terms import PRIOR, VARIABLE
from .trees import (
    ONE,
    WRAPPERS,
    call,
    factors,
    is_call,
    is_number,
    label,
    opened,
    product,
    rewritten,
    summands,
    written,
)

MOST_FACTORS = 8
_UNWORKED = (*(WRAPPERS - {"letter"}), "integral", "slope", "peak")
_SPECIAL = ("B", "gamma", "!")


class Found(NamedTuple):
    node: Node
    is_inner: bool = False  # it is only a piece of the side, so its value says nothing of a slip in the whole


def candidates(probe: Probe, form: ReachForm, side: Node, pattern: Node) -> Iterator[Found]:
    """What has the right shape, whatever its value."""
    side = opened(side)
    match form:
        case "product":
            yield from (body for body in _bodies(side) if len(_varying(probe, body.node)) > 1)
        case "powers":
            yield from (body for body in _bodies(side) if _is_collected(probe, body.node))
        case "integral":
            for node in _essential(probe, side, "integral", "mean"):
                body = node.arguments[0] if node.name == "integral" else _integrand(node)
                if _openness(probe, body) <= _openness(probe, pattern) and not _is_prior_mean(node):
                    yield Found(body, is_inner=True)
        case "limits":
            yield from (Found(node.arguments[0], True) for node in written(side) if is_call(node, "between", "slope"))
            terms = [term for term, _ in summands(side)]
            if any(is_number(term, 0) for term in terms) and any(_essential(probe, side, "integral")):
                yield Found(pattern, is_inner=True)  # the boundary term, already worked out as 0
        case "piece":
            for node in _essential(probe, side, *(_SPECIAL if is_call(pattern, *_SPECIAL) else ("density",))):
                yield Found(node, is_inner=True)
        case "distribution":
            if is_call(side, "density"):
                yield Found(side)
        case "formula":
            constants = {"constant", "gamma"} if probe.varies(pattern) else set[str]()
            if _kinds(pattern) <= _kinds(side) <= _kinds(pattern) | constants:
                yield Found(side)
        case "result":
            is_rough = isinstance(side, Number) and side.place < 0 and side.figures < 3
            is_worked = _kinds(side) <= _kinds(pattern) and is_call(side, "mean") == is_call(pattern, "mean")
            if is_worked and (not is_rough or probe.equal(side, pattern)):
                yield Found(side)


def agrees(probe: Probe, form: ReachForm, found: Node, pattern: Node, version: Node) -> bool:
    """Whether what was found has the value of this version of the pattern."""
    if form in ("piece", "result") or not probe.varies(pattern):
        return holds(probe, version, "=", found)
    if not probe.proportional(version, found):
        return False
    if form != "product":
        return True
    parts, wanted = _varying(probe, found), _varying(probe, pattern)
    groups = (group for size in range(1, len(parts)) for group in combinations(parts[:MOST_FACTORS], size))
    return any(probe.proportional(product(group), one) for group in groups for one in wanted)


def is_like(probe: Probe, side: Node, pattern: Node) -> bool:
    """Whether a side is the term or the integral that a checkpoint must be reached from."""
    side = opened(side)
    if is_call(pattern, "term", "mean"):
        return is_call(side, pattern.name) and probe.equal(side, pattern)
    integrals = [node.arguments[0] for node in written(side) if is_call(node, "integral")]
    return any(probe.proportional(one, pattern) for one in integrals)


def _integrand(mean: Call) -> Node:
    node = mean.arguments[-1]
    while not is_call(node, "*") and isinstance(node, Call):
        node = node.arguments[0]
    return node


def _is_prior_mean(node: Call) -> bool:
    """E[F] names a quantity, where E[F | d] and E[F²] say how to work one out."""
    if node.name != "mean" or not isinstance(node.arguments[0], Name):
        return False
    return any(is_call(part, "term") and label(part) == PRIOR for part, _ in factors(_integrand(node)))


def _bodies(side: Node) -> Iterator[Found]:
    """The products that a side shows: itself, what it is the logarithm of, its numerator and its integrands."""
    while is_call(side, "slope", "peak"):
        side = opened(side.arguments[0])
    yield Found(side)
    if power := exponentiated(side.arguments[0] if is_call(side, "exp") else side):
        yield Found(power)
    if is_call(side, "/"):
        yield Found(side.arguments[0])
    yield from (Found(node.arguments[0], is_inner=True) for node in written(side) if is_call(node, "integral"))


def _varying(probe: Probe, node: Node) -> list[Node]:
    return [
        part if sign > 0 else call("^", part, call("neg", ONE)) for part, sign in factors(node) if probe.varies(part)
    ]


def _is_collected(probe: Probe, node: Node) -> bool:
    """Whether each base, such as θ or 1 − θ, stands once."""
    bases = [opened(part.arguments[0]) if is_call(part, "^") else part for part in _varying(probe, node)]
    if not bases or not all(isinstance(base, Name) or is_call(base, "-", "+") for base in bases):
        return False
    return len(bases) <= MOST_FACTORS and not any(probe.proportional(*pair) for pair in combinations(bases, 2))


def _kinds(node: Node) -> set[str]:
    kinds = {part.name for part in written(node) if is_call(part, *_UNWORKED, *_SPECIAL)}
    return {"gamma" if kind in _SPECIAL else kind for kind in kinds}


def _openness(probe: Probe, node: Node) -> int:
    """0 if it is written out, 1 if the variable's density is left as a term, and 2 if an event's chance is."""
    terms = [label(part) for part in written(node) if is_call(part, "term") and probe.varies(part)]
    return max((1 if key.startswith(f"{VARIABLE}|") else 2 for key in terms), default=0)


def _essential(probe: Probe, side: Node, *names: str) -> Iterator[Call]:
    """These calls in the side, but for any that cancels or is multiplied by 0."""
    nodes = [node for node in written(side) if is_call(node, *names)]
    for node in nodes[: 3 * MOST_FACTORS]:
        twins = {id(other) for other in nodes if other is node or probe.equal(other, node)}
        doubled = rewritten(side, lambda one, twins=twins: call("+", one, one) if id(one) in twins else None)
        if not probe.equal(side, doubled):
            yield node
