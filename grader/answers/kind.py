"""What every kind of answer can do: read, compare, display, and give a sample of itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from ...exercise.asked import Asked
from ...notation import Unreadable, to_latex, to_text
from ...solver import AnyOf, Value


class Agreement(IntEnum):
    """From worst to best."""

    DIFFERENT = 1
    IMPRECISE = 2
    ROUNDED = 3
    EXACT = 4


class Match(NamedTuple):
    agreement: Agreement
    note: str = ""  # a plain sentence for the student


EXACT, ROUNDED, DIFFERENT = Match(Agreement.EXACT), Match(Agreement.ROUNDED), Match(Agreement.DIFFERENT)


def weakest(matches: Iterable[Match]) -> Match:
    """How a whole agrees, given how each of its entries does."""
    return min(matches, key=lambda match: (match.agreement, bool(match.note)), default=EXACT)


def chained(matches: list[Match]) -> Match:
    """How a chain agrees: every link must, and the most precise one counts."""
    if len(matches) == 1:
        return matches[0]
    worst, best = min(matches), max(matches)
    if worst.agreement is not Agreement.DIFFERENT:
        return best
    if best.agreement is Agreement.DIFFERENT:
        return best
    return Match(Agreement.DIFFERENT, "The steps of your answer are not all equal to each other.")


class Reading(ABC):
    """An answer as it was understood."""

    __slots__ = ()

    @property
    @abstractmethod
    def value(self) -> Value | None:
        """What later parts follow through from; None if it is meaningless."""

    @property
    @abstractmethod
    def text(self) -> str: ...

    @property
    @abstractmethod
    def latex(self) -> str: ...

    @property
    def as_key(self) -> Value | None:
        """What to mark other answers against, where this text is the key."""
        return self.value


class SimpleReading(Reading):
    __slots__ = ("_latex", "_text", "_value")

    def __init__(self, value: Value | None, text: str, latex: str) -> None:
        self._value, self._text, self._latex = value, text, latex

    @property
    def value(self) -> Value | None:
        return self._value

    @property
    def text(self) -> str:
        return self._text

    @property
    def latex(self) -> str:
        return self._latex


def options(key: Value) -> tuple[Value, ...]:
    return key.options if isinstance(key, AnyOf) else (key,)


class Kind(ABC):
    @abstractmethod
    def read(self, text: str, asked: Asked) -> Reading:
        """Understand the whole text, or raise Unreadable."""

    @abstractmethod
    def match(self, reading: Reading, key: Value, asked: Asked) -> Match:
        """Compare with one value, which may be of any sort."""

    @abstractmethod
    def instruction(self, key: Value, asked: Asked) -> str:
        """The form and precision wanted, in Markdown. It does not give the key away."""

    @abstractmethod
    def sample(self, key: Value, asked: Asked) -> str:
        """A plain example of the form, which is not the key."""

    def agree(self, reading: Reading, key: Value, asked: Asked) -> Match:
        """Compare with the key, or with the best of tied keys."""
        if isinstance(key, AnyOf):
            return max(self.match(reading, option, asked) for option in key.options)
        return self.match(reading, key, asked)

    def passes(self, wrong: Value, key: Value, asked: Asked) -> bool:
        """`would_pass` for one value and one key."""
        return bool(wrong == key)

    def would_pass(self, wrong: Value, key: Value, asked: Asked) -> bool:
        """Whether this value would be accepted, typed exactly, or rounded or cut off at enough digits."""
        if isinstance(wrong, AnyOf) or isinstance(key, AnyOf):
            return any(self.passes(one, other, asked) for one in options(wrong) for other in options(key))
        return self.passes(wrong, key, asked)

    def roundings(self, key: Value, asked: Asked) -> tuple[Value, ...]:
        """The key rounded and cut off at the digits asked, where those are accepted and differ from it."""
        return ()

    def plain(self, key: Value, asked: Asked) -> str:
        """Text that marks as correct."""
        return to_text(options(key)[0])

    def shown(self, key: Value, asked: Asked) -> str:
        """The key in Markdown."""
        return " or ".join(f"${to_latex(option)}$" for option in options(key))


def is_blank(text: str) -> bool:
    return not text.strip().strip("\u200b\u200c\u200d\u2060\ufeff \t\r\n\xa0")


def pointed(text: str, error: Unreadable) -> str:
    """The feedback on an unreadable answer: where reading stopped, and what to type."""
    if error.at is None:
        return error.message
    rest = " ".join(text[error.at : error.at + 16].split())
    if not rest:
        return f"At the end: {error.message}"
    excerpt = "".join(sign if sign.isprintable() else "�" for sign in rest) + "…" * (len(text) > error.at + 16)
    return f"At character {error.at + 1} (“{excerpt}”): {error.message}"
