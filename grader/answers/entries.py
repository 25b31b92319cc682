"""The entries of a list, put in order by their names: `37 tails and 28 heads`, `β = 5, α = 4`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ...notation import Unreadable
from ...notation.statements import RELATIONS, Run
from ...notation.tokens import CLOSING, NAMES, OPENING, Token, tokenize

SEPARATORS = frozenset({",", ";", "newline"})
MAX_ENTRIES = 250
_LONGEST_NAME = 12  # tokens
_DECORATION = frozenset({"_", "{", "}", "#", "'", "*", "-", "\u0302", r"\hat"})
_NUMBERED = re.compile(r"[a-z]+(\d{1,3})")


def spelling(tokens: Iterable[Token]) -> str:
    """The same for `α_H`, `\\alpha_{H}` and `alphaH`."""
    return "".join(token.text.lower() for token in tokens if token.text not in _DECORATION)


class EntryNames(NamedTuple):
    places: dict[str, int]  # by spelling
    shown: tuple[str, ...]  # one for each entry, for messages

    def find(self, tokens: list[Token]) -> int | None:
        """The entry that these tokens name, also as `P(name | D)`, `n_name` or `θ_2`."""
        if not tokens or len(tokens) > _LONGEST_NAME:
            return None
        kinds = [token.kind for token in tokens]
        if (name := spelling(tokens)) in self.places:
            return self.places[name]
        if kinds[0] in NAMES and len(tokens) > 3 and kinds[1] in OPENING and kinds[-1] in CLOSING:
            return self.find(tokens[2 : kinds.index("|") if "|" in kinds else -1])
        if len(tokens) > 2 and kinds[0] in NAMES and kinds[1] == "_" and spelling(tokens[2:]) in self.places:
            return self.places[spelling(tokens[2:])]
        if len(tokens) > 2 and kinds[1] == "_" and spelling(tokens[2:]) in ("post", "new", "posterior"):
            return self.find(tokens[:1])
        if tokens[-1].text[-1] in "HT" and name[:-1] in ("n", "alpha", "beta"):
            return self.places.get(name[-1])
        if kinds[0] in OPENING and kinds[-1] in CLOSING and NAMES.issuperset(kinds[1:-1]):
            return self.find(tokens[1:-1])
        # Where entries have numbers of their own, such as dice by their sides, θ_4 need not be the fourth.
        numbered = _NUMBERED.fullmatch(name) if kinds[0] in NAMES else None
        own_numbers = any(re.findall(r"\d+", name) not in ([], [str(at + 1)]) for at, name in enumerate(self.shown))
        return int(numbered[1]) - 1 if numbered and not own_numbers else None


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
    return EntryNames(places, tuple(names[-1] for names in forms))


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
        return _unseparated(run) if spaces else [run]
    # `a, and b` has one separator, not two.
    pairs = zip(pieces, [*signs, None], strict=True)
    return [piece for piece, sign in pairs if piece.tokens or not sign or sign.kind != "newline"]


def _unseparated(run: Run) -> list[Run]:
    """`28H 37T`, `H=28 T=37` and `28 37`."""
    tokens = run.without_openers().tokens
    starts = [0]
    for index in range(1, len(tokens)):
        before, token = tokens[index - 1], tokens[index]
        if tokens[0].kind == "number":
            begins = token.kind == "number" and (before.kind in NAMES or before.kind == "number")
        else:
            begins = token.kind in NAMES and before.kind == "number"
        if begins:
            starts.append(index)
    ends = [*(tokens[start].at for start in starts[1:]), run.end]
    return [Run(tokens[start:stop], end) for start, stop, end in zip(starts, [*starts[1:], None], ends, strict=True)]


def named(piece: Run, names: EntryNames, symbols: frozenset[str]) -> Entry:
    """A piece with its name taken off: `H = 28`, `28 heads` or `heads 28`."""
    for run in (piece, piece.without_openers()):
        tokens = run.tokens
        runs, signs = run.split(RELATIONS)
        head = runs[0].tokens
        heads = signs and (signs[0].kind == ":" or any(token.kind in NAMES for token in head))
        if heads and (place := names.find(head)) is not None:
            return Entry(place, Run(tokens[len(head) + 1 :], run.end), spelling(head))
        for length in range(min(_LONGEST_NAME, len(tokens) - 1), 0, -1):
            for name, value in ((tokens[-length:], tokens[:-length]), (tokens[:length], tokens[length:])):
                if _could_name(name, value, symbols) and (place := names.find(name)) is not None:
                    return Entry(place, Run(value, run.end), spelling(name))
    return Entry(None, piece)


def _could_name(name: list[Token], value: list[Token], symbols: frozenset[str]) -> bool:
    """Whether these words stand beside the value, and are no part of it."""
    first = next((token for token in name if token.kind != "("), name[0])
    if first.kind not in NAMES or first.text in symbols or name[-1].kind in ("-", "*", "_", "'"):
        return False
    return value[-1].kind in ("number", "%", ")", "}") if value[0].at < name[0].at else value[0].kind == "number"


def ordered(entries: list[Entry], names: EntryNames) -> list[Entry]:
    """In the order that was asked. Names may move entries only if all have one."""
    all_named = all(entry.place is not None for entry in entries)
    by_place: dict[int, Entry] = {}
    for position, entry in enumerate(entries):
        place = position if entry.place is None else entry.place
        if not all_named and place != position:
            raise Unreadable("Name every entry, or give them in order with no names.", entry.run.at)
        if by_place.setdefault(place, entry) is not entry:
            raise Unreadable("This entry is given twice. Give each once.", entry.run.at)
    for place in range(len(entries)):
        if place not in by_place:
            missing = names.shown[place] if place < len(names.shown) else f"entry {place + 1}"
            raise Unreadable(f"There is no value for {missing}. Give each entry once.", entries[-1].run.end)
    return [by_place[place] for place in range(len(entries))]
