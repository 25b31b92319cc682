"""Maths for Typst, written from its MathML.

Going through MathML means that PDF accepts just the formulas that HTML does, and that nothing an author types reaches
Typst as code.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from xml.etree.ElementTree import Element

from .escaping import typst_string
from .mathml import ACCENTS, INVISIBLE, UNDERLINE, is_fenced, mathml_tree, space_width

_TOKENS = ("mi", "mn", "mo")
_OVER, _UNDER = {UNDERLINE: "overline", "⏞": "overbrace"}, {UNDERLINE: "underline", "⏟": "underbrace"}
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_LENGTH = re.compile(r"-?[0-9.]+(?:em|pt)")
_DIGIT = re.compile(r"[1-9](?![0-9a-f]*\}|[0-9.]*em\);)")
_PIECE = re.compile(r'"(?:[^"\\]|\\.)*"|#h\(.*?;|\\u\{\w+\}|\\.|[a-z]+\(|[tb]: |\S')
# In em, with the space that a sign takes on each side.
_WIDTHS = {
    piece: width
    for width, pieces in (
        (0.0, ("t: ", "b: ")),
        (0.3, (" ", ".", r"\.", r"\!")),
        (0.45, (r"\,", r"\(", r"\)")),
        (0.5, "0123456789"),
        (0.6, "abcdeghijklnopqrstuvxyzθ"),
        (0.85, (*"ABCDEFGLOPQRSTZ", r"\u{22c5}")),
        (1.35, (r"\+", r"\=", r"\u{2212}", r"\u{2248}")),
    )
    for piece in pieces
}


def typst_maths(latex: str, display: bool) -> str:
    """What goes between Typst's dollar signs."""
    return _row(mathml_tree(latex, display)) or '""'


def widest(formula: str) -> float:
    """A generous estimate, in em, of the width of what `typst_maths` wrote."""
    return _widest(_DIGIT.sub("0", formula))


@lru_cache(maxsize=4096)
def _widest(formula: str) -> float:
    calls: list[tuple[str, list[float]]] = [("", [0.0])]  # each open call, with its arguments' widths
    for piece in _PIECE.findall(formula):
        name, widths = calls[-1]
        if piece == ",":
            widths.append(0.0 if name in ("frac(", "attach(") else 1.0)
        elif piece == ")":
            calls.pop()
            calls[-1][1][-1] += 0.3 + (max(widths) if name == "frac(" else sum(widths))
        elif piece[-1] == "(" and piece[0] != "\\":
            calls.append((piece, [0.0]))
        else:
            widths[-1] += _width(piece)
    return sum(calls[0][1])


def _width(piece: str) -> float:
    if piece.startswith("#h("):
        return max(float(piece[3:-4]), 0)
    if piece.startswith('"'):
        return sum(_WIDTHS.get(character, 1.1) for character in piece[1:-1])
    return _WIDTHS.get(piece, 2.2 if piece.startswith("\\") else 1.1)


def _joined(pieces: Iterable[str]) -> str:
    # Typst shows a space that is typed beside a word or a bar, so type one only where two names would run together.
    joined = ""
    for piece in pieces:
        joined += " " + piece if joined[-1:].isalnum() and piece[:1].isalnum() else piece
    return joined


def _row(elements: Iterable[Element]) -> str:
    return _joined(map(_written, elements))


def _argument(element: Element) -> str:
    return _written(element) or '""'


def _written(element: Element) -> str:
    written = _bare(element)
    if written and element.tag != "mtable" and (style := element.get("displaystyle")):
        return f"{'display' if style == 'true' else 'inline'}({written})"
    return written


def _bare(element: Element) -> str:
    text = element.text or ""
    match element.tag, list(element):
        case "mn", _:
            return text if _NUMBER.fullmatch(text) else typst_string(text)
        case "mi", _ if len(text) == 1:
            return f"upright({_symbol(text)})" if element.get("mathvariant") == "normal" else _symbol(text)
        case "mi" | "mtext", inner:
            words = typst_string("".join(element.itertext()).replace("\xa0", " "))
            return {"b": f"bold({words})", "i": f"italic({words})"}.get(inner[0].tag, words) if inner else words
        case "mo", _:
            return _operator(element, text)
        case "mspace", _:
            return f"#h({width}em);" if (width := space_width(element)) else ""
        case "mfrac", [top, bottom] if element.get("linethickness") == "0":
            return f"vec(delim: #none, {_argument(top)}, {_argument(bottom)})"
        case "mfrac", [top, bottom]:
            return f"frac({_argument(top)}, {_argument(bottom)})"
        case "msqrt", inner:
            return f"sqrt({_row(inner) or typst_string('')})"
        case "mroot", [base, index]:
            return f"root({_argument(index)}, {_argument(base)})"
        case "mover" | "munder", [label, strut] if strut.tag == "mspace":  # only widens a labelled arrow
            return _written(label)
        case "mover", [base, mark] if mark.text in ACCENTS:
            return f'accent({_argument(base)}, "{ACCENTS[mark.text]}")'
        case "mover", [base, mark] if mark.text in _OVER:
            return f"{_OVER[mark.text]}({_argument(base)})"
        case "munder", [base, mark] if mark.text in _UNDER:
            return f"{_UNDER[mark.text]}({_argument(base)})"
        case "msup", [base, mark] if base.tag in _TOKENS and mark.text in ("′", "″", "‴"):
            return _argument(base) + "'" * ("′″‴".index(mark.text) + 1)
        case "msub" | "munder", [base, below]:
            return _scripted(element, base, b=below)
        case "msup" | "mover", [base, above]:
            return _scripted(element, base, t=above)
        case "msubsup" | "munderover", [base, below, above]:
            return _scripted(element, base, b=below, t=above)
        case "mmultiscripts", [base, *after, divider, below, above] if divider.tag == "mprescripts":
            return _scripted(element, base, bl=below, tl=above, **dict(zip(("b", "t"), after, strict=False)))
        case "mtable", rows:
            return _table(element, rows)
        case "mphantom", inner:
            return f"#hide(${_row(inner)}$);"
        case "menclose", inner if element.get("notation") == "box":
            return f"#box(stroke: 0.5pt, inset: (x: 3pt), outset: (y: 4pt), ${_row(inner)}$);"
        case "menclose", inner:
            return f"cancel({_row(inner) or typst_string('')})"
        case "mrow", [opening, stack, closing] if stack.get("linethickness") == "0" and is_fenced(opening, closing):
            return f"binom({_argument(stack[0])}, {_argument(stack[1])})"
        case "mrow", [opening, *_, closing] if is_fenced(opening, closing):
            return f"lr({_row(element) or typst_string('')})"
        case _, inner:
            return _row(inner)


def _symbol(character: str) -> str:
    if character.isspace():
        return '" "'
    return character if character.isalpha() else f"\\u{{{ord(character):x}}}" if character > "~" else "\\" + character


def _operator(element: Element, text: str) -> str:
    if text in INVISIBLE:
        return "#h(0.17em);" if element.get("lspace", "0") != "0" else ""
    if len(text) > 1 and text.isalpha():
        return f"op({typst_string(text)})"
    written = _joined(character if character.isdigit() else _symbol(character) for character in text)
    if size := _LENGTH.fullmatch(element.get("minsize", "")):
        return f"lr({written}, size: #{size[0]})"
    return f'class("normal", {written})' if text == "," and element.get("rspace") == "0" else written


def _scripted(element: Element, base: Element, **scripts: Element) -> str:
    written = _argument(base)
    if element.tag in ("munder", "mover", "munderover") and base.tag != "mo":
        written = f"limits({written}, inline: #false)"
    return f"attach({written}, {', '.join(f'{corner}: {_argument(script)}' for corner, script in scripts.items())})"


def _table(table: Element, rows: list[Element]) -> str:
    if not any(len(row) for row in rows):
        return ""
    if table.get("displaystyle") == "true":
        return " \\ ".join(map(_aligned_line, rows))
    styles = [[cell.get("style", "") for cell in row] for row in rows]
    across = "".join(f"{index}," for index, row in enumerate(styles) if row and "border-top" in row[0])
    down = "".join(f"{index}," for index, style in enumerate(styles[0], 1) if "border-right" in style)
    align = "left" if all("text-align: left" in style for style in styles[0]) else "center"
    cells = "; ".join(", ".join(map(_argument, row)) or '""' for row in rows)
    rules = f"augment: #(hline: ({across}), vline: ({down}))"
    return f"mat(delim: #none, align: #{align}, column-gap: #1em, row-gap: #0.4em, {rules}, {cells})"


def _aligned_line(row: Element) -> str:
    # A numbered environment has a wide cell at each end, and the line's tag in the last.
    margins = [cell for cell in row if "width: 50%" in cell.get("style", "")]
    line = " & ".join(_row(cell) for cell in row if cell not in margins)
    return f"{line} && quad {tag}" if (tag := _row(margins)) else line
