"""A course's notation: which letters stand for the bias, the prior's parameters, the counts and the data."""

import re
from collections.abc import Mapping

from ..notation import is_symbol_name, symbol_latex, to_text
from ..solver.scalars import symbols_in
from .errors import nearest
from .formulas import constant
from .source import Written

# House letter to the course's, sorted, so that it can key a cache.
type Letters = tuple[tuple[str, str], ...]

MEANINGS = {"bias": "theta", "heads": "h", "tails": "t", "data": "D"}

_TOKEN = re.compile(
    r"""(?P<words>\\(?:text\w*|math(?:rm|bb|cal|sf|tt)|operatorname\*?|end)\s*\{[^{}]*\}
                 |\\begin\{array\}\{[^{}]*\}|\\begin\{[^{}]*\}|_\{[A-Za-z]+\}|_[A-Za-z]|\\[^A-Za-z])
        |(?P<run>\\[A-Za-z]+|[A-Za-z]+)(?P<subscript>(?=_))?""",
    re.VERBOSE,
)


def read_letters(notation: Mapping[Written, Written]) -> Letters:
    letters: dict[str, str] = {}
    for key, text in notation.items():
        house = MEANINGS.get(key) or _letter(key)
        course = _letter(text)
        if course in letters.values():
            raise text.fault(f"two things are both called {text}", "give each its own letter")
        letters[house] = course
    for text in notation.values():
        if (course := _letter(text)) in ("theta", "a", "b", "h", "t") and course not in letters:
            raise text.fault(f"the problems already use {text} for something else", f"rename {text} as well")
    return tuple(sorted((house, course) for house, course in letters.items() if house != course))


def _letter(text: Written) -> str:
    if re.fullmatch("[a-z]{2,}", text) and not is_symbol_name(text):
        raise text.fault(f"'{text}' is not a letter", nearest(text, ["theta", "alpha", "beta", *"abhtnD", *MEANINGS]))
    value = constant(text)
    if to_text(value) not in symbols_in(value):
        raise text.fault(f"'{text}' is not a letter", "write one such as F, theta or alpha_H")
    return to_text(value)


def relettered(latex: str, letters: Mapping[str, str]) -> str:
    """The same maths in the course's letters. Words, and the subscripts that label a symbol, stay as they are."""

    def rename(token: re.Match[str]) -> str:
        run = token["run"]
        if run is None or (len(run) > 2 and run[0] != "\\"):
            return token[0]
        names = [run[1:]] if run[0] == "\\" else list(run)
        new = [letters.get(name, name) for name in names]
        if token["subscript"] is not None and "_" in new[-1]:
            new[-1] = names[-1]  # a_k cannot take a second subscript
        if new == names:
            return token[0]
        return "".join(f"{{{symbol_latex(name)}}}" for name in new)

    return _TOKEN.sub(rename, latex) if letters else latex
