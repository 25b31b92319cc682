"""The boxes in which an LMS takes an answer. Exports are written from them, and downloaded responses read by them."""

from .fields import Field, Numbers, Option, Pick, Typed, field_of
from .responses import answers_from, blank_name

__all__ = ["Field", "Numbers", "Option", "Pick", "Typed", "answers_from", "blank_name", "field_of"]
