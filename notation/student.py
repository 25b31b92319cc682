"""The student's dialect: letters side by side multiply, a comma may be part of a number, and few functions exist."""

import re
from fractions import Fraction
from functools import cached_property
from itertools import islice

from ..solver.values import DecimalNumber
from .decimals import literal
from .parser import OPERANDS, Parser
from .tokens import CLOSING, NAMES, OPENING, Token, closing_index
from .tree import Call, Name, Node, Number, Unreadable
from .vocabulary import OF_ONE, OF_TWO, Vocabulary

MAX_DIGITS = 5_000
_MAX_JOINED = 150  # letters that follow another with no sign or space
SEPARATORS = frozenset({",", ";"})
_FACTOR_ENDS = NAMES | CLOSING | {"number", "!"}
_E = Call("exp", (Number(Fraction(1)),))
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_DECIMAL_COMMA = re.compile(r"(\d+|[1-9]\d{0,2}(\.\d{3})+),\d+([eE].*)?")
_SPACED = re.compile(r"[1-9]\d{0,2}( \d{3})+([.,]\d+)?|0[.,]\d{3}( \d{3})*( \d{1,3})")
_OVERLINES = ("\u0304", "\u0305", "\u0307")
_AFTER_DIGITS = frozenset({".", "(", "command", *_OVERLINES})
_AFTER_VALUE = CLOSING | {",", ";", "/", "*", "+", "-", "end"}


class StudentParser(Parser):
    longest = MAX_DIGITS

    def __init__(self, tokens: list[Token], end: int, vocabulary: Vocabulary) -> None:
        super().__init__(tokens, end)
        self.vocabulary = vocabulary
        self.most_tokens = len(tokens) + _MAX_JOINED
        self.listing = False  # among a function's arguments, where a comma always separates

    def number(self) -> Node:
        before, first = self.tokens[self.index - 1], self.advance()
        text = first.text
        if "{" in text or self.token.kind in (",", "number", "'"):
            text = self._grouped(first, after_slash=before.kind == "/")
        elif text == "0" and self.token.kind == "*" and self._at_raised_point():
            self.advance()
            text = "0." + self.advance().text
        if self.token.text in ("e", "E") and self.token.text not in self.vocabulary.letters:
            text += self._exponent(text)
        number = literal(text, first.at, MAX_DIGITS)
        following = self.token
        if following.kind == "…" and "." in text:
            self.advance()
        elif following.kind in _AFTER_DIGITS and not following.spaced:
            return self._repeating(number, text) or self._pointed(number, text)
        elif following.text in ("C", "choose") and following.kind == "word" and self.peek().kind == "number":
            self.advance()
            return Call("binomial", (number, super().number()), (), following.at)
        return number

    def _at_raised_point(self) -> bool:
        """Whether this is the point of `0·417`: nobody multiplies by a bare zero."""
        digits = self.peek()
        return self.token.text == "·" and digits.text.isdigit() and not self.token.spaced and not digits.spaced

    def _exponent(self, mantissa: str) -> str:
        """The end of `2.23 e-9` or `2.23\\mathrm{e}{-9}`, where Euler's number is surely not meant."""
        braced = self.peek().kind == "{" and self.peek(4).kind == "}"
        sign, power = self.peek(1 + braced), self.peek(2 + braced)
        if sign.kind not in ("-", "+") or not power.text.isdigit() or "e" in mantissa.lower():
            return ""
        if "." not in mantissa and (sign.spaced or power.spaced):
            return ""
        for _ in range(3 + 2 * braced):
            self.advance()
        return f"e{sign.kind}{power.text}"

    def _pointed(self, number: Number, text: str) -> Number:
        """Pass the point that ends `7.`, as programs print it."""
        if self.token.kind == "." and text.isdigit() and self.peek().kind in _AFTER_VALUE:
            self.advance()
        return number

    def primary(self) -> Node:
        if self.token.kind not in ("^", "_"):
            return super().primary()
        # ⁴C₂ and ₄C₂ are the only things that begin with a small number.
        at = self.advance().at
        top = self.atom()
        if self.token.text != "C" or self.peek().kind != "_":
            raise Unreadable("A power needs something before it, as in 2^3.", at)
        self.advance()
        self.advance()
        return Call("binomial", (top, self.atom()), (), at)

    def _grouped(self, first: Token, *, after_slash: bool) -> str:
        """The digits of a number that commas or spaces break up, where that has one reading."""
        text = first.text
        while True:
            if self.token.kind == "number" and self.token.spaced:
                text += " " + self.advance().text
            elif self._between_digits("'") or (not self.listing and self._between_digits(",")):
                text += self.advance().text.replace("'", " ") + self.advance().text
            else:
                break
        text = text.replace("{,}", ",").replace("{.}", ".")
        if " " in text:
            if not _SPACED.fullmatch(text) or (self.token.kind == "/" and text.count(" ") == 1):
                raise Unreadable("Two numbers stand side by side. Put + or * between them, or give only one.", first.at)
            return text.replace(" ", "").replace(",", ".")
        if "," not in text:
            return text
        thousands, decimal = _THOUSANDS.fullmatch(text), _DECIMAL_COMMA.fullmatch(text)
        if thousands and decimal:
            either = f"{text.replace(',', '')} or {text.replace(',', '.')}"
            raise Unreadable(f"This has two readings. Type {either}.", first.at)
        if not (thousands or decimal) or (after_slash and self.token.kind == "/"):
            raise Unreadable("Give one value, with a point for decimals and no commas.", first.at)
        return text.replace(",", "") if thousands else text.replace(".", "").replace(",", ".")

    def _between_digits(self, kind: str) -> bool:
        mark, digits = self.token, self.peek()
        return mark.kind == kind and digits.kind == "number" and not mark.spaced and not digits.spaced

    def _repeating(self, start: Number, text: str) -> Number | None:
        """`0.1\\overline{6}`, `0.16̅` and `0.(3)`, which are exact."""
        if "e" in text.lower():
            return None
        if self.token.kind in _OVERLINES and "." in text:
            self.advance()
            return _recurring(start, text[-1], self.token.at)
        bare_point = self.token.kind == "." and text.isdigit()
        barred = self.peek(bare_point).text in (r"\overline", r"\bar", r"\dot")
        opening, digits, closing = (self.peek(bare_point + barred + ahead) for ahead in range(3))
        length = 3
        if barred and len(opening.text) == 1 and opening.kind == "number":
            digits, length = opening, 1
        elif (opening.kind, closing.kind) != (("{", "}") if barred else ("(", ")")) or not digits.text.isdigit():
            return None
        if not (bare_point or "." in text):
            return None
        if not barred and not bare_point:
            raise Unreadable("This has two readings. Type a fraction, or put * before the bracket.", opening.at)
        for _ in range(bare_point + barred + length):
            self.advance()
        return _recurring(start, digits.text, digits.at)

    def times(self, left: Node, right: Node, at: int) -> Node:
        """A product, unless it is the scientific literal `2.23 × 10^-9`."""
        if isinstance(left, Call) and left.name == "neg" and isinstance(left.arguments[0], Number):
            return Call("neg", (self.times(left.arguments[0], right, at),), (), left.at)
        if isinstance(left, Number) and left.place < 0 < left.value // 1 < 10 and self._at_fallen_exponent():
            raise Unreadable("This has two readings. For a power of ten, type it like 2.23e-9 or 2.23*10^-9.", at)
        power = _power_of_ten(right)
        if power is None or not isinstance(left, Number) or not (left.place < 0 or left.figures == 1):
            return super().times(left, right, at)
        if left.figures + abs(left.place + power) > MAX_DIGITS:
            raise Unreadable(f"This number has over {MAX_DIGITS:,} digits. Check its exponent.", at)
        return Number(DecimalNumber(left.value * Fraction(10) ** power), left.figures, left.place + power)

    def _at_fallen_exponent(self) -> bool:
        """Whether this is the `-9` of `2.23×10-9`, as pasting leaves a superscript."""
        ten, minus, power = self.tokens[self.index - 1], self.token, self.peek()
        joined = minus.kind == "-" and not minus.spaced and not power.spaced
        return ten.text == "10" and joined and power.text.isdigit() and self.peek(2).kind == "end"

    def starts_operand(self) -> bool:
        return super().starts_operand() and not self._at_times_sign()

    def _at_times_sign(self) -> bool:
        """Whether this is the letter x, standing for ×."""
        if self.token.text not in ("x", "X") or self.tokens[self.index - 1].text == "0":
            return False
        following = self.peek()
        if following.text == "10" and self.peek(2).kind == "^":
            return True
        if self.token.text in self.vocabulary.letters or following.kind not in OPERANDS:
            return False
        return not self.vocabulary.any_letter or self._x_stands_between

    @cached_property
    def _x_stands_between(self) -> bool:
        """Whether every x stands apart between two factors, unlike the variable of `12 x (1 - x)`."""
        return all(
            token.spaced and following.spaced and following.kind in OPERANDS and before.kind in _FACTOR_ENDS
            for before, token, following in zip(
                self.tokens[-1:] + self.tokens, self.tokens, self.tokens[1:], strict=False
            )
            if token.text in ("x", "X")
        )

    def at_product_sign(self) -> bool:
        return super().at_product_sign() or self._at_times_sign() or self._at_low_dot()

    def _at_low_dot(self) -> bool:
        """Whether this is a point that multiplies, as in `12.θ.(1-θ)`."""
        if self.token.kind != "." or self.token.spaced or (following := self.peek()).spaced:
            return False
        return following.kind in ("letter", "(") or (
            following.kind == "word" and following.text in self.vocabulary.letters
        )

    def divisor(self) -> Node:
        dividend_ends = self.tokens[self.index - 2].kind
        node = super().divisor()
        if self.tokens[self.index - 1].kind == "%" != dividend_ends:
            raise Unreadable("This has two readings. Leave out the %, or add brackets.", self.token.at)
        return node

    def beside(self, left: Node) -> Node:
        token, before = self.token, self.tokens[self.index - 1]
        if token.kind == "[" and before.kind in CLOSING and self.peek(2).kind == "]":
            raise Unreadable("This looks like program code. Type the value alone.", token.at)
        right_after_value = isinstance(left, Number) and left.place < 0 and token.kind == "(" and token.spaced
        if before.kind == "%" or (right_after_value and not self.vocabulary.symbols and not self.vocabulary.any_letter):
            raise Unreadable("This has two readings. Put * or = between the two values.", token.at)
        return super().beside(left)

    def raised(self, base: Node, exponent: Node, at: int) -> Node:
        return Call("exp", (exponent,), (), at) if base is _E else super().raised(base, exponent, at)

    def group(self) -> Node:
        if self.token.kind != "{" and self.peek(2).kind == "," and self.peek(4).kind in CLOSING:
            raise Unreadable("This is a pair. Give one value, with a point for decimals.", self.token.at)
        return super().group()

    def name(self) -> Node:
        if self.token.kind == "word":
            self.cut(len(self.vocabulary.first_piece(self.token.text)))
            if len(self.tokens) > self.most_tokens:
                raise Unreadable("This is too long to mark. Type only the result.", self.token.at)
        token = self.advance()
        return self.function(token) or self.symbol(token)

    def function(self, token: Token) -> Node | None:
        """The call that this name begins, if it is a function's here."""
        spelling = token.text.lower()
        if spelling in OF_TWO and self.token.kind in OPENING and self._holds_a_list():
            return Call(OF_TWO[spelling], self._pair(token), (), token.at)
        if spelling not in OF_ONE:
            return None
        if spelling == "gamma":
            if token.text == "Gamma" and self.token.kind == "^" and self.peek().kind in ("number", "{"):  # Γ²(6)
                at, power = self.advance().at, self.atom()
                return Call("^", (Call("gamma", (self.argument(),), (), token.at), power), (), at)
            is_symbol = token.text == "gamma" and (token.kind == "letter" or "gamma" in self.vocabulary.letters)
            if is_symbol or self.token.kind not in OPENING:
                return None
            if self._holds_a_list():
                raise Unreadable("Γ takes one value, as in Γ(5), with a point for decimals.", token.at)
        base = self._base() if spelling == "log" else None
        node = Call(OF_ONE[spelling], (self.argument(),), (), token.at)
        return node if base is None else Call("/", (node, Call("log", (base,), (), token.at)), (), token.at)

    def _base(self) -> Node | None:
        if self.accept("_"):
            return self.atom()
        if self.token.text in ("2", "10") and not self.token.spaced and self.peek().kind == "(":
            return super().number()
        return None

    def _holds_a_list(self) -> bool:
        depth = 0
        for token in islice(self.tokens, self.index + self._wrapped(), None):
            depth += (token.kind in OPENING) - (token.kind in CLOSING)
            if not depth or (depth == 1 and token.kind in SEPARATORS):
                return bool(depth)
        return False

    def _wrapped(self) -> bool:
        """Whether braces stand around the brackets, as in `B{(4, 5)}`."""
        if self.token.kind != "{" or self.peek().kind != "(":
            return False
        return closing_index(self.tokens, self.index + 1) + 1 == closing_index(self.tokens, self.index)

    def _pair(self, function: Token) -> tuple[Node, Node]:
        openings = [self.advance() for _ in range(1 + self._wrapped())]
        was_listing, self.listing = self.listing, True
        first = self.nested(self.expression)
        if not (self.accept(",") or self.accept(";")):
            self.refuse()
        second = self.nested(self.expression)
        if self.token.kind in SEPARATORS:
            raise Unreadable(f"{function.text} takes two values here, with a point for decimals.", self.token.at)
        self.listing = was_listing
        for opening in reversed(openings):
            self.close(opening)
        return first, second

    def symbol(self, token: Token) -> Node:
        letter, known = token.text, self.vocabulary
        if self.token.kind == "_":
            subscript = self._subscript_of(letter)
        elif letter in ("e", "pi") and letter not in known.letters:
            if letter == "e" and self.tokens[self.index - 2].kind == "number" and self.token.kind == "end":
                raise Unreadable("An exponent is missing. Type it like 2.23e-9.", token.at)
            return _E if letter == "e" else Call("pi", (), (), token.at)
        else:
            subscript = self._unmarked_subscript(letter)
        if letter in ("P", "E") and letter not in known.letters and self.token.kind in OPENING:
            raise known.unknown(letter, token.at)
        return Name(known.symbol(letter, subscript, token.at), token.at)

    def _subscript_of(self, letter: str) -> str:
        following, find = self.peek(), self.vocabulary.find
        if following.kind == "word" and not find(letter, following.text) and find(letter, following.text[0]):
            self.advance()
            self.cut(1)
            return self.advance().text
        return self.subscript()[1:]

    def _unmarked_subscript(self, letter: str) -> str:
        """The H of `αH` and the 1 of `a1`, where they can be nothing else."""
        following, known = self.token, self.vocabulary
        if following.spaced:
            return ""
        if following.kind == "number" and following.text.isdigit():
            if known.find(letter, following.text) or (known.any_letter and not known.find(letter, "")):
                return self.advance().text
        elif following.kind == "word" and known.find(letter, following.text[0]):
            if known.find(letter, "") and known.find(following.text[0], ""):
                raise Unreadable("This has two readings. Put _ or * between the letters.", following.at)
            self.cut(1)
            return self.advance().text
        return ""


def _recurring(start: Number, period: str, at: int) -> Number:
    repeated = literal(period, at, MAX_DIGITS).value / (10 ** len(period) - 1)
    return Number(start.value + repeated * Fraction(10) ** start.place)


def _power_of_ten(node: Node) -> int | None:
    match node:
        case Call("^", (Number(base), Number(power))) if base == 10 and power.denominator == 1:
            return power.numerator
        case Call("^", (Number(base), Call("neg", (Number(power),)))) if base == 10 and power.denominator == 1:
            return -power.numerator
        case Call("/", (Call("^") as top, Number(hundred))) if hundred == 100:
            return None if (exponent := _power_of_ten(top)) is None else exponent - 2
        case _:
            return None
