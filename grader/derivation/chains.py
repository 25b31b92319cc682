"""Cuts a typed derivation into chains such as `A = B ∝ C`, which may run over lines, leaving its words aside."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from ...notation import Unreadable
from ...notation.tokens import CLOSING, OPENING, Token, closing_index
from .parameters import FAMILIES, Phrase, gathered
from .spellings import BREAK, respelled
from .terms import POSTERIOR
from .words import OPERATORS, RELATIONS, Lexicon, tokens_of

STOPS = frozenset({",", ";", ":", ".", "→", "?", "…", "#", "%", "string", BREAK})
_SIGNS = RELATIONS | OPERATORS
_OPERAND_STARTS = frozenset({"name", "term", "function", "number", "frac", "∫", "∏", "d"})
# Words that leave the sense of what follows them alone.
_PLAIN = frozenset(
    "so thus hence then therefore and the we get have gives giving is it this which that also now finally our".split()  # noqa: SIM905
)
_ASIDES = frozenset({"where", "with", "since", "because", "as", "using", "by"})
_INTENDING = frozenset({"show", "prove", "want", "goal", "claim", "aim"})
_QUALIFYING = frozenset({"term", "prior", "not", "integrand", "like", "form"})
_BY_PARTS = frozenset({"u", "v", "du", "dv", "u'", "v'"})
_GIVING = frozenset({"gives", "giving", "get", "have", "yields", "obtain", "leaves"})
_PROVISOS = frozenset({"if", "otherwise", "when", "at", "only", "unless"})
_POINTING = frozenset({"kernel", "which", "this"})
_SUPPOSING = frozenset({"prior", "integrand", "like", "if", "example", "than", "instead"})
_CITING = frozenset({"since", "because", "as", "using", "use", "recall", "note", "know", "but", "substituting"})
_CONCLUDING = frozenset({"so", "thus", "hence", "therefore", "→"})
_ESTIMATES = frozenset({"mle", "map", "estimate", "estimator"})
_DIFFERENTIATING = frozenset({"derivative", "differentiating", "differentiate"})
_PREDICATES = frozenset({"becomes", "is", "updates", "turns", "goes"})
_BIASES = frozenset("pxfq")


@dataclass(frozen=True, slots=True)
class Piece:
    """One side of a relation."""

    line: int
    sign: str  # the relation that leads to it: empty for the first, `is` where that was only said in words
    tokens: tuple[Token, ...]
    is_firm: bool = True  # False if the words around it may mean something else: then it can be right, but not wrong
    may_conclude: bool = False  # a distribution among words, which is the result unless it is the prior or the like


@dataclass(slots=True)
class Chain:
    pieces: list[Piece]
    is_aside: bool = False  # `where n = h + t`, which the next line does not continue
    is_goal: bool = False  # `we want to show that …`, which shows nothing
    is_alone: bool = False  # no words or claims share its first line
    is_cited: bool = False  # `using Γ(x + 1) = xΓ(x)`, after which the next line may go on from the chain before


@dataclass(slots=True)
class Working:
    chains: list[Chain] = field(default_factory=list[Chain])
    unread: dict[int, str] = field(default_factory=dict[int, str])  # why, by line


def working_of(lines: list[str], lexicon: Lexicon) -> Working:
    working = Working()
    stream: list[Token] = []  # each token's `at` is its line
    for number, line in enumerate(lines, 1):
        try:
            tokens = _with_articles(_without_comments(tokens_of(respelled(line), lexicon)))
        except Unreadable as trouble:
            working.unread[number] = trouble.message
        else:
            stream += [token._replace(at=number) for token in (*tokens, Token(BREAK, "\n", 0, True))]
    stream = _in_own_variable(stream, lexicon)
    runs = list(_runs(_rejoined(stream)))
    for words, run, after in runs:
        _add(working.chains, words, run, after, lexicon)
    if named := gathered([Phrase(words, run) for words, run, _ in runs], stream, lexicon):
        piece = Piece(named.tokens[0].at, "is", named.tokens, is_firm=False, may_conclude=named.is_claim)
        _conclude(working.chains, piece)
    worded = {token.at for token in stream if token.kind == "prose" or "#" in token.text}
    worded |= {piece.line for chain in working.chains for piece in chain.pieces[1:]}
    for chain in working.chains:
        chain.is_alone = chain.pieces[0].line not in worded
    return working


def _in_own_variable(stream: list[Token], lexicon: Lexicon) -> list[Token]:
    """Working that has p^7 (1 − p)^4 throughout, where the question has θ, has only renamed the variable."""
    triples = zip(stream, stream[1:], stream[2:], strict=False)
    taken = {name.text for one, minus, name in triples if (one.text, minus.kind, name.kind) == ("1", "-", "name")}
    variable, *others = lexicon.variables
    letters = (taken & _BIASES) - lexicon.symbols
    if others or variable in taken or len(letters) != 1:
        return stream
    (letter,) = letters
    return [
        token._replace(text=variable if token[:2] == ("name", letter) else token.text.replace(f"@{letter}", ""))
        for token in stream
    ]


def _conclude(chains: list[Chain], piece: Piece) -> None:
    """Add a distribution to the last chain before it that does more than give a letter's value."""
    for chain in reversed(chains):
        is_about_variable = any(token.kind in ("term", "^", "function") for one in chain.pieces for token in one.tokens)
        if is_about_variable and not chain.is_aside and chain.pieces[-1].line <= piece.line:
            chain.pieces.append(piece)
            return
    chains.append(Chain([Piece(piece.line, "", (_posterior(piece),)), piece]))


def _without_comments(tokens: list[Token]) -> list[Token]:
    """Without `(by Bayes' rule)` and `(2)`. A claim in brackets moves to the end of the line."""
    kept: list[Token] = []
    asides: list[Token] = []
    index = 0
    while index < len(tokens):
        token, end = tokens[index], index
        if token.kind in ("(", "[") and (token.spaced or not kept) and not (kept and kept[-1].kind == "function"):
            end = closing_index(tokens, index)
            inside = tokens[index + 1 : end]
            kinds = {one.kind for one in inside}
            before = kept[-1].kind if kept else "prose"
            after = tokens[end + 1].kind if end + 1 < len(tokens) else "prose"
            is_label = len(inside) == 1 and inside[0].text.isdigit()
            is_label |= bool(inside) and all("#" in one.text or one.text in "*x" for one in inside)
            is_label &= before not in _SIGNS and (before in (*STOPS, "prose") or after in (*STOPS, "prose", "¦"))
            is_claim = not kinds.isdisjoint(RELATIONS) and "_" not in kinds
            if is_label or is_claim or ("prose" in kinds and before not in OPERATORS):
                asides += [Token("prose", "where", 0, True), *inside] * is_claim
                index = end + 1
                continue
        kept.append(token)
        index += 1
    return kept + asides


def _with_articles(tokens: list[Token]) -> list[Token]:
    """Among words, `a` is no symbol, `log` is no function, and the `prior` of `the prior P(θ)` is no factor."""
    edge = Token(BREAK, "", 0, True)
    marked: list[Token] = []
    for token, after in zip(tokens, [*tokens[1:], edge], strict=False):
        before = marked[-1] if marked else edge
        is_free = before.kind in (*STOPS, "prose")
        if token.text in ("a", "A", "I", "s"):
            is_word = is_free and after.spaced and (after.kind in ("prose", "function") or "#" in after.text)
            is_word = (is_word and after.text not in ("log", "gamma", "B")) or (token.text, before.kind) == ("s", "'")
        elif token.kind == "term":
            is_word = "#" in token.text and is_free and after.kind in _OPERAND_STARTS and after.text != "x"
        elif token.kind in ("function", "d"):
            is_word = is_free and after.kind in (*STOPS, "prose")
        else:
            is_dash = token.kind == "-" and (after.kind == "prose" or (before.kind == "prose" and not token.spaced))
            is_word = is_dash or token.kind in ("'", '"') or (token.kind == "!" and before.kind == "prose")
        marked.append(token._replace(kind="prose", text=token.text.rpartition("#")[2]) if is_word else token)
    return marked


def _rejoined(stream: list[Token]) -> list[Token]:
    """Without the breaks and gaps that fall within a formula."""
    groups = [list(group) for _, group in groupby(stream, lambda token: token.kind in (BREAK, "¦"))]
    kept: list[Token] = []
    depth = 0
    for group, following in zip(groups, [*groups[1:], None], strict=False):
        if group[0].kind not in (BREAK, "¦"):
            depth = max(0, depth + sum((token.kind in OPENING) - (token.kind in CLOSING) for token in group))
            kept += group
            continue
        if not kept or following is None:
            continue
        is_new_line = following[0].at != kept[-1].at
        goes_on = following[0].kind in "+*/" or (following[0].kind == "-" and not _has_relation(following))
        is_gap = all(token.kind == "¦" for token in group) and not _has_relation(following[1:])
        is_within = kept[-1].kind in _SIGNS and following[0].kind != "prose" and following[0].kind not in RELATIONS
        is_within |= not is_new_line and (depth > 0 or is_gap or following[0].kind in RELATIONS)
        if is_within or goes_on:
            following[0] = following[0]._replace(spaced=True)
        else:
            kept.append(Token(BREAK, "\n" if is_new_line else "", following[0].at, True))
            depth = 0
    return kept


def _has_relation(tokens: list[Token]) -> bool:
    return any(token.kind in RELATIONS for token in tokens)


def _runs(stream: list[Token]) -> Iterator[tuple[list[Token], list[Token], Token]]:
    """Each stretch of mathematics, with all that has come since its line or sentence began, and what ends it."""
    words: list[Token] = []
    run: list[Token] = []
    depth = 0
    for index, token in enumerate([*stream, Token(BREAK, "\n", 0, True)]):
        if token.kind == "prose":
            # A word where a value should be belongs to the formula, and keeps it from being misread.
            before = run[-1].kind if run else ""
            after = stream[index + 1].kind if index + 1 < len(stream) else ""
            is_within = before in _SIGNS or before == "prose" or (bool(run) and after in OPERATORS - {"-"})
        else:
            is_within = token.kind not in STOPS or (token.kind == "…" and bool(run) and run[-1].kind in OPERATORS)
        if is_within or (depth > 0 and token.kind != BREAK):
            depth += (token.kind in OPENING) - (token.kind in CLOSING)
            run.append(token)
            continue
        if run:
            yield words, run, token
            words = [*words[-20:], run[0] if len(run) == 1 else run[0]._replace(kind="formula")]
        run, depth = [], 0
        words = [] if token.text == "\n" or token.kind in (".", ";") else [*words[-20:], token]


def _pieces(run: list[Token]) -> list[Piece]:
    pieces: list[Piece] = []
    sign, start, depth = Token("", "", run[0].at, False), 0, 0
    for index, token in enumerate([*run, Token("=", "", 0, False)]):
        depth += (token.kind in OPENING) - (token.kind in CLOSING)
        if index == len(run) or (token.kind in RELATIONS and depth <= 0):
            tokens = tuple(run[start:index])
            pieces.append(Piece(tokens[0].at if tokens else sign.at, sign.kind, tokens))
            sign, start = token, index + 1
    return pieces


def _add(chains: list[Chain], before: list[Token], run: list[Token], after: Token, lexicon: Lexicon) -> None:
    first, *others = _pieces(run)
    if others and after.text.lower() in _PROVISOS:
        others[-1] = replace(others[-1], is_firm=False)
    if not others and after.kind == "→":  # `t^x e^-t → 0`
        return
    before = [token for token in before if token.kind != BREAK]
    said = [token.text.lower() if token.kind in ("prose", ":") else token.kind for token in before]
    main = next((chain for chain in reversed(chains) if not chain.is_aside), None)
    if not first.tokens:
        if main and (not before or said[-1] in _PLAIN or before[-1].kind != "prose"):
            is_plain = set(said) <= _PLAIN | STOPS | {"formula"}
            main.pieces += [piece if is_plain else replace(piece, is_firm=False) for piece in others]
        elif others:  # after a label in words, as in `numerator = …`
            chains.append(Chain([replace(others[0], sign=""), *others[1:]]))
        return
    if main and not others and said[-2:] == ["formula", "or"] and len(run) > 2:
        main.pieces.append(replace(first, sign="is"))  # another form of the same thing, or else a hedge
        return
    if not others and [word for word in said if word not in ("a", "the", "kernel", "of")][-1:] == ["not"]:
        return  # what is denied is not claimed
    if not others and lexicon.is_solved_for and (solving := _said_of_estimate(said, first, main, lexicon)):
        chains.append(solving)
        return
    if not others and (link := _said_link(before, said, first)):
        subject, piece = link
        if after.text == "or" or (not subject and after.text in _PREDICATES):  # `so Beta(2, 3) becomes …`
            piece = replace(piece, is_firm=after.text == "or")
        if subject or not main:
            chains.append(Chain([Piece(first.line, "", (subject or _posterior(first),)), piece]))
        else:
            main.pieces.append(piece)
        return
    if main and not others and said[-2:] in (["which", "is"], ["this", "is"]) and len(run) > 2:
        main.pieces.append(replace(first, sign="is", is_firm=False))
        return
    if others and said[-1:] == ["of"]:  # `the derivative of … = …`
        first, others = replace(others[0], sign=""), others[1:]
    elif others and "#" in first.tokens[0].text and not set(said[-2:]) <= _PLAIN | STOPS:  # `unnormalised posterior =`
        others[0] = replace(others[0], sign="is", is_firm=False)
    is_aside = bool(said) and (said[0] == "where" or ("formula" in said and not _ASIDES.isdisjoint(said[-3:])))
    is_aside |= "".join(token.text for token in first.tokens) in _BY_PARTS
    is_goal = not _INTENDING.isdisjoint(said) and len(others) == 1
    if others or not before or before[-1].kind in STOPS:
        head = run[0].text
        is_cited = head in ("gamma", "B") or not (_CITING.isdisjoint(said) or head.startswith(POSTERIOR))
        chains.append(Chain([first, *others], is_aside or (not others and bool(before)), is_goal, is_cited=is_cited))
    elif run[0].kind != "term" and len(run) > 3:
        chains.append(Chain([first], is_aside=said[-1] not in _GIVING))


def _said_of_estimate(said: list[str], piece: Piece, main: Chain | None, lexicon: Lexicon) -> Chain | None:
    """`So the MLE is …` and `Its derivative is …`, as the equations that they stand for."""
    if len(piece.tokens) < 3 or not said or said[-1] not in {"is", ":", *_GIVING}:
        return None

    def made(kind: str, text: str) -> Token:
        return Token(kind, text, piece.line, False)

    if not _ESTIMATES.isdisjoint(said[-4:]) and said[-1] == "is":
        subject, is_firm = (made("name", lexicon.variables[0]),), said[0] in _CONCLUDING
    elif main and main.pieces[-1].tokens and not _DIFFERENTIATING.isdisjoint(said):
        above = main.pieces[-1].tokens
        subject = (made("d", "d"), made("(", "("), *above, made(")", ")"))
        # After a likelihood, "the derivative" often means that of its logarithm.
        is_firm = set(said) <= {"its", ":", *_PLAIN, *_DIFFERENTIATING} and any(one.text == "log" for one in above)
    else:
        return None
    return Chain([Piece(piece.line, "", subject, is_firm), replace(piece, sign="=", is_firm=is_firm)])


def _posterior(piece: Piece) -> Token:
    return Token("term", POSTERIOR, piece.line, True)


def _said_link(before: list[Token], said: list[str], piece: Piece) -> tuple[Token | None, Piece] | None:
    """`The likelihood is …` and `which is the kernel of Beta(…)`: the subject, if one is named, and the claim."""
    tokens = piece.tokens
    is_density = tokens[0].text in FAMILIES and closing_index(list(tokens), 1) == len(tokens) - 1
    terms = [index for index, token in enumerate(before) if token.kind == "term"]
    lead, between = (said[: terms[-1]], said[terms[-1] + 1 :]) if terms else ([], [])
    is_subject = between[:1] in (["is"], [":"]) or (bool(terms) and before[terms[-1]].text.startswith(POSTERIOR))
    may_conclude = is_density and _SUPPOSING.isdisjoint(said)
    if is_subject and (is_density or (between in (["is"], [":"]) and len(tokens) > 3)):
        is_firm = set(lead[-2:]) <= _PLAIN | STOPS | {"formula"} and "term" not in lead and "not" not in between
        is_firm &= between[:1] in (["is"], [":"])
        may_conclude &= before[terms[-1]].text.startswith(POSTERIOR)
        return before[terms[-1]], replace(piece, sign="is", is_firm=is_firm, may_conclude=may_conclude)
    if is_density:
        is_firm = not _POINTING.isdisjoint(said) and _QUALIFYING.isdisjoint(said[-5:])
        is_firm |= bool(set(said) - {"a", "the"}) and set(said) <= _PLAIN | {"a", "formula", ",", "→"}
        return None, replace(piece, sign="is", is_firm=is_firm, may_conclude=may_conclude and "term" not in said[-5:])
    return None
