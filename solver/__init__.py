"""Exact mathematics, with no input or output."""

from .language import OPERATIONS
from .values import AnyOf, DecimalNumber, Scalar, SolverError, Term, Value

__all__ = ["OPERATIONS", "AnyOf", "DecimalNumber", "Scalar", "SolverError", "Term", "Value"]
