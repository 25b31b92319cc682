"""The many ways to type a derivation's signs and layout, put into one before the line is cut into tokens."""

import re
from collections.abc import Callable

from ...notation.tokens import folded

# Parts one formula from the next on a line: the end of `$…$`, or LaTeX's `\\`.
BREAK = "¶"
_BRACED = r"\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\})*+\}"
_LIMIT = r"([^\s,()\[\]]{1,12})"
_ESTIMATE = r"(?:\\theta|θ|theta|[fFpq])"
_BEFORE_MATHS = r"(?=\s[¶\s]{0,9}+(?:[^A-Za-z]|[b-z](?![A-Za-z])|theta|alpha|beta|ln|log))"

_RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    # Markdown, comments and numbering
    (r"(?<!\S)\*\*(?=\w)([^*]{1,80}[^*\s])\*\*(?![\w(])", r"\1"),
    (r"\b[Ii]\.e\.|\b[Ee]\.g\.", "ie"),
    (r"\s(?:--+|//|<-+|←|\\leftarrow)\s*(?=[A-Za-z]{2}|\\text)", " ; "),
    (r"(?<=[\w)}]) \. (?=[\w(\\])|(?<=[\w)}])\.(?=[(θΓ∫])", "*"),
    (r"(?i)\bbeta(?: \w+)?,? with (?:\w+ )?param\w+:? "
     r"(?=[^(]|.* and )(.{1,80}?)(?: and|,) (.{1,80}?)(?=[.,;]\s|\.?\s*$)",
     lambda found: f"Beta({found[1]}, {found[2]})".replace("$", "")),
    (r"(?i)\bint(?:egra(?:l|te))?\((.{1,200}?),\s*(?:(\()|)(\w+)\s*[,=]\s*0\s*(?:,|\.\.)\s*(\w+|∞)(?(2)\))\)",
     r"∫_{0}^{ \4 } (\1) d\3"),
    (r"(?i)^\s*(?:(?:step|line)\s*\d+\s*[:.)]?|\(?(?:\d{1,2}|[ivx]{1,4})[.):]\s(?!\s*[-+*/^]))", " "),
    (r"^\s*(?:\(?[a-h]\)|[•>#]+)\s", " "),
    (r"^\s*[-*]\s(?=\s*(?:[$=∝~]|[PpE][(\[]|[A-Za-z]{3,}\b(?<!log)(?<!theta)(?<!alpha)(?<!beta)))", " "),
    (r"^\s*'(?=\s*=)", " "),  # a spreadsheet's guard against a formula
    # LaTeX's layout
    (r"\\(?:begin|end)\s*\{\w+\*?\}(?:\{[lcr\d ]+\})?|\\\\(?:\[\w+\])?|\$+|\\[\[\]()]|`+", f" {BREAK} "),
    (rf"\\(?:tag\*?|label|eqref|ref|[hv]space|color|textcolor)\s*{_BRACED}|\\(?:nonumber|notag|nolimits)\b", " "),
    (rf"\\(?:underset|overset|stackrel)\s*{_BRACED}\s*({_BRACED})", lambda found: f" {found[1][1:-1]} "),
    (rf"\\(?:under|over)brace\s*({_BRACED})(?:\s*[_^]\s*(?:\\\w+)?{_BRACED})?", r"\1"),
    (r"\+-", "+ -"),
    (r"\\mathop\b", r"\\mathrm"),
    # Limits, estimates and other signs
    (r"(?<!\w)lim(?:it)?\s*(?:as\s+|_?\()?(\w{1,5})\s*(?:→|-+>)\s*(\w+|∞)\)?(?:\s+of\b)?", r"lim_{\1→\2} "),
    (r"\\(?:wide)?hat(?![a-z])\s*", " "),
    (rf"({_ESTIMATE})(?:[\u0302\u0303]|[-_ ]?hat(?![a-z])|\^\{{?\*\}}?|\*(?=\s*=)|\^(?=\s*=))", r"\1"),
    (r"[\u20d7]|\\vec\b", ""),
    (r"\\?arg(?:\s|\\[,;!])*\\?max(?:\s*_\s*(?:\{[^{}]*\}|\\?[A-Za-z]+|\w))?|(?<=argmax\})_(?:\{[^{}]*\}|\\?\w+)",
     lambda found: " " if found[0][0] == "_" else "argmax"),
    (r"argmax(?=\w)", "argmax "),
    (r"\\lim(?![a-z])", "lim"),
    (r"\\ell(?![a-z])", "l"),
    (r"∂|\\partial(?![a-z])\s*", " d"),
    (r"[∴∵⇔⟺↔∎□■✓]|<=+>|<->|=+>|\\(?:therefore|because|iff|[lL]\w*rightarrow|(?:black)?square|qed)\b", " → "),
    (r"(?<![\w\\])(?:inf(?:inity|ty)?|oo)(?![A-Za-z])|(?<=\^)(?:inf(?:inity|ty)?|oo)(?![A-Za-z])", "∞"),
    # Integrals, sums and products
    (r"(?<![\w\\])(?:[Ii]nt(?:egral)?(?=\s*[_(\[]|\s+(?:from\s|0\s))|(?<=[=*/] )int(?:egral)?\b(?: of\b)?)", "∫"),
    (r"\\int(?![a-z])(?:\\limits)?", "∫"),
    (r"(?<![\w\\])sum(?=[_(]|\s+[a-z]_)|Σ", "∑"),
    (r"(?<![\w\\])prod(?:uct(?=[_(]))?(?![a-z])|Π", "∏"),
    (rf"([∫\]|])\s*(?:evaluated\s+)?(?:from\s+|between\s+)?{_LIMIT}\s+(?:to|and(?<=0 and))\s+{_LIMIT}(?:\s+of\b)?",
     r"\1_{\2}^{\3} "),
    (rf"([∫\]])\s*_?[(\[]\s*(?:from\s+)?(0)\s*(?:,|\.\.|to|→|->)\s*{_LIMIT}\s*[)\]]", r"\1_{\2}^{\3} "),
    (r"([∫\]])\s*0\s*(?:\^|\.\.|→|->)\s*(1|∞)", r"\1_{0}^{\2} "),
    (r"∫(?!\s*[_^₀])([^=∫]*?\bd\s?\\?\w+)\s+from\s+0\s+to\s+(1|∞)", r"∫_{0}^{\2} \1"),
    # Phrases
    (r"(?i)\blog[- ]?(likelihood|posterior|prior)\b", r"log \1"),
    (rf"(\blog (?:likelihood|posterior))(?: function)?(?: is|:){_BEFORE_MATHS}", r"\1 ∝"),
    (rf"\b(?:has (?:the )?(?:density|pdf|kernel)|is given by){_BEFORE_MATHS}", "is"),
    (r"(?i)\b(beta|dirichlet)(?= (?:distribution|density|pdf|kernel|with)\b)", lambda found: found[1].capitalize()),
    (r"\bBeta,(?= (?:with|where)\b)", "Beta"),
    (r"(?<=is)n['’]t\b", " not"),
    (r"\b(d?)(log|ln)(?=[Ll]\b)|\bd(?=N?LL\b)", lambda found: f"{found[1]} {found[2]} " if found[2] else "d "),
    (r"(?i)\bmarginal likelihood\b", "evidence"),
    (r"(?i)\b(posterior|prior) (mean|mode)\b(?! of)", r"\2 of \1"),
    (r"(?i)\b(prior|posterior|likelihood) (?:density|distribution|pdf|function)\b", r"\1"),
    (r"(?i)\b(mean|mode)(?:\s|\\space)+of(?:\s|\\space)+(?:(?:the|a)\s+)?(?=\\?beta|posterior|prior)", r"\1of "),
    (r"(?i)(?:\bis\s+)?(?<![\\\w])(?:proportional\s+to|prop\.?\s*to|prop)\b|(?<=\s)(?:oc|∞(?=\s+[Pp]\())(?=\s)", "∝"),
    (r"(?i)(?:\bis\s+)?\bequal\s+to\b|\bequals\b|==", "="),
    (r"(?<=[\w)] )times(?= (?!the\b|a\b)[\w(])", "*"),
    (r"\\q?quad\b|\t| {3,}|&&", " ¦ "),
]  # fmt: skip
_REWRITES = [(re.compile(pattern), replacement) for pattern, replacement in _RULES]


def respelled(line: str) -> str:
    """The line with one spelling for each sign. A wide gap becomes `¦`."""
    line = folded(line)
    for pattern, replacement in _REWRITES:
        line = pattern.sub(replacement, line)
    return line
