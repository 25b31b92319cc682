"""A line of working, sign for sign, ready to typeset. Nothing is worked out, so it cannot tell right from wrong."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...notation import Unreadable, symbol_latex
from ...notation.statements import MAX_LINE
from ...notation.tokens import CLOSING, NAMES, OPENING, Token, closing_index, tokenize
from .spellings import BREAK, respelled
from .words import RELATIONS, Lexicon, tokens_of

DEEPEST = 20
_WORDS_ALONE = re.compile(r"[A-Za-z\s,.:;'’]*")
_SIGNS = {
    "*": r"\cdot", "|": r"\mid", "~": r"\sim", "∝": r"\propto", "≈": r"\approx", "<=": r"\le", ">=": r"\ge",
    "!=": r"\ne", "→": r"\to", "…": r"\dots", "∫": r"\int", "∑": r"\sum", "∏": r"\prod", "∞": r"\infty", "%": r"\%",
    "#": r"\#", "d": r"\,\mathrm{d}", "¦": r"\;", BREAK: "",
}  # fmt: skip
_FUNCTIONS = {"gamma": r"\Gamma", "binomial": "C", "B": "B", "E": "E", "meanof": "mean", "modeof": "mode"}


class Stretch(NamedTuple):
    """Words, or a formula up to its next relation, where a narrow screen may break the line."""

    text: str
    is_latex: bool = False


def echoed(line: str, lexicon: Lexicon) -> list[Stretch]:
    """A line of words alone, or one that cannot be taken apart, comes back as it was typed."""
    if len(line) > MAX_LINE or _WORDS_ALONE.fullmatch(plain := respelled(line)):
        return [Stretch(line)]
    try:
        return [_stretch(run) for run in _runs(list(_spelled_out(plain, lexicon)))]
    except Unreadable:
        return [Stretch(line)]


def _spelled_out(line: str, lexicon: Lexicon) -> Iterator[Token]:
    """The marker makes one token of a term such as P(θ | D). The student should see it as they wrote it."""
    tokens = tokens_of(line, lexicon)
    for token, end in zip(tokens, [*(token.at for token in tokens[1:]), len(line)], strict=False):
        yield from tokenize(line[token.at : end]) if token.kind in ("term", "given", "command") else [token]


def _runs(tokens: list[Token]) -> Iterator[list[Token]]:
    run: list[Token] = []
    depth = 0
    for token in tokens:
        if run and depth == 0:
            is_in_words = run[0].kind == "prose"
            goes_on = is_in_words and (token.kind == "prose" or token.kind in ",.:;'")
            if not goes_on and (is_in_words or token.kind in ("prose", BREAK, *RELATIONS)):
                yield run
                run = []
        depth += (token.kind in OPENING) - (token.kind in CLOSING)
        if not 0 <= depth <= DEEPEST:
            break
        run += [token] * (token.kind != BREAK)
    if depth:
        raise Unreadable("The brackets do not pair up.")
    yield from [run] * bool(run)


def _stretch(run: list[Token]) -> Stretch:
    if run[0].kind == "prose":
        return Stretch("".join(" " * token.spaced + token.text for token in run).strip())
    return Stretch(_latex(run), is_latex=True)


def _latex(tokens: list[Token]) -> str:
    written: list[str] = []
    index = 0
    while index < len(tokens):
        token, index = tokens[index], index + 1
        if token.kind in ("^", "_", "frac") or (token.kind, token.text) == ("function", "sqrt"):
            written.append({"frac": r"\frac", "function": r"\sqrt"}.get(token.kind, token.kind))
            for _ in range(1 + (token.kind == "frac")):
                operand, index = _operand(tokens, index)
                written.append(f"{{{_latex(operand)}}}")
        else:
            written.append(_sign(token))
    return " ".join(written)


def _operand(tokens: list[Token], start: int) -> tuple[list[Token], int]:
    """A bracket's contents or one signed token, and where what follows it begins."""
    first = start + (start < len(tokens) and tokens[start].kind == "-")
    if first < len(tokens) and tokens[first].kind in OPENING:
        end = closing_index(tokens, first) + 1
        return tokens[start + 1 : end - 1] if first == start else tokens[start:end], end
    return tokens[start : first + 1], first + 1


def _sign(token: Token) -> str:
    if token.kind in ("name", *NAMES):
        name = token.text.rstrip("'")
        return symbol_latex(name) + token.text[len(name) :]
    if token.kind == "function":
        name = _FUNCTIONS.get(token.text, token.text)
        return rf"\operatorname{{{name}}}" if len(name) > 1 and name.isalpha() else name
    if token.kind in ("prose", "string", "command"):
        return r"\text{ " + re.sub("[^A-Za-z0-9 ]", "", token.text) + " }"
    return _SIGNS.get(token.kind, token.text)
