"""Laws of the subject, checked exactly."""

import re
from fractions import Fraction
from itertools import product

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from betabank.solver import OPERATIONS, Beta, Coins, Dice, Dirichlet, Faces, Mixture, Polynomial, Rolls, Tosses
from support.solving import value

parameters = st.fractions(Fraction(1, 4), 20, max_denominator=6)
chances = st.fractions(Fraction(1, 10), Fraction(9, 10), max_denominator=10)
counts = st.integers(0, 12).map(Fraction)
tosses = st.builds(Tosses, counts, counts)
betas = st.builds(Beta, parameters, parameters)
coins = st.builds(Coins, st.tuples(chances, chances, chances), st.tuples(parameters, parameters, parameters))
coin_priors = st.one_of(
    betas,
    coins,
    st.builds(Polynomial, parameters, parameters, parameters),
    st.builds(Mixture, st.tuples(betas, st.one_of(betas, coins)), st.tuples(parameters, parameters)),
)


@given(coin_priors, st.lists(st.booleans(), max_size=10))
def test_evidence_is_the_product_of_each_toss_given_those_before(prior, sequence):
    chain, belief = Fraction(1), prior
    for is_head in sequence:
        chain *= belief.mean() if is_head else 1 - belief.mean()
        belief = belief.update(Tosses(int(is_head), int(not is_head)))
    data = Tosses(sequence.count(True), sequence.count(False))
    assert (prior.evidence(data), prior.update(data)) == (chain, belief)


@given(st.tuples(parameters, parameters, parameters), st.lists(st.integers(1, 3), max_size=12))
def test_a_die_is_polyas_urn(alphas, shown):
    chain, urn = Fraction(1), list(alphas)
    for face in shown:
        chain *= urn[face - 1] / sum(urn)
        urn[face - 1] += 1
    for data in (Faces(*map(shown.count, (1, 2, 3))), Rolls(*shown)):
        assert (Dirichlet(*alphas).evidence(data), Dirichlet(*alphas).update(data)) == (chain, Dirichlet(*urn))


@given(coin_priors, st.integers(1, 6))
def test_the_counts_add_up_to_one_and_the_posterior_averages_to_the_prior(prior, n):
    possible = [Tosses(h, n - h) for h in range(n + 1)]
    assert sum(map(prior.predictive, possible)) == 1
    assert sum(prior.predictive(data) * prior.update(data).mean() for data in possible) == prior.mean()
    squares = (prior.update(data).variance() + prior.update(data).mean() ** 2 for data in possible)
    total = sum(prior.predictive(data) * square for data, square in zip(possible, squares, strict=True))
    assert total - prior.mean() ** 2 == prior.variance()


def test_every_sequence_of_rolls_adds_up_to_one():
    prior = Dice((2, 3, 5), (4, 1, 2))
    assert sum(prior.evidence(Rolls(*shown)) for shown in product(range(1, 6), repeat=3)) == 1


@given(betas, tosses)
def test_any_two_of_prior_data_and_posterior_give_the_third(prior, data):
    posterior = prior.update(data)
    assert (prior.observed(posterior), posterior.recover_prior(data)) == (data, prior)
    assert OPERATIONS["beta_from_variance"](prior.mean(), prior.variance()) == prior


@given(betas, st.builds(Tosses, st.integers(1, 30), counts))
def test_the_posterior_mean_weighs_the_prior_mean_against_the_mle(prior, data):
    weight = prior.prior_weight(data)
    assert prior.update(data).mean() == weight * prior.mean() + (1 - weight) * data.mle()


@given(st.integers(1, 15), st.integers(1, 15), chances)
def test_a_beta_cdf_is_a_binomial_tail(a, b, x):
    n = a + b - 1
    assert Beta(a, b).cdf(x) == sum(sympy.binomial(n, k) * x**k * (1 - x) ** (n - k) for k in range(a, n + 1))


@pytest.mark.parametrize(
    "expression",
    [
        "mle(tosses(h, t))",
        "mean(update(Beta(a, b), tosses(h, t)))",
        "mode(update(Beta(a, b), tosses(h, t)))",
        "variance(update(Beta(a, b), tosses(h, t)))",
        "evidence(Beta(a, b), tosses(h, t))",
        "evidence(Beta(a, b), tosses(2, 1))",
        "predictive(Beta(a, b), tosses(h, t))",
        "item(observed(Beta(a, b), Beta(a + h, b + t)), 2)",
        "cdf(Beta(a, 3), 1/h)",
        "item(mode(update(Dirichlet(a, b, 2), faces(h, t, 1))), 1)",
        "evidence(Dirichlet(a, b, 2), faces(h, t, 1))",
        "predictive(update(Gamma(a, b), events(h, t)), events(2, 1))",
        "mean(update(Normal(a, b), measurements(h, t, 3)))",
        "mean(update(Coins([1/2, 1/3], [a, b]), tosses(h, t)))",
    ],
)
def test_a_result_in_symbols_is_the_result_in_numbers(expression):
    numbers = {"a": 2, "b": 3, "h": 7, "t": 4}
    formula = value(expression)
    filled = formula.subs({letter: numbers[letter.name] for letter in formula.free_symbols}).rewrite(sympy.gamma)
    assert filled == value(re.sub(r"\b[abht]\b", lambda letter: str(numbers[letter[0]]), expression))
