"""One answer against one key, both as text, with no problem around them."""

from functools import lru_cache
from typing import NamedTuple

from ..exercise.asked import DEFAULT_DIGITS, Asked, KindName
from ..exercise.errors import InputError
from ..notation import Node, Unreadable, names_in
from ..notation.vocabulary import AnyLetter
from ..solver import Value
from ..solver.scalars import is_list
from .answers import KINDS, Agreement, Reading, is_blank, pointed
from .verdicts import Verdict

_COMPARABLE = ("number", "counts", "vector", "interval", "distribution", "expression")
_VERDICTS = {
    Agreement.EXACT: Verdict.CORRECT,
    Agreement.ROUNDED: Verdict.CORRECT,
    Agreement.IMPRECISE: Verdict.IMPRECISE,
    Agreement.DIFFERENT: Verdict.INCORRECT,
}


class Comparison(NamedTuple):
    verdict: Verdict
    feedback: str = ""
    understood: Reading | None = None

    @property
    def reading(self) -> str:
        """How the answer was read; empty if it was not."""
        return self.understood.text if self.understood else ""


def compare(key: str, answer: str, kind: KindName = "number", *, digits: int | None = DEFAULT_DIGITS) -> Comparison:
    """Mark an answer. A decimal needs `digits` significant digits; with None, only an exact answer will do.

    Any answer gets a verdict. A key that cannot be read raises InputError.
    """
    if kind not in _COMPARABLE:
        raise InputError("kind", f"'{kind}' cannot be compared as text", f"use one of: {', '.join(_COMPARABLE)}")
    if digits is not None and digits < 1:
        raise InputError("digits", f"{digits} digits say nothing of a number", "ask for 1 or more")
    value, asked = _question(key, kind, digits)
    if is_blank(answer):
        return Comparison(Verdict.BLANK)
    try:
        reading = KINDS[kind].read(answer, asked)
    except Unreadable as error:
        return Comparison(Verdict.INVALID, pointed(answer, error))
    match = KINDS[kind].agree(reading, value, asked)
    return Comparison(_VERDICTS[match.agreement], match.note, reading)


@lru_cache(maxsize=256)
def _question(key: str, kind: KindName, digits: int | None) -> tuple[Value, Asked]:
    """A class's answers come against the same key."""
    value = _key_value(key, kind)
    symbols = _symbols_in(value)
    is_algebra = symbols or kind in ("expression", "distribution")
    return value, Asked(kind, digits, AnyLetter(symbols) if is_algebra else symbols)


def _key_value(key: str, kind: KindName) -> Value:
    try:
        value = KINDS[kind].read(key, Asked(kind)).as_key
    except Unreadable as error:
        raise InputError("key", f"it cannot be read as kind '{kind}'", pointed(key, error)) from None
    if value is None:
        raise InputError("key", "it has no one value", "give one value that makes sense")
    return value


def _symbols_in(key: Value) -> frozenset[str]:
    if is_list(key):
        return frozenset[str]().union(*map(_symbols_in, key))
    return names_in(key) if isinstance(key, Node) else frozenset()
