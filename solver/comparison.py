"""Weighing hypotheses against each other: Bayes' rule, odds and Bayes factors."""

from .language import OPERATIONS, function
from .scalars import (
    afford,
    bits,
    is_rational,
    non_negative,
    probability,
    quotient,
    scalar,
    scalars,
    sign,
    total,
)
from .values import Scalar, SolverError, Term, Value


def _products(weights: Value, values: Value) -> tuple[Scalar, ...]:
    first, second = scalars(weights, "the weights"), scalars(values, "the values to weigh")
    if len(first) != len(second):
        raise SolverError(f"there are {len(second)} hypotheses but {len(first)} weights")
    afford(max((bits(value) for value in first + second if is_rational(value)), default=0), times=len(first))
    return tuple(weight * value for weight, value in zip(first, second, strict=True))


@function("total_probability")
def total_probability(weights: Value, chances: Value) -> Scalar:
    """The weights are used as they stand, so a student's rounded ones give what the student would get."""
    return total(_products(weights, chances))


@function("bayes_rule")
def bayes_rule(weights: Value, likelihoods: Value, evidence: Value | None = None) -> tuple[Scalar, ...]:
    """The posterior probabilities. Giving the evidence lets a student's own be followed through."""
    products = _products(weights, likelihoods)
    divisor = total(products) if evidence is None else non_negative(evidence, "the evidence")
    if sign(divisor) == 0:
        raise SolverError("there is no posterior: every hypothesis rules out the data")
    return tuple(quotient(product, divisor) for product in products)


@function("bayes_factor")
def bayes_factor(first: Value, second: Value, data: Value | None = None) -> Scalar:
    """For the first model against the second, from (model, model, data), from (a prior on two hypotheses, data),
    or from (evidence, evidence)."""
    if data is not None:
        first, second = OPERATIONS["evidence"](first, data), OPERATIONS["evidence"](second, data)
    elif isinstance(first, Term):
        if len(both := scalars(OPERATIONS["likelihoods"](first, second), "the likelihoods")) != 2:
            raise SolverError(f"a Bayes factor compares two hypotheses, not {len(both)}")
        first, second = both
    if sign(against := non_negative(second, "an evidence")) == 0:
        raise SolverError("there is no Bayes factor: the second model rules out the data")
    return quotient(non_negative(first, "an evidence"), against)


@function("odds")
def odds(chance: Value) -> Scalar:
    """As one number: odds of 3 to 2 are 3/2."""
    p = probability(chance, "a probability")
    if sign(1 - p) == 0:
        raise SolverError("a certain event has no finite odds")
    return quotient(p, 1 - p)


@function("from_odds")
def from_odds(odds: Value) -> Scalar:
    ratio = non_negative(odds, "odds")
    return quotient(ratio, 1 + ratio)


@function("posterior_odds")
def posterior_odds(prior_odds: Value, factor: Value) -> Scalar:
    return scalar(non_negative(prior_odds, "odds") * non_negative(factor, "a Bayes factor"))
