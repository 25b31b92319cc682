"""Our Markdown as a file that other programs read alike: maths between dollars, no HTML, pictures in files."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from .escaping import escape_markdown
from .markdown import Writer, figure, replace_maths, with_pictures, write
from .mathml import to_mathml
from .shapes import by_shape

_BLANK_LINES = re.compile(r" *\n\n[\n ]*(?=\$\$)|(?<=\$\$)\n\n[\n ]*")


class _CommonMark(Writer):
    def __init__(self) -> None:
        self.around = {
            "em": ("*", "*"),
            "strong": ("**", "**"),
            "paragraph": ("", ""),
            "heading": ("**", "**"),
            "blockquote": ("> ", ""),
            "hardbreak": ("\\\n", ""),
            "hr": ("***", ""),
        }

    def text(self, text: str) -> str:
        return " " * text.startswith(" ") + escape_markdown(text) + " " * (text.endswith(" ") and not text.isspace())

    def maths(self, latex: str, display: bool) -> str:
        to_mathml(latex, display)
        # A reader that knows no maths must not find a tag or a picture in a formula.
        safe = re.sub(r"<(?=\S)|\](?=[(:])", r"\g<0> ", " ".join(latex.split()))
        return f"\n\n$${safe}$$\n\n" if display else f"${safe}$"

    def code(self, text: str, block: bool) -> str:
        ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + (3 if block else 1))
        gap = "\n" if block else " " * ("`" in text)
        return f"{ticks}{gap}{text}{gap}{ticks}"

    def link(self, inner: str, address: str) -> str:
        return f"{inner} (<{address}>)"

    def listing(self, items: Sequence[str], start: int | None) -> str:
        marks = ["- " if start is None else f"{start + index}. " for index in range(len(items))]
        indented = (_tidy(item).replace("\n", "\n" + " " * len(mark)) for mark, item in zip(marks, items, strict=True))
        return "\n".join(map(str.__add__, marks, indented, strict=True))

    def table(self, rows: Sequence[Sequence[str]], aligns: Sequence[str]) -> str:
        rule = [{"left": ":--", "center": ":-:", "right": "--:"}[align] for align in aligns]
        return "\n".join(f"| {' | '.join(map(_cell, row))} |" for row in (rows[0], rule, *rows[1:]))


def _cell(written: str) -> str:
    """Other readers end a cell at any bar, even one in a formula."""
    barless = replace_maths(written, lambda formula: formula.source.replace(r"\|", r"\Vert{}").replace("|", r"\vert{}"))
    return " ".join(barless.split())


def _tidy(written: str) -> str:
    return _BLANK_LINES.sub("\n\n", written).strip()


_converted = by_shape(partial(write, writer=_CommonMark()))


def to_commonmark(text: str, figures: Mapping[str, str], source: Callable[[str, str], str]) -> str:
    """`source(name, svg)` gives the file that holds a picture."""

    def picture(name: str, alternative: str) -> str:
        return f"![{escape_markdown(alternative)}]({source(name, figure(figures, name))})"

    return with_pictures(_tidy(_converted(text)), picture)
