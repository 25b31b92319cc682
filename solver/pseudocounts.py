"""The rule that Beta, Dirichlet and Gamma priors share, posterior = prior + counts, solved for each term."""

from collections.abc import Sequence

from .scalars import is_symbolic, is_whole, scalar, sign
from .values import Scalar, SolverError

Parameters = tuple[Scalar, ...]


def proper(parameters: Parameters, what: str) -> Parameters:
    if 0 in map(sign, parameters):
        raise SolverError(f"a prior with a parameter of 0 is improper, so it has no {what}")
    return parameters


def with_counts(prior: Parameters, counts: Parameters) -> Parameters:
    posterior = tuple(parameter + count for parameter, count in zip(prior, counts, strict=True))
    if 0 in map(sign, posterior):
        raise SolverError("the posterior is improper: an outcome whose parameter is 0 must be seen at least once")
    return posterior


def counts_between(prior: Parameters, posterior: Parameters, outcomes: Sequence[str]) -> Parameters:
    if len(prior) != len(posterior):
        raise SolverError("no data fit: the prior and the posterior have different numbers of parameters")
    counts = tuple(scalar(after - before) for before, after in zip(prior, posterior, strict=True))
    for count, outcome in zip(counts, outcomes, strict=True):
        if sign(count) == -1:
            raise SolverError(f"no data fit: the parameter for {outcome} falls, which would need a negative count")
        if not is_whole(count) and not is_symbolic(count):
            raise SolverError(f"no data fit: the parameter for {outcome} rises by other than a whole number")
    return counts


def before_counts(posterior: Parameters, counts: Parameters) -> Parameters:
    prior = tuple(scalar(parameter - count) for parameter, count in zip(posterior, counts, strict=True))
    if any(sign(parameter) in (-1, 0) for parameter in prior):
        raise SolverError("no proper prior fits: each of the posterior's parameters must exceed its count")
    return prior
