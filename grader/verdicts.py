"""What can be said of an answer."""

from enum import StrEnum


class Verdict(StrEnum):
    CORRECT = "correct"
    FOLLOW_THROUGH = "follow-through"
    IMPRECISE = "imprecise"
    INCORRECT = "incorrect"
    INVALID = "invalid"
    BLANK = "blank"
