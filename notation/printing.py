"""Trees and values as plain text, Unicode and LaTeX, with no more brackets than they need."""

import re

from ..solver.sharing import remembered
from ..solver.values import Value
from .decimals import decimal_places, number_text
from .letters import symbol_latex, symbol_unicode
from .tree import ARITHMETIC, Call, Name, Node, Number, Text, left_spine
from .values import SPELLED, tree_of

# How tightly a piece of text holds together.
OR, AND, NOT, COMPARISON, SUM, NEGATIVE, PRODUCT, POWER, FRACTION, ATOM = range(10)
type Piece = tuple[str, int]
_CONDITIONS = {"or": OR, "and": AND} | dict.fromkeys(("<", "<=", ">", ">=", "==", "!="), COMPARISON)


class _Plain:
    """Text that `parse_formula` reads back."""

    def piece(self, node: Node) -> Piece:
        if isinstance(node, Number):
            if node.value.numerator < 0 or decimal_places(node.value) is None:
                return self.piece(tree_of(node.value))
            return self.number(number_text(node))
        if isinstance(node, Name):
            return self.symbol(node.name), ATOM
        if isinstance(node, Text):
            return self.string(node.value), ATOM
        return self.arithmetic(node) if node.name in ARITHMETIC else self.call(node)

    def within(self, piece: Piece, level: int) -> str:
        return piece[0] if piece[1] >= level else self.bracketed(piece[0])

    def arithmetic(self, node: Call) -> Piece:
        first, steps = left_spine(node)
        left = self.piece(first)
        for step in steps:
            right = self.piece(step.arguments[1])
            if step.name == "*":
                left = self.product(left, right)
            elif step.name == "/":
                left = self.quotient(left, right)
            else:
                left = f"{self.within(left, SUM)} {self.sign(step.name)} {self.within(right, PRODUCT)}", SUM
        return left

    def call(self, node: Call) -> Piece:
        name = node.name
        if name == SPELLED and isinstance(spelling := node.arguments[0], Text):
            return self.words(spelling.value), ATOM
        parts = [self.piece(argument) for argument in node.arguments]
        match name, parts:
            case "neg", [operand]:
                return self.sign("-") + self.within(operand, PRODUCT), NEGATIVE
            case "!", [operand]:
                return self.within(operand, ATOM) + "!", POWER
            case "^", [base, exponent]:
                return self.within(base, ATOM) + self.exponent(exponent), POWER
            case "not", [operand]:
                return self.words("not ") + self.within(operand, NOT), NOT
            case _, [left, right] if name in _CONDITIONS:
                level = _CONDITIONS[name]
                return f"{self.within(left, level + 1)} {self.sign(name)} {self.within(right, level + 1)}", level
            case _:
                named = [f"{self.symbol(keyword)}={self.piece(value)[0]}" for keyword, value in node.keywords]
                return self.function(name, [text for text, _ in parts] + named), ATOM

    def number(self, text: str) -> Piece:
        return text, ATOM

    def symbol(self, name: str) -> str:
        return name

    def string(self, text: str) -> str:
        return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'

    def words(self, text: str) -> str:
        return text

    def sign(self, name: str) -> str:
        return name

    def bracketed(self, text: str) -> str:
        return f"({text})"

    def product(self, left: Piece, right: Piece) -> Piece:
        return self.within(left, NEGATIVE) + self.sign("*") + self.within(right, POWER), _product_level(left)

    def quotient(self, left: Piece, right: Piece) -> Piece:
        return f"{self.within(left, NEGATIVE)}/{self.within(right, POWER)}", _product_level(left)

    def exponent(self, piece: Piece) -> str:
        return "^" + self.within(piece, ATOM)

    def function(self, name: str, arguments: list[str]) -> str:
        inside = ", ".join(arguments)
        return {"list": f"[{inside}]", "pi": self.symbol("pi")}.get(name, f"{name}({inside})")


def _product_level(left: Piece) -> int:
    return NEGATIVE if left[1] == NEGATIVE else PRODUCT


class _Unicode(_Plain):
    def symbol(self, name: str) -> str:
        return symbol_unicode(name)

    def sign(self, name: str) -> str:
        return {"*": "·", "-": "−", "<=": "≤", ">=": "≥", "!=": "≠"}.get(name, name)

    def exponent(self, piece: Piece) -> str:
        if piece[0].removeprefix("−").isdigit():
            return piece[0].translate(str.maketrans("−0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))
        return super().exponent(piece)

    def function(self, name: str, arguments: list[str]) -> str:
        return super().function({"gamma": "Γ", "sqrt": "√"}.get(name, name), arguments)


_LATEX_SIGNS = {"<=": r"\le", ">=": r"\ge", "!=": r"\ne", "==": "=", "and": r"\text{ and }", "or": r"\text{ or }"}
_LATEX_FUNCTIONS = {"gamma": r"\Gamma", "B": "B", "log": r"\ln", "exp": r"\exp", "list": ""}
_LATEX_ESCAPES = {sign: f"\\{sign}" for sign in "{}$%&#_"} | {"\\": "∖", "^": "ˆ", "~": "∼"}
_NEEDS_DOT = re.compile(r"[0-9]|\\frac")


class _Latex(_Plain):
    def number(self, text: str) -> Piece:
        mantissa, _, power = text.partition("e")
        return (rf"{mantissa} \times 10^{{{power}}}", PRODUCT) if power else (text, ATOM)

    def symbol(self, name: str) -> str:
        return symbol_latex(name)

    def string(self, text: str) -> str:
        return self.words(text)

    def words(self, text: str) -> str:
        return r"\text{" + "".join(_LATEX_ESCAPES.get(sign, sign) for sign in text.replace("->", "→")) + "}"

    def sign(self, name: str) -> str:
        return _LATEX_SIGNS.get(name, name)

    def bracketed(self, text: str) -> str:
        return rf"\left({text}\right)" if r"\frac" in text or r"\binom" in text else f"({text})"

    def product(self, left: Piece, right: Piece) -> Piece:
        second = self.within(right, PRODUCT)
        # Side by side, 2 and 3 would read as 23, and 2 and 1/3 as a mixed number.
        gap = r" \cdot " if _NEEDS_DOT.match(second) else r"\,"
        return self.within(left, NEGATIVE) + gap + second, _product_level(left)

    def quotient(self, left: Piece, right: Piece) -> Piece:
        return rf"\frac{{{left[0]}}}{{{right[0]}}}", FRACTION

    def exponent(self, piece: Piece) -> str:
        return f"^{{{piece[0]}}}"

    def function(self, name: str, arguments: list[str]) -> str:
        match name, arguments:
            case "pi", []:
                return r"\pi"
            case "sqrt", [radicand]:
                return rf"\sqrt{{{radicand}}}"
            case "binomial", [top, bottom]:
                return rf"\binom{{{top}}}{{{bottom}}}"
            case _:
                head = _LATEX_FUNCTIONS.get(name, r"\mathrm{" + name.replace("_", r"\_") + "}")
                return head + self.bracketed(", ".join(arguments))


@remembered
def to_text(value: Value, digits: int | None = None) -> str:
    """Plain text that reads back as the same value. A tree prints as it stands."""
    return _Plain().piece(tree_of(value, digits))[0]


@remembered
def to_unicode(value: Value, digits: int | None = None) -> str:
    return _Unicode().piece(tree_of(value, digits))[0]


@remembered
def to_latex(value: Value, digits: int | None = None) -> str:
    """LaTeX with no dollar signs. With `digits`, numbers that are not whole are rounded."""
    return tree_latex(tree_of(value, digits))


def tree_latex(node: Node) -> str:
    return _Latex().piece(node)[0]
