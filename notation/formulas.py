"""The author's dialect: whole words are names, and there are strings, lists, keywords and conditions."""

import re
from fractions import Fraction
from typing import NoReturn

from .parser import Parser
from .tokens import NAMES, Token, tokenize
from .tree import Call, Name, Node, Number, Text, Unreadable

_COMPARISONS = frozenset({"<", "<=", ">", ">=", "==", "!="})
_ZERO = Number(Fraction(0))
_CONSTANTS = {"true": Call("==", (_ZERO, _ZERO)), "false": Call("!=", (_ZERO, _ZERO)), "pi": Call("pi", ())}
_ESCAPE = re.compile(r'\\(["\\])')


def parse_formula(text: str) -> Node:
    """Read an author's formula, or raise Unreadable."""
    tokens: list[Token] = []
    for token in tokenize(text, author=True):
        if token.text in ("and", "or", "not"):
            tokens.append(token._replace(kind=token.text))
        elif text.startswith("+-", token.at):
            tokens += Token("+", "+", token.at, token.spaced), Token("-", "-", token.at + 1, False)
        elif token.kind == "string":  # as typed: a string's characters are not folded
            tokens.append(token._replace(text=text[token.at : token.at + len(token.text)]))
        else:
            tokens.append(token)
    return FormulaParser(tokens, len(text)).whole()


class FormulaParser(Parser):
    longest = 1_000_000

    def expression(self) -> Node:
        node = self.conjunction()
        while self.token.kind == "or":
            at = self.advance().at
            node = Call("or", (node, self.conjunction()), (), at)
        return node

    def conjunction(self) -> Node:
        node = self.comparison()
        while self.token.kind == "and":
            at = self.advance().at
            node = Call("and", (node, self.comparison()), (), at)
        return node

    def comparison(self) -> Node:
        if self.token.kind == "not":
            at = self.advance().at
            return Call("not", (self.nested(self.comparison),), (), at)
        left = self.sum()
        node: Node | None = None
        while self.token.kind in _COMPARISONS:
            sign = self.advance()
            link = Call(sign.kind, (left, left := self.sum()), (), sign.at)
            node = link if node is None else Call("and", (node, link), (), sign.at)
        return left if node is None else node

    def primary(self) -> Node:
        if self.token.kind == "string":
            return Text(_ESCAPE.sub(r"\1", self.advance().text[1:-1]))
        if self.token.kind == "[":
            return self.call("list", self.token.at)
        return super().primary()

    def group(self) -> Node:
        if self.token.kind != "(":
            return super().group()
        listed = self.call("list", self.token.at)
        return listed.arguments[0] if len(listed.arguments) == 1 else listed

    def name(self) -> Node:
        token = self.advance()
        name = token.text + self.subscript()
        if name in _CONSTANTS:
            return _CONSTANTS[name]
        if self.token.kind != "(" or (token.kind == "letter" and name != "Gamma"):
            return Name(name, token.at)
        call = self.call("log" if name == "ln" else name, token.at)
        if name == "Gamma" and len(call.arguments) == 1 and not call.keywords:
            return Call("gamma", call.arguments, (), token.at)
        return call

    def call(self, name: str, at: int) -> Call:
        opening = self.advance()
        arguments: list[Node] = []
        keywords: dict[str, Node] = {}
        while self.token.kind not in (")", "]"):
            if name != "list" and self.token.kind in NAMES and self.peek().kind == "=":
                keyword = self.advance()
                if keyword.text in keywords:
                    raise Unreadable(f"'{keyword.text}' is given twice. Remove one.", keyword.at)
                self.advance()
                keywords[keyword.text] = self.nested(self.expression)
            elif keywords:
                raise Unreadable("Arguments with no name come before those with one.", self.token.at)
            else:
                arguments.append(self.nested(self.expression))
            if not self.accept(","):
                break
            if self.token.kind == ")":
                self.refuse()
        self.close(opening)
        return Call(name, tuple(arguments), tuple(keywords.items()), at)

    def refuse(self) -> NoReturn:
        if self.token.kind == "=":
            raise Unreadable("A formula holds no '='. To compare, write ==.", self.token.at)
        if self.token.kind in ('"', "'"):
            raise Unreadable('Text goes between two double quotes, as in "A->B".', self.token.at)
        super().refuse()
