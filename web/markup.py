"""Wording and readings as HTML."""

import re
from collections.abc import Mapping
from html import escape

from markupsafe import Markup

from ..exercise.variant import Variant
from ..grader.answers import Reading
from ..grader.derivation.echo import echoed
from ..grader.derivation.marking import MOST_CHARACTERS
from ..grader.derivation.setting import setting_of
from ..notation.statements import MAX_LINES
from ..typeset import TypesetError
from ..typeset.html import data_address, to_html
from ..typeset.markdown import NO_FIGURES
from ..typeset.mathml import to_mathml

_IMAGE = re.compile(r'<img src="([^"]*)" alt="([^"]*)"/>')
_SIZE = re.compile(r'width="(\d+)" height="(\d+)"')
_LEGEND = re.compile(r'data-legend="(\d+) (\d+)"')


def wording_html(text: str, figures: Mapping[str, str] = NO_FIGURES, inline: bool = False) -> Markup:
    html = to_html(text, figures, inline=inline, source=lambda name, _: name)
    return Markup(_IMAGE.sub(lambda image: _picture(figures[image[1]], image[2]), html))


def picture_html(svg: str, alternative: str) -> Markup:
    return Markup(_picture(svg, escape(alternative)))


def _picture(svg: str, alternative: str) -> str:
    """With its legend at the side, a plot would be too small to read on a phone."""
    narrow = _with_legend_below(svg)
    source = f'<source media="(max-width: 36rem)" srcset="{_address(narrow)}"/>' if narrow else ""
    return f'<picture>{source}<img src="{_address(svg)}" alt="{alternative}"/></picture>'


def _with_legend_below(svg: str) -> str:
    """Two windows on the one drawing, one above the other. Empty for a picture that has no legend."""
    if not ((size := _SIZE.search(svg)) and (legend := _LEGEND.search(svg))):
        return ""
    (width, height), (start, depth) = map(int, size.groups()), map(int, legend.groups())
    axes, key = start - 3, width - start + 3
    across, down = max(axes, key), height + depth
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="0 0 {across} {down}">'
        f'<rect width="{across}" height="{down}" fill="#fff"/>'
        f'<svg width="{axes}" height="{height}"><g id="plot">{svg}</g></svg>'
        f'<svg x="{min(44, across - key)}" y="{height - 6}" width="{key}" height="{depth}">'
        f'<use href="#plot" x="-{axes}"/></svg></svg>'
    )


def _address(svg: str) -> str:
    return data_address(svg.encode(), "image/svg+xml")


def reading_html(reading: Reading) -> Markup:
    return _maths(reading.latex, reading.text)


def line_html(variant: Variant, part: str, line: str) -> Markup:
    """One line of a derivation."""
    stretches = echoed(line, setting_of(variant, part).dialect.lexicon)
    return Markup(" ").join(_maths(text, text) if is_latex else text for text, is_latex in stretches)


def working_html(variant: Variant, part: str, text: str) -> Markup:
    """A derivation's lines, numbered as their marks will be."""
    lines = [(number, line) for number, line in enumerate(text[:MOST_CHARACTERS].splitlines(), 1) if line.strip()]
    item = Markup('<li><b>{}</b><div class="line">{}</div></li>')
    items = (item.format(number, line_html(variant, part, line)) for number, line in lines[:MAX_LINES])
    return Markup('<ol class="lines">{}</ol>').format(Markup().join(items))


def _maths(latex: str, otherwise: str) -> Markup:
    try:
        return Markup(to_mathml(rf"\displaystyle {latex}"))
    except TypesetError:  # a student can nest a formula deeper than the typesetter will follow
        return Markup("<code>{}</code>").format(otherwise)
