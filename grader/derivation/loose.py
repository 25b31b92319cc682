"""Arithmetic as it is typed in working, where brackets are often left out and a line may have several readings."""

from collections.abc import Callable, Sequence
from typing import Literal

from ...notation import Node, Unreadable
from ...notation.parser import Parser
from ...notation.tokens import OPENING, Token
from .trees import ONE, call
from .words import Lexicon

# Where typed mathematics has two readings, a reader takes the one that makes the line true. These are tried in turn:
# `usual` lets spaces show where a divisor or a logarithm ends; `short`, `long` and `gammas` end it at once, at the end
# of the product, or after the last Γ; `powers` reads θ^a+h-1 as θ^(a+h-1); `swapped` exchanges Beta and B.
type Manner = Literal["usual", "short", "long", "gammas", "powers", "swapped"]
_OPERANDS = frozenset({"name", "term", "function", "number", "(", "[", "{", "frac", "binom", "√", "∫", "∏", "∑", "d"})
EULER = call("exp", ONE)


class LooseParser(Parser):
    longest = 100

    def __init__(self, tokens: Sequence[Token], lexicon: Lexicon, manner: Manner) -> None:
        super().__init__(list(tokens), 0)
        self.lexicon, self.manner = lexicon, manner
        self.doubts = set[Manner]()  # the other manners in which this might read differently
        self.integrals = 0  # how many are open
        self.is_below = False  # in a denominator, where Beta(a, b) is the function

    def starts_operand(self) -> bool:
        return self.token.kind in _OPERANDS and not self.at_differential() and not self.at_product_sign()

    def at_product_sign(self) -> bool:
        token, following = self.token, self.peek()
        is_cross = token.text == "x" and "x" not in self.lexicon.known.letters and token.spaced and following.spaced
        is_cross = (
            is_cross and following.kind in _OPERANDS and all(one.text != "x" or one.spaced for one in self.tokens)
        )
        return token.kind == "*" or (is_cross and not self.integrals)

    def at_differential(self) -> bool:
        return bool(self.integrals) and self.token.kind == "d" and self.peek().kind == "name"

    def times(self, left: Node, right: Node, at: int) -> Node:
        return call("*", left, right)

    def beside(self, left: Node) -> Node:
        if self.token.kind == "number" and self.tokens[self.index - 1].kind == "number":
            if self.tokens[self.index - 2].kind != "^":
                self.refuse()
        elif self.token.kind == "number" and self.tokens[self.index - 1].kind == "name" and not self.token.spaced:
            raise Unreadable("Put *, ^ or _ between the letter and the number after it.")
        return call("*", left, self.factor())

    def extended(self, read: Callable[[], Node]) -> Node:
        """What `read` gives, times as many of the factors beside it as this manner takes."""
        node = read()
        while self.starts_operand() and self.token.kind not in ("∫", "∏", "∑", "d") and self.token.text != "log":
            self.doubts |= {"short", "long", "gammas"}
            is_gamma = self.token.text in ("gamma", "B")
            if not {"short": False, "long": True, "gammas": is_gamma}.get(self.manner, not self.token.spaced):
                break
            node = call("*", node, self.factor())
        return node

    def divisor(self) -> Node:
        return self.below(lambda: self.extended(self.factor))

    def below(self, read: Callable[[], Node]) -> Node:
        was_below, self.is_below = self.is_below, True
        node = read()
        self.is_below = was_below
        return node

    def raised(self, base: Node, exponent: Node, at: int) -> Node:
        return call("exp", exponent) if base is EULER else call("^", base, exponent)

    def exponent(self) -> Node:
        if self.token.kind in OPENING:
            return super().exponent()
        node = self.signed()
        while self.token.kind in ("+", "-") and not self.token.spaced and self.peek().kind in ("name", "number"):
            self.doubts.add("powers")
            if self.manner != "powers":
                break
            node = call(self.advance().kind, node, self.primary())
        return node

    def jump(self, index: int) -> None:
        self.index = min(index, len(self.tokens) - 1)
        self.token = self.tokens[self.index]

    def factor(self) -> Node:
        # `f p(f) * df`
        return ONE if self.at_differential() and self.tokens[self.index - 1].kind == "*" else super().factor()
