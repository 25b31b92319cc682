"""Marks a whole class: who sat which paper, the instructor's decisions, and what needs review."""

from .grading import Grading, grade

__all__ = ["Grading", "grade"]
