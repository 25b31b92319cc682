"""A careful teacher gives no follow-through for a probability of 1.13: the student should have seen it."""

import re
from fractions import Fraction
from typing import cast

from ..exercise.problem import Part
from ..solver import Value

# The mathematics cannot tell a probability from a small Bayes factor, but the question can.
_PROBABILITY = re.compile(r"probabilit|\bchance|\bP\s*\(", re.IGNORECASE)
_ANOTHER_QUANTITY = re.compile(
    r"\b(odds|factor|ratio|times|log\w*|ln|density|expected|difference|change)\b", re.IGNORECASE
)


def is_impossible(part: Part, key: Value, followed: Value) -> bool:
    """Whether the part asks for probabilities, and a student's own working leads outside 0 to 1."""
    is_asked = _PROBABILITY.search(part.file.ask) and not _ANOTHER_QUANTITY.search(part.file.ask)
    return bool(is_asked) and not _leaves_the_range(key) and _leaves_the_range(followed)


def _leaves_the_range(value: Value) -> bool:
    if isinstance(value, tuple):
        return any(map(_leaves_the_range, cast("tuple[Value, ...]", value)))
    return isinstance(value, Fraction | float) and not 0 <= value <= 1
