"""Wording on the terminal."""

import shutil
import textwrap

from ..typeset.text import to_text

WIDEST = 100


def print_wording(markdown: str) -> None:
    """Print Markdown with readable maths. Sentences are wrapped; tables and displayed formulas are not."""
    width = min(shutil.get_terminal_size((WIDEST, 24)).columns, WIDEST)
    for line in to_text(markdown).split("\n"):
        print(line if "  " in line else textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False))
    if markdown.endswith("\n"):
        print()
