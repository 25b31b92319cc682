"""What text is read into."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

ARITHMETIC = frozenset("+-*/")


class Unreadable(Exception):  # a verdict in the making, not a fault of ours
    """Text that cannot be read with certainty. The message says what to type; `at` indexes the text as typed."""

    def __init__(self, message: str, at: int | None = None) -> None:
        super().__init__(message, at)
        self.message = message
        self.at = at

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class Number:
    value: Fraction
    # As typed: how many significant digits, and the power of ten of the last. No digits means an exact form.
    figures: int = field(default=0, compare=False)
    place: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Text:
    value: str


@dataclass(frozen=True, slots=True)
class Name:
    """A given, a named expression or a symbol. Greek is spelled out and a subscript follows `_`: `alpha_H`."""

    name: str
    at: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Call:
    """A function or an operator: `+ - * / ^ !`, `neg`, `list`, `< <= > >= == !=`, `and`, `or`, `not`."""

    name: str
    arguments: tuple[Node, ...]
    keywords: tuple[tuple[str, Node], ...] = ()
    at: int = field(default=0, compare=False)


Node = Number | Text | Name | Call  # not a `type` statement, which isinstance would refuse


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, Call):
            waiting.extend(value for _, value in reversed(node.keywords))
            waiting.extend(reversed(node.arguments))


def names_in(node: Node) -> frozenset[str]:
    return frozenset(part.name for part in walk(node) if isinstance(part, Name))


def left_spine(node: Call) -> tuple[Node, list[Call]]:
    """`a + b - c` as its first operand and its steps, so that a long sum needs no deep recursion."""
    steps: list[Call] = []
    first: Node = node
    while isinstance(first, Call) and first.name in ARITHMETIC:
        steps.append(first)
        first = first.arguments[0]
    return first, steps[::-1]
