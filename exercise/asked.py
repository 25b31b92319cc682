"""What a part asks for: all that the grader needs besides the key, and nothing that gives the key away."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from ..solver import Value

type KindName = Literal[
    "number",
    "counts",
    "vector",
    "interval",
    "distribution",
    "expression",
    "choice",
    "choices",
    "graph",
    "move",
    "tree",
    "derivation",
]
# lowest-terms: one whole number or reduced fraction. evaluated: a fraction or decimal, no arithmetic left.
# no-special: no Γ, B, factorial or binomial left. no-beta: Γ may stay, B may not.
type Form = Literal["lowest-terms", "evaluated", "no-special", "no-beta"]

DEFAULT_DIGITS = 3


@dataclass(frozen=True, slots=True)
class Choice:
    value: Value  # what the graph gets when this is picked
    text: str  # Markdown


@dataclass(frozen=True, slots=True)
class Asked:
    kind: KindName
    digits: int | None = DEFAULT_DIGITS  # significant; None asks for an exact answer
    symbols: frozenset[str] | None = None  # None, outside a problem: any letter is a symbol
    labels: tuple[str, ...] = ()  # a name for each entry of counts or a vector; the variables of a graph
    choices: tuple[Choice, ...] = ()  # in the order shown, lettered A, B, C
    form: Form | None = None
    # Other names for the entries of counts, as (name, index): the course's letters for heads and tails.
    aliases: tuple[tuple[str, int], ...] = ()
    # The course's letters for a Beta's parameters, as (name, index): they fix the order in Beta(β_T=5, β_H=4).
    parameters: tuple[tuple[str, int], ...] = ()


class WrongAnswer(NamedTuple):
    """What one mistake gives in one part of one variant."""

    id: str
    name: str
    feedback: str  # plain text that helps without giving the answer
    credit: Fraction  # the share of the part's points that it earns
    value: Value
    way: int = 0  # tells a mistake's formulas apart; the same in every variant of the part


type Given = Mapping[str, Value]
