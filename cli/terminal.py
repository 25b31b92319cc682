"""Wording on the terminal."""

import shutil
import textwrap

WIDEST = 100


def print_wording(markdown: str, indent: str = "") -> None:
    """Print Markdown with readable maths."""
    from ..typeset.text import to_text

    print_wrapped(to_text(markdown), indent)
    if markdown.endswith("\n"):
        print()


def print_wrapped(text: str, indent: str = "") -> None:
    """Sentences are wrapped; tables and displayed formulas are not."""
    width = min(shutil.get_terminal_size((WIDEST, 24)).columns, WIDEST) - len(indent)
    for line in text.split("\n"):
        fill = line if "  " in line else textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False)
        print(textwrap.indent(fill, indent))
