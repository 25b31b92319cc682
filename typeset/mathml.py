"""LaTeX maths to MathML. Every format's maths passes through here, so all accept the same formulas."""

import re
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING

from .errors import TypesetError

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from math_core import LatexToMathML

# A definition could pass off \input as a harmless macro here, and TeX would then obey it. ^^5c spells a backslash.
MOST_COMMANDS = 1_500
MOST_DEPTH = 40
_DEFINITION = re.compile(r"\\(?:(?:re)?newcommand|providecommand|[egx]?def|let|Declare[A-Za-z]*)(?![A-Za-z])|\^\^")
_COMMENT = re.compile(r"(?<!\\)(?:\\\\)*%")

# What the writers of other formats need to know of the MathML.
INVISIBLE = frozenset("\u2061\u2062\u2063\u2064")
LARGE_OPERATORS = frozenset("∑∏∫∬∮⋃⋂")
UNDERLINE = "\u0332"  # also the line over a group
_COMBINING = "\u0302\u0304\u0303\u20d7\u0307\u0308\u030c\u0306\u0301\u0300"
ACCENTS = dict(zip("ˆ¯˜\u20d7˙¨ˇ˘´`" + _COMBINING, _COMBINING * 2, strict=True))  # each to its combining form
OPENING, CLOSING = frozenset("([{⟨⌊⌈"), frozenset(")]}⟩⌋⌉")
_FENCES = OPENING | CLOSING | INVISIBLE | {"|", "‖"}
_BREAKS_BEFORE = frozenset("=≈∝+−×⋅")


@cache
def _converter() -> LatexToMathML:
    from math_core import LatexToMathML

    return LatexToMathML(fancy_error=False, allow_unreliable_rendering=True)


def to_mathml(latex: str, display: bool = False) -> str:
    """One formula, given without its dollar signs, as a well-formed `<math>` element."""
    mathml = _in_terms(mathml_tree(latex, display)) if display else _mathml(latex, display)
    return mathml.replace("<math", '<math xmlns="http://www.w3.org/1998/Math/MathML"', 1)


def _in_terms(math: Element) -> str:
    """Chromium cannot break a formula, but our style sheet can wrap one whose terms are rows of their own."""
    from xml.etree.ElementTree import Element, tostring

    terms, depth = [Element("mrow")], 0
    for piece in math:
        if piece.text in _BREAKS_BEFORE and piece.tag == "mo" and piece.get("lspace") != "0" and depth <= 0:
            piece.set("form", "infix")
            terms.append(Element("mrow"))
        terms[-1].append(piece)
        sign = (piece[0] if piece.tag in ("msub", "msup", "msubsup") else piece).text
        depth += (sign in OPENING) - (sign in CLOSING)
    if len(terms) > 1:
        math[:] = terms
        math.set("class", "terms")
    return tostring(math, encoding="unicode", short_empty_elements=False)


def mathml_tree(latex: str, display: bool) -> Element:
    from xml.etree.ElementTree import fromstring

    return fromstring(_mathml(latex, display))


def is_fenced(opening: Element, closing: Element) -> bool:
    r"""Whether these are the two ends of a \left ... \right."""
    return all(
        end.tag == "mo" and end.text in _FENCES and not {"stretchy", "minsize"} & end.attrib.keys()
        for end in (opening, closing)
    )


def space_width(space: Element) -> float:
    """The width of an <mspace> in ems, within reason."""
    length = re.search(r"(-?[0-9.]+)(em|pt)", space.get("width") or space.get("style") or "")
    return round(min(float(length[1]) / (10 if length[2] == "pt" else 1), 20), 2) if length else 0


def _mathml(latex: str, display: bool) -> str:
    from math_core import LatexError

    if found := _DEFINITION.search(latex):
        raise _fault(latex, f"{found[0]} is not allowed in maths", "write the formula out in full")
    if _COMMENT.search(latex):
        raise _fault(latex, "a bare % would hide the rest of the formula", r"write \%")
    # The converter recurses in Rust, where too deep a formula ends the process; our writers recurse in Python.
    if latex.count("\\") > MOST_COMMANDS or _is_deep(latex, r"(?<!\\)(?:(\{)|\})"):
        raise _fault(latex, "this formula is too long or nests too deep", "split it into several")
    try:
        mathml = _converter().convert_with_local_state(latex, displaystyle=display)
    except LatexError as error:
        fix = r"mend the LaTeX; for a dollar sign that is not maths, write \$"
        raise _fault(latex, str(error).partition(": ")[2].rstrip("."), fix) from None
    if _is_deep(mathml, r"(<\w[^>]*(?<!/)>)|</"):
        raise _fault(latex, "this formula nests too deep", "split it into several")
    return mathml.replace("&ApplyFunction;", "\u2061")  # XML does not know the name


def _is_deep(text: str, brackets: str) -> bool:
    """The pattern finds every bracket, and captures those that open."""
    if len(text) < 8 * MOST_DEPTH:  # too short to do harm
        return False
    steps = (1 if opening else -1 for opening in re.findall(brackets, text))
    return max(accumulate(steps, lambda depth, step: max(depth + step, 0)), default=0) > MOST_DEPTH


def _fault(latex: str, trouble: str, fix: str) -> TypesetError:
    formula = " ".join(latex.split())
    return TypesetError(f"${formula if len(formula) <= 80 else formula[:77] + '...'}$", trouble, fix)
