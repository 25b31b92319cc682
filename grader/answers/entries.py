"""The entries of a list, put in order by their names: `37 tails and 28 heads`, `β = 5, α = 4`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...notation import Unreadable
from ...notation.labels import DOUBTS
from ...notation.prose import RELATIONS
from ...notation.statements import Run
from ...notation.tokens import CLOSING, NAMES, OPENING, Token, split, tokenize
from ...notation.vocabulary import OF_ONE

SEPARATORS = frozenset({",", ";", "newline"})
MAX_ENTRIES = 250
_LONGEST_NAME = 12  # tokens
_DECORATION = frozenset({"_", "{", "}", "#", "'", "*", "-", "\u0302", r"\hat"})
_NUMBERED = re.compile(r"([a-z]|alpha|beta|theta|pi|face|side)?(\d{1,3})")
_COLON, _EQUALS, _BAR = frozenset(":"), frozenset("="), frozenset("|")
_UPDATED = ("post", "new", "posterior", "map", "mle")
# With one of these, a name stands for something other than the entry.
_CHANGING = DOUBTS | {*OF_ONE, "max", "min"}
_LINKING = frozenset({"/", "+", "."})
_IN_A_NAME = NAMES | CLOSING | {*OPENING, "number", "|", "=", *_DECORATION}


def spelling(tokens: Iterable[Token]) -> str:
    """The same for `α_H`, `\\alpha_{H}` and `alphaH`."""
    return "".join(token.text.lower() for token in tokens if token.text not in _DECORATION)


class EntryNames(NamedTuple):
    places: dict[str, int]  # by spelling
    shown: tuple[str, ...]  # one for each entry, for messages
    telling: dict[str, int]  # by the words that only one entry's label has

    def mentioned(self, tokens: list[Token]) -> int | None:
        """The one entry that a freer name speaks of, such as `coin X`, `P(D | X)` or `4-sided die`."""
        if len(tokens) > _LONGEST_NAME or (len(tokens) > 1 and NAMES.isdisjoint(token.kind for token in tokens)):
            return None
        if any(token.kind not in _IN_A_NAME or token.text.lower() in _CHANGING for token in tokens):
            return None
        if any(sign.kind in ("-", "*") and after.text != "sided" for sign, after in pairwise(tokens)):
            return None  # 1 - P(X)
        places = {self.telling.get(token.text.lower()) for token in tokens} - {None}
        return places.pop() if len(places) == 1 else None

    def find(self, tokens: list[Token]) -> int | None:
        """The entry that these tokens name, also as `P(name | D)`, `n_name` or `θ_2`."""
        if not tokens or len(tokens) > _LONGEST_NAME:
            return None
        kinds = [token.kind for token in tokens]
        if (name := spelling(tokens)) in self.places:
            return self.places[name]
        if kinds[0] in NAMES and len(tokens) > 3 and kinds[1] in OPENING and kinds[-1] in CLOSING:
            if tokens[0].text.lower() in _CHANGING:
                return None
            start = kinds.index("=") + 1 if kinds[3] == "=" else 2
            return self.find(tokens[start : kinds.index("|") if "|" in kinds else -1])
        if len(tokens) > 2 and kinds[0] in NAMES and kinds[1] == "_" and spelling(tokens[2:]) in self.places:
            return self.places[spelling(tokens[2:])]
        if len(tokens) > 2 and kinds[1] == "_" and spelling(tokens[2:]) in _UPDATED:
            return self.find(tokens[:1])
        if tokens[-1].text[-1] in "HT" and name[:-1] in ("n", "alpha", "beta"):
            return self.places.get(name[-1])
        if kinds[0] in OPENING and kinds[-1] in CLOSING and NAMES.issuperset(kinds[1:-1]):
            return self.find(tokens[1:-1])
        # Where entries have numbers of their own, such as dice by their sides, θ_4 need not be the fourth.
        numbered = _NUMBERED.fullmatch(name) if kinds[0] in NAMES or len(kinds) == 1 else None
        if not numbered:
            return None
        own_numbers = any(re.findall(r"\d+", name) not in ([], [str(at + 1)]) for at, name in enumerate(self.shown))
        return None if own_numbers else int(numbered[2]) - 1


@lru_cache(maxsize=256)
def entry_names(labels: tuple[str, ...], aliases: tuple[tuple[str, int], ...] = ()) -> EntryNames:
    """Each label's singular, plural and initial, and the aliases. A name that could mean two entries means none."""
    forms = [label.split("/") if re.fullmatch(r"[^\d/]+/[^\d/]+", label) else [label] for label in labels]
    full = [(spelling(tokenize(name)), place) for place, names in enumerate(forms) for name in names]
    plurals = [(name + ending, place) for name, place in full for ending in ("s", "es") if len(name) > 1]
    initials = [(name[0], place) for name, place in full if name[:1].isalpha()]
    others = [(spelling(tokenize(name)), place) for name, place in aliases]
    places: dict[str, int] = {}
    for rank in (plurals + initials + others, full):
        meanings: dict[str, set[int]] = {}
        for name, place in rank:
            meanings.setdefault(name, set()).add(place)
        places |= {name: min(found) for name, found in meanings.items() if name and len(found) == 1}
    words = [{token.text.lower() for token in tokenize(" ".join(names)) if token.text[0].isalnum()} for names in forms]
    uses = Counter(word for own in words for word in own)
    telling = {word: place for place, own in enumerate(words) for word in own if uses[word] == 1}
    return EntryNames(places, tuple(names[-1] for names in forms), telling)


class Entry(NamedTuple):
    place: int | None  # what its name says
    run: Run
    name: str = ""


def pieces_of(run: Run, *, spaces: bool = True) -> list[Run]:
    """The run cut at commas, semicolons, line ends and `and`; failing those, between values."""
    tokens = [token._replace(kind="newline") if token.text.lower() == "and" else token for token in run.tokens]
    pieces, signs = Run(tokens, run.end).split(SEPARATORS)
    if len(pieces) > MAX_ENTRIES:
        raise Unreadable(f"This has over {MAX_ENTRIES} entries. Give only those asked for.", run.at)
    if {",", ";"} <= {sign.kind for sign in signs}:
        raise Unreadable("In a list a comma always separates. Use a point for decimals.", signs[0].at)
    if not signs:
        return _unseparated(pieces[0]) if spaces else [run]
    # `a, and b` has one separator, not two.
    pairs = zip(pieces, [*signs, None], strict=True)
    return [piece for piece, sign in pairs if piece.tokens or not sign or sign.kind != "newline"]


def _unseparated(run: Run) -> list[Run]:
    """`28H 37T`, `28H/37T`, `H=28 T=37`, `28 | 37` and `28 37`."""
    tokens = run.without_openers().tokens
    cells, bars = Run(tokens, run.end).split(_BAR)
    if bars and tokens[0].kind == "number":
        return cells
    pieces: list[list[Token]] = [tokens[:1]]
    for before, token in pairwise(tokens):
        piece = pieces[-1]
        if tokens[0].kind not in ("number", "frac"):
            begins = token.kind in NAMES and before.kind in ("number", "%") and not _is_linking(token)
        elif token.kind == "number" and before.kind in _LINKING and len(piece) > 2 and piece[-2].kind == "word":
            piece.pop()
            begins = True
        else:
            ended = before.kind in NAMES or before.kind in ("number", "%") or (before.kind == "}" and token.spaced)
            begins = token.kind in ("number", "frac") and ended
        if begins:
            pieces.append([])
        pieces[-1].append(token)
    return list(map(Run, pieces, [*(piece[0].at for piece in pieces[1:]), run.end], strict=True))


def named(piece: Run, names: EntryNames, symbols: frozenset[str]) -> Entry:
    """A piece with its name taken off: `H = 28`, `28 heads` or `heads 28`."""
    bare = piece.without_openers()
    for run in (piece,) if bare is piece else (piece, bare):
        tokens = run.tokens
        for head in _heads(run):
            if (place := names.find(head)) is None:
                place = names.mentioned(head)
            if place is not None:
                return Entry(place, Run(tokens[len(head) + 1 :], run.end), spelling(head))
        for length in range(min(_LONGEST_NAME, len(tokens) - 1), 0, -1):
            for name, value in ((tokens[-length:], tokens[:-length]), (tokens[:length], tokens[length:])):
                if not _could_name(name, value, symbols):
                    continue
                if (place := names.find(name)) is None and length == 1:
                    place = names.mentioned(name)
                if place is not None:
                    return Entry(place, Run(_without_linking(value), run.end), spelling(name))
    return Entry(None, piece)


def _heads(run: Run) -> Iterator[list[Token]]:
    """What may be a name before a sign. A name may hold signs of its own: `θ = 0.2: 6/31`, `add A → B = 1.2`."""
    _, signs = split(run.tokens[: _LONGEST_NAME + 1], RELATIONS)
    for kinds in (_COLON, _EQUALS, RELATIONS):
        if sign := next((sign for sign in signs if sign.kind in kinds), None):
            head = run.tokens[: run.tokens.index(sign)]
            if sign.kind == ":" or any(token.kind in NAMES for token in head):
                yield head


def _without_linking(value: list[Token]) -> list[Token]:
    """`9` from the `9 ×`, `9 times`, `9 for` or `- 9` beside a name."""
    if _is_linking(value[-1]) and len(value) > 1:
        return value[:-1]
    return (
        value[1:] if len(value) > 1 and (value[0].kind == "*" or (value[0].kind == "-" and value[1].spaced)) else value
    )


def _is_linking(token: Token) -> bool:
    return token.kind == "*" or token.text in ("x", "times", "for", "were", "are")


def _could_name(name: list[Token], value: list[Token], symbols: frozenset[str]) -> bool:
    """Whether these words stand beside the value, and are no part of it."""
    first = next((token for token in name if token.kind != "("), name[0])
    if first.kind not in NAMES or first.text in symbols or name[-1].kind in ("-", "*", "_", "'"):
        return False
    bare = _without_linking(value)
    return (
        bare[-1].kind in ("number", "%", ")", "}") if value[0].at < name[0].at else bare[0].kind in ("number", "frac")
    )


def ordered(entries: list[Entry], names: EntryNames) -> list[Entry]:
    """In the order that was asked. Names may move entries only if all have one."""
    all_named = all(entry.place is not None for entry in entries)
    by_place: dict[int, Entry] = {}
    for position, entry in enumerate(entries):
        place = position if entry.place is None else entry.place
        if position and entry.place is None and entry.run.without_openers() is not entry.run:
            raise Unreadable("This word leaves the order in doubt. Give the values alone.", entry.run.at)
        if not all_named and place != position:
            raise Unreadable("Name every entry, or give them in order with no names.", entry.run.at)
        if by_place.setdefault(place, entry) is not entry:
            raise Unreadable("This entry is given twice. Give each once.", entry.run.at)
    for place in range(len(entries)):
        if place not in by_place:
            missing = names.shown[place] if place < len(names.shown) else f"entry {place + 1}"
            raise Unreadable(f"There is no value for {missing}. Give each entry once.", entries[-1].run.end)
    return [by_place[place] for place in range(len(entries))]
