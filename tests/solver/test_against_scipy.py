"""Every family against scipy.stats, and against Bayes' rule done by numerical integration."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, optimize, special, stats

from support.solving import number

parameters = st.integers(1, 120).map(lambda n: Fraction(n, 4))
peaked = st.integers(5, 120).map(lambda n: Fraction(n, 4))
chances = st.integers(1, 19).map(lambda n: Fraction(n, 20))
counts = st.integers(0, 12)
few = settings(max_examples=20)


def close(expected, rel=1e-8):
    return pytest.approx(expected, rel=rel, abs=0)


def check_summaries(ours, theirs, x, p):
    asked = ["mean({d})", "variance({d})", "sd({d})", "median({d})", "pdf({d}, {x})", "cdf({d}, {x})", "tail({d}, {x})"]
    found = number(f"[{', '.join(asked)}, quantile({{d}}, {{p}})]".format(d=ours, x=x, p=p))
    at = [method(float(x)) for method in (theirs.pdf, theirs.cdf, theirs.sf)]
    assert found == close([theirs.mean(), theirs.var(), theirs.std(), theirs.median(), *at, theirs.ppf(float(p))])
    assert number(f"interval({ours}, {p})") == close(list(theirs.interval(float(p))))


@few
@given(parameters, parameters, chances, chances)
def test_beta(a, b, x, p):
    check_summaries(f"Beta({a}, {b})", stats.beta(float(a), float(b)), x, p)


@few
@given(parameters, parameters, chances, chances)
def test_gamma_takes_a_rate(shape, rate, x, p):
    check_summaries(f"Gamma({shape}, {rate})", stats.gamma(float(shape), scale=float(1 / rate)), x, p)


@few
@given(parameters, peaked, chances, chances)
def test_normal_takes_a_variance(mean, variance, x, p):
    check_summaries(f"Normal({mean}, {variance})", stats.norm(float(mean), float(variance) ** 0.5), x, p)


@few
@given(parameters, parameters, counts, counts)
def test_coin_counts_are_beta_binomial(a, b, h, t):
    a_, b_ = float(a), float(b)
    assert number(f"predictive(Beta({a}, {b}), tosses({h}, {t}))") == close(stats.betabinom.pmf(h, h + t, a_, b_))
    assert number(f"evidence(Beta({a}, {b}), tosses({h}, {t}))") == close(
        special.beta(a_ + h, b_ + t) / special.beta(a_, b_)
    )


@few
@given(st.lists(st.tuples(parameters, st.integers(1, 8)), min_size=2, max_size=6))
def test_dice_are_dirichlet_multinomial(faces):
    alphas, seen = zip(*faces, strict=True)
    prior, data = f"Dirichlet({', '.join(map(str, alphas))})", f"faces{seen}"
    floats = np.array(alphas, dtype=float)
    assert number(f"predictive({prior}, {data})") == close(stats.dirichlet_multinomial.pmf(seen, floats, sum(seen)))
    assert number(f"mean(update({prior}, {data}))") == close(list(stats.dirichlet.mean(floats + seen)))
    assert number(f"variance({prior})") == close(list(stats.dirichlet.var(floats)))
    assert number(f"variance(marginal({prior}, 2))") == close(stats.dirichlet.var(floats)[1])


@few
@given(parameters, parameters, counts, parameters)
def test_events_are_negative_binomial(shape, rate, total, exposure):
    expected = stats.nbinom.pmf(total, float(shape), float(rate / (rate + exposure)))
    assert number(f"predictive(Gamma({shape}, {rate}), events({total}, {exposure}))") == close(expected)


@few
@given(peaked, peaked, chances)
def test_the_shortest_interval_has_its_level_and_equal_density_at_both_ends(a, b, level):
    low, high = number(f"shortest_interval(Beta({a}, {b}), {level})")
    theirs = stats.beta(float(a), float(b))
    assert theirs.cdf(high) - theirs.cdf(low) == close(float(level))
    assert theirs.pdf(low) == close(theirs.pdf(high), rel=1e-5)


def coin(x):
    return x**5 * (1 - x) ** 2


@pytest.mark.parametrize(
    ("prior", "data", "joint", "span"),
    [
        ("Beta(2.5, 3)", "tosses(5, 2)", lambda x: stats.beta.pdf(x, 2.5, 3) * coin(x), (0, 1)),
        ("Polynomial(3, -4, 2)", "tosses(5, 2)", lambda x: (3 - 4 * x + 2 * x * x) * 0.6 * coin(x), (0, 1)),
        (
            "Mixture([Beta(2, 8), Beta(8, 2)], [3, 1])",
            "tosses(5, 2)",
            lambda x: (0.75 * stats.beta.pdf(x, 2, 8) + 0.25 * stats.beta.pdf(x, 8, 2)) * coin(x),
            (0, 1),
        ),
        (
            "Gamma(3, 2)",
            "events(7, 4)",
            lambda x: stats.gamma.pdf(x, 3, scale=0.5) * stats.poisson.pmf(7, 4 * x),
            (0, 12),
        ),
        (
            "Normal(1, 4)",
            "measurements(9, 3, 16)",
            lambda x: stats.norm.pdf(x, 1, 2) * stats.norm.pdf(3, x, 4 / 3),
            (-9, 13),
        ),
    ],
)
def test_the_posterior_is_prior_times_likelihood(prior, data, joint, span):
    low, high = span
    area = integrate.quad(joint, low, high)[0]
    mean = integrate.quad(lambda x: x * joint(x), low, high)[0] / area
    variance = integrate.quad(lambda x: (x - mean) ** 2 * joint(x), low, high)[0] / area
    grid = np.linspace(low, high, 201)
    near = grid[np.argmax(joint(grid))]
    peak = optimize.minimize_scalar(lambda x: -joint(x), bracket=(near - 0.001, near + 0.001)).x
    posterior = f"update({prior}, {data})"
    asked = f"[evidence({prior}, {data}), mean({posterior}), variance({posterior}), mode({posterior})]"
    assert number(asked) == close([area, mean, variance, peak], rel=1e-6)
    assert integrate.quad(joint, low, number(f"quantile({posterior}, 0.3)"))[0] / area == close(0.3, rel=1e-6)
