"""A typed answer as a whole: its limits, the words around it, and its chain of links such as `MAP = 3/7 ≈ 0.43`."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from .labels import check_label, is_bare_label, is_foreign
from .tokens import CLOSING, NAMES, Token, closing_index, split, tokenize
from .tree import Unreadable
from .vocabulary import Vocabulary

T = TypeVar("T")

MAX_LINE = 2_000
MAX_LINES = 60
MAX_TOKENS = 2_100
RELATIONS = frozenset({"=", "≈", "~", "∝", ":", "→", "∈"})

_PHRASES = {
    tuple(phrase.split()): sign
    for sign, phrases in {
        "=": "is|are|equals|equal to|would be|will be|should be|becomes",
        "≈": "about|approx|approx .|approximately|roughly|around",
        "~": "follows|distributed as",
        "∝": "proportional to|propto|prop to",
        "%": "percent|per cent|pct",
        "/": "over|out of|divided by",
        "*": "times",
    }.items()
    for phrase in phrases.split("|")
}
# Words that may stand before a value with no sign between: `the posterior Beta(4, 5)`.
_OPENERS = frozenset(
    re.findall(
        r"\w+",
        """the an so thus hence therefore then we get answer ans final exactly map mle posterior mean mode estimate
        probability evidence variance observed saw got there were was data counts""",
    )
)
_ASIDE = re.compile(
    r"""(,\ )?(?P<open>\(\ )?(
        (rounded\ |correct\ )?(to\ )?\d\d?[ ]
            (sf|dp|s\ \.\ f|d\ \.\ p|sig\w*\ (\.\ )?(fig|digit)\w*|decimal(s|\ places?))(\ \.)?
        |rounded|exactly|distribution|distributed|tosses|flips|trials|rolls|chance|probability
        |((for|where|with|if|on|when)\ )?(0\ <=?\ \w+\ <=?\ 1|\w+\ (∈|in)\ [\[(]\ 0\ ,\ 1\ [\])])
        |(for|where)\ \w+\ >=?\ 0|on\ [\[(]\ 0\ ,\ 1\ [\])]
    )(?(open)\ \))(\ [,;]?\ ?(and\ )?0\ (otherwise|elsewhere))?""",
    re.VERBOSE | re.IGNORECASE,
)
_RESUMING = RELATIONS | {"newline"}
_CONTINUING = _RESUMING | {"+", "-", "*", "/", ",", ";"}


class Run(NamedTuple):
    """Some tokens, and the place where they stop."""

    tokens: list[Token]
    end: int

    @property
    def at(self) -> int:
        return self.tokens[0].at if self.tokens else self.end

    def split(self, kinds: frozenset[str]) -> tuple[list["Run"], list[Token]]:
        pieces, signs = split(self.tokens, kinds)
        if not signs:
            return [self], signs
        return list(map(Run, pieces, [*(sign.at for sign in signs), self.end])), signs

    def inside(self) -> "Run | None":
        """What stands between the brackets, if one pair holds the whole run."""
        tokens = self.tokens
        if len(tokens) > 1 and tokens[-1].kind in CLOSING and closing_index(tokens, 0) == len(tokens) - 1:
            return Run(tokens[1:-1], tokens[-1].at)
        return None

    def without_openers(self) -> "Run":
        start, tokens = 0, self.tokens
        while start < len(tokens) - 1 and tokens[start + 1].spaced:
            if (tokens[start].text.lower(), tokens[start + 1].text) == ("number", "of"):
                start += 1
            elif not _is_opener(tokens[start], tokens[start + 1]):
                break
            start += 1
        return Run(tokens[start:], self.end) if start else self


def _is_opener(token: Token, following: Token) -> bool:
    if following.kind in ("-", "+"):  # `MAP - 3/7` may use the dash as a colon
        return False
    article = token.text in ("a", "A") and following.text.lower() in ("beta", "dirichlet", "normal", "gamma")
    return token.text.lower() in _OPENERS or (article and following.text[0].isupper() and following.kind == "word")


def check_size(text: str) -> None:
    if len(text) <= MAX_LINES:
        return
    lines = text.strip().split("\n", MAX_LINES)
    if len(lines) > MAX_LINES:
        raise Unreadable(f"This has over {MAX_LINES} lines. Type only the result.")
    if any(len(line.removesuffix("\r")) > MAX_LINE for line in lines):
        raise Unreadable(f"A line has over {MAX_LINE:,} characters. Type only the result.")


def statement(text: str) -> Run:
    """The tokens of an answer, with words such as `is` turned into signs and closing remarks dropped."""
    check_size(text)
    end = len(text.rstrip())
    start = end - len(text.strip())
    tokens = tokenize(text[:end], start=start, limit=MAX_TOKENS)
    if len(tokens) > 2 and text.startswith("**", start) and text.endswith("**", 0, end):
        tokens = tokens[1:-1]
    kinds = {token.kind for token in tokens}
    if "newline" in kinds:
        tokens = _joined_lines(tokens)
    if tokens and tokens[-1].kind == ".":
        end = tokens.pop().at
    if not kinds.isdisjoint(NAMES):
        tokens = _with_signs(_without_aside(tokens))
    if "!=" in kinds:
        tokens = _with_factorials(tokens, text)
    if len(tokens) > 4 and tokens[-1].kind == ")":
        tokens = _with_bracketed_link(tokens)
    return Run(tokens, end)


def _joined_lines(tokens: list[Token]) -> list[Token]:
    kept: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        breaks = kept and following and kept[-1].kind not in _CONTINUING and following.kind not in _RESUMING
        if token.kind != "newline" or breaks:
            kept.append(token)
    return kept


def _without_aside(tokens: list[Token]) -> list[Token]:
    """Without a closing `(3 s.f.)` or `for 0 < θ < 1`."""
    for start in range(max(1, len(tokens) - 14), len(tokens)):
        first = tokens[start]
        apart = (first.spaced or first.kind == ",") and tokens[start - 1].kind not in _CONTINUING
        if apart and _ASIDE.fullmatch(" ".join([token.text for token in tokens[start:]])):
            return tokens[:start]
    return tokens


def _with_signs(tokens: list[Token]) -> list[Token]:
    signed: list[Token] = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        index += 1
        if token.kind == "word" and len(token.text) > 1:
            word = token.text.lower()
            following = tokens[index] if index < len(tokens) else token
            if sign := _PHRASES.get((word, following.text.lower())):
                index += 1
            elif word == "choose" and following.kind != "(" and signed and signed[-1].kind != "number":
                sign = word
            if sign := sign or _PHRASES.get((word,)):
                token = Token(sign, token.text, token.at, token.spaced)
        signed.append(token)
    return signed


def _with_factorials(tokens: list[Token], text: str) -> list[Token]:
    """`4!=24` holds a factorial, not an inequality."""
    mended = tokens[:1]
    for token in tokens[1:]:
        if text.startswith("!=", token.at) and not token.spaced and mended[-1].kind in ("number", ")"):
            mended += Token("!", "!", token.at, False), Token("=", "=", token.at + 1, False)
        else:
            mended.append(token)
    return mended


def _with_bracketed_link(tokens: list[Token]) -> list[Token]:
    """`3/7 (≈ 0.43)` as `3/7 ≈ 0.43`."""
    for start in range(len(tokens) - 3, 0, -1):
        if tokens[start].kind == "(" and tokens[start + 1].kind in ("=", "≈", "~"):
            if closing_index(tokens, start) == len(tokens) - 1:
                return tokens[:start] + tokens[start + 1 : -1]
            break
    return tokens


class Link(NamedTuple):
    """A piece of a chain, with the signs that came before it and the one that follows."""

    run: Run
    before: frozenset[str] = frozenset()
    after: str = ""


def read_chain(run: Run, read: Callable[[Link], T], vocabulary: Vocabulary, *, labelled: bool = True) -> list[T]:
    """Read every link, passing over the labels that lead. There is at least one, or the text is Unreadable."""
    runs, signs = run.split(RELATIONS)
    if not signs:
        return [read(Link(run.without_openers()))]
    links: list[T] = []
    before = frozenset[str]()
    for piece, sign in zip(runs, signs, strict=False):
        link = Link(piece.without_openers(), before, sign.kind)
        before |= {sign.kind}
        if not piece.tokens:
            continue
        if links or not labelled:
            links.append(read(link))
        elif is_bare_label(piece.tokens, vocabulary):
            check_label(piece.tokens, sign)
        else:
            try:
                links.append(read(link))
            except Unreadable:
                if not is_foreign(piece.tokens, vocabulary):
                    raise
                check_label(piece.tokens, sign)
        if links and sign.kind in (":", "∈"):
            raise Unreadable(f"'{sign.text}' cannot follow a value. Write a ratio with /, and a chain with =.", sign.at)
    return [*links, read(Link(runs[-1].without_openers(), before))]
