"""The page of sliders: a Beta prior, some tosses, and what the solver makes of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from re import fullmatch
from typing import NamedTuple

from ..exercise.letters import relettered
from ..exercise.pictures import Picture, plot
from ..grader.answers.amounts import approximated
from ..notation import to_latex, to_text
from ..solver import OPERATIONS, Beta, DecimalNumber, SolverError, Tosses, Value
from ..solver.scalars import to_float
from ..typeset.text import maths_to_text
from .markup import picture_html, wording_html
from .replies import Refusal, Reply, json_reply, page
from .settings import Settings, offer_of


class Slider(NamedTuple):
    name: str
    letter: str
    label: str
    low: float
    high: int
    step: float
    start: int


SLIDERS = (
    Slider("a", "a", "For heads", 0.5, 30, 0.5, 4),
    Slider("b", "b", "For tails", 0.5, 30, 0.5, 6),
    Slider("heads", "h", "Heads", 0, 100, 1, 9),
    Slider("tails", "t", "Tails", 0, 100, 1, 3),
)


@dataclass(frozen=True, slots=True)
class Explored:
    values: Mapping[str, Fraction]
    prior: Beta
    posterior: Value
    estimates: Mapping[str, Value | None]
    picture: Picture


def explored(query: Mapping[str, str], theta: str = "θ") -> Explored:
    values = {slider.name: _setting(slider, query.get(slider.name, str(slider.start))) for slider in SLIDERS}
    prior, data = Beta(values["a"], values["b"]), Tosses(values["heads"], values["tails"])
    posterior = OPERATIONS["update"](prior, data)
    estimates = {"mle": _if_any("mle", data), "map": _if_any("mode", posterior), "mean": _if_any("mean", posterior)}
    return Explored(values, prior, posterior, estimates, plot(prior, data, theta=theta))


def _setting(slider: Slider, text: str) -> Fraction:
    if fullmatch(r"[0-9]{1,3}(\.[0-9])?", text):
        value = DecimalNumber(text)
        if slider.low <= value <= slider.high and value % Fraction(slider.step) == 0:
            return Fraction(value) if value.denominator == 1 else value
    trouble = f"'{slider.name}' is not a number from {slider.low} to {slider.high} in steps of {slider.step}."
    raise Refusal(400, trouble, "Use the sliders, or mend the address.")


def _if_any(operation: str, subject: Value) -> Value | None:
    try:
        return OPERATIONS[operation](subject)
    except SolverError:
        return None


def explore_page(settings: Settings, query: Mapping[str, str]) -> Reply:
    letters = dict(offer_of(settings).everything.letters)

    def maths(latex: str) -> str:
        return wording_html(f"${relettered(latex, letters)}$", inline=True)

    def number(value: Value | None) -> str:
        return "" if value is None else maths(rf"\displaystyle {approximated(value, 3)}")

    found = explored(query, maths_to_text(relettered(r"\theta", letters)))
    return page(
        settings,
        "explore",
        root="./",
        sliders=SLIDERS,
        values={name: to_text(value) for name, value in found.values.items()},
        picture=picture_html(found.picture.svg, found.picture.alt),
        prior=maths(to_latex(found.prior)),
        posterior=maths(to_latex(found.posterior)),
        estimates={name: number(value) for name, value in found.estimates.items()},
        maths=maths,
    )


def explore_record(_: Settings, query: Mapping[str, str]) -> Reply:
    found = explored(query)
    estimates = {
        name: None if value is None else {"exact": to_text(value), "decimal": to_float(value)}
        for name, value in found.estimates.items()
    }
    picture = {"svg": found.picture.svg, "alt": found.picture.alt}
    return json_reply(
        {"prior": to_text(found.prior), "posterior": to_text(found.posterior), **estimates, "plot": picture}
    )
