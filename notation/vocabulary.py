"""The names that a student's answer may use."""

import re
from dataclasses import dataclass
from functools import lru_cache

from .letters import GREEK
from .tree import Unreadable

# By lower-case spelling. A student can call these and nothing else.
OF_ONE = {"gamma": "gamma", "sqrt": "sqrt", "exp": "exp", "log": "log", "ln": "log", "factorial": "!", "fact": "!"}
OF_TWO = {"b": "B", "beta": "B"} | dict.fromkeys(
    ("c", "binomial", "binom", "choose", "comb", "combin", "ncr"), "binomial"
)
_SHORT_WORDS = frozenset({"or", "no", "if", "is", "to", "of", "in", "by", "so", "my", "ok", "na", "it", "vs", "eg"})
_PIECES = re.compile("|".join([*sorted([*GREEK, "Beta", "sqrt", "exp", "log", "ln"], key=len, reverse=True), "."]))
_LONGEST_WORD = 40  # letters side by side; each costs a look at all the rest
_PARTS = re.compile(r"([A-Za-z]*)_?(.*)", re.DOTALL)


class AnyLetter(frozenset[str]):
    """The symbols to expect where there is no problem, so that any other letter is a symbol too."""

    __slots__ = ()


def parts_of(name: str) -> tuple[str, str]:
    """`alpha_H` and `a1` as their letter and their subscript."""
    letter, subscript = _PARTS.findall(name)[0]
    return letter, subscript


@dataclass(frozen=True, slots=True)
class Vocabulary:
    symbols: dict[tuple[str, str], str]  # by letter and subscript
    letters: frozenset[str]
    any_letter: bool

    def find(self, letter: str, subscript: str) -> str | None:
        """The problem's name for this, forgiving a capital that a phone put in or a subscript's case."""
        for spelling in (letter, letter.lower()) if len(letter) > 1 else (letter,):
            for ending in (subscript, subscript.upper(), subscript.lower()):
                if (spelling, ending) in self.symbols:
                    return self.symbols[spelling, ending]
        return None

    def symbol(self, letter: str, subscript: str, at: int) -> str:
        if found := self.find(letter, subscript):
            return found
        name = f"{letter}_{subscript}" if subscript else letter
        if self.any_letter and ((len(letter) == 1 and letter.isascii()) or letter in GREEK):
            return name
        raise self.unknown(name, at)

    def unknown(self, name: str, at: int) -> Unreadable:
        if self.symbols:
            advice = f"Use only {', '.join(sorted(self.symbols.values()))}, and give one answer."
        else:
            advice = f"Give one {'formula' if self.any_letter else 'value, in numbers'}, with no other words."
        return Unreadable(f"'{name[:20]}' has no meaning here. {advice}", at)

    def first_piece(self, word: str) -> str:
        """What a run of letters begins with: `alpha` in `alphabeta`, `s` in `st`, but all of `maybe`."""
        lower = word.lower()
        if len(word) == 1 or word in self.letters or lower in GREEK or lower in OF_ONE or lower in OF_TWO:
            return word
        if len(word) > _LONGEST_WORD:
            return word
        pieces: list[str] = _PIECES.findall(word)
        strays = sum(
            len(piece) == 1 and piece not in self.letters and piece != "B" and not self.find(before, piece)
            for before, piece in zip(["", *pieces], pieces, strict=False)
        )
        if lower in _SHORT_WORDS or (strays and not (self.any_letter and len(pieces) <= 2)):
            return word
        return pieces[0]


def vocabulary(symbols: frozenset[str] | None, *, any_letter: bool | None = None) -> Vocabulary:
    """For a problem with these symbols; None stands for no problem."""
    if any_letter is None:
        any_letter = symbols is None or isinstance(symbols, AnyLetter)
    return _vocabulary(symbols or frozenset[str](), any_letter)


@lru_cache(maxsize=256)
def _vocabulary(symbols: frozenset[str], any_letter: bool) -> Vocabulary:
    by_parts = {parts_of(name): name for name in symbols}
    return Vocabulary(by_parts, frozenset(letter for letter, _ in by_parts), any_letter)


NUMBERS_ONLY = vocabulary(frozenset())
