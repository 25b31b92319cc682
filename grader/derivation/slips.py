"""A slip is a right expression that a student has replaced by a wrong one. Later lines are judged with it in place."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from ...exercise.mistakes import Mistake
from ...notation import Call, Name, Node, Number, to_unicode
from .probe import Probe
from .relations import has_logs, holds
from .setting import KnownSlip
from .trees import ONE, call, is_call, rewritten

MOST_CARRIED = 4


class Slip(NamedTuple):
    right: Node
    wrong: Node


def carried(probe: Probe, tree: Node, slip: Slip, *, terms_only: bool = False) -> Node:
    """The tree with the slip made wherever its right expression occurs, however that is written."""
    varies = probe.varies(slip.right)
    is_log = varies and has_logs(slip.right)

    def replacement(node: Node) -> Node | None:
        if not isinstance(node, Call) or (terms_only and node.name != "term") or probe.varies(node) != varies:
            return None
        if probe.equal(node, slip.right):
            return slip.wrong
        if varies and probe.proportional(node, slip.right):
            return call("*", slip.wrong, call("/", node, slip.right))
        if is_log and probe.parallel(node, slip.right):
            return call("+", slip.wrong, call("-", node, slip.right))
        return None

    return rewritten(tree, replacement)


def versions(probe: Probe, tree: Node, slips: Sequence[Slip]) -> Iterator[Node]:
    """The tree as a student who made these slips, or one of them, would have it."""
    seen = [tree]
    slips = slips[-MOST_CARRIED:]
    runs = [*([slip] for slip in reversed(slips)), *([slips] if len(slips) > 1 else [])]
    for terms_only, run in product((False, True), runs):
        version = tree
        for slip in run:
            version = carried(probe, version, slip, terms_only=terms_only)
        if all(version is not other for other in seen):
            seen.append(version)
            yield version


def follows(probe: Probe, left: Node, sign: str, right: Node, slips: Sequence[Slip]) -> bool:
    """Whether a false claim is true once the slips are granted."""
    if not slips:
        return False
    # A slip in a kernel changes the constant that normalises it, which no tree shows.
    sign = "∝" if is_call(left, "term") and probe.varies(left) else sign
    lefts, rights = list(versions(probe, left, slips)), list(versions(probe, right, slips))
    pairs = [*product(lefts, [right, *rights]), *product([left], rights)]
    if any(holds(probe, one, sign, other) for one, other in pairs):
        return True
    # Or it is out by just the factor that an earlier line was.
    gaps = [call("/", *pair) for slip in slips[-MOST_CARRIED:] for pair in (slip, slip[::-1])]
    return any(holds(probe, left, sign, call("*", right, gap)) for gap in gaps)


def named(probe: Probe, left: Node, sign: str, right: Node, known: Iterable[KnownSlip]) -> tuple[Mistake, ...]:
    """The author's mistakes that would make this false claim true."""
    sign = "∝" if probe.varies(left) else sign
    found = {
        one.mistake.id: one.mistake
        for one in known
        if any(
            version is not left and holds(probe, version, sign, right)
            for version in versions(probe, left, [Slip(one.of, one.writes)])
        )
    }
    return tuple(found.values())


def described(probe: Probe, left: Node, sign: str, right: Node) -> str:
    """What can be said of any false claim, without giving the true one."""
    if not (probe.values(left) and probe.values(right)):
        return "This has no value. Check its signs, powers and limits."
    if probe.equal(left, call("neg", right)):
        return "The sign is wrong."
    if probe.varies(left) and probe.proportional(left, right):
        return "The two sides differ by a constant factor. Check the constant, or write ∝ in place of =."
    places: list[Node] = [Name(name) for name in probe.variables]
    for base in places if len(places) > 1 else (places[0], call("-", ONE, places[0])):
        powers = [call("^", base, Number(Fraction(power))) for power in (1, -1, 2, -2)]
        if any(probe.proportional(left, call("*", right, power)) for power in powers):
            what = "parameter that goes with" if is_call(right, "density") else "power of"
            return f"Check the {what} {to_unicode(base)}."
    claim = "equal" if sign in ("=", "≈") or not probe.varies(left) else "proportional"
    return f"This is not {claim} to what comes before it."
