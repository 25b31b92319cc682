"""Plain text, Unicode and LaTeX, cut into the same tokens.

A token's kind is `number`, `word` (Latin letters), `letter` (one Greek letter, spelled out), `string`, `newline`,
`command` (LaTeX with no meaning here), `end`, or else the sign itself in one spelling: `\\cdot` and `×` are both `*`.
"""

import re
import unicodedata
from typing import NamedTuple

from .letters import GREEK
from .tree import Unreadable


class Token(NamedTuple):
    kind: str
    text: str
    at: int
    spaced: bool  # white space stands before it


OPENING = {"(": ")", "[": "]", "{": "}"}
CLOSING = frozenset(OPENING.values())
NAMES = frozenset({"word", "letter"})

_SPELLINGS = {
    "*": r"× ✖ · ⋅ ∙ • ∗ ✕ ⨯ \cdot \times \ast \cdotp",
    "/": r"÷ ⁄ ∕ ⌟ ┘ ➗ \div \slash",
    "-": "− – ‐ ‑ ‒ — ➖",
    "^": "** ˆ",
    "=": r":= ≡ \equiv \coloneqq",
    "≈": r"≃ ≅ ≒ ≐ ~= =~ ~~ \approx \simeq \cong \doteq \approxeq \thickapprox",
    "~": r"∼ ˜ \sim \thicksim",
    "∝": r"\propto \varpropto",
    "<": r"\lt",
    ">": r"\gt",
    "<=": r"≤ ⩽ \le \leq \leqslant",
    ">=": r"≥ ⩾ \ge \geq \geqslant",
    "!=": r"≠ \ne \neq",
    "±": r"∓ +- +/- \pm \mp",
    "→": r"-> => --> ⇒ ⟹ ⟶ \to \rightarrow \Rightarrow \implies \longrightarrow \Longrightarrow",
    "|": r"∣ \mid \vert \lvert \rvert \|",
    "(": r"⟨ 〈 〖 \langle \lparen",
    ")": r"⟩ 〉 〗 \rangle \rparen",
    "[": r"【 \lbrack",
    "]": r"】 \rbrack",
    "{": r"\{ \lbrace",
    "}": r"\} \rbrace",
    "%": r"\%",
    "_": r"\_",
    "#": r"\#",
    ":": r"∶ \colon",
    "'": r"′ ’ \prime",
    ",": "、 ،",
    "…": r"... ⋯ \dots \ldots \cdots",
    "∈": r"\in",
    "∫": r"\int",
    "∂": r"\partial",
    "∞": r"\infty",
    "∑": r"\sum",
    "∏": r"\prod",
    "√": r"\sqrt \surd",
    "frac": r"\frac \dfrac \tfrac \cfrac \nicefrac \sfrac",
    "binom": r"\binom \dbinom \tbinom",
    "over": r"\over",
    "choose": r"\choose",
}
_MEANINGS = (
    {spelling: (sign, sign) for sign, spellings in _SPELLINGS.items() for spelling in spellings.split()}
    | {spelling: ("letter", name) for name, letter in GREEK.items() for spelling in (letter, f"\\{name}")}
    | {f"\\var{name}": ("letter", name) for name in ("theta", "phi", "epsilon", "Gamma")}
    | {f"\\{name}": ("word", name) for name in ("log", "ln", "exp", "Pr", "Beta", "max", "min", "arg")}
    | {"·": ("*", "·")}  # which may also be a decimal point
    | {"ß": ("letter", "beta"), "ɑ": ("letter", "alpha")}
    | dict.fromkeys("øØɵѲѳ", ("letter", "theta"))
)
# These change only how their argument looks, so they go, and so do its braces.
_FONTS = (
    "text(?:rm|bf|it|sf|tt|normal)?|math(?:rm|bf|it|sf|tt|cal|bb|scr)|operatorname\\*?|boldsymbol|bm|mbox|boxed|fbox"
    r"|underline|emph|ensuremath|num|textcolor\{\w+\}"
)
_SIZES = "left|right|middle|[bB]igg?[lrm]?|displaystyle|textstyle|limits|rm|bf|it|[lL]arge|small|checkmark|nonumber"
_LAYOUTS = (
    r"(?:begin|end)\{(?:equation|align|aligned|gather|gathered|split|eqnarray|math|displaymath)\*?\}|color\{\w+\}"
)
_UNSEEN = r"\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2062\u2066-\u2069\ufe0f\ufeff"
_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
_SMALL = frozenset(_RAISED + _LOWERED + "⁺⁻⁽⁾ⁿⁱᵃᵇʰᵏᵐˢᵗˣᵝᵅₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜₓ")


def _pattern(number: str, word: str) -> re.Pattern[str]:
    return re.compile(
        rf"""(?P<vulgar>(?:[0-9]++\ ?)?[¼-¾⅐-⅞]|[{_RAISED}]++[⁄/][{_LOWERED}]+)
        |(?P<number>{number})|(?P<word>{word})
        |(?P<newline>[\n\r\u2028\u2029]\s*|\\\\)
        |(?P<space>(?:[^\S\n\r\u2028\u2029]|&|\\[,;:\ ]|\\(?:q?quad|space|[et]hinspace|enspace)(?![A-Za-z])
            |\\hspace\{{[\w.]+\}})+)
        |(?P<matrix>\\(?:begin|end)\{{[pb]matrix\}})
        |(?P<font>\\(?:{_FONTS})\s*\{{)
        |(?P<silent>(?:[$`✓✔{_UNSEEN}]|\\[()\[\]!])+|\\(?:left|right)\.|\\(?:{_LAYOUTS})
            |\\(?:{_SIZES}|{_FONTS})(?![A-Za-z]))
        |(?P<string>"(?:[^"\\]|\\.)*+")
        |(?P<raised>[{_RAISED}⁺⁻⁽⁾ⁿⁱᵃᵇʰᵏᵐˢᵗˣᵝᵅ]+)|(?P<lowered>[{_LOWERED}ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜₓ]+)
        |(?P<sign>\\[A-Za-z]+|\\.|\*\*|[<>=!:~]=|=~|~~|--?>|=>|\+/?-|\.\.\.|.)""",
        re.VERBOSE | re.DOTALL,
    )


EXPONENT = r"(?:[eE][-+−–]?[0-9]+)?"
_AUTHORS = _pattern(rf"(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+){EXPONENT}", r"[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)*")
_STUDENTS = _pattern(rf"(?:[0-9]+(?:(?:\.|\{{[,.]\}})[0-9]+)*|\.[0-9]+){EXPONENT}", "[A-Za-z][A-Za-zÀ-ÖÙ-Ýà-öù-ÿ]*")


class _Folding(dict[int, str]):
    """Fullwidth and styled characters as their plain selves, one for one, so that places stay as typed."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        plain = unicodedata.normalize("NFKC", character)
        if character.isdecimal():
            plain = str(int(character))
        elif len(plain) != 1 or character in _SMALL or unicodedata.category(character) in ("No", "Lm"):
            return character
        return plain


# Other scripts' decimal points, a calculator's exponent, and letters that look like ours.
_FOLDING = _Folding(str.maketrans(dict(zip("。٫٪ᴇéêАΑВΒСЕГаехрс", "..%EeeAABBCEΓaexpc", strict=True))))


def folded(text: str) -> str:
    return text if text.isascii() else text.translate(_FOLDING)


def tokenize(text: str, *, author: bool = False, start: int = 0, limit: int | None = None) -> list[Token]:
    """The tokens of the text, with no `end`. For an author, a word may hold digits and lines do not matter."""
    tokens: list[Token] = []
    braces: list[bool] = []  # for each open brace, whether it is a font's
    spaced = False
    for count, found in enumerate((_AUTHORS if author else _STUDENTS).finditer(folded(text), start)):
        kind, typed, at = found.lastgroup or "", found.group(), found.start()
        if limit is not None and max(count, len(tokens)) > limit:
            raise Unreadable("This is too long to mark. Type only the result.", at)
        if kind == "sign":
            if typed == "{":
                braces.append(False)
            elif typed == "}" and braces and braces.pop():
                continue
            kind, typed = _MEANINGS.get(typed) or ("command" if typed[0] == "\\" else typed, typed)
        elif kind == "space" or (kind == "newline" and author):
            spaced = True
            continue
        elif kind == "font":
            braces.append(True)
            continue
        elif kind == "matrix":
            kind = typed = "(" if "begin" in typed else ")"
        elif kind == "silent":
            continue
        elif kind in ("vulgar", "raised", "lowered"):
            tokens += _spelled_out(kind, typed, at, spaced, limit)
            spaced = False
            continue
        tokens.append(Token(kind, typed, at, spaced))
        spaced = False
    if any(braces):
        raise Unreadable("A brace is never closed. Add }.", len(text))
    return tokens


def _spelled_out(kind: str, typed: str, at: int, spaced: bool, limit: int | None) -> list[Token]:
    """`²` as `^{2}`, `₁` as `_{1}` and `1½` as `(1+1/2)`."""
    if kind == "vulgar":
        small = typed.lstrip("0123456789 ")
        whole = typed.removesuffix(small)
        plain = f"({whole}{'+' * bool(whole)}{unicodedata.normalize('NFKC', small)})"
    else:
        plain = f"{'^' if kind == 'raised' else '_'}{{{unicodedata.normalize('NFKC', typed)}}}"
    inner = tokenize(plain, limit=limit)
    return [Token(token.kind, token.text, at, spaced and not index) for index, token in enumerate(inner)]


def spaced_out(tokens: list[Token]) -> str:
    """The tokens as a line to match, one word for each. A line break is `;`."""
    return " ".join("".join(token.text.split()) or ";" for token in tokens)


def closing_index(tokens: list[Token], start: int) -> int:
    """Where the bracket opened at `start` closes, or the number of tokens if it never does."""
    depth = 0
    for index in range(start, len(tokens)):
        kind = tokens[index].kind
        depth += (kind in OPENING) - (kind in CLOSING)
        if not depth:
            return index
    return len(tokens)


def split(tokens: list[Token], kinds: frozenset[str]) -> tuple[list[list[Token]], list[Token]]:
    """The runs of tokens between the given signs outside all brackets, and those signs."""
    runs: list[list[Token]] = []
    signs: list[Token] = []
    depth = start = 0
    for index, token in enumerate(tokens):
        kind = token.kind
        if kind in OPENING:
            depth += 1
        elif kind in CLOSING:
            depth -= 1
        elif not depth and kind in kinds:
            runs.append(tokens[start:index])
            signs.append(token)
            start = index + 1
    runs.append(tokens[start:])
    return runs, signs
