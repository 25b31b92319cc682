"""The kinds of answer."""

from .choices import ChoiceKind, ChoicesKind
from .distributions import DistributionKind
from .kind import Agreement, Kind, Match, Reading, is_blank, pointed
from .lists import CountsKind, IntervalKind, VectorKind
from .scalars import ExpressionKind, NumberKind

KINDS: dict[str, Kind] = {
    "number": NumberKind(),
    "counts": CountsKind(),
    "vector": VectorKind(),
    "interval": IntervalKind(),
    "distribution": DistributionKind(),
    "expression": ExpressionKind(),
    "choice": ChoiceKind(),
    "choices": ChoicesKind(),
}

__all__ = ["KINDS", "Agreement", "Kind", "Match", "Reading", "is_blank", "pointed"]
