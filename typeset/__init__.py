"""Markdown with LaTeX maths to HTML, PDF, LaTeX and plain text; layouts; pictures.

Import from the modules, so that a command pays only for the formats that it writes.
"""

from .errors import TypesetError

__all__ = ["TypesetError"]
