"""The trees of a derivation: notation's arithmetic, and these calls besides.

    integral(body, name, low, high)    slope(body, name)    at(body, name, value)    peak(body, name)    infinity()

A wrapper records how something was written, and its last argument is what it means:

    term(key, ·)    density(family, parameters…, ·)    mean(inside, ·)    between(inside, ·)
    letter(name, ·), which the student defined    constant(name, ·), which was solved for

Trees share their branches, so everything here visits a node once, by its identity.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import reduce
from typing import TypeGuard

from ...notation import Call, Name, Node, Number, Text, Unreadable
from .work import VISIT, spend

WRAPPERS = frozenset({"term", "density", "mean", "between", "letter", "constant"})
BINDERS = frozenset({"integral", "at", "peak"})
ZERO, ONE = Number(Fraction(0)), Number(Fraction(1))
INFINITY = Call("infinity", ())


def call(name: str, *arguments: Node) -> Call:
    return Call(name, arguments)


def is_call(node: Node, *names: str) -> TypeGuard[Call]:
    return isinstance(node, Call) and node.name in names


def is_number(node: Node, value: int) -> bool:
    return isinstance(node, Number) and node.value == value


def product(factors: Iterable[Node]) -> Node:
    return reduce(lambda left, right: call("*", left, right), list(factors) or [ONE])


def total(terms: Iterable[Node]) -> Node:
    return reduce(lambda left, right: call("+", left, right), terms)


def label(node: Call) -> str:
    """A term's key, a density's family or a letter's name."""
    first = node.arguments[0]
    return first.value if isinstance(first, Text) else ""


def bound(node: Call) -> str:
    """The name that an integral, a slope, an `at` or a peak is over."""
    name = node.arguments[1]
    return name.name if isinstance(name, Name) else ""


def free_names(node: Node, known: dict[int, frozenset[str]] | None = None) -> frozenset[str]:
    if not isinstance(node, Call):
        return frozenset([node.name] if isinstance(node, Name) else [])
    known = {} if known is None else known
    if id(node) not in known:
        spend(VISIT)
        if node.name in BINDERS:
            names, others = free_names(node.arguments[0], known) - {bound(node)}, node.arguments[2:]
        else:
            names, others = frozenset[str](), node.arguments[-1:] if node.name in WRAPPERS else node.arguments
        known[id(node)] = names.union(*[free_names(other, known) for other in others])
    return known[id(node)]


def rewritten(root: Node, replacement: Callable[[Node], Node | None]) -> Node:
    """The tree with its outermost replaceable nodes replaced. What does not change keeps its identity."""
    done: dict[int, Node] = {}

    def visit(node: Node) -> Node:
        if id(node) not in done:
            spend(2 * VISIT)
            new = replacement(node)
            if new is None and isinstance(node, Call):
                arguments = [visit(argument) for argument in node.arguments]
                if any(one is not other for one, other in zip(arguments, node.arguments, strict=True)):
                    new = Call(node.name, tuple(arguments))
            done[id(node)] = new or node
        return done[id(node)]

    return visit(root)


def renamed(root: Node, values: Mapping[str, Node]) -> Node:
    """The tree with these free names replaced."""

    def replacement(node: Node) -> Node | None:
        if isinstance(node, Name):
            return values.get(node.name)
        if is_call(node, *BINDERS) and bound(node) in values:
            body, name, *limits = node.arguments
            inner = {key: value for key, value in values.items() if key != bound(node)}
            body = renamed(body, inner) if inner.keys() & free_names(body) else body
            return call(node.name, body, name, *(renamed(limit, values) for limit in limits))
        if is_call(node, "slope") and bound(node) in values and not isinstance(values[bound(node)], Name):
            return call("at", node, node.arguments[1], values[bound(node)])
        return None

    return rewritten(root, replacement) if values else root


def written(root: Node) -> Iterator[Node]:
    """The nodes that the student can see: defined letters are opened, other meanings are not."""
    waiting, seen = [root], set[int]()
    while waiting:
        if id(node := waiting.pop()) not in seen:
            spend(VISIT // 2)
            seen.add(id(node))
            yield node
            if isinstance(node, Call):
                is_closed = node.name in WRAPPERS and node.name != "letter"
                waiting.extend(node.arguments[:-1] if is_closed else node.arguments)


def opened(node: Node) -> Node:
    while is_call(node, "letter"):
        node = node.arguments[-1]
    return node


def _flattened(root: Node, same: str, inverse: str) -> list[tuple[Node, int]]:
    found: list[tuple[Node, int]] = []
    waiting = [(root, 1)]
    while waiting and len(found) < 100:
        node, sign = waiting.pop()
        if is_call(inner := opened(node), same, inverse):
            waiting += (inner.arguments[1], sign if inner.name == same else -sign), (inner.arguments[0], sign)
        elif is_call(inner, "neg"):
            waiting.append((inner.arguments[0], -sign if same == "+" else sign))
            found += [(Number(Fraction(-1)), 1)] * (same == "*")
        else:
            found.append((inner, sign))
    return found + waiting


def factors(node: Node) -> list[tuple[Node, int]]:
    """Each factor of a product, with -1 for a divisor."""
    return _flattened(node, "*", "/")


def summands(node: Node) -> list[tuple[Node, int]]:
    """Each term of a sum, with its sign."""
    return _flattened(node, "+", "-")


def outline(node: Node) -> str:
    """How a tree is written, blind to the order of terms and factors, and to adding 0 or multiplying by 1."""
    spend(VISIT)
    if not isinstance(node, Call):
        return node.name if isinstance(node, Name) else str(node.value)
    if node.name in ("letter", "constant", "term"):
        return label(node)
    if node.name not in "+-*/":
        shown = node.arguments[:-1] if node.name in WRAPPERS else node.arguments
        return f"{node.name}({','.join(map(outline, shown))})"
    is_sum = node.name in "+-"
    # Defined letters stay shut: a few lines of them can stand for a vast tree.
    shut = rewritten(node, lambda one: Name(label(one)) if is_call(one, "letter") else None)
    parts = summands(shut) if is_sum else factors(shut)
    texts = sorted("-" * (sign < 0) + outline(part) for part, sign in parts if not is_number(part, 1 - is_sum))
    return texts[0] if len(texts) == 1 and texts[0][0] != "-" else f"({('+' if is_sum else '*').join(texts)})"


def derivative(root: Node, name: str) -> Node:
    done: dict[int, Node] = {}
    names: dict[int, frozenset[str]] = {}
    inner_slopes: list[Node] = []  # kept alive, since `done` and `names` go by identity

    def slope(node: Node) -> Node:
        if name not in free_names(node, names):
            return ZERO
        if id(node) not in done:
            spend(5 * VISIT)
            done[id(node)] = rule(node) if isinstance(node, Call) else ONE
        return done[id(node)]

    def rule(node: Call) -> Node:
        match node.name, node.arguments:
            case (("+" | "-" | "neg"), arguments):
                return call(node.name, *map(slope, arguments))
            case "*", (left, right):
                return call("+", _times(slope(left), right), _times(slope(right), left))
            case "/", (top, bottom):
                return call("/", call("-", slope(top), _times(slope(bottom), node)), bottom)
            case "^", (base, power):
                lowered = call("*", power, call("^", base, call("-", power, ONE)))
                return call("+", _times(slope(base), lowered), _times(slope(power), call("*", node, call("log", base))))
            case "log", (inside,):
                return call("/", slope(inside), inside)
            case "exp", (inside,):
                return _times(slope(inside), node)
            case "sqrt", (inside,):
                return call("/", slope(inside), call("+", node, node))
            case "slope", (body, _):
                inner_slopes.append(derivative(body, bound(node)))
                return slope(inner_slopes[-1])
            case "integral", (body, over, low, high) if slope(low) is slope(high) is ZERO:
                return call("integral", slope(body), over, low, high)
            case _ if node.name in WRAPPERS:
                return slope(node.arguments[-1])
            case _:
                raise Unreadable("This derivative cannot be checked. Write it out.")

    return slope(root)


def _times(slope: Node, other: Node) -> Node:
    return ZERO if slope is ZERO else other if slope is ONE else call("*", slope, other)
