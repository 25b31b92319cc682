"""The dialect of derivations: a problem's terms, expectations, calculus, and sums and products over an index."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NoReturn, TypeAlias

from ...notation import Name, Node, Number, Unreadable
from ...notation.parser import Parser
from ...notation.tokens import CLOSING, OPENING, Token, closing_index, split
from ...notation.vocabulary import parts_of
from .terms import DATA, OUTCOME, Terms, beta_function, density, events_in, key_of
from .trees import INFINITY, ONE, ZERO, call, free_names, product, renamed, total
from .words import Lexicon

# Where typed mathematics has two readings, a reader takes the one that makes the line true. These are tried in turn:
# `usual` lets spaces show where a divisor or a logarithm ends; `short`, `long` and `gammas` end it at once, at the end
# of the product, or after the last Γ; `powers` reads θ^a+h-1 as θ^(a+h-1); `swapped` exchanges Beta and B.
Manner: TypeAlias = Literal["usual", "short", "long", "gammas", "powers", "swapped"]
MOST_TOKENS = 400
_OPERANDS = frozenset({"name", "term", "function", "number", "(", "[", "{", "frac", "binom", "√", "∫", "∏", "∑", "d"})
_E = call("exp", ONE)
_INDICES = "ijkmhlr"


@dataclass(frozen=True, slots=True)
class Dialect:
    lexicon: Lexicon
    terms: Terms

    def readings(self, tokens: Sequence[Token]) -> Iterator[Node]:
        """The tree in the usual manner, and then in each other that might differ."""
        if len(tokens) > MOST_TOKENS:
            raise Unreadable("This is too long to check. Break it into steps.")
        parser = WorkingParser(tokens, self, "usual")
        yield parser.side()
        for manner in sorted(parser.doubts):
            try:
                yield WorkingParser(tokens, self, manner).side()
            except Unreadable:
                continue


class WorkingParser(Parser):
    longest = 100

    def __init__(self, tokens: Sequence[Token], dialect: Dialect, manner: Manner) -> None:
        super().__init__(list(tokens), 0)
        self.lexicon, self.terms, self.manner = dialect.lexicon, dialect.terms, manner
        self.variable = self.terms.variables[0]
        self.doubts = set[Manner]()
        self.integrals = 0  # how many are open
        self.is_below = False  # in a denominator, where Beta(a, b) is the function

    def side(self) -> Node:
        if [token.kind for token in self.tokens] == ["name", "given", "end"]:  # θ | D
            return self.terms.term(key_of(["•"], events_in(self.tokens[1].text)[0]))
        return self.whole()

    def refuse(self) -> NoReturn:
        if self.token.kind in ("prose", "command"):
            raise Unreadable(f"'{self.token.text[:20]}' has no meaning here. Keep words apart from the mathematics.")
        if self.token.kind in ("given", "|"):
            raise Unreadable("A bar belongs in P( ) or E[ ], or before limits.")
        super().refuse()

    def starts_operand(self) -> bool:
        return self.token.kind in _OPERANDS and not self._at_differential() and not self.at_product_sign()

    def at_product_sign(self) -> bool:
        token, following = self.token, self.peek()
        is_cross = token.text == "x" and "x" not in self.lexicon.known.letters and token.spaced and following.spaced
        is_cross = (
            is_cross and following.kind in _OPERANDS and all(one.text != "x" or one.spaced for one in self.tokens)
        )
        return token.kind == "*" or (is_cross and not self.integrals)

    def _at_differential(self) -> bool:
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

    def product(self) -> Node:
        node = super().product()
        if self.token.kind == "|" and self.peek().kind in ("_", "^"):
            self.advance()
            return self._between(node)
        return node

    def _extended(self, read: Callable[[], Node]) -> Node:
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
        return self._below(lambda: self._extended(self.factor))

    def _below(self, read: Callable[[], Node]) -> Node:
        was_below, self.is_below = self.is_below, True
        node = read()
        self.is_below = was_below
        return node

    def raised(self, base: Node, exponent: Node, at: int) -> Node:
        return call("exp", exponent) if base is _E else call("^", base, exponent)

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

    def primary(self) -> Node:
        if self.token.kind == "frac":
            return self._fraction()
        readers: dict[str, Callable[[], Node]] = {
            "name": self.name,
            "term": self._term,
            "function": self._function,
            "∫": self._integral,
            "∏": self._repeated,
            "∑": self._repeated,
            "d": self._derivative,
        }
        if self.token.kind in readers:
            return self.nested(readers[self.token.kind])
        if self.accept("∞"):
            return INFINITY
        is_bracket = self.token.kind in ("[", "(")
        node = super().primary()
        return self._between(node) if is_bracket and self._at_limits() else node

    def name(self) -> Node:
        name = self.advance().text
        if name == "e" and name not in self.lexicon.symbols:
            return _E
        plain = name.rstrip("'")
        if plain in self.lexicon.symbols or plain in self.terms.variables or not self._accept_argument():
            return call("pi") if name == "pi" else Name(name)
        node: Node = Name(plain)
        for _ in name[len(plain) :]:
            node = call("slope", node, Name(self.variable))
        return node

    def _accept_argument(self) -> bool:
        """Pass over the `(θ)` or `(θ; D)` after a function's letter."""
        if self.token.kind != "(" or self.token.spaced or self.peek().text != self.variable:
            return False
        if self.peek(2).kind not in (")", ";", "|", "given") or self.tokens[self.index - 1].text in "CcKkZnN":
            return False
        self._jump(closing_index(self.tokens, self.index) + 1)
        return True

    def _jump(self, index: int) -> None:
        self.index = min(index, len(self.tokens) - 1)
        self.token = self.tokens[self.index]

    def _term(self) -> Node:
        key, _, own = self.advance().text.partition("#")[0].partition("@")
        node = self.terms.term(key)
        if own and not re.fullmatch("[A-Za-z]+", own):
            raise Unreadable("Give a probability in terms of the variable, not at one value of it.")
        if own and not self.integrals and own not in ("theta", "f", "F", "x", "p"):
            raise Unreadable(f"'{own}' is not an event of this problem. Use the question's own terms.")
        return renamed(node, {self.variable: Name(own)}) if own else node

    def _fraction(self) -> Node:
        middle = closing_index(self.tokens, self.index + 1)
        if self.peek().kind == "{" and self.peek(2).kind == "d" == self.peek(middle + 2 - self.index).kind:
            end = closing_index(self.tokens, middle + 1)
            if end < len(self.tokens):  # \frac{d y}{d θ} is d y / d θ
                top, bottom = self.tokens[self.index + 2 : middle], self.tokens[middle + 2 : end]
                self.tokens[self.index : end + 1] = [*top, Token("/", "/", 0, False), *bottom]
                self._jump(self.index)
                return self.primary()
        self.advance()
        return call("/", self.braced(), self._below(self.braced))

    def _function(self) -> Node:
        name = self.advance().text
        match name:
            case "E":
                return self._mean()
            case "Beta" | "Dirichlet" | "B" | "binomial":
                return self._listed(name)
            case "meanof":
                return self.terms.mean(self.primary(), ())
            case "argmax" | "modeof":
                return call("peak", self.sum() if name == "argmax" else self.primary(), Name(self.variable))
            case "lim":
                over, place = self._approach()
                return call("between", body := self._operand(), call("at", body, over, place))
            case "log" if self.token.kind not in OPENING:
                return call(name, self._extended(self.power))
            case "log" if self.peek(closing_index(self.tokens, self.index) + 1 - self.index).kind == "^":
                self.doubts.add("short")
                return call(name, self.group() if self.manner == "short" else self.power())
            case _:
                return call(name, self.argument())

    def _approach(self) -> tuple[Node, Node]:
        if not (self.accept("_") and self.accept("{") and self.token.kind == "name" and self.peek().kind == "→"):
            raise Unreadable("Write a limit as lim_{t→∞}.")
        over = Name(self.advance().text)
        self.advance()
        place = self.primary()
        self.close(Token("{", "{", 0, False))
        return over, place

    def _mean(self) -> Node:
        given = frozenset[str]()
        if self.accept("_"):
            end = closing_index(self.tokens, self.index) + 1
            if any(re.search(f"{DATA}|post", token.text) for token in self.tokens[self.index : end]):
                given = frozenset([DATA])
            self._jump(end)
        if self.token.kind not in OPENING:
            self.refuse()
        opening = self.advance()
        inside = self.expression()
        if self.token.kind == "given":
            given = events_in(self.advance().text)[0]
        self.close(opening)
        return self.terms.mean(inside, given)

    def _listed(self, name: str) -> Node:
        openings = [self.advance()]
        if openings[0].kind == "{" and self.token.kind == "(":
            openings.append(self.advance())
        places, parameters = self.terms.places, self._items()
        if self.accept(";") or self.accept("|"):
            places, parameters = parameters, self._items()
        elif len(places) == 1 and len(parameters) == 3 and name == "Beta":
            places, parameters = parameters[:1], parameters[1:]
        elif name in ("Beta", "B"):
            self.doubts.add("swapped")
            is_function = name == "B" or self.is_below
            is_whole = self.token.kind in CLOSING and self.depth == 1 and self.peek().kind == "end"
            if self.manner == "swapped" and (name == "Beta" or is_whole):
                is_function = not is_function
            name = "B" if is_function else "Beta"
        for opening in reversed(openings):
            self.close(opening)
        if name in ("B", "binomial") and places == self.terms.places:
            if len(parameters) != (2 if name == "binomial" else max(2, len(places))):
                raise Unreadable(f"{name} has the wrong number of values here.")
            return beta_function(parameters) if name == "B" else call(name, *parameters)
        return density(places, parameters)

    def _items(self) -> list[Node]:
        """A list. For a die, `a + n` and `a_k + n_k` stand for every face, and dots for the faces between."""
        items: list[Node | None] = []
        while not items or self.accept(","):
            items.append(None if self.accept("…") else self.expression())
        faces, first = len(self.terms.variables), items[0]
        if first and faces > 1 and (len(items) == 1 or None in items):
            return [self._for_face(first, face, ("", "1", *_INDICES)) for face in range(1, faces + 1)]
        if None in items:
            raise Unreadable("Write every value out, without dots.")
        return [item for item in items if item]

    def _for_face(self, node: Node, face: int, indices: Sequence[str]) -> Node:
        parts = {name: parts_of(name) for name in free_names(node)}
        find, letters = self.lexicon.known.find, {name: part[0] for name, part in parts.items() if part[1] in indices}
        found = {name: find(letter, str(face)) or f"{letter}_{face}" for name, letter in letters.items()}
        is_listed = {name: bool(parts[name][1] or find(letters[name], "1")) for name in found}
        return renamed(node, {name: Name(new) for name, new in found.items() if is_listed[name]})

    def _repeated(self) -> Node:
        """∑ or ∏, over the faces of a die or the tosses of a coin."""
        is_sum = self.advance().kind == "∑"
        for _ in range(2):
            if self.accept("_") or self.accept("^"):
                self._jump(closing_index(self.tokens, self.index) + 1)
        body = self._operand()
        names = [name for name in free_names(body) if parts_of(name)[1] in tuple(_INDICES)]
        if len(self.terms.variables) > 1 and names:
            faces = [self._for_face(body, face + 1, tuple(_INDICES)) for face in range(len(self.terms.variables))]
            return total(faces) if is_sum else product(faces)
        if not (self.terms.tosses and names) or any(parts_of(name)[0] not in "xXyYdD" for name in names):
            raise Unreadable(f"This sum or product cannot be checked. Write it out, or use {OUTCOME.name} for a toss.")
        each = [renamed(body, dict.fromkeys(names, value)) for value in (ONE, ZERO)]
        parts = [call("*" if is_sum else "^", *pair) for pair in zip(each, self.terms.tosses, strict=True)]
        return total(parts) if is_sum else product(parts)

    def _operand(self) -> Node:
        """What an operator such as d/dθ or ∏ applies to: a bracket, or the product that follows."""
        self.doubts.add("long")
        if self.manner == "long":
            return self.sum()
        after = self.peek(closing_index(self.tokens, self.index) + 1 - self.index)
        if self.token.kind in OPENING and after.kind != "^":
            return self.group()
        node = self.factor()
        while self.token.kind not in ("∏", "∑") and self.peek().kind not in ("∏", "∑"):
            if self.token.kind in ("*", "/"):
                node = call(self.advance().kind, node, self.factor())
            elif self.starts_operand():
                node = call("*", node, self.factor())
            else:
                break
        return node

    def _at_limits(self) -> bool:
        if self.token.kind != "^":
            return self.token.kind == "_"
        return self.peek(closing_index(self.tokens, self.index + 1) + 1 - self.index).kind == "_"

    def _limits(self) -> dict[str, Node]:
        limits: dict[str, Node] = {}
        while self.token.kind in ("_", "^") and self.token.kind not in limits:
            sign = self.advance().kind
            if self.token.kind in OPENING and self.peek(2).kind == "=":  # _{t=0}
                del self.tokens[self.index + 1 : self.index + 3]
            self.accept("+")
            limits[sign] = Name(self.advance().text) if self.token.kind == "name" else self.atom()
        return limits

    def _own_variable(self, body: Node, name: str) -> tuple[Node, Name]:
        """The body in the problem's variable where that is safe, so that integrands can be compared."""
        if name == self.variable or self.variable in free_names(body) or len(self.terms.variables) > 1:
            return body, Name(name)
        return renamed(body, {name: Name(self.variable)}), Name(self.variable)

    def _between(self, inside: Node) -> Node:
        limits, names = self._limits(), free_names(inside)
        name = self.variable if self.variable in names else min(names - self.lexicon.symbols, default=self.variable)
        inside, over = self._own_variable(inside, name)
        ends = [call("at", inside, over, limits[sign]) for sign in "^_" if sign in limits]
        return call("between", inside, call("-", *ends) if len(ends) == 2 else ends[0])

    def _integral(self) -> Node:
        self.advance()
        limits = self._limits()
        ahead = split(self.tokens[self.index :], frozenset({"d"}))[1]
        self.integrals += 1
        body = ONE if self._at_differential() else self.sum() if ahead else self.product()
        if self.token.kind == "*":
            self.advance()
        name = self.variable
        if self._at_differential():
            self.advance()
            name = self.advance().text
        self.integrals -= 1
        if len(limits) == 2:
            return call("integral", *self._own_variable(body, name), limits["_"], limits["^"])
        if len(self.terms.variables) > 1 and name not in self.lexicon.aliases and ahead:
            raise Unreadable("Integrate over all the probabilities at once, with dθ.")
        return self.terms.over_all(self._own_variable(body, name)[0])

    def factor(self) -> Node:
        # `f p(f) * df`
        return ONE if self._at_differential() and self.tokens[self.index - 1].kind == "*" else super().factor()

    def _derivative(self) -> Node:
        """d/dθ …, d…/dθ and their higher orders, or the differential du."""
        self.advance()
        order = self._order()
        rest = self.tokens[self.index :]
        runs, _ = split(rest, frozenset("/"))
        if len(runs) < 2 or [token.kind for token in runs[1][:2]] != ["d", "name"]:
            if self.token.kind != "name":
                raise Unreadable("Write a derivative as d/dθ ( … ).")
            name = self.advance().text
            return ONE if name == self.variable else Name(f"d{name}")
        body = None
        if runs[0]:
            self.tokens[self.index + len(runs[0])] = Token("end", "", 0, False)
            body = self.sum()
            if self.token.kind != "end":
                self.refuse()
        self._jump(self.index + 2)
        over = Name(self.advance().text)
        self._order()
        body = body or self._operand()
        for _ in range(order):
            body = call("slope", body, over)
        return body

    def _order(self) -> int:
        order = self.atom() if self.accept("^") else ONE
        if order not in (ONE, Number(Fraction(2))):
            raise Unreadable("Only first and second derivatives can be checked.")
        return 1 + (order != ONE)
