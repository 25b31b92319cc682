"""Tells the words of a line from its mathematics.

The tokens that come out are notation's, except that a name is whole (`name`, with its subscript and primes), and there
are these kinds too: `prose`, `function`, `term` and `given` (their text is a key), and `d`.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from ...notation.letters import GREEK, is_symbol_name
from ...notation.tokens import CLOSING, NAMES, OPENING, Token, closing_index, split, tokenize
from ...notation.vocabulary import Vocabulary, parts_of, vocabulary
from .terms import DATA, LIKELIHOOD, POSTERIOR, PRIOR, TOSS, VARIABLE, key_of

MOST_TOKENS = 1_500
RELATIONS = frozenset({"=", "≈", "~", "∝", "<", ">", "<=", ">=", "!=", "∈"})
OPERATORS = frozenset("+-*/^_")
TERM_WORDS = {"prior": PRIOR, "likelihood": LIKELIHOOD, "posterior": POSTERIOR, "evidence": key_of([DATA])}
LABELS = frozenset({"numerator", "denominator"})  # words that are used as letters, and may change their meaning
_ALWAYS_FUNCTIONS = {name: name for name in ("log", "exp", "sqrt", "lim", "argmax", "meanof", "modeof")} | {"ln": "log"}
_BEFORE_BRACKETS = (
    dict.fromkeys(("beta", "be", "betapdf", "dbeta"), "Beta")
    | dict.fromkeys(("dir", "dirichlet"), "Dirichlet")
    | dict.fromkeys(("binom", "binomial", "choose", "ncr"), "binomial")
    | {"gamma": "gamma", "mean": "E", "mode": "modeof"}
)
_PROBABILITIES = frozenset({"P", "p", "Pr", "Prob", "pi", "f", "rho", "pdf", "prior", "posterior", "likelihood"})
_SHORT_WORDS = frozenset(
    re.findall(
        r"\w+",
        """am an as at be by do eg eq go he ie if in is it me my no of ok on or so to up us vs we
        add all and are bad bat but eat end fat fit fix for get had has hat its let max min not odd off one out put qed
        sat see set the use via""",
    )
)
_PIECES = re.compile(
    "|".join([*sorted([*GREEK, "Beta", "Dir", "sqrt", "exp", "log", "ln"], key=len, reverse=True), "."])
)
_BRACED_LETTER = re.compile(r"\{n(?:_(?:[n1]|\{[n1]\}))?\}")
_TOSS = re.compile(r"[xXyYdD]_?[ijkmh]")
_DATA = re.compile(r"(?i)d|data(set)?|obs\w*|[xy]_?1.*[nm]")
_OUTCOMES = {
    "heads": re.compile(r"(?i)(\w*heads?\w*|next(toss)?(is)?h?|[^=]+=(1|h|heads?)|(?-i:H)(_.+)?)"),
    "tails": re.compile(r"(?i)(\w*tails?\w*|[^=]+=(0|t|tails?)|(?-i:T)(_.+)?)"),
}


@dataclass(frozen=True)
class Lexicon:
    """The letters of one variant."""

    symbols: frozenset[str]
    variables: tuple[str, ...]
    counts: frozenset[str] = frozenset()  # other ways to write the data, as in P(θ | h, t)
    is_solved_for: bool = False  # whether θ_MAP and the like are the variable

    @cached_property
    def known(self) -> Vocabulary:
        return vocabulary(self.symbols | frozenset(self.variables), any_letter=True)

    @cached_property
    def aliases(self) -> frozenset[str]:
        """The ways to write the variable. F is the random variable whose value is f."""
        letter = parts_of(self.variables[0])[0]
        spelled = {letter, letter.lower(), letter.capitalize(), self.variables[0], "theta"} - {"P", "E"}
        return frozenset(spelled - self.symbols if len(self.variables) == 1 else spelled - set(self.variables))

    def name(self, letter: str, subscript: str) -> str:
        name = f"{letter}_{subscript}" if subscript else letter
        is_estimate = self.is_solved_for and letter in self.aliases and len(subscript) > 1
        if len(self.variables) == 1 and (name in self.aliases or is_estimate):
            return self.variables[0]
        return self.known.find(letter, subscript) or name

    def event(self, text: str) -> str | None:
        """One item between the brackets of P( ): an event, `•` and a name, or nothing for a parameter."""
        text = re.sub(r"[{}]", "", text)
        value = text.rpartition("=")[2]
        if text.partition("=")[0] in self.aliases or self.known.find(*parts_of(text)) in self.variables:
            return VARIABLE + ("" if value in self.aliases or len(self.variables) > 1 else value)
        if _TOSS.fullmatch(text):
            return TOSS
        if _DATA.fullmatch(text.partition("=")[0]) or self.name(*parts_of(text)) in self.counts:
            return DATA
        if text in self.counts:
            return DATA
        if self.known.find(*parts_of(text)) or text in self.known.letters or text in ("…", "n", "N", "M"):
            return ""
        for outcome, pattern in _OUTCOMES.items():
            if pattern.fullmatch(text):
                return outcome
        return VARIABLE + text if text.rstrip("'") in GREEK or re.fullmatch("[a-zA-Z]'?", text) else None

    def key(self, tokens: list[Token]) -> str | None:
        """The key of the term that has this between its brackets, then `@` and what it calls the variable."""
        if len(tokens) == 1 and (word := TERM_WORDS.get(tokens[0].text.lower())):
            return word
        tokens = [token._replace(kind={"given": "|", "and": ","}.get(token.text, token.kind)) for token in tokens]
        sides, _ = split([token for token in tokens if token.kind != "¦"], frozenset("|;"))
        items = [[_joined(item) for item in split(side, frozenset(",∩"))[0]] for side in sides]
        found = [[self.event(item) if item else "" for item in side] for side in items]
        if any(None in side for side in found):
            return None
        events, *given = ([item for item in side if item] for side in found)
        conditions = [item for side in given for item in side]
        own = "".join({item[1:] for item in (*events, *conditions) if item[0] == VARIABLE})
        events, conditions = ([VARIABLE if e[0] == VARIABLE else e for e in side] for side in (events, conditions))
        return key_of(events, conditions) + (f"@{own}" if own else "")


def _joined(tokens: list[Token]) -> str:
    return "".join(token.text for token in tokens)


def tokens_of(line: str, lexicon: Lexicon) -> list[Token]:
    """The tokens of a line that has been respelled."""
    return _Scanner(_unbraced(tokenize(line, limit=MOST_TOKENS)), lexicon).scanned()


def _unbraced(tokens: list[Token]) -> list[Token]:
    """`{F}` and `{α_{T}}` as plain letters, unless the braces hold a command's argument."""
    shapes = "".join("n" if one.kind in NAMES else "1" if one.kind == "number" else one.kind[0] for one in tokens)
    dropped = set[int]()
    for found in _BRACED_LETTER.finditer(shapes):
        start = found.start()
        is_argument = start > 0 and tokens[start - 1].kind in ("^", "_", "frac", "binom", "√")
        if not is_argument and is_symbol_name(tokens[start + 1].text) and tokens[start - 1].text not in ("Gamma", "E"):
            dropped |= {start, found.end() - 1}
            tokens[start + 1] = tokens[start + 1]._replace(spaced=tokens[start].spaced)
    return [token for index, token in enumerate(tokens) if index not in dropped]


class _Scanner:
    def __init__(self, tokens: list[Token], lexicon: Lexicon) -> None:
        self.tokens, self.lexicon = tokens, lexicon
        self.index = 0
        self.out: list[Token] = []
        self.heads: list[str] = []  # what stands before each open bracket

    def peek(self, ahead: int = 0) -> Token:
        index = self.index + ahead
        return self.tokens[index] if index < len(self.tokens) else Token("end", "", 0, True)

    def emit(self, kind: str, text: str, length: int = 1) -> None:
        self.out.append(self.peek()._replace(kind=kind, text=text))
        self.index += length

    def scanned(self) -> list[Token]:
        while self.index < len(self.tokens):
            token = self.peek()
            if token.kind in NAMES:
                self.word(token)
            elif token.kind == "!=" and not token.spaced and self.peek(1).kind != "number":
                self.emit("!", "!", 0)
                self.emit("=", "=")
            elif token.kind != "|" or not self.condition():
                if token.kind in OPENING:
                    self.heads.append(self.out[-1].text if self.out else "")
                elif token.kind in CLOSING:
                    del self.heads[-1:]
                self.emit(token.kind, token.text)
        return self.out

    def condition(self) -> bool:
        """The `| D` of `θ | D` and `E[θ | D]`."""
        end = self.index + 1
        while end < min(len(self.tokens), self.index + 12) and self.tokens[end].kind not in {*RELATIONS, ")", "]"}:
            end += 1
        key = self.lexicon.key(self.tokens[self.index + 1 : end])
        if self.heads[-1:] in (["Beta"], ["Dirichlet"]) or not key or key == "|" or VARIABLE in key:
            return False
        self.emit("given", key, end - self.index)
        return True

    def word(self, token: Token) -> None:
        text, lower, following = token.text, token.text.lower(), self.peek(1)
        is_called = following.kind in OPENING and (not following.spaced or token.kind == "letter" or len(text) > 1)
        if (text in _PROBABILITIES or lower in TERM_WORDS) and following.kind in OPENING and self.term(token):
            return
        if lower in TERM_WORDS:
            self.emit("term", f"{TERM_WORDS[lower]}#{text}")
        elif lower in _ALWAYS_FUNCTIONS:
            self.emit("function", _ALWAYS_FUNCTIONS[lower])
        elif text == "E" and (following.kind in OPENING or following.kind == "_"):
            self.emit("function", "E")
        elif lower in _BEFORE_BRACKETS and is_called and not self.is_product(token):
            self.emit("function", _BEFORE_BRACKETS[lower])
        elif text == "G" and is_called and not self.lexicon.is_solved_for:
            self.emit("function", "gamma")
        elif self.is_latin_spelling(text):
            self.emit("name", f"{text[0]}_{text[1]}")
        elif text in ("B", "C") and following.kind in OPENING and self.takes_a_list():
            self.emit("function", "B" if text == "B" else "binomial")
        elif lower in ("const", "constant", "cst") and self.out and self.out[-1].kind in {*OPERATORS, *RELATIONS}:
            self.emit("name", "const")
        elif text == "alpha" and self.is_for_proportional():
            self.emit("∝", "∝")
        elif lower in LABELS and (following.kind in ("=", "/") or (self.out and self.out[-1].kind == "/")):
            self.emit("name", lower)
        elif text in ("MLE", "MAP") and self.lexicon.is_solved_for and following.kind == "=":
            self.emit("name", self.lexicon.variables[0])
        elif len(text) == 1 or text in GREEK or text in ("LL", "NLL") or (lower in GREEK and not self.is_title(token)):
            self.letter(token)
        elif pieces := self.pieces(token):
            self.tokens[self.index : self.index + 1] = pieces
        else:
            is_glued = following.kind in ("(", "_", "^") and not following.spaced and lower not in _SHORT_WORDS
            self.emit("command" if is_glued else "prose", text)

    def is_latin_spelling(self, text: str) -> bool:
        """Whether this is `aH` for α_H."""
        greek, known = {"a": "alpha", "b": "beta"}.get(text[0]), self.lexicon.known
        return bool(greek and text[1:].isupper() and known.find(greek, text[1:])) and text[0] not in known.letters

    def is_for_proportional(self) -> bool:
        """Whether an α stands apart after a term, or at the start of a line, in place of the sign that it resembles."""
        is_placed = not self.out or (self.out[-1].kind == "term" and self.peek().spaced)
        is_before_operand = self.peek(1).spaced and self.peek(1).kind in (*NAMES, "(", "[", "frac", "∏")
        return is_placed and is_before_operand and "alpha" not in self.lexicon.symbols

    def is_title(self, token: Token) -> bool:
        """Whether this is the Beta of `a Beta density`, and not a letter with a capital that a phone put in."""
        is_lettered = token.text.lower() in self.lexicon.known.letters
        return token.text in ("Beta", "BETA") and not (is_lettered and self.peek(1).kind in ("_", "+", "-", ",", ")"))

    def is_product(self, token: Token) -> bool:
        """Whether this is the symbol β before a bracket, as in β(α + 1), or the word `be`."""
        return token.text.lower() in ("beta", "be") and (not self.takes_a_list() or token.text == "be")

    def takes_a_list(self) -> bool:
        inside = self.tokens[self.index + 2 : closing_index(self.tokens, self.index + 1)]
        is_vector = len(self.lexicon.variables) > 1 and self.peek().text != "C" and self.peek().kind == "word"
        return is_vector or any(token.kind == "," for token in inside[:60])

    def term(self, token: Token) -> bool:
        end = closing_index(self.tokens, self.index + 1)
        inside = self.tokens[self.index + 2 : end]
        key = self.lexicon.key(inside) if len(inside) < 60 and end < len(self.tokens) else None
        if word := TERM_WORDS.get(token.text.lower()):
            key = key and word
        elif token.text in self.lexicon.aliases | self.lexicon.symbols or (
            token.text == "f" and self.lexicon.is_solved_for
        ):
            key = key if any(one.kind == "|" for one in inside) else None
        if key and not key.startswith("|"):
            self.emit("term", key, end + 1 - self.index)
        elif token.text in ("P", "Pr", "Prob"):
            self.emit("command", f"P({_joined(inside)[:16]})", end + 1 - self.index)
        else:
            return False
        return True

    def pieces(self, token: Token) -> list[Token]:
        """`fp` and `xGamma` as their letters; nothing for a word of English."""
        pieces: list[str] = _PIECES.findall(token.text)
        singles = [piece for piece in pieces if len(piece) == 1]
        known = self.lexicon.known
        usual = {*known.letters, *self.lexicon.aliases, *"BCEPLHTdeplnuvx"}
        before = self.out[-1].kind if self.out else ""
        is_operand = before in ("^", "/", "*") or self.peek(1).kind in ("^", "_")
        if token.text.lower() in _SHORT_WORDS and not is_operand:
            return []
        is_differential = pieces[0] == "d" and len(pieces) == 2
        is_scaled = len(pieces) == 2 and len(singles) == 1 and len(pieces[1]) > 2  # Ktheta
        if len(pieces) == 1 or len(singles) > 3 or not (set(singles) <= usual or is_differential or is_scaled):
            return []
        return [Token("word", piece, token.at, token.spaced and not index) for index, piece in enumerate(pieces)]

    def letter(self, token: Token) -> None:
        letter = token.text.lower() if token.text.lower() in GREEK and token.text not in GREEK else token.text
        self.index += 1
        primes, subscript = self.primes(), self.subscript(letter)
        name = self.lexicon.name(letter, subscript) + primes + self.primes()
        kind = "d" if name == "d" and name not in self.lexicon.symbols else "name"
        self.out.append(token._replace(kind=kind, text=name))

    def primes(self) -> str:
        start = self.index
        while self.peek().kind == "'" and (self.peek(1).spaced or self.peek(1).text not in ("s", "m", "ll", "ve")):
            self.index += 1
        return "'" * (self.index - start)

    def subscript(self, letter: str) -> str:
        first, find = self.peek(), self.lexicon.known.find
        is_marked = first.kind == "_"
        if is_marked and self.peek(1).kind in OPENING:
            end = closing_index(self.tokens, self.index + 1)
            text, self.index = _joined(self.tokens[self.index + 2 : end]), end + 1
            return text
        text = self.peek(is_marked).text
        if self.peek(is_marked).kind not in (*NAMES, "number") or (first.spaced and not is_marked):
            return ""
        is_indexed = len(self.lexicon.variables) > 1 and text[0] in "ijk" and letter in self.lexicon.known.letters
        is_own = text not in GREEK and (find(letter, text[0]) or is_indexed)
        is_numbered = text.isdigit() and letter in ("C", "c", "K", "k", "Z")
        if not (is_marked or is_numbered or (is_own and not find(letter, ""))):
            return ""
        self.index += is_marked
        if is_own and len(text) > 1 and not find(letter, text):
            self.tokens[self.index] = self.peek()._replace(text=text[1:], spaced=False)
            return text[0]
        self.index += 1
        return text
