"""What plots and diagrams share: their frame, and the room that a label takes."""

from unicodedata import east_asian_width

FONT_SIZE = 14


def drawn(template: str, *, width: float, height: float, **shapes: object) -> str:
    """A whole SVG document. It has no ids or style sheet, so that many can stand in one web page."""
    return fragment(template, width=round(width), height=round(height), font_size=FONT_SIZE, **shapes)


def fragment(template: str, **shapes: object) -> str:
    from .layouts import render

    return render(f"figures/{template}.svg", **shapes)


def text_width(text: str) -> float:
    """Enough room for this text in any serif font, since we cannot know which one the reader has."""
    if text.isascii():
        return FONT_SIZE * (0.52 * len(text) + 0.22 * sum(map(str.isupper, text)))
    return FONT_SIZE * sum(1 if east_asian_width(letter) == "W" else 0.6 for letter in text)
