"""Markdown to the paragraphs of a Word document, in the styles of templates/papers/word/styles.xml."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from html import escape

from .markdown import Writer, figure, with_pictures, write
from .shapes import by_shape
from .word_maths import word_maths

# The style is chosen by whoever places the wording.
_STYLE = "\4"
_OPEN = f'<w:p><w:pPr><w:pStyle w:val="{_STYLE}"/></w:pPr>'
_CENTRED = _OPEN.replace("</w:pPr>", '<w:jc w:val="center"/></w:pPr>')
_DISPLAYED = re.compile("(<m:oMathPara>.*?</m:oMathPara>)")
_LONE_PICTURE = re.compile("\0[^\0]*\0")


def run(text: str, look: str = "") -> str:
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{escape(text, quote=False)}</w:t></w:r>'


def _paragraphs(inner: str) -> str:
    """Word wants a displayed formula in a paragraph of its own."""
    if inner.startswith(("<w:p>", "<w:tbl>")):
        return inner
    pieces = [piece for piece in _DISPLAYED.split(inner) if piece not in ("", run(" "))] or [""]
    return "".join(f"{_CENTRED if _LONE_PICTURE.fullmatch(piece) else _OPEN}{piece}</w:p>" for piece in pieces)


def _led(paragraphs: str, lead: str, tail: str = "") -> str:
    """With runs put at the start and the end of the first paragraph."""
    first = paragraphs.partition("</w:p>")[0]
    if not first.startswith(_OPEN) or "<m:oMathPara>" in first:
        paragraphs = f"{_OPEN}</w:p>{paragraphs}"
    return paragraphs.replace("</w:pPr>", "</w:pPr>" + lead, 1).replace("</w:p>", tail + "</w:p>", 1)


class _Word(Writer):
    between_blocks = ""

    def __init__(self) -> None:
        self.around = {"blockquote": ("", ""), "hardbreak": ("<w:r><w:br/></w:r>", ""), "hr": (_OPEN, "</w:p>")}

    def wrapped(self, kind: str, inner: str) -> str:
        if look := {"em": "<w:i/>", "strong": "<w:b/>", "heading": "<w:b/>"}.get(kind):
            inner = inner.replace("<w:rPr>", "<w:rPr>" + look)
        if kind in ("paragraph", "heading"):
            return _paragraphs(inner)
        return inner if look else super().wrapped(kind, inner)

    def text(self, text: str) -> str:
        return run(text)

    def maths(self, latex: str, display: bool) -> str:
        return f"<m:oMathPara>{word_maths(latex, True)}</m:oMathPara>" if display else word_maths(latex, False)

    def code(self, text: str, block: bool) -> str:
        runs = [run(line, '<w:rFonts w:ascii="Consolas" w:hAnsi="Consolas"/>') for line in text.split("\n")]
        return "".join(map(_paragraphs, runs)) if block else "".join(runs)

    def link(self, inner: str, address: str) -> str:
        return inner + run(f" ({address})")

    def listing(self, items: Sequence[str], start: int | None) -> str:
        marks = ("•\u2002" if start is None else f"{start + index}.\u2002" for index in range(len(items)))
        return "".join(_led(_paragraphs(item), run(mark)) for mark, item in zip(marks, items, strict=True))

    def table(self, rows: Sequence[Sequence[str]], aligns: Sequence[str]) -> str:
        def line(row: Sequence[str], settings: str) -> str:
            cells = (
                f'<w:tc><w:p><w:pPr><w:pStyle w:val="Cell"/><w:jc w:val="{align}"/></w:pPr>{cell}</w:p></w:tc>'
                for cell, align in zip(row, aligns, strict=True)
            )
            return f"<w:tr><w:trPr><w:cantSplit/>{settings}</w:trPr>{''.join(cells)}</w:tr>"

        look = (
            '<w:tblStyle w:val="Data"/><w:tblW w:w="0" w:type="auto"/><w:jc w:val="center"/><w:tblLook w:val="0020"/>'
        )
        grid = f'<w:gridCol w:w="{min(1500, 9000 // len(aligns))}"/>' * len(aligns)
        lines = line(rows[0], "<w:tblHeader/>") + "".join(line(row, "") for row in rows[1:])
        # Two tables with no paragraph between them would merge.
        after = '<w:p><w:pPr><w:pStyle w:val="Gap"/><w:keepNext/></w:pPr></w:p>'
        return f"<w:tbl><w:tblPr>{look}</w:tblPr><w:tblGrid>{grid}</w:tblGrid>{lines}</w:tbl>{after}"


_converted = by_shape(partial(write, writer=_Word()))


def to_word(
    text: str,
    figures: Mapping[str, str],
    drawing: Callable[[str, str], str],
    style: str,
    lead: str = "",
    tail: str = "",
) -> str:
    """Paragraphs in a style. `drawing(svg, alternative text)` gives a picture's run.

    `lead` hangs in the margin before the first paragraph, and `tail` stands at the right of it.
    """
    paragraphs = _converted(text)
    if lead or tail:
        tab = "<w:r><w:tab/></w:r>"
        ending = tab + run(tail, '<w:rStyle w:val="Faint"/>') if tail else ""
        paragraphs = _led(paragraphs, run(lead, "<w:b/>") + tab, ending).replace(_STYLE, f"{style}Lead", 1)
    paragraphs = paragraphs.replace(_STYLE, style)
    return with_pictures(paragraphs, lambda name, alternative: drawing(figure(figures, name), alternative))
