"""Exact mathematics, with no input or output. Importing a module here adds its names to the expression language."""

from . import arithmetic, chance, leaf_priors, lists, worksheets
from .beta import Beta
from .data import Faces, Rolls, Tosses
from .dirichlet import Dirichlet
from .distribution import Distribution, Interval, Prior
from .finite import Coins, Dice
from .gamma import Events, Gamma
from .language import OPERATIONS
from .mixture import Mixture
from .normal import Measurements, Normal
from .polynomial import Polynomial
from .values import AnyOf, DecimalNumber, Scalar, SolverError, Term, Value

__all__ = [
    "OPERATIONS",
    "AnyOf",
    "Beta",
    "Coins",
    "DecimalNumber",
    "Dice",
    "Dirichlet",
    "Distribution",
    "Events",
    "Faces",
    "Gamma",
    "Interval",
    "Measurements",
    "Mixture",
    "Normal",
    "Polynomial",
    "Prior",
    "Rolls",
    "Scalar",
    "SolverError",
    "Term",
    "Tosses",
    "Value",
    "arithmetic",
    "chance",
    "leaf_priors",
    "lists",
    "worksheets",
]
