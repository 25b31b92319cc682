"""The arithmetic that authors and students write alike. A dialect says what words and brackets mean."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from fractions import Fraction
from typing import ClassVar, NoReturn

from ..solver.values import DecimalNumber
from .decimals import literal
from .tokens import CLOSING, NAMES, OPENING, Token
from .tree import Call, Node, Number, Unreadable

MAX_NESTING = 50
OPERANDS = NAMES | {"number", "(", "[", "{", "frac", "binom", "√"}
OPEN_DIVISION = "This has two readings: does the division end here? Add brackets, as in (1/2)x or 1/(2x)."
_INEQUALITY = "Give one value, not an inequality."
_ADVICE = {
    "end": "This stops too soon. Finish it, or remove the last sign.",
    ",": "A comma cannot stand here. Give one value, with a point for decimals.",
    "newline": "Give one value, on one line.",
    "±": "Give one value, without ±.",
    "?": "Give one value, without a question mark.",
    "number": "Two numbers stand side by side. Put * or + between them, or give only one.",
} | dict.fromkeys(("<", ">", "<=", ">=", "!="), _INEQUALITY)


class Parser(ABC):
    """Recursive descent, from `sum` down to `primary`.

    To add a construct, override `primary` to read it and `starts_operand` to let it follow a factor with no sign.
    """

    longest: ClassVar[int]  # digits in one literal

    def __init__(self, tokens: list[Token], end: int) -> None:
        """`end` is the place in the text where these tokens stop."""
        self.tokens = [*tokens, Token("end", "", end, False)]
        self.index = 0
        self.token = self.tokens[0]
        self.depth = 0

    @abstractmethod
    def name(self) -> Node:
        """Read what a word or a Greek letter begins."""

    def expression(self) -> Node:
        return self.sum()

    def whole(self) -> Node:
        """Read all the tokens as one expression."""
        node = self.stacked()
        if self.token.kind != "end":
            self.refuse()
        return node

    def advance(self) -> Token:
        taken = self.token
        self.index += 1
        self.token = self.tokens[self.index]
        return taken

    def peek(self, ahead: int = 1) -> Token:
        return self.tokens[min(self.index + ahead, len(self.tokens) - 1)]

    def accept(self, kind: str) -> bool:
        if self.token.kind != kind:
            return False
        self.advance()
        return True

    def cut(self, length: int) -> None:
        """Make the first characters of the current token a token of their own."""
        kind, text, at, spaced = self.token
        if length < len(text):
            self.token = Token(kind, text[:length], at, spaced)
            self.tokens[self.index : self.index + 1] = self.token, Token(kind, text[length:], at + length, False)

    def refuse(self) -> NoReturn:
        token = self.token
        if token.kind in CLOSING:
            raise Unreadable(f"'{token.text}' comes too soon or closes nothing. Check the brackets.", token.at)
        advice = f"'{token.text[:20]}' cannot stand here. Use numbers, letters, brackets and + - * / ^."
        raise Unreadable(_ADVICE.get(token.kind, advice), token.at)

    def close(self, opening: Token) -> None:
        if not self.accept(wanted := OPENING[opening.kind]):
            if self.token.kind == "end" or self.token.kind in CLOSING:
                raise Unreadable(f"This bracket is never closed. Add {wanted}.", opening.at)
            self.refuse()

    def nested(self, read: Callable[[], Node]) -> Node:
        if self.depth >= MAX_NESTING:
            raise Unreadable(f"This is nested over {MAX_NESTING} deep. Simplify it.", self.token.at)
        self.depth += 1
        node = read()
        self.depth -= 1
        return node

    def sum(self) -> Node:
        node = self.product()
        while self.token.kind in ("+", "-"):
            sign = self.advance()
            node = Call(sign.kind, (node, self.product()), (), sign.at)
        return node

    def product(self) -> Node:
        node = self.factor()
        while True:
            sign = self.token
            if self.at_product_sign():
                self.advance()
                node = self.times(node, self.factor(), sign.at)
            elif sign.kind == "/":
                self.advance()
                node = Call("/", (node, self.divisor()), (), sign.at)
            elif self.starts_operand():
                node = self.beside(node)
            else:
                return node

    def at_product_sign(self) -> bool:
        return self.token.kind == "*"

    def times(self, left: Node, right: Node, at: int) -> Node:
        return Call("*", (left, right), (), at)

    def divisor(self) -> Node:
        node = self.factor()
        if self.starts_operand() and not self.ends_division(node):
            raise Unreadable(OPEN_DIVISION, self.token.at)
        return node

    def ends_division(self, divisor: Node) -> bool:
        """Whether the factor that stands beside this divisor is surely no part of it."""
        return False

    def starts_operand(self) -> bool:
        return self.token.kind in OPERANDS

    def beside(self, left: Node) -> Node:
        """A product with no sign, such as `2x`."""
        token, before = self.token, self.tokens[self.index - 1]
        if token.kind == "number" and before.kind not in (")", "}", "!"):
            if before.kind in NAMES:
                raise Unreadable("Put *, ^ or _ between the letter and this number.", token.at)
            self.refuse()
        right = self.factor()
        if token.kind == "frac" and before.kind == "number" and _is_plain_fraction(right):
            raise Unreadable("This has two readings. Put + or * before the fraction.", token.at)
        return Call("*", (left, right), (), token.at)

    def factor(self) -> Node:
        node = self.signed()
        return _percent(node, self.advance().at) if self.token.kind == "%" else node

    def signed(self) -> Node:
        if self.token.kind not in ("-", "+"):
            return self.power()
        sign = self.advance()
        operand = self.nested(self.signed)
        return Call("neg", (operand,), (), sign.at) if sign.kind == "-" else operand

    def power(self) -> Node:
        node = self.primary()
        if self.token.kind == "!":
            node = Call("!", (node,), (), self.advance().at)
        if self.token.kind == "^":
            at = self.advance().at
            node = self.raised(node, self.nested(self.exponent), at)
        return node

    def raised(self, base: Node, exponent: Node, at: int) -> Node:
        return Call("^", (base, exponent), (), at)

    def exponent(self) -> Node:
        if self.token.kind not in OPENING:
            return self.signed()
        node = self.group()
        if self.token.kind == "^":
            at = self.advance().at
            return self.raised(node, self.nested(self.exponent), at)
        return node

    def primary(self) -> Node:
        kind = self.token.kind
        if kind == "number":
            return self.number()
        if kind in NAMES:
            return self.name()
        if kind in OPENING:
            return self.group()
        if kind in ("frac", "binom"):
            at = self.advance().at
            return Call("/" if kind == "frac" else "binomial", (self.braced(), self.braced()), (), at)
        if kind != "√":
            self.refuse()
        return self.root()

    def number(self) -> Node:
        token = self.advance()
        return literal(token.text, token.at, self.longest)

    def group(self) -> Node:
        opening = self.advance()
        node = self.nested(self.stacked)
        self.close(opening)
        return node

    def stacked(self) -> Node:
        """An expression, or TeX's `3 \\over 7` and `4 \\choose 2`."""
        node = self.expression()
        if self.token.kind not in ("over", "choose"):
            return node
        sign = self.advance()
        return Call("/" if sign.kind == "over" else "binomial", (node, self.expression()), (), sign.at)

    def braced(self) -> Node:
        """The argument of a LaTeX command: a group, or else one character."""
        if self.token.kind == "word" or (self.token.kind == "number" and self.token.text.isdigit()):
            self.cut(1)
        return self.atom()

    def atom(self) -> Node:
        """A primary, of which a number is one token and no more."""
        if self.token.kind == "number":
            return Parser.number(self)
        return self.group() if self.token.kind in OPENING else self.nested(self.primary)

    def root(self) -> Node:
        at = self.advance().at
        if self.token.kind == "[":
            degree = self.group()
            if self.peek(0).kind != "{":
                return Call("sqrt", (degree,), (), at)
            return Call("^", (self.group(), Call("/", (Number(Fraction(1)), degree), (), at)), (), at)
        return Call("sqrt", (self.argument(),), (), at)

    def argument(self) -> Node:
        """What a function of one value applies to: `√(2x)` or `√2`, but not `√2x`."""
        if self.token.kind in OPENING:
            return self.group()
        node = self.nested(self.power)
        if self.token.kind in NAMES and not self.token.spaced:
            raise Unreadable("This has two readings. Put the function's argument in brackets.", self.token.at)
        return node

    def subscript(self) -> str:
        """The `_H` or `_{12}` after a letter, as `_H` or `_12`; empty if there is none."""
        if not self.accept("_"):
            return ""
        opening = self.advance() if self.token.kind in ("{", "(") else None
        parts: list[str] = []
        while (self.token.kind in NAMES or self.token.text.isdigit()) and (opening or not parts):
            parts.append(self.advance().text)
        if not parts:
            raise Unreadable("A subscript is letters or digits, as in a_1.", self.token.at)
        if opening:
            self.close(opening)
        return "_" + "".join(parts)


def _percent(node: Node, at: int) -> Node:
    """A percentage stays a literal, with the digits that it was written to."""
    if isinstance(node, Call) and node.name == "neg" and isinstance(node.arguments[0], Number):
        return Call("neg", (_percent(node.arguments[0], at),), (), node.at)
    if isinstance(node, Number) and (node.figures or not node.value):
        return Number(DecimalNumber(node.value / 100), node.figures, node.place - 2)
    return Call("/", (node, Number(Fraction(100))), (), at)


def _is_plain_fraction(node: Node) -> bool:
    return isinstance(node, Call) and node.name == "/" and all(isinstance(part, Number) for part in node.arguments)
