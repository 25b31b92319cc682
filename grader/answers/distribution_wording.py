"""Other ways to name a distribution, rewritten as its name with its parameters in brackets."""

from ...notation.labels import FAMILIES, words_in
from ...notation.prose import RELATIONS
from ...notation.statements import Run
from ...notation.tokens import NAMES, OPENING, Token, closing_index, spaced_out, split

_BETWEEN = words_in("distribution dist distributed with where parameters params")
_ENDINGS = ("( theta )", "( x )", "( p )", "( f )", "( shape , rate )", "( mean , variance )")
_GENERIC = ("( alpha , beta )", "( a , b )")


def plain_distribution(run: Run) -> Run:
    tokens = _with_proportional_sign(run.tokens)
    if len(tokens) > 2 and tokens[1].text == "has":
        tokens = [tokens[0], tokens[1]._replace(kind="~"), *tokens[2:]]
    tokens = _with_brackets(_with_whole_name(tokens), run.end)
    return Run(_without_ending(_without_article(tokens)), run.end)


def _without_article(tokens: list[Token]) -> list[Token]:
    """The `a` of `a beta(4, 5)` is no symbol."""
    start = len(tokens) - len(split(tokens, RELATIONS)[0][-1])
    last = tokens[start:]
    named = len(last) > 4 and last[0].text == "a" and len(last[1].text) > 2 and _is_family(last[1])
    return tokens[:start] + last[1:] if named and closing_index(last, 2) == len(last) - 1 else tokens


def _without_ending(tokens: list[Token]) -> list[Token]:
    """Without a closing `(θ)` or `(shape, rate)` after the parameters."""
    for start in (len(tokens) - 3, len(tokens) - 5):
        ending = spaced_out(tokens[start:])
        if start > 5 and ending in _ENDINGS and tokens[start - 1].kind == ")":
            openings = (at for at in range(1, start) if _is_family(tokens[at - 1]) and tokens[at].kind == "(")
            heads_a_link = (at for at in openings if at == 1 or tokens[at - 2].kind in RELATIONS)
            if any(closing_index(tokens, at) == start - 1 for at in heads_a_link):
                return tokens[:start]
    return tokens


def _is_family(token: Token) -> bool:
    return token.text.lower() in FAMILIES


def _with_proportional_sign(tokens: list[Token]) -> list[Token]:
    """The α of `p(θ | D) α θ(1 - θ)` is the nearest thing to ∝ on many keyboards."""
    if len(tokens) < 2 or tokens[1].kind != "(":
        return tokens
    at = closing_index(tokens, 1) + 1
    if at + 1 < len(tokens) and tokens[at].text == "alpha" and any(token.kind == "|" for token in tokens[:at]):
        return [*tokens[:at], tokens[at]._replace(kind="∝"), *tokens[at + 1 :]]
    return tokens


def _with_whole_name(tokens: list[Token]) -> list[Token]:
    """`Be` from LaTeX's `\\mathcal{B}e`, and `Beta` from `BetaDistribution`."""
    joined: list[Token] = []
    for token in tokens:
        if token.text == "e" and joined and joined[-1].text == "B" and not token.spaced:
            continue
        braced = token.kind == "}" and len(joined) > 1 and joined[-2].kind == "{" and _is_family(joined[-1])
        if braced and (len(joined) == 2 or joined[-3].kind in RELATIONS):  # {\rm Beta}
            del joined[-2]
            continue
        name = token.text.removesuffix("Distribution")
        joined.append(token._replace(text=name) if name != token.text and name.lower() in FAMILIES else token)
    return joined


def _with_brackets(tokens: list[Token], end: int) -> list[Token]:
    """Brackets for `Beta distribution with α = 4 and β = 5`, `Beta: α = 4, β = 5` and `Beta 4, 5`."""
    for index, token in enumerate(tokens[:-1]):
        if token.kind != "word" or len(token.text) < 3 or token.text.lower() not in FAMILIES:
            continue
        rest = tokens[index + 1 :]
        if rest[0].kind in OPENING:
            generic = spaced_out(rest[:5]) in _GENERIC
            defined = rest[5 + (len(rest) > 5 and rest[5].kind == ",") :]
            if not (generic and len(defined) > 1 and defined[0].text in ("with", "where")):
                return tokens
            rest = defined
        if rest[0].kind == "-" and len(rest) > 1 and rest[1].text in _BETWEEN:
            rest = rest[1:]
        words = next((count for count, word in enumerate(rest) if word.text.lower() not in _BETWEEN), len(rest))
        rest = rest[words:]
        signed = len(rest) > 3 and rest[0].kind in (",", ":", "~", "_")
        if signed and (rest[1].kind in OPENING or (rest[1].kind in NAMES and rest[2].kind == "=")):
            rest = rest[1:]
        elif not rest or rest[0].kind in RELATIONS or not (words or (rest[0].kind == "number" and rest[0].spaced)):
            continue
        if rest[0].kind not in OPENING:
            if len(rest) == 2 and rest[0].kind == rest[1].kind == "number":
                rest.insert(1, Token(",", ",", rest[1].at, False))
            rest = [Token("(", "(", rest[0].at, False), *rest, Token(")", ")", end, False)]
        return tokens[: index + 1] + rest
    return tokens
