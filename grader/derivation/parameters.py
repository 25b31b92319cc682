"""A distribution that is named in words, with its parameters apart: `This is a Beta. So a = 9 and b = 7.`"""

from collections.abc import Sequence
from typing import NamedTuple

from ...notation.tokens import Token, closing_index, split
from ...notation.vocabulary import parts_of
from .words import RELATIONS, Lexicon

FAMILIES = ("Beta", "Dirichlet")
_PLACES = dict.fromkeys(("a", "A", "alpha", "u"), 0) | dict.fromkeys(("b", "B", "beta", "v"), 1)
_OUTCOMES = {"H": 0, "T": 1}
_NEAR = 3  # lines between the family's name and its parameters


class Phrase(NamedTuple):
    """A stretch of mathematics, and what leads up to it."""

    words: list[Token]
    run: list[Token]


class Gathered(NamedTuple):
    tokens: tuple[Token, ...]  # as if it had been typed `Beta(9, 7)`
    is_claim: bool  # False if the values may be something else, as α_H and α_T may be counts


def gathered(phrases: Sequence[Phrase], stream: Sequence[Token], lexicon: Lexicon) -> Gathered | None:
    """From the parameters that are given after the last distribution that is written out."""
    written: list[Token] = []
    lettered: dict[int, tuple[str, list[Token]]] = {}
    listed: list[list[Token]] = []
    for words, run in phrases:
        sides, _ = split(run, RELATIONS)
        name = run[0].text if [token.kind for token in run[:2]] == ["name", "="] else ""
        is_own = name not in lexicon.symbols or any(token.text == name for token in sides[-1])  # new a = a + h
        if any(token.kind == "function" and token.text in FAMILIES for token in run):
            written, lettered, listed = run, {}, []
        elif any(word.text.lower().startswith(("exponent", "power", "count")) for word in words[-6:]):
            continue
        elif is_own and (place := _place_of(name)) is not None and len(lexicon.variables) == 1:
            lettered[place] = name, sides[-1]
        elif any(word.text.lower().startswith("param") for word in words) and (name or len(sides) == 1):
            listed += _items(sides[-1])
    names = {name for name, _ in lettered.values()}
    values = [lettered[place][1] for place in (0, 1)] if len(lettered) == 2 else listed
    is_die = len(lexicon.variables) > 1
    if len(values) not in ((1, len(lexicon.variables)) if is_die else (2,)) or not all(values):
        return None
    family, line = FAMILIES[is_die], max(value[-1].at for value in values)
    is_named = any(token.text == family and token.at >= line - _NEAR for token in stream)
    if not is_named or any(token.text in names for token in written):
        return None
    opening, comma, closing = (Token(sign, sign, line, False) for sign in "(,)")
    inside = [token for value in values for token in (comma, *value)][1:]
    is_claim = len(lettered) == 2 and not any(parts_of(name)[1][:1] in _OUTCOMES for name in names)
    return Gathered((Token("function", family, line, True), opening, *inside, closing), is_claim)


def _place_of(name: str) -> int | None:
    letter, subscript = parts_of(name.rstrip("'"))
    return _OUTCOMES.get(subscript[:1], _PLACES[letter]) if letter in _PLACES else None


def _items(side: list[Token]) -> list[list[Token]]:
    """Both of `(9, 7)`."""
    is_bracketed = bool(side) and side[0].kind == "(" and closing_index(side, 0) == len(side) - 1
    return split(side[1:-1], frozenset(","))[0] if is_bracketed else [side]
