"""Maths as Word's own equations (OMML), written from its MathML."""

from collections.abc import Sequence
from html import escape
from xml.etree.ElementTree import Element

from .mathml import (
    ACCENTS,
    CLOSING,
    INVISIBLE,
    LARGE_OPERATORS,
    OPENING,
    UNDERLINE,
    is_fenced,
    mathml_tree,
    space_width,
)

_TERM_ENDS = frozenset("=≈∝<>≤≥+−,")
_SCRIPTS = {
    "msub": ("sSub", "sub"),
    "msup": ("sSup", "sup"),
    "msubsup": ("sSubSup", "sub", "sup"),
    "munder": ("limLow", "lim"),
    "mover": ("limUpp", "lim"),
    "munderover": ("sSubSup", "sub", "sup"),
}
_NOTHING = "<m:r><m:rPr><m:nor/></m:rPr><m:t>\u200b</m:t></m:r>"  # an empty slot would show as a dotted box


def word_maths(latex: str, display: bool) -> str:
    return _tag("oMath", _row(list(mathml_tree(latex, display))))


def _tag(name: str, inner: str, /, **settings: str) -> str:
    chosen = "".join(f'<m:{key} m:val="{escape(value)}"/>' for key, value in settings.items())
    return f"<m:{name}>{f'<m:{name}Pr>{chosen}</m:{name}Pr>' if chosen else ''}{inner}</m:{name}>"


def _slot(name: str, *elements: Element) -> str:
    return _tag(name, _row(elements) or _NOTHING)


def _run(text: str, style: str = "") -> str:
    shown = "".join(character for character in text if character not in INVISIBLE)
    chosen = f"<m:rPr>{style}</m:rPr>" if style else ""
    return f'<m:r>{chosen}<m:t xml:space="preserve">{escape(shown)}</m:t></m:r>' if shown else ""


def _paired(elements: Sequence[Element]) -> list[Element]:
    """With each pair of brackets as one group, so that the power in (1-x)^2 belongs to more than the last bracket."""
    row: list[Element] = []
    openings: list[int] = []
    for element in elements:
        end = element[0] if element.tag in _SCRIPTS else element
        if element.tag == "mo" and element.text in OPENING:
            openings.append(len(row))
        elif end.tag == "mo" and end.text in CLOSING and openings:
            start = openings.pop()
            group = _element("mrow", _fence(row[start]), *row[start + 1 :], _fence(end))
            row[start:] = [group if end is element else _element(element.tag, group, *element[1:])]
            continue
        row.append(element)
    return row


def _element(tag: str, *children: Element) -> Element:
    made = Element(tag)
    made.extend(children)
    return made


def _fence(bracket: Element) -> Element:
    stretchy = Element("mo")
    stretchy.text = bracket.text
    return stretchy


def _row(elements: Sequence[Element]) -> str:
    """Word keeps what is summed or integrated inside the sign, so a large operator takes the rest of its term."""
    elements = _paired(elements)
    for index, element in enumerate(elements):
        sign = element[0] if element.tag in _SCRIPTS else element
        if sign.text in LARGE_OPERATORS:
            rest = elements[index + 1 :]
            end = next((at for at, each in enumerate(rest) if at and each.text in _TERM_ENDS), len(rest))
            return "".join(map(_written, elements[:index])) + _large(element, sign, rest[:end]) + _row(rest[end:])
    return "".join(map(_written, elements))


def _large(element: Element, sign: Element, term: Sequence[Element]) -> str:
    below = element[1:2] if element.tag not in ("msup", "mover") else []
    above = element[1 + len(below) :]
    inner = _tag("sub", _row(below)) + _tag("sup", _row(above)) + _slot("e", *term)
    place = "subSup" if element.tag.startswith("ms") else "undOvr"
    return _tag(
        "nary", inner, chr=sign.text or "", limLoc=place, subHide=str(int(not below)), supHide=str(int(not above))
    )


def _written(element: Element) -> str:
    text = "".join(element.itertext())
    match element.tag, list(element):
        case "mi", _ if len(text) == 1 and element.get("mathvariant") != "normal":
            return _run(text)
        case "mo", _ if text in INVISIBLE:
            return _run("\u2009" * (element.get("lspace", "0") != "0"))
        case "mi" | "mo", _ if len(text) > 1 or text in {"|", *OPENING, *CLOSING}:
            # As maths, LibreOffice would slant a word, read | as "or", and refuse a lone bracket.
            return _run(text, "<m:nor/>")
        case "mi" | "mn" | "mo", _:
            return _run(text, '<m:sty m:val="p"/>')
        case "mtext", _:
            return _run(text, "<m:nor/>")
        case "mspace", _:
            width = space_width(element)
            return _run("\u2003" * int(width) or "\u2009" * (width > 0))
        case "mfrac", [top, bottom]:
            kind = "noBar" if element.get("linethickness") == "0" else "bar"
            return _tag("f", _slot("num", top) + _slot("den", bottom), type=kind)
        case "msqrt", inner:
            return _tag("rad", "<m:deg/>" + _slot("e", *inner), degHide="1")
        case "mroot", [base, index]:
            return _tag("rad", _slot("deg", index) + _slot("e", base))
        case "mover" | "munder", [base, mark] if mark.text == UNDERLINE:
            return _tag("bar", _slot("e", base), pos="top" if element.tag == "mover" else "bot")
        case "mover" | "munder", [base, mark] if mark.text in ("⏞", "⏟"):
            return _tag("groupChr", _slot("e", base), chr=mark.text, pos="top" if element.tag == "mover" else "bot")
        case "mover", [base, mark] if mark.text in ACCENTS:
            return _tag("acc", _slot("e", base), chr=ACCENTS[mark.text])
        case tag, [base, *scripts] if tag in _SCRIPTS:
            name, *slots = _SCRIPTS[tag]
            return _tag(name, _slot("e", base) + "".join(map(_slot, slots, scripts, strict=False)))
        case "mmultiscripts", [base, divider, below, above] if divider.tag == "mprescripts":
            return _tag("sPre", _slot("sub", below) + _slot("sup", above) + _slot("e", base))
        case "mtable", rows if any(len(row) for row in rows):
            return _matrix(rows)
        case "mphantom", inner:
            return _tag("phant", _slot("e", *inner), show="0")
        case "menclose", inner if element.get("notation") == "box":
            return _tag("borderBox", _slot("e", *inner))
        case "menclose", inner:
            hidden = dict.fromkeys(("hideTop", "hideBot", "hideLeft", "hideRight", "strikeBLTR"), "1")
            return _tag("borderBox", _slot("e", *inner), **hidden)
        case "mrow", [opening, *inner, closing] if is_fenced(opening, closing):
            ends = ["" if end.text in INVISIBLE else end.text or "" for end in (opening, closing)]
            return _tag("d", _slot("e", *inner), begChr=ends[0], endChr=ends[1])
        case _, inner:
            return _row(inner)


def _matrix(rows: list[Element]) -> str:
    widest = max(rows, key=len)
    sides = [
        next((side for side in ("left", "right") if f"align: {side}" in cell.get("style", "")), "center")
        for cell in widest
    ]
    columns = "".join(_tag("mc", "", count="1", mcJc=side) for side in sides)
    lines = ("".join(_cell(row[index : index + 1]) for index in range(len(widest))) for row in rows)
    return _tag("m", _tag("mPr", _tag("mcs", columns)) + "".join(_tag("mr", line) for line in lines))


def _cell(cell: list[Element]) -> str:
    # A line of an aligned formula starts with its sign, which needs something before it.
    return _tag("e", _NOTHING + _row(cell))
