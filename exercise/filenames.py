"""File names made from people's text, safe on every system."""

import re
import sys
import unicodedata

from .paper import Paper

_LONGEST = 40  # characters, of up to four bytes each


def safe_name(text: str) -> str:
    """The text's letters and digits, joined by hyphens. Not unique, and may be empty: add a number or a code."""
    encoding = sys.getfilesystemencoding()  # which may be ASCII
    text = unicodedata.normalize("NFC", text).encode(encoding, "replace").decode(encoding)
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in text)
    return re.sub(" +", "-", "".join(kept).strip())[:_LONGEST].rstrip("-")


def paper_stem(paper: Paper) -> str:
    """What all of a paper's files are called, before the suffix: `007-Ann-Lee-K7QM2X`."""
    name = safe_name(paper.student.name) if paper.student else ""
    return "-".join(filter(None, [f"{paper.number:03}", name, paper.code]))
