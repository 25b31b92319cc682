"""Markdown to HTML that is also well-formed XML."""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from html import escape
from importlib.resources import files

from .. import templates
from .markdown import NO_FIGURES, Writer, figure, with_pictures, write
from .mathml import to_mathml
from .shapes import by_shape


class _Html(Writer):
    between_blocks = "\n"

    def __init__(self, mathjax: bool) -> None:
        self.mathjax = mathjax
        self.around = {
            "em": ("<em>", "</em>"),
            "strong": ("<strong>", "</strong>"),
            "paragraph": ("<p>", "</p>"),
            "heading": ("<p><strong>", "</strong></p>"),  # the page around the wording owns the outline
            "blockquote": ("<blockquote>", "</blockquote>"),
            "hardbreak": ("<br/>", ""),
            "hr": ("<hr/>", ""),
        }

    def text(self, text: str) -> str:
        return escape(text, quote=False)

    def maths(self, latex: str, display: bool) -> str:
        mathml = to_mathml(latex, display)  # which also refuses bad maths on MathJax's behalf
        if not self.mathjax:
            return mathml
        # An LMS's editor may take even an escaped < for the start of a tag.
        safe = escape(" ".join(latex.split()).replace("<", r"\lt ").replace(">", r"\gt "), quote=False)
        return rf"\[{safe}\]" if display else rf"\({safe}\)"

    def code(self, text: str, block: bool) -> str:
        return f"<pre>{escape(text)}</pre>" if block else f"<code>{escape(text)}</code>"

    def link(self, inner: str, address: str) -> str:
        return f'<a href="{escape(address)}">{inner}</a>'

    def listing(self, items: Sequence[str], start: int | None) -> str:
        inner = "".join(f"<li>{item}</li>" for item in items)
        if start is None:
            return f"<ul>{inner}</ul>"
        return f"<ol>{inner}</ol>" if start == 1 else f'<ol start="{start}">{inner}</ol>'

    def table(self, rows: Sequence[Sequence[str]], aligns: Sequence[str]) -> str:
        classes = [f' class="{align}"' * (align != "center") for align in aligns]
        head = "".join(
            f'<th scope="col"{kind}>{cell}</th>' if cell else "<td></td>"
            for cell, kind in zip(rows[0], classes, strict=True)
        )
        body = "".join(
            "<tr>" + "".join(f"<td{kind}>{cell}</td>" for cell, kind in zip(row, classes, strict=True)) + "</tr>"
            for row in rows[1:]
        )
        return f'<table class="data"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'


@cache
def _converter(mathjax: bool, inline: bool) -> Callable[[str], str]:
    return by_shape(partial(write, writer=_Html(mathjax), inline=inline))


def data_address(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def to_html(
    text: str,
    figures: Mapping[str, str] = NO_FIGURES,
    *,
    inline: bool = False,
    mathjax: bool = False,
    source: Callable[[str, str], str] | None = None,
) -> str:
    r"""HTML with maths as MathML or, with `mathjax`, between \( \) and \[ \].

    Pictures are embedded, unless `source(name, svg)` gives their addresses. With `inline`, a lone paragraph has no <p>.
    """

    def picture(name: str, alternative: str) -> str:
        svg = figure(figures, name)
        address = escape(source(name, svg)) if source else data_address(svg.encode(), "image/svg+xml")
        return f'<img src="{address}" alt="{escape(alternative)}"/>'

    return with_pictures(_converter(mathjax, inline)(text), picture)


def check_wording(text: str, figures: Mapping[str, str] = NO_FIGURES) -> None:
    """Raise TypesetError if the text holds bad maths or an unknown picture, which no format could then write."""
    to_html(text, figures, source=lambda name, _: name)


@cache
def stylesheet() -> str:
    """The CSS that wording needs in a self-contained page, with the maths font inside it."""
    folder = files(templates)
    font = data_address((folder / "fonts" / "maths.woff2").read_bytes(), "font/woff2")
    face = f'@font-face {{ font-family: "Betabank Maths"; src: url({font}) format("woff2"); }}\n'
    return face + (folder / "papers" / "wording.css").read_text(encoding="utf-8")
