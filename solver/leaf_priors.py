"""The rules that give every leaf of a network or tree its prior."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import ClassVar, Self

from .beta import Beta
from .cases import Family, Row
from .dirichlet import Dirichlet
from .graphs import Graph
from .language import function
from .moves import Structure
from .networks import Network, leaves_of, structure_of
from .pseudocounts import Parameters
from .scalars import ONE, is_list, positive, settle, spread
from .values import Scalar, SolverError, Term, Value

_ONE_STRUCTURE = "a list of leaf priors fits one structure: to search, give one prior for every leaf"


@function("K2")
@dataclass(frozen=True, slots=True)
class K2(Network):
    """Cooper and Herskovits' prior: 1 for every state at every leaf."""

    name: ClassVar[str] = "K2"

    def parameters(self, family: Family, states: Row) -> Parameters:
        return (ONE,) * dict(self.structure.columns)[family.variable]


@function("BDeu")
@dataclass(frozen=True, slots=True)
class BDeu(Network):
    """An equivalent sample size, shared evenly among the branches of each split and then the states of each leaf."""

    name: ClassVar[str] = "BDeu"
    ess: Scalar

    def __post_init__(self) -> None:
        settle(self, structure=structure_of(self.structure), ess=positive(self.ess, "the equivalent sample size"))

    def parameters(self, family: Family, states: Row) -> Parameters:
        sizes = dict(self.structure.columns)
        cells = prod(sizes[name] for name in (family.variable, *family.parents, *dict(family.path)))
        return (self.ess / cells,) * sizes[family.variable]


@function("Leaves")
@dataclass(frozen=True, slots=True)
class Leaves(Network):
    """One prior for every leaf, a list of them in the order of `leaves`, or one number for every parameter."""

    name: ClassVar[str] = "Leaves"
    priors: Value

    def __post_init__(self) -> None:
        settle(self, structure=structure_of(self.structure))
        if not is_list(self.priors) and not isinstance(self.priors, Term):
            settle(self, priors=positive(self.priors, "a leaf prior's parameter"))
        elif not all(isinstance(prior, Beta | Dirichlet) for prior in spread((self.priors,))):
            raise SolverError("Leaves needs a Beta or Dirichlet prior, or a list with one for each leaf")

    @property
    def rule(self) -> Hashable:
        return self if is_list(self.priors) else (self.name, self.priors)

    def on(self, structure: Structure) -> Self:
        if is_list(self.priors) and structure != self.structure:
            raise SolverError(_ONE_STRUCTURE)
        if is_list(self.priors) and isinstance(structure, Graph):
            named = self.structure.variables
            if tuple(name for name in structure.variables if name in named) != named:
                first = ", ".join(structure.variables)
                raise SolverError(
                    f'with a list of priors, name the variables in the table\'s order first: "{first}, ..."'
                )
        return super(Leaves, self).on(structure)  # slots make a new class, which a bare super() cannot find

    def parameters(self, family: Family, states: Row) -> Parameters:
        prior, size = self.priors, dict(self.structure.columns)[family.variable]
        if is_list(prior):
            places = _places(self.structure, self.structure.columns)
            if (family, states) not in places:
                raise SolverError(_ONE_STRUCTURE)
            if len(prior) != len(places):
                raise SolverError(
                    f"there are {len(places)} leaves but {len(prior)} priors: see leaves(structure, data)"
                )
            prior = prior[places[family, states]]
        found = prior.arguments if isinstance(prior, Term) else (prior,) * size
        if len(found) != size:
            raise SolverError(f"{family.variable} has {size} states, so its leaves' priors need {size} parameters")
        return found


@lru_cache(maxsize=256)
def _places(structure: Structure, columns: object) -> dict[tuple[Family, Row], int]:
    """The columns are part of the cache's key, because structures that differ only in them are equal."""
    return {at: place for place, at in enumerate(leaves_of(structure))}
