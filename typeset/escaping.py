"""Users' plain text, made safe to put into each markup language."""

import re

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
# A backslash before a bracket would open maths, so brackets become character references.
_MARKDOWN = str.maketrans({c: "\\" + c for c in "\\`*_{}<>#$&|~^@"} | {"[": "&#91;", "]": "&#93;"})
_MARKDOWN_BLOCK_MARK = re.compile(r"^[-+=](?=[-= ]|$)|^\d+(?=[.)](?: |$))")
_APOSTROPHE = re.compile(r"(?<=[^\W\d])'")
_LATEX = str.maketrans(
    {c: "\\" + c for c in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "`": r"\textasciigrave{}"}
    | {'"': r"\textquotedbl{}", "[": "{[}", "]": "{]}", "*": "{*}"}
)


def one_line(text: str) -> str:
    """The text with a space for each line break or other control character."""
    return _CONTROLS.sub(" ", text)


def curled(text: str) -> str:
    """The text with a printer's apostrophes."""
    return _APOSTROPHE.sub("’", text)


def escape_markdown(text: str) -> str:
    escaped = one_line(text).strip().translate(_MARKDOWN)
    return _MARKDOWN_BLOCK_MARK.sub(lambda mark: mark[0] + "\\" if mark[0].isdigit() else "\\" + mark[0], escaped)


def typst_string(text: str) -> str:
    """A string literal, for Typst's code mode."""
    return '"' + one_line(text).replace("\\", "\\\\").replace('"', '\\"') + '"'


def escape_typst(text: str) -> str:
    """Text for Typst's markup mode, as between square brackets."""
    return f"#{typst_string(text)};"


def escape_latex(text: str) -> str:
    return one_line(text).translate(_LATEX).replace("--", "-{}-")
