"""Markdown to Typst markup. It calls on templates/papers/wording.typ, which `to_pdf` imports into every document."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache

from .escaping import curled, escape_typst, typst_string
from .markdown import NO_FIGURES, Writer, figure, with_pictures, write
from .shapes import by_shape
from .typst_maths import typst_maths, widest

# A formula stands between these marks until its numbers are in, since they decide whether it may be too wide.
_FORMULA = re.compile("\2(.*?)\3")
_SURELY_FITS, _SURELY_FITS_DISPLAYED = 30, 34  # em
_CURVES = '<g data-curves=""'
_PHRASE = re.compile(r'#"(?:[^" ]+ ){3}')
_LONG_NUMBER = re.compile(r"[0-9]{60,}")


class _Typst(Writer):
    def __init__(self) -> None:
        self.around = {
            "em": ("#emph[", "];"),
            "strong": ("#strong[", "];"),
            "paragraph": ("", ""),
            "heading": ("#block(sticky: true, strong[", "]);"),
            "blockquote": ("#quote(block: true)[", "];"),
            "hardbreak": ("#linebreak();", ""),
            "hr": ("#line(length: 100%, stroke: 0.4pt);", ""),
        }

    def text(self, text: str) -> str:
        return escape_typst(curled(text))

    def kept_with_next(self, paragraph: str) -> str:
        return f"#block(width: 100%, sticky: true, spacing: 0.9em)[{paragraph}];"

    def maths(self, latex: str, display: bool) -> str:
        return f"\2{' ' * display}{typst_maths(latex, display)}{' ' * display}\3"

    def code(self, text: str, block: bool) -> str:
        lines = ' + "\\n" + '.join(map(typst_string, text.split("\n")))
        return f"#raw({lines}, block: {str(block).lower()});"

    def link(self, inner: str, address: str) -> str:
        return f"#link({typst_string(address)})[{inner}];"

    def listing(self, items: Sequence[str], start: int | None) -> str:
        inner = "spacing: 1em, " + ", ".join(f"[{item}]" for item in items)
        return f"#list({inner});" if start is None else f"#enum(start: {start}, {inner});"

    def table(self, rows: Sequence[Sequence[str]], aligns: Sequence[str]) -> str:
        cells = ", ".join(f"[{cell}]" for row in rows for cell in row)
        options = "wraps: true, " * bool(_PHRASE.search(cells)) + "tall: true, " * ("frac(" in cells)
        return f"#data-table(({', '.join(aligns)},), {options}{cells});"


@cache
def _converter(inline: bool) -> Callable[[str], str]:
    # Typst would keep the space that follows a displayed formula, as an indent.
    marked = by_shape(lambda text: write(text, _Typst(), inline=inline).replace(' \3#" ', ' \3#"'))

    @lru_cache(maxsize=4096)
    def converted(text: str) -> str:
        return _FORMULA.sub(_formula, marked(text))

    return converted


def _formula(marked: re.Match[str]) -> str:
    """Measuring a formula takes as long as setting it, so only one that might overrun the line is measured."""
    formula = marked[1]
    displayed = formula.startswith(" ")
    room = _SURELY_FITS_DISPLAYED if displayed else _SURELY_FITS
    if len(formula) <= room or widest(formula) <= room:
        return f"${formula}$"
    formula = _LONG_NUMBER.sub(lambda number: f'#long-number("{number[0]}");', formula)
    return f"#{'fitted' if displayed else 'fitted-inline'}(${formula}$);"


def _layers(svg: str) -> tuple[str, str]:
    """A plot's curves, and the code for its axes. Text in SVG is slow, and Typst reads axes that recur only once."""
    axes, mark, curves = svg.partition(_CURVES)
    if not mark:
        return svg, "none"
    return axes[: axes.index(">") + 1] + mark + curves, typst_string(axes + "</svg>")


def to_typst(text: str, figures: Mapping[str, str] = NO_FIGURES, *, inline: bool = False) -> str:
    """Markup, to stand on its own or between square brackets."""

    def picture(name: str, alternative: str) -> str:
        svg, behind = _layers(figure(figures, name))
        return f"#picture({typst_string(svg)}, {typst_string(alternative)}, behind: {behind});"

    return with_pictures(_converter(inline)(text), picture)
