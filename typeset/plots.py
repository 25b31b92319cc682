"""Curves on a pair of axes, as SVG. They differ in dashes as well as colour, so that they survive a grey printer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle
from math import ceil, floor, log10
from typing import NamedTuple

from .svg import drawn, fragment, text_width

LEFT, RIGHT, TOP, BOTTOM = 50, 380, 12, 182
LEGEND, LEGEND_ROW = RIGHT + 18, 22
# Curves are drawn this much larger and scaled down: whole numbers print faster and shorter than decimals.
FINE = 10


class Pen(NamedTuple):
    colour: str
    dashes: str  # in FINE units


PENS = (
    Pen("#0b4f8a", "none"),
    Pen("#b34700", "80 45"),
    Pen("#444", "18 36"),
    Pen("#0a7550", "110 36 18 36"),
    Pen("#8c3a86", "40 30"),
    Pen("#8a6d00", "110 36 18 36 18 36"),
)


@dataclass(frozen=True, slots=True)
class Marker:
    """A point of note on a curve. It has its own line in the legend, so that close markers never clash."""

    label: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Curve:
    label: str
    xs: Sequence[float]
    ys: Sequence[float]
    marker: Marker | None = None


@dataclass(frozen=True, slots=True)
class Axis:
    """What lies outside its range is cut off."""

    label: str
    low: float
    high: float
    logarithmic: bool = False

    def places(self, values: Sequence[float], start: float, end: float) -> list[float]:
        low, high = self.low, self.high
        if self.logarithmic:
            low, high, values = log10(low), log10(high), [log10(value) for value in values]
        scale = (end - start) / (high - low)
        return [start if value < low else end if value > high else start + (value - low) * scale for value in values]

    def ticks(self) -> list[float]:
        if self.logarithmic:
            powers = range(floor(log10(self.low)), ceil(log10(self.high)) + 1)
            firsts = (1, 2, 5) if self.high < 200 * self.low else (1,)
            return [
                tick for power in powers for first in firsts if self.low <= (tick := first * 10**power) <= self.high
            ]
        step = round_step(self.high - self.low)
        return [k * step for k in range(ceil(self.low / step - 1e-9), floor(self.high / step + 1e-9) + 1)]


def round_step(length: float) -> float:
    """The step of 1, 2 or 5 times a power of ten that cuts this length into at most six."""
    power = 10.0 ** floor(log10(length / 6))
    return next(step for step in (power, 2 * power, 5 * power, 10 * power) if length <= 6 * step)


def rounded_axis(label: str, low: float, high: float) -> Axis:
    """An axis that holds this range and ends on ticks."""
    step = round_step(high - low)
    return Axis(label, floor(low / step + 1e-9) * step, ceil(high / step - 1e-9) * step)


def curves_svg(curves: Sequence[Curve], across: Axis, up: Axis) -> str:
    """The first curve is solid and drawn on top."""
    lines = [(_path(curve, across, up), curve.label, pen) for curve, pen in zip(curves, cycle(PENS))]
    markers = [
        (round(across.places([m.x], LEFT, RIGHT)[0], 1), round(up.places([m.y], BOTTOM, TOP)[0], 1), m.label, pen)
        for curve, pen in zip(curves, cycle(PENS))
        if (m := curve.marker)
    ]
    labels = [entry[-2] for entry in (*lines, *markers)]
    return drawn(
        "plot",
        width=LEGEND + 42 + text_width(max(labels, key=len)),
        height=max(BOTTOM + 44, TOP + LEGEND_ROW * (len(labels) + 1)),
        frame=(TOP, BOTTOM, LEGEND, LEGEND_ROW, FINE),
        axes=_axes(across, up),
        lines=lines,
        markers=markers,
    )


@lru_cache(maxsize=256)
def _axes(across: Axis, up: Axis) -> str:
    """Most plots in a build share their axes."""
    return fragment(
        "axes",
        frame=(LEFT, RIGHT, TOP, BOTTOM),
        across=across.label,
        up=up.label,
        across_ticks=_ticks(across, LEFT, RIGHT),
        up_ticks=_ticks(up, BOTTOM, TOP),
    )


def _path(curve: Curve, across: Axis, up: Axis) -> str:
    xs = across.places(curve.xs, LEFT * FINE, RIGHT * FINE)
    ys = up.places(curve.ys, BOTTOM * FINE, TOP * FINE)
    # Where a curve runs off the top, leave a gap: a line along the edge would look like a plateau.
    top = TOP * FINE
    shown = [k for k in range(len(ys)) if max(ys[max(k - 1, 0) : k + 2]) > top] if top in ys else range(len(ys))
    return " ".join([f"{int(xs[k])},{int(ys[k])}" for k in shown])


def _ticks(axis: Axis, start: int, end: int) -> tuple[tuple[float, str], ...]:
    ticks = axis.ticks()
    places = axis.places(ticks, start, end)
    return tuple((round(at, 1), f"{tick:,.10g}".replace("-", "−")) for at, tick in zip(places, ticks, strict=True))
