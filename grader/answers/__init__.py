"""The kinds of answer."""

from .choices import ChoiceKind, ChoicesKind
from .derivation import DerivationKind
from .distributions import DistributionKind
from .graph import GraphKind
from .kind import Agreement, Kind, Match, Reading, is_blank, pointed
from .lists import CountsKind, IntervalKind, VectorKind
from .move import MoveKind
from .scalars import ExpressionKind, NumberKind
from .tree import TreeKind

KINDS: dict[str, Kind] = {
    "number": NumberKind(),
    "counts": CountsKind(),
    "vector": VectorKind(),
    "interval": IntervalKind(),
    "distribution": DistributionKind(),
    "expression": ExpressionKind(),
    "choice": ChoiceKind(),
    "choices": ChoicesKind(),
    "graph": GraphKind(),
    "move": MoveKind(),
    "tree": TreeKind(),
    "derivation": DerivationKind(),
}

__all__ = ["KINDS", "Agreement", "Kind", "Match", "Reading", "is_blank", "pointed"]
