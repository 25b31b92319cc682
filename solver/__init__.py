"""Exact mathematics, with no input or output. Importing a module here adds its names to the expression language."""

from . import arithmetic, chance, lists
from .beta import Beta
from .data import Faces, Rolls, Tosses
from .dirichlet import Dirichlet
from .distribution import Distribution, Interval, Prior
from .gamma import Events, Gamma
from .language import OPERATIONS
from .normal import Measurements, Normal
from .values import AnyOf, DecimalNumber, Scalar, SolverError, Term, Value

__all__ = [
    "OPERATIONS",
    "AnyOf",
    "Beta",
    "DecimalNumber",
    "Dirichlet",
    "Distribution",
    "Events",
    "Faces",
    "Gamma",
    "Interval",
    "Measurements",
    "Normal",
    "Prior",
    "Rolls",
    "Scalar",
    "SolverError",
    "Term",
    "Tosses",
    "Value",
    "arithmetic",
    "chance",
    "lists",
]
