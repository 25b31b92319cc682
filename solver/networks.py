"""Priors on a whole network or tree. Every leaf is a coin or die of its own, so the evidence is a product."""

from bisect import bisect
from collections.abc import Hashable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from graphlib import TopologicalSorter
from itertools import accumulate
from math import lcm, prod
from typing import ClassVar, Self

from .beta import Beta
from .cases import Cases, Family, Leaf, Row, leaf, outcomes
from .chance import Chance
from .data import expected
from .dirichlet import Dirichlet
from .distribution import Prior
from .graphs import Graph, graph
from .language import function, operation
from .lists import product
from .moves import Structure
from .pseudocounts import Parameters, proper
from .scalars import is_rational, quotient, scalar, settle
from .special import orderings, sequence_chance
from .trees import Tree
from .values import Scalar, SolverError, Value


@function("structure")
def structure_of(value: Value, /) -> Structure:
    """The graph or tree that a value is, spells or puts a prior on."""
    if isinstance(value, Network):
        return value.structure
    return value if isinstance(value, Tree) else graph(value)


@lru_cache(maxsize=8192)
def leaf_evidence(prior: Parameters, counts: Row) -> Scalar:
    return sequence_chance(proper(prior, "evidence"), tuple(map(Fraction, counts)))


def coin_or_die(parameters: Parameters) -> Beta | Dirichlet:
    return Beta(*parameters) if len(parameters) == 2 else Dirichlet(*parameters)


def leaves_of(structure: Structure) -> list[tuple[Family, Row]]:
    """In the order of the columns; within a variable, by its parents' states or from left to right."""
    return [(family, states) for family in structure.families() for states in family.settings(structure.columns)]


@dataclass(frozen=True, slots=True)
class Network(Prior):
    """A structure, with a rule that gives each of its leaves a prior."""

    name: ClassVar[str] = "BDeu(...), Leaves(...) or K2"
    structure: Structure

    def __post_init__(self) -> None:
        settle(self, structure=structure_of(self.structure))

    def parameters(self, family: Family, states: Row) -> Parameters:
        """Those of the prior at one leaf."""
        raise self.lacks("a prior for each leaf")

    @property
    def rule(self) -> Hashable:
        """Priors with the same rule give a family the same score, whatever the rest of their structures."""
        return self.name, *self.fields[1:]

    def on(self, structure: Structure) -> Self:
        """The same rule, on another structure."""
        return self if structure is self.structure else replace(self, structure=structure)

    def meeting(self, data: Value) -> tuple[Self, Cases]:
        """This prior with the variables and states of a table, and that table."""
        table = expected(data, Cases, f"a {self.name} prior")
        return self.on(self.structure.over(table)), table

    def family_score(self, family: Family, table: Cases) -> Scalar:
        """A leaf that no case reaches has the factor 1, so only the others are visited."""
        known = table.scores.setdefault(self.rule, {})
        if family not in known:
            seen = table.tally(family).items()
            known[family] = product(tuple(leaf_evidence(self.parameters(family, at), counts) for at, counts in seen))
        return known[family]

    @operation
    def evidence(self, data: Value) -> Scalar:
        """For a tree, this is the probability of its target's column, given the others."""
        return product(self.node_scores(data))

    @operation
    def node_scores(self, data: Value) -> tuple[Scalar, ...]:
        model, table = self.meeting(data)
        scores = tuple(model.family_score(family, table) for family in model.structure.families())
        return (product(scores),) if isinstance(model.structure, Tree) else scores

    @operation
    def node_score(self, data: Value, node: Value) -> Scalar:
        model, table = self.meeting(data)
        return product(tuple(model.family_score(family, table) for family in model.families_of(node)))

    def families_of(self, node: Value) -> list[Family]:
        families = self.structure.families()
        if not (found := [family for family in families if family.variable == node]):
            names = ", ".join(dict.fromkeys(f'"{family.variable}"' for family in families))
            raise SolverError(f"the node must be one of {names}")
        return found

    @operation
    def leaf_prior(self, data: Value, where: Value) -> Beta | Dirichlet:
        """The prior at the leaf that these conditions lead to. The table only declares the states."""
        model, table = self.meeting(data)
        return coin_or_die(model.parameters(*model.reached(table, where)))

    @operation
    def leaf_for(self, data: Value, where: Value) -> Leaf:
        """The leaf that a case reaches, less the conditions that the structure does not look at."""
        model, table = self.meeting(data)
        family, states = model.reached(table, where)
        return family.leaf(states)

    def reached(self, table: Cases, where: Value) -> tuple[Family, Row]:
        wanted = leaf(where)
        table.check(wanted.given)
        given = dict(wanted.given)
        for family in self.families_of(wanted.variable):
            if set(family.path) <= set(wanted.given) and set(family.parents) <= set(given):
                return family, tuple(given[parent] for parent in family.parents)
        raise SolverError(
            f"{wanted.spelling()} is not one leaf: give a state for all that {wanted.variable} depends on"
        )

    @operation
    def update(self, data: Value) -> Network:
        from .leaf_priors import Leaves  # a subclass of this one

        model, table = self.meeting(data)
        sums = (zip(model.parameters(*at), table.counts_at(*at), strict=True) for at in leaves_of(model.structure))
        return Leaves(model.structure, tuple(coin_or_die(tuple(a + n for a, n in pairs)) for pairs in sums))

    @operation
    def stripped(self) -> Self:
        """The same rule on a graph with no edges, or on a tree with no splits."""
        found = self.structure
        bare = replace(found, edges=frozenset()) if isinstance(found, Graph) else replace(found, splits=frozenset())
        return self.on(bare)

    @operation
    def predictive(self, data: Value) -> Scalar:
        """The probability of these cases in any order. A tree takes the order of its inputs as given."""
        model, table = self.meeting(data)
        inputs = model.structure.variables[1:] if isinstance(model.structure, Tree) else ()
        whole, given = (tuple(map(Fraction, table.grouped(names).values())) for names in (table.variables, inputs))
        return scalar(model.evidence(table) * quotient(orderings(whole), orderings(given)))

    def drawn(self, n: int, chance: Chance) -> Cases:
        """Each leaf is Pólya's urn, which is the same as drawing its chances from the prior and then tossing."""
        network = self.structure
        if not isinstance(network, Graph) or not network.columns:
            raise SolverError('cases are sampled from a graph that names every variable, as in K2("A->B, C")')
        families = {family.variable: family for family in network.families()}
        order = list(TopologicalSorter({name: family.parents for name, family in families.items()}).static_order())
        urns: dict[tuple[str, Row], list[int]] = {}
        rows: list[Row] = []
        for _ in range(n):
            case: dict[str, int] = {}
            # The draws are taken in the order of the columns, so that the sorter's own order cannot matter.
            luck = {name: chance.uniform() for name in families}
            for name in order:
                states = tuple([case[parent] for parent in families[name].parents])
                if (name, states) not in urns:
                    urns[name, states] = _urn(self.parameters(families[name], states))
                *balls, each = urn = urns[name, states]
                ball = luck[name].numerator * sum(balls) // luck[name].denominator
                urn[outcome := bisect(list(accumulate(balls)), ball)] += each
                case[name] = outcomes(len(balls))[outcome]
            rows.append(tuple(case[name] for name in families))
        return Cases(network.columns, tuple(rows), (1,) * n)


def _urn(prior: Parameters) -> list[int]:
    """Whole numbers of balls in proportion to the parameters, and then the number that one case adds."""
    exact = [parameter for parameter in proper(prior, "samples") if is_rational(parameter)]
    if len(exact) < len(prior):
        raise SolverError("sample needs a model whose numbers are fractions")
    each = lcm(*(parameter.denominator for parameter in exact))
    return [*(int(parameter * each) for parameter in exact), each]


@function("over")
def over(structure: Value, data: Value | None = None, /) -> Structure:
    """The structure with all of a table's variables and states, as it is scored and should be drawn."""
    found = structure_of(structure)
    return found if data is None else found.over(expected(data, Cases, "a graph or tree"))


@function("leaves")
def leaves(structure: Value, data: Value | None = None, /) -> tuple[Leaf, ...]:
    return tuple(family.leaf(states) for family, states in leaves_of(over(structure, data)))


@function("free_parameters")
def free_parameters(structure: Value, data: Value | None = None, /) -> Fraction:
    found = over(structure, data)
    sizes = dict(found.columns)
    return Fraction(sum((sizes[f.variable] - 1) * prod(sizes[name] for name in f.parents) for f in found.families()))


@function("is_network")
def is_network(value: Value, /) -> bool:
    """Whether this is a prior on a graph or a tree, whichever rule it uses."""
    return isinstance(value, Network)


@function("max_likelihood")
def max_likelihood(structure: Value, data: Value, /) -> Scalar:
    """The probability of the cases with every leaf set to its MLE. No added edge or split can lower it."""
    table = expected(data, Cases, "max_likelihood")
    seen = (counts for family in over(structure, table).families() for counts in table.tally(family).values())
    return product(tuple(Fraction(count, sum(counts)) ** count for counts in seen for count in counts if count))
