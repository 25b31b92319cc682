"""Wording and readings as HTML."""

import re
from collections.abc import Mapping
from html import escape

from markupsafe import Markup

from ..grader.answers import Reading
from ..typeset import TypesetError
from ..typeset.html import data_address, to_html
from ..typeset.markdown import NO_FIGURES
from ..typeset.mathml import to_mathml
from ..typeset.plots import with_legend_below

_IMAGE = re.compile(r'<img src="([^"]*)" alt="([^"]*)"/>')


def wording_html(text: str, figures: Mapping[str, str] = NO_FIGURES, inline: bool = False) -> Markup:
    html = to_html(text, figures, inline=inline, source=lambda name, _: name)
    return Markup(_IMAGE.sub(lambda image: _picture(figures[image[1]], image[2]), html))


def picture_html(svg: str, alternative: str) -> Markup:
    return Markup(_picture(svg, escape(alternative)))


def _picture(svg: str, alternative: str) -> str:
    """With its legend at the side, a plot would be too small to read on a phone."""
    narrow = with_legend_below(svg)
    source = f'<source media="(max-width: 36rem)" srcset="{_address(narrow)}"/>' if narrow != svg else ""
    return f'<picture>{source}<img src="{_address(svg)}" alt="{alternative}"/></picture>'


def _address(svg: str) -> str:
    return data_address(svg.encode(), "image/svg+xml")


def reading_html(reading: Reading) -> Markup:
    try:
        return Markup(to_mathml(rf"\displaystyle {reading.latex}"))
    except TypesetError:  # a student can nest a formula deeper than the typesetter will follow
        return Markup("<code>{}</code>").format(reading.text)
