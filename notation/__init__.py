"""The one grammar for authors and students."""

from .decimals import decimal_text
from .evaluate import Compiled, compiled
from .formulas import parse_formula
from .letters import is_symbol_name, symbol_latex
from .printing import to_latex, to_text, to_unicode, tree_latex
from .tree import Call, Name, Node, Number, Text, Unreadable, names_in, walk
from .values import tree_of

__all__ = [
    "Call",
    "Compiled",
    "Name",
    "Node",
    "Number",
    "Text",
    "Unreadable",
    "compiled",
    "decimal_text",
    "is_symbol_name",
    "names_in",
    "parse_formula",
    "symbol_latex",
    "to_latex",
    "to_text",
    "to_unicode",
    "tree_latex",
    "tree_of",
    "walk",
]
