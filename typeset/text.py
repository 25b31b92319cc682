"""Markdown to readable Unicode text, for a terminal."""

import re
from collections.abc import Iterable, Sequence
from textwrap import indent
from unicodedata import combining, east_asian_width, normalize
from xml.etree.ElementTree import Element

from .markdown import Writer, with_pictures, write
from .mathml import ACCENTS, INVISIBLE, LARGE_OPERATORS, UNDERLINE, mathml_tree

_RAISED = dict(
    zip("0123456789+−=()abcdefghijklmnoprstuvwxyz′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ′", strict=True)
)
_LOWERED = dict(zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))
_ACCENTS = ACCENTS | {UNDERLINE: "\u0305", "⏞": "", "⏟": ""}
_SPACED = frozenset("=≠≈∝∼≡<>≤≥+−±×·⋅÷∣∈→←↔⇒⇔⟶⟹∪∩")
_FACTOR = re.compile(r"[\w.′!\u0300-\u036f⁺⁻₊₋]*(?:\(\))?[\w!⁺⁻]*")
_BRACKETED = re.compile(r"\([^()]*\)")
_SMALL = "".join([*_RAISED.values(), *_LOWERED.values()])
_ONE_THING = re.compile(
    rf"(?:[0-9.]+|[^\W\d][\u0300-\u036f]?(?:_[^\W{_SMALL}]+)?(?:\(\))?|(?:[A-Z][a-z]{{2,}}|log|exp|ln)?\(\))[{_SMALL}]*!?"
)
# Marks, until the text around them is known: a displayed formula's ends, and the end of a script such as _H.
_DISPLAYED = re.compile(" *\2(.*?)\3 *", re.DOTALL)
_AFTER_SCRIPT = re.compile(rf"\x05(?=[^\W{_SMALL}])")


def to_text(text: str) -> str:
    """Paragraphs are not wrapped. A picture is its alternative text."""
    written = with_pictures(write(text, _Text()), lambda _, alternative: f"[Picture: {alternative}]")
    lines = _DISPLAYED.sub(lambda formula: f"\2{indent(formula[1], ' ' * 4)}\2", written)
    return re.sub("(\n*)\2+(\n*)", lambda end: end[1] + end[2] or "\n", lines).strip("\n")


def maths_to_text(latex: str) -> str:
    """One formula, given without its dollar signs."""
    return _tidy(_row(mathml_tree(latex, True)))


class _Text(Writer):
    def __init__(self) -> None:
        self.around = dict.fromkeys(("em", "strong", "paragraph", "heading", "blockquote"), ("", ""))
        self.around |= {"hardbreak": ("\n", ""), "hr": ("─" * 20, "")}

    def text(self, text: str) -> str:
        return text

    def maths(self, latex: str, display: bool) -> str:
        written = maths_to_text(latex)
        return f"\2{written}\3" if display else written

    def code(self, text: str, block: bool) -> str:
        return text

    def link(self, inner: str, address: str) -> str:
        return inner if inner == address else f"{inner} ({address})"

    def listing(self, items: Sequence[str], start: int | None) -> str:
        marks = ["• " if start is None else f"{start + index}. " for index in range(len(items))]
        return "\n".join(m + item.replace("\n", "\n" + " " * len(m)) for m, item in zip(marks, items, strict=True))

    def table(self, rows: Sequence[Sequence[str]], aligns: Sequence[str]) -> str:
        head, *body = _columns(rows, aligns, "  ")
        return "\n".join("  " + line for line in (head, "─" * max(map(_width, (head, *body))), *body))


def _width(text: str) -> int:
    return sum(0 if combining(character) else 1 + (east_asian_width(character) in "WF") for character in text)


def _columns(rows: Sequence[Sequence[str]], aligns: Sequence[str], gap: str) -> list[str]:
    widths = [max(_width(row[index]) for row in rows if index < len(row)) for index in range(len(aligns))]

    def padded(cell: str, width: int, align: str) -> str:
        spare = width - _width(cell)
        before = {"left": 0, "right": spare}.get(align, spare // 2)
        return " " * before + cell + " " * (spare - before)

    return [gap.join(map(padded, row, widths, aligns, strict=False)).rstrip() for row in rows]


def _tidy(text: str) -> str:
    """Spaces are single, except those that line up a table, which are kept as no-break spaces until now."""
    text = _AFTER_SCRIPT.sub(" ", text).replace("\5", "")
    lines = (
        re.sub(r"(?<=[(\[]) | (?=[)\],]|\.$)", "", re.sub(" +", " ", line).strip(" ")) for line in text.split("\n")
    )
    return "\n".join(lines).replace("\xa0", " ")


def _row(elements: Iterable[Element]) -> str:
    siblings = [element for element in elements if element.tag != "mspace" or element.attrib]
    pieces = [_written(element) for element in siblings]
    for index, element in enumerate(siblings):
        # a/b beside another factor could be read two ways.
        before, after = "".join(pieces[:index]).rstrip()[-1:], "".join(pieces[index + 1 :]).lstrip()[:1]
        if _is_fraction(element) and (
            before.isalnum() or before in (")", "/") or after.isalnum() or (after in "(/!" and after)
        ):
            pieces[index] = f"({pieces[index]})"
    return "".join(pieces)


def _is_fraction(element: Element) -> bool:
    if element.tag in ("mrow", "mstyle", "mpadded") and len(element) == 1:
        return _is_fraction(element[0])
    return element.tag == "mfrac" and element.get("linethickness") != "0"


def _written(element: Element) -> str:
    text = "".join(element.itertext())
    match element.tag, list(element):
        case "mi" | "mn" | "mtext", _:
            return normalize("NFKC", text) if text > "\U0001d400" else text.replace("\xa0", " ")
        case "mo", _ if text in INVISIBLE:
            return " " * (element.get("lspace", "0") != "0")
        case "mo", _ if text in _SPACED and (element.get("lspace"), element.get("rspace")) != ("0", "0"):
            return f" {text.replace('∣', '|')} "
        case "mo", _:
            return text + " " * (text in ",;:" and element.get("rspace") != "0")
        case "mspace", _:
            return {"1em": "\xa0" * 2, "2em": "\xa0" * 4}.get(
                element.get("width", ""), " " * ("width" in element.attrib)
            )
        case "mphantom", _:
            return ""
        case "mrow", [_, stack, _] if stack.get("linethickness") == "0":
            return f"C({_tidy(_written(stack[0]))}, {_tidy(_written(stack[1]))})"
        case "mfrac", [top, bottom]:
            return f"{_factor(top)}/{_factor(bottom, alone=True)}"
        case "msqrt", _:
            return "√" + _bracketed(_tidy(_row(element)), alone=True)
        case "mroot", [base, index]:
            return f"{_script(index, _RAISED, '^')}√{_factor(base, alone=True)}"
        case "mover" | "munder", [base, mark] if mark.text in _ACCENTS:
            return _written(base) + _ACCENTS[mark.text]
        case "msub" | "munder", [base, below]:
            return _base(base) + _script(below, _LOWERED, "_") + " " * _is_large(base)
        case "msup" | "mover", [base, above]:
            return _base(base) + _script(above, _RAISED, "^")
        case "msubsup" | "munderover", [base, below, above]:
            return _base(base) + _script(below, _LOWERED, "_") + _script(above, _RAISED, "^") + " " * _is_large(base)
        case "mtable", rows:
            return _table(element, rows)
        case _, inner:
            return _row(inner)


def _is_large(element: Element) -> bool:
    return element.text in LARGE_OPERATORS


def _base(element: Element) -> str:
    return _written(element).rstrip() if element.tag in ("mo", "mtext", "mi") else _factor(element, alone=True)


def _factor(element: Element, *, alone: bool = False) -> str:
    return _bracketed(_tidy(_written(element)), alone=alone)


def _bracketed(text: str, *, alone: bool) -> str:
    """In brackets, unless it reads as one thing. With `alone`, as under a stroke, not even a product does."""
    outline = text
    while (shorter := _BRACKETED.sub("\0", outline)) != outline:
        outline = shorter
    outline = outline.replace("\0", "()")
    return text if (_ONE_THING if alone else _FACTOR).fullmatch(outline) else f"({text})"


def _script(element: Element, small: dict[str, str], sign: str) -> str:
    text = _tidy(_written(element))
    if all(character in small for character in text.replace(" ", "")):
        return "".join(small.get(character, "") for character in text)
    return f"{sign}{text}\5" if text.isalnum() and (sign == "_" or len(text) == 1) else f"{sign}({text})"


def _table(table: Element, rows: list[Element]) -> str:
    cells = [[_tidy(_row(cell)) for cell in row] for row in rows]
    if table.get("displaystyle") != "true":
        return " " + "; ".join(" ".join(row) for row in cells)
    widest = max(rows, key=len, default=table)
    aligns = ["right" if "text-align: right" in cell.get("style", "") else "left" for cell in widest]
    return "\n".join(_columns(cells, aligns, " ")).replace(" ", "\xa0")
