"""Plots of beliefs, each with the words that a reader who cannot see it needs."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf, sqrt

from ..notation import decimal_text, to_unicode
from ..solver import Beta, Distribution, Events, Gamma, Measurements, Normal, Scalar, SolverError, Tosses, Value
from ..solver.language import OPERATIONS, described
from ..solver.scalars import is_list, to_float
from ..typeset.plots import PENS, Axis, Curve, Marker, curves_svg, rounded_axis

SEGMENTS = 52
REACH = 4.2  # standard deviations, past which a curve lies on the axis


@dataclass(frozen=True, slots=True)
class Picture:
    svg: str
    alt: str  # plain text


@dataclass(frozen=True, slots=True)
class _Hump:
    """A distribution, and the range in which its density is worth sampling closely."""

    distribution: Distribution
    low: float
    high: float

    @classmethod
    def of(cls, value: Value) -> _Hump:
        if not isinstance(value, Distribution):
            raise SolverError(f"only a density can be plotted, not {described(value)}")
        low, high = value.span()
        if isinstance(value, Beta):
            a, b = map(to_float, value.fields)
            # In floats, because this runs for every variant. An improper prior is refused when it is traced.
            mean, reach = (a / (a + b), REACH * sqrt(a * b / (a + b + 1)) / (a + b)) if a and b else (0, 1)
            low, high = max(low, mean - reach), min(high, mean + reach)
        if not high - low > 1e-9 * max(abs(low), abs(high), 1e-200):
            raise SolverError("this density is too narrow to plot")
        return cls(value, low, high)

    def traced(self, across: Axis) -> tuple[list[float], list[float]]:
        low, high = max(self.low, across.low), min(self.high, across.high)
        if low >= high:
            low, high = across.low, across.high
        # Other families can have narrow peaks anywhere.
        steps = SEGMENTS if isinstance(self.distribution, Beta | Gamma | Normal) else 3 * SEGMENTS
        step = (high - low) / steps
        left = [across.low, max(across.low, low - 6 * step)] if low > across.low else []
        right = [min(across.high, high + 6 * step), across.high] if high < across.high else []
        xs = [*left, *[low + k * step for k in range(steps)], high, *right]
        ys = self.distribution.curve(xs)
        if inf in ys:  # it turns sharply beside an unbounded end
            xs = sorted([*xs, *(x for share in (0.2, 0.5) for x in (low + share * step, high - share * step))])
            ys = self.distribution.curve(xs)
        return xs, ys


def _across(theta: str, humps: Sequence[_Hump], low: float, high: float) -> Axis:
    """A coin's bias gets all of [0, 1], unless the curves would be lost in it."""
    if humps[0].distribution.span() == (0, 1) and high - low > 0.3:
        return Axis(theta, 0, 1)
    return rounded_axis(theta, low, high)


def _figure(curves: Sequence[Curve], across: Axis) -> str:
    # An unbounded curve may run off the top, so that it does not flatten the others.
    top = max(sorted(curve.ys)[-7] if inf in curve.ys else max(curve.ys) for curve in curves)
    return curves_svg(curves, across, rounded_axis("density", 0, 1.04 * top or 1))


def _decimal(number: Scalar) -> str:
    return decimal_text(number, 3)


def _scaled_likelihood(data: Value) -> Distribution:
    """The likelihood with an area of 1, which is the posterior under a flat prior."""
    match data:
        case Tosses():
            return Beta(data.heads + 1, data.tails + 1)
        case Events() if data.exposure:
            return Gamma(data.total + 1, data.exposure)
        case Measurements() if data.n:
            return Normal(data.mean, data.variance / data.n)
        case _:
            raise SolverError("a plot needs some tosses, events or measurements as its data")


def _estimate(operation: str, subject: Value) -> Scalar | None:
    with suppress(SolverError):
        return OPERATIONS[operation](subject)
    return None


def _named(role: str, distribution: Distribution) -> str:
    short = isinstance(distribution, Beta | Gamma | Normal) and len(name := to_unicode(distribution)) <= 22 and name
    return f"{role}, {short}" if short else role


def plot(prior: Value, data: Value, *, theta: str = "θ") -> Picture:
    """Prior, likelihood and posterior, with whichever of the MLE and MAP exist. It shows answers."""
    after, seen = _Hump.of(OPERATIONS["update"](prior, data)), _Hump.of(_scaled_likelihood(data))
    improper = isinstance(prior, Beta | Gamma) and 0 in prior.fields
    before = [] if improper else [_Hump.of(prior)]
    low, high = min(after.low, seen.low), max(after.high, seen.high)
    for hump in before:  # a vague prior is cut short, or it would squeeze the rest into a spike
        low, high = min(low, max(hump.low, 2 * low - high)), max(high, min(hump.high, 2 * high - low))
    across = _across(theta, [after], low, high)
    layers = [
        (after, _named("posterior", after.distribution), "MAP", _estimate("mode", after.distribution)),
        (seen, "likelihood, scaled", "MLE", _estimate("mle", data)),
        *((hump, _named("prior", hump.distribution), "", None) for hump in before),
    ]
    curves: list[Curve] = []
    for hump, label, estimate, exact in layers:
        marker = None
        if exact is not None:
            marker = Marker(f"{estimate} at {_decimal(exact)}", x := to_float(exact), hump.distribution.density(x))
        curves.append(Curve(label, *hump.traced(across), marker))
    shown = "; ".join(f"the {curve.label}" for curve in reversed(curves))
    peaks = [
        f" The {curve.label.partition(',')[0]} has its peak, the {curve.marker.label.replace(' at', ', at')}."
        for curve in curves
        if curve.marker
    ]
    return Picture(_figure(curves, across), f"Curves against {theta}: {shown}.{''.join(peaks)}")


def densities(distributions: Value, labels: Value, *, theta: str = "θ") -> Picture:
    """Curves to be matched to their parameters. The words say what the eye can see, and no more."""
    if not (is_list(distributions) and is_list(labels) and 0 < len(distributions) == len(labels) <= len(PENS)):
        raise SolverError(f"densities needs a list of 1 to {len(PENS)} distributions, and a label for each")
    humps = [_Hump.of(distribution) for distribution in distributions]
    across = _across(theta, humps, min(hump.low for hump in humps), max(hump.high for hump in humps))
    names = [label if isinstance(label, str) else to_unicode(label) for label in labels]
    curves = [Curve(name, *hump.traced(across)) for name, hump in zip(names, humps, strict=True)]
    shapes = " ".join(f"{curve.label}: {_shape(curve)}." for curve in curves)
    return Picture(_figure(curves, across), f"Densities against {theta}. {shapes}")


def _shape(curve: Curve) -> str:
    xs, ys = curve.xs, curve.ys
    top, bottom = max(ys), min(ys)
    if top - bottom < 1e-9:
        return "flat"
    if min(ys[0], ys[-1]) > 1.01 * bottom and top in (ys[0], ys[-1]):
        return f"U-shaped, high at both ends and lowest near {decimal_text(xs[ys.index(bottom)], 1)}"
    if top in (ys[0], ys[-1]):
        height = "where it runs off the top" if top == inf else f"at a height of about {decimal_text(top, 2)}"
        return f"falls from the left end, {height}" if top == ys[0] else f"rises to the right end, {height}"
    peaks = [k for k in range(1, len(ys) - 1) if ys[k - 1] < ys[k] >= ys[k + 1] and ys[k] > top / 20]
    where = " and ".join(f"near {decimal_text(xs[k], 2)} at a height of about {decimal_text(ys[k], 2)}" for k in peaks)
    tall = [x for x, y in zip(xs, ys, strict=True) if y > top / 10]
    return f"peaks {where}, and lies mostly between {decimal_text(tall[0], 2)} and {decimal_text(tall[-1], 2)}"


def convergence(prior: Value, data: Value, *, theta: str = "θ") -> Picture:
    """The MAP estimate as the data are multiplied up with their proportions, and so their MLE, held fixed."""
    if not (isinstance(prior, Beta | Gamma | Normal) and isinstance(data, Tosses | Events | Measurements)):
        raise SolverError("convergence needs a Beta, Gamma or Normal prior, and its data")
    map_with, mle = _map_with_more(prior, data), to_float(data.mle())
    start, size = map_with(1), to_float(data.exposure if isinstance(data, Events) else data.size())
    gap = abs(start - mle) if abs(start - mle) > 1e-9 * abs(mle) else abs(mle) / 10 or 1
    decades = next((power for power in range(2, 6) if abs(map_with(10**power) - mle) < gap / 25), 6)
    times = [10 ** (decades * k / 24) for k in range(25)]
    xs, maps = [size * factor for factor in times], [map_with(factor) for factor in times]
    up = rounded_axis(f"estimate of {theta}", min(start, mle) - gap / 8, max(start, mle) + gap / 8)
    if not isinstance(prior, Normal):
        up = Axis(up.label, max(up.low, -gap / 30), min(up.high, 1 + gap / 30) if isinstance(prior, Beta) else up.high)
    now = prior.update(data).mode()
    amount = "exposure" if isinstance(data, Events) else "number of observations"
    curves = [
        Curve("MAP", xs, maps, Marker(f"MAP now, {_decimal(now)}", size, start)),
        Curve(f"MLE, {_decimal(data.mle())}", (xs[0], xs[-1]), (mle, mle)),
    ]
    across = Axis(f"{amount} (logarithmic scale)", xs[0] / 1.5, xs[-1], logarithmic=True)
    alt = (
        f"Estimates of {theta} as the {amount} grows from {size:,.10g} to {xs[-1]:,.10g} with the data in the same "
        f"proportions. The MLE stays at {_decimal(data.mle())}. The MAP estimate goes from {_decimal(now)} to "
        f"{_decimal(maps[-1])}."
    )
    return Picture(curves_svg(curves, across, up), alt)


def _map_with_more(prior: Beta | Gamma | Normal, data: Value) -> Callable[[float], float]:
    """The MAP estimate from any multiple of the data, whole or not."""
    if isinstance(prior, Normal) and isinstance(data, Measurements):
        return lambda k: to_float(prior.update(replace(data, variance=to_float(data.variance) / k)).mode())
    ends = [(to_float(a), to_float(b)) for a, b in zip(prior.fields, prior.update(data).fields, strict=True)]
    return lambda k: to_float(type(prior)(*(a + k * (b - a) for a, b in ends)).mode())
