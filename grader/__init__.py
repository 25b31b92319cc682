"""Marks answers."""

from .compare import Comparison, compare
from .verdicts import Verdict

__all__ = ["Comparison", "Verdict", "compare"]
