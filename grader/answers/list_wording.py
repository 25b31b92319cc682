"""Other ways to write a vector, counts or an interval, rewritten as entries with commas between."""

import re

from ...notation.labels import words_in
from ...notation.prose import RELATIONS, VALUE_ENDS, openers
from ...notation.statements import Run
from ...notation.tokens import NAMES, OPENING, Token, closing_index, spaced_out, split
from .entries import EntryNames
from .numerals import NUMERALS, TRIALS, without_unit

_NARRATION = words_in("coin landed came up showed contained contains had flipped tossed with")
_IN_ALL = "(" + "|".join(sorted(TRIALS)) + "|total|in total)( in total)?"
_TOTAL = re.compile(
    rf"^(0 ({_IN_ALL}|times)|(n|total) [=:] 0) [,:;]|(?<= )(\( 0 {_IN_ALL} \)|(in|of|from|out|and|[,;=]) 0 {_IN_ALL}"
    r"|[,;] (n|total) [=:] 0|(?<=[a-z] )(out|in) 0)$"
)
_ORDERING = frozenset({"<", "<=", ">", ">="})
_COMMA = frozenset(",")


def _sign(kind: str, near: Token) -> Token:
    return Token(kind, kind, near.at, False)


def _shape(tokens: list[Token]) -> str:
    """The tokens as one line to match, a number as 0."""
    return spaced_out([token._replace(text="0") if token.kind == "number" else token for token in tokens]).lower()


def plain_vector(run: Run) -> Run:
    """`<1, 2>`, `(1, 2)^T` and `(1, 2)/3` as tuples."""
    tokens = run.tokens
    if len(tokens) > 2 and (tokens[0].kind, tokens[-1].kind) == ("<", ">"):
        tokens = [_sign("(", tokens[0]), *tokens[1:-1], _sign(")", tokens[-1])]
    if transposed := re.search(r"(?<=[)\]]) \^ (t|\\top|\{ (t|\\top) \})$", _shape(tokens[-5:])):
        tokens = tokens[: -len(transposed[0].split())]
    links, signs = split(tokens, frozenset("=≈"))
    tokens = _multiplied_out(links[0])
    for sign, link in zip(signs, links[1:], strict=True):
        tokens = [*tokens, sign, *_multiplied_out(link)]
    return Run(tokens, run.end)


def _multiplied_out(tokens: list[Token]) -> list[Token]:
    if not tokens or tokens[-1].kind not in VALUE_ENDS:
        return tokens
    if tokens[0].kind in OPENING and _shape(tokens[closing_index(tokens, 0) + 1 :]) == "/ 0":
        before, inside, after = [], tokens[1:-3], tokens[-2:]
    elif factor := re.match(
        r"(\\[dt]?)?frac \{ 0 \} \{ 0 \} (\* )?(?=[(\[])|\( 0 / 0 \) (\* )?(?=[(\[])", _shape(tokens[:9])
    ):
        start = len(factor[0].split())
        if closing_index(tokens, start) != len(tokens) - 1:
            return tokens
        before, inside, after = tokens[:start], tokens[start + 1 : -1], []
    else:
        return tokens
    entries, commas = split(inside, _COMMA)
    if not commas or any(_shape(entry) != "0" for entry in entries):
        return tokens
    opening, closing, comma = (_sign(kind, tokens[0]) for kind in "(),")
    scaled = [token for entry in entries for token in (comma, *before, opening, *entry, closing, *after)]
    return [opening, *scaled[1:], closing]


def without_total(run: Run, names: EntryNames) -> tuple[Run, Token | None]:
    """The counts, and the number of tosses if that is stated too: `9 heads in 25 tosses`, `9 heads out of 25`."""
    tokens = [
        token._replace(kind="number", text=NUMERALS[word]) if word in NUMERALS else token
        for token in run.tokens
        if (word := token.text.lower()) in names.places or word not in _NARRATION
    ]
    tokens = tokens[openers(tokens) :]
    shape = _shape(tokens)
    found = _TOTAL.search(shape)
    if not found or not names.places.keys().isdisjoint(found[0].split()):
        return Run(tokens, run.end), None
    start = shape.count(" ", 0, found.start())
    stated = tokens[start : start + len(found[0].split())]
    total = next(token for token in stated if token.kind == "number")
    return Run(tokens[:start] + tokens[start + len(stated) :], run.end), total


def plain_interval(run: Run) -> Run:
    """`from a to b`, `a – b`, `c ± w`, `a < θ < b`, `]a, b[` and `P(a < θ < b) = 0.95` as `a, b`."""
    tokens = without_unit(run).tokens
    if level := re.search(r" \( 0 %( \w+)? \)$", _shape(tokens[-6:])):
        tokens = tokens[: -len(level[0].split())]
    if re.fullmatch(r"pr? \( .*<.*<.* \) [=≈] 0( %)?", _shape(tokens)):
        tokens = tokens[2 : closing_index(tokens, 1)]
    tokens = _without_lead(tokens)
    tokens = [token._replace(kind=",") if token.text.lower() == "to" else token for token in tokens]
    brackets = [index for index, token in enumerate(tokens) if token.kind in ("[", "]")]
    if len(brackets) == 2 and brackets[1] == len(tokens) - 1:
        for index, kind in zip(brackets, "[]", strict=True):
            tokens[index] = _sign(kind, tokens[index])
    tokens = _with_ends(tokens)
    runs, signs = split(tokens, _ORDERING)
    directions = {sign.kind[0] for sign in signs}
    if len(signs) == 2 and len(directions) == 1 and [token.kind in NAMES for token in runs[1]] == [True]:
        low, high = (runs[0], runs[2]) if directions == {"<"} else (runs[2], runs[0])
        return Run([*low, _sign(",", signs[0]), *high], run.end)
    if re.fullmatch(r"([^0,]*(0 % [^0,]*)?[:=] )?0( %)? - 0( %)?", _shape(tokens)):
        dash = max(index for index, token in enumerate(tokens) if token.kind == "-")
        tokens[dash] = _sign(",", tokens[dash])
    return Run(tokens, run.end)


def _with_ends(tokens: list[Token]) -> list[Token]:
    """`c ± w` as `(c - w, c + w)`, in each link of a chain."""
    links, signs = split(tokens, RELATIONS)
    rewritten: list[Token] = []
    for link, sign in zip(links, [*signs, None], strict=True):
        halves, marks = split(link, frozenset("±"))
        if len(marks) == 1 and not split(link, _COMMA)[1]:
            opening, closing, comma, minus, plus = (_sign(kind, marks[0]) for kind in "(),-+")
            centre, width = halves[0], [opening, *halves[1], closing]
            rewritten += opening, *centre, minus, *width, comma, *centre, plus, *width, closing
        else:
            rewritten += link
        rewritten += [sign] if sign else []
    return rewritten


def _without_lead(tokens: list[Token]) -> list[Token]:
    """Without `θ lies between` or `95% CI`, where no sign follows them."""
    lead = r"(\w+ )?(lies |is )?(in|between|from) |(the )?0 % (ci|cri|hdi|(credible )?interval) (?=[(\[0])"
    if (found := re.match(lead, _shape(tokens[:8]))) and (not found[1] or _is_variable(tokens[0])):
        tokens = tokens[len(found[0].split()) :]
    return [token for token in tokens if token.text.lower() not in ("from", "between")]


def _is_variable(token: Token) -> bool:
    return token.kind == "letter" or (token.kind == "word" and (len(token.text) == 1 or token.text in ("theta", "mu")))
