"""What plots and diagrams share: the SVG templates, and the room that a label takes."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING
from unicodedata import east_asian_width

from .. import templates

if TYPE_CHECKING:
    from jinja2 import Environment

FONT_SIZE = 14


@cache
def _figures() -> Environment:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    return Environment(
        loader=PackageLoader(templates.__name__, "figures"),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def drawn(template: str, *, width: float, height: float, **shapes: object) -> str:
    """A whole SVG document. It has no ids or style sheet, so that many can stand in one web page."""
    figure = _figures().get_template(f"{template}.svg")
    return figure.render(shapes, width=round(width), height=round(height), font_size=FONT_SIZE)


def text_width(text: str) -> float:
    """Enough room for this text in any serif font, since we cannot know which one the reader has."""
    if text.isascii():
        return FONT_SIZE * (0.52 * len(text) + 0.22 * sum(map(str.isupper, text)))
    return FONT_SIZE * sum(1 if east_asian_width(letter) == "W" else 0.6 for letter in text)
