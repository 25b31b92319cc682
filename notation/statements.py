"""A typed answer as a whole: its limits, the words around it, and its chain of links such as `MAP = 3/7 ≈ 0.43`."""

import re
from collections.abc import Callable
from typing import NamedTuple

from .labels import check_label, is_bare_label, is_foreign
from .prose import CONTINUING, RELATIONS, openers, with_signs, without_remarks
from .tokens import CLOSING, NAMES, Token, closing_index, split, tokenize
from .tree import Unreadable
from .vocabulary import Vocabulary

MAX_LINE = 2_000
MAX_LINES = 60
MAX_TOKENS = 2_100
MAX_CHARACTERS = 8_000  # other than white space
MAX_LINKS = 30

_RESUMING = RELATIONS | {"newline"}
_BOLD = re.compile(r"(?<![^\s=:])\*\*(?=\S)([^*]*[^\s*])\*\*(?![^\s.,])")
# `b)`, `(b)`, `b.`, a bullet, and what R or a spreadsheet puts before a value.
_MARKER = re.compile(r"(?:\d?\(?([a-h])\)|([a-h])\.|\(?(?:i{1,3}|iv)\)|•|\[1\])\s+(?![*/^+×·-]\s|[*/^×·])|'(?=[-\d.])")


class Run(NamedTuple):
    """Some tokens, and the place where they stop."""

    tokens: list[Token]
    end: int

    @property
    def at(self) -> int:
        return self.tokens[0].at if self.tokens else self.end

    def split(self, kinds: frozenset[str]) -> tuple[list[Run], list[Token]]:
        pieces, signs = split(self.tokens, kinds)
        if not signs:
            return [self], signs
        return list(map(Run, pieces, [*(sign.at for sign in signs), self.end], strict=True)), signs

    def inside(self) -> Run | None:
        """What stands between the brackets, if one pair holds the whole run."""
        tokens = self.tokens
        if len(tokens) > 1 and tokens[-1].kind in CLOSING and closing_index(tokens, 0) == len(tokens) - 1:
            return Run(tokens[1:-1], tokens[-1].at)
        return None

    def without_openers(self) -> Run:
        start = openers(self.tokens)
        return Run(self.tokens[start:], self.end) if start else self


def check_size(text: str) -> None:
    if len(text) <= MAX_LINES:
        return
    lines = text.strip().split("\n", MAX_LINES)
    if len(lines) > MAX_LINES:
        raise Unreadable(f"This has over {MAX_LINES} lines. Type only the result.")
    if any(len(line.removesuffix("\r")) > MAX_LINE for line in lines):
        raise Unreadable(f"A line has over {MAX_LINE:,} characters. Type only the result.")


def check_answer_size(text: str) -> None:
    """A single answer also has one budget for all its lines."""
    check_size(text)
    if len(text) > MAX_CHARACTERS and len("".join(text.split())) > MAX_CHARACTERS:
        raise Unreadable("This is too long to mark. Type only the result.")


def statement(text: str, letters: frozenset[str] = frozenset()) -> Run:
    """The tokens of an answer, with words such as `is` turned into signs and closing remarks dropped.

    `letters` are the problem's symbols, which cannot be the letter of a part.
    """
    check_answer_size(text)
    if "**" in text:
        text = _BOLD.sub(r"  \1  ", text)
    end = len(text.rstrip())
    start = end - len(text.strip())
    if marker := _MARKER.match(text, start, end):
        letter = marker[1] or marker[2]
        if not letter or not (letter in letters or re.search(rf"(?<![A-Za-z]){letter}\b", text[marker.end() :])):
            start = marker.end()
    tokens = tokenize(text[:end], start=start, limit=MAX_TOKENS)
    kinds = {token.kind for token in tokens}
    if "newline" in kinds:
        tokens = _joined_lines(tokens)
    if len(tokens) > 1 and tokens[-1].kind in (".", ",", ";", "~"):
        end = tokens.pop().at
    if tokens and not kinds.isdisjoint(NAMES):
        tokens = with_signs(without_remarks(tokens))
    if "!=" in kinds:
        tokens = _with_factorials(tokens, text)
    if len(tokens) > 4 and tokens[-1].kind == ")":
        tokens = _with_bracketed_link(tokens)
    return Run(tokens, end)


def _without_repeated_label(tokens: list[Token]) -> list[Token]:
    """`MAP = a` with `MAP = b` below it as `MAP = a = b`."""
    (first, *lines), breaks = split(tokens, frozenset({"newline"}))
    label = [token.text for token in split(first, RELATIONS)[0][0]]
    kept = list(first)
    for line_break, line in zip(breaks, lines, strict=True):
        head = [token.text for token in split(line, RELATIONS)[0][0]]
        repeats = head == label and len(label) < min(len(first), len(line))
        kept += line_break, *line[len(label) * repeats :]
    return kept


def _joined_lines(tokens: list[Token]) -> list[Token]:
    tokens = _without_repeated_label(tokens)
    kept: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        breaks = kept and following and kept[-1].kind not in CONTINUING and following.kind not in _RESUMING
        if token.kind != "newline" or breaks:
            kept.append(token)
    return kept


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


def check_steps(signs: list[Token]) -> None:
    if len(signs) > MAX_LINKS:
        raise Unreadable(f"This has over {MAX_LINKS} steps. Type only the result.", signs[MAX_LINKS].at)


def check_arrows(run: Run) -> None:
    """For a chain whose links differ: after an arrow or `so`, that may be sound working and not a slip."""
    for token in run.tokens:
        if token.kind == "→":
            raise Unreadable("This holds more than one value. Give only the result.", token.at)


class Link(NamedTuple):
    """A piece of a chain, with the signs that came before it and the one that follows."""

    run: Run
    before: frozenset[str] = frozenset()
    after: str = ""


def _only_names(piece: Run, bare: Run, vocabulary: Vocabulary) -> bool:
    """Whether this is a label even if it could be read as a value."""
    if is_bare_label(piece.tokens, vocabulary) or is_bare_label(bare.tokens, vocabulary):
        return True
    # Where any letter is a symbol, `BF` or `θ^{ML}` shares none with the question.
    names = [token for token in bare.tokens if token.kind in NAMES]
    unrelated = vocabulary.letters and not any(
        letter in name.text if name.kind == "word" else letter == name.text
        for name in names
        for letter in vocabulary.letters
    )
    return bool(vocabulary.any_letter and unrelated and is_foreign(bare.tokens, vocabulary))


def read_chain[T](
    run: Run, read: Callable[[Link], T], vocabulary: Vocabulary, *, labelled: bool = True, relabelled: bool = False
) -> list[T]:
    """Read every link, passing over the labels that lead. There is at least one, or the text is Unreadable.

    With `relabelled`, a conclusion may have a label of its own: `θ(1 - θ), so θ | D ~ Beta(2, 2)`.
    """
    runs, signs = run.split(RELATIONS)
    if not signs:
        return [read(Link(run.without_openers()))]
    check_steps(signs)
    links: list[T] = []
    before = frozenset[str]()
    concluding = False
    for piece, sign in zip(runs, signs, strict=False):
        link = Link(piece.without_openers(), before, sign.kind)
        before |= {sign.kind}
        follows_arrow, concluding = concluding, sign.kind == "→"
        if not piece.tokens:
            continue
        if not labelled or (links and not (relabelled and follows_arrow)):
            links.append(read(link))
        elif _only_names(piece, link.run, vocabulary):
            check_label(piece.tokens, sign)
        else:
            try:
                links.append(read(link))
            except Unreadable:
                if not is_foreign(piece.tokens, vocabulary):
                    raise
                check_label(piece.tokens, sign)
        if links and sign.kind in (":", "∈") and not (relabelled and follows_arrow):
            raise Unreadable(f"'{sign.text}' cannot follow a value. Write a ratio with /, and a chain with =.", sign.at)
    return [*links, read(Link(runs[-1].without_openers(), before))]
