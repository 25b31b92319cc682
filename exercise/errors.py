"""Faults in what a user gave us."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class InputError(Exception):
    """A fault in a file or an option, worded for whoever can mend it: the place, the trouble and the repair."""

    def __init__(self, place: Path | str, trouble: str, fix: str) -> None:
        super().__init__(str(place), trouble, fix)
        self.place, self.trouble, self.fix = str(place), trouble, fix

    def __str__(self) -> str:
        return f"{self.place}: {self.trouble}\n  fix: {self.fix}"


def nearest(word: str, known: Iterable[str]) -> str:
    """The repair for an unknown word: its nearest spelling, or else what there is to choose from."""
    by_case = {name.casefold(): name for name in sorted(known)}
    if close := get_close_matches(word.casefold(), by_case, n=5):
        # Swapped letters are the commonest slip, and difflib thinks little of them.
        best = max(close, key=lambda name: sorted(name) == sorted(word.casefold()))
        return f"did you mean '{by_case[best]}'?"
    names = list(by_case.values())
    return f"use one of: {', '.join(names[:20])}{', ...' if names[20:] else ''}" if names else "remove it"
