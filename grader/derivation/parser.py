"""The dialect of derivations: a problem's terms, expectations, calculus, and sums and products over an index."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NoReturn

from ...notation import Name, Node, Number, Unreadable
from ...notation.tokens import CLOSING, OPENING, Token, closing_index, split
from ...notation.vocabulary import parts_of
from .loose import EULER, LooseParser, Manner
from .terms import DATA, OUTCOME, Terms, beta_function, density, events_in, key_of
from .trees import INFINITY, ONE, ZERO, call, free_names, product, renamed, total
from .words import Lexicon

MOST_TOKENS = 400
_INDICES = tuple("ijkmhlr")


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

    def each_face(self, node: Node, indices: Sequence[str] = _INDICES) -> list[Node]:
        """`a_k + n_k` for each face of a die."""
        find, names = self.lexicon.known.find, free_names(node)
        parts = {name: (*parts_of(name.rstrip("'")), "'" * name.count("'")) for name in names}
        listed = {name: part for name, part in parts.items() if part[1] in indices and (part[1] or find(part[0], "1"))}
        return [
            renamed(node, {name: Name(f"{letter}_{face}{primes}") for name, (letter, _, primes) in listed.items()})
            for face in range(1, len(self.terms.variables) + 1)
        ]

    def by_face(self, name: str, tree: Node) -> list[tuple[str, Node]]:
        """A definition, and what it comes to for each face if it is one such as `A_k = a_k + n_k`."""
        if len(self.terms.variables) == 1:
            return [(name, tree)]
        pairs = zip(self.each_face(Name(name)), self.each_face(tree), strict=True)
        return [*((one.name, meaning) for one, meaning in pairs if isinstance(one, Name)), (name, tree)]


class WorkingParser(LooseParser):
    def __init__(self, tokens: Sequence[Token], dialect: Dialect, manner: Manner) -> None:
        super().__init__(tokens, dialect.lexicon, manner)
        self.dialect, self.terms, self.variable = dialect, dialect.terms, dialect.terms.variables[0]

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

    def product(self) -> Node:
        node = super().product()
        if self.token.kind == "|" and self.peek().kind in ("_", "^"):
            self.advance()
            return self._between(node)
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
            return EULER
        plain = name.rstrip("'")
        is_own = plain not in self.lexicon.symbols and plain not in self.terms.variables
        place = self._argument_of(plain) if is_own and self.token.kind == "(" and not self.token.spaced else None
        if place is None:
            return call("pi") if name == "pi" else Name(name)
        node: Node = Name(plain)
        for _ in name[len(plain) :]:
            node = call("slope", node, Name(self.variable))
        return node if place == Name(self.variable) else call("at", node, Name(self.variable), place)

    def _argument_of(self, letter: str) -> Node | None:
        """The θ of `g(θ)` and `L(θ; D)`, or the 0 of `L(0)`. None where the bracket is a factor."""
        end = closing_index(self.tokens, self.index)
        if self.peek().text == self.variable and self.peek(2).kind in (")", ";", "|", "given"):
            if parts_of(letter)[0] not in tuple("CcKkZnN"):  # these are constants
                self.jump(end + 1)
                return Name(self.variable)
        elif letter in ("L", "l", "g") and all(one.text != self.variable for one in self.tokens[self.index : end]):
            return self.group()
        return None

    def _term(self) -> Node:
        key, _, own = self.advance().text.partition("#")[0].partition("@")
        node = self.terms.term(key)
        if own and not re.fullmatch("[A-Za-z]+'?", own):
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
                self.jump(self.index)
                return self.primary()
        self.advance()
        return call("/", self.braced(), self.below(self.braced))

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
                return call(name, self.extended(self.power))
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
            self.jump(end)
        if self.token.kind not in OPENING:
            self.refuse()
        opening = self.advance()
        inside = self.expression()
        if self.token.kind == "given":
            given = events_in(self.advance().text)[0]
        self.close(opening)
        names = free_names(inside)
        if names.isdisjoint(self.terms.variables) and not names <= self.lexicon.symbols:
            raise Unreadable("Only the mean of the variable, or of a formula in it, can be checked.")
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
                is_function = name == "Beta"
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
            if self.token.kind == "name" and self.peek().kind == "=":  # Beta(a = 9, b = 7)
                if not items and parts_of(self.token.text)[0] in ("b", "beta") and self.token.text[-1] != "H":
                    raise Unreadable("Give the parameters in their usual order.")
                self.jump(self.index + 2)
            items.append(None if self.accept("…") else self.expression())
        faces, first = len(self.terms.variables), items[0]
        if first and faces > 1 and (len(items) == 1 or None in items):
            return self.dialect.each_face(first, ("", "1", *_INDICES))
        if None in items:
            raise Unreadable("Write every value out, without dots.")
        return [item for item in items if item]

    def _repeated(self) -> Node:
        """∑ or ∏, over the faces of a die or the tosses of a coin."""
        is_sum = self.advance().kind == "∑"
        for _ in range(2):
            if self.accept("_") or self.accept("^"):
                self.jump(closing_index(self.tokens, self.index) + 1)
        body = self._operand()
        names = [name for name in free_names(body) if parts_of(name.rstrip("'"))[1] in _INDICES]
        if len(self.terms.variables) > 1 and names:
            faces = self.dialect.each_face(body)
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
            return self.power()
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
        while (sign := self.peek(0).kind) in ("_", "^") and sign not in limits:
            self.advance()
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
        others = names - self.lexicon.symbols
        name = min(others) if len(others) == 1 else self.variable
        inside, over = self._own_variable(inside, name)
        ends = [call("at", inside, over, limits[sign]) for sign in "^_" if sign in limits]
        return call("between", inside, call("-", *ends) if len(ends) == 2 else ends[0])

    def _integral(self) -> Node:
        self.advance()
        limits = self._limits()
        ahead = split(self.tokens[self.index :], frozenset({"d"}))[1]
        self.integrals += 1
        body = ONE if self.at_differential() else self.sum() if ahead else self.product()
        if self.token.kind == "*":
            self.advance()
        name = self.variable
        if self.at_differential():
            self.advance()
            name = self.advance().text
        self.integrals -= 1
        if len(limits) == 2:
            return call("integral", *self._own_variable(body, name), limits["_"], limits["^"])
        if len(self.terms.variables) > 1 and name not in self.lexicon.aliases and ahead:
            raise Unreadable("Integrate over all the probabilities at once, with dθ.")
        return self.terms.over_all(self._own_variable(body, name)[0])

    def _derivative(self) -> Node:
        """d/dθ …, d…/dθ and their higher orders, or the differential du."""
        self.advance()
        order = self._order()
        rest = self.tokens[self.index :]
        runs, _ = split(rest, frozenset("/"))
        if len(runs) < 2 or [token.kind for token in runs[1][:2]] != ["d", "name"]:
            if self.token.kind == "(":
                return call("slope", self.group(), Name(self.variable))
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
        self.jump(self.index + 2)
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
