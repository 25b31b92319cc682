"""Turns what was typed into an LMS's boxes back into answers to parts."""

from collections.abc import Sequence
from typing import Literal

from ..exercise.variant import Variant


def answers_from(variant: Variant, lms: Literal["moodle", "canvas"], text: str, boxes: Sequence[str]) -> dict[str, str]:
    """The answer to each part that the item holds. Raises ValueError if the boxes do not fit the parts."""
    if len(boxes) != len(variant.problem.parts):
        raise ValueError(f"there are {len(boxes)} answers for {len(variant.problem.parts)} parts")
    return {part: box.strip() for part, box in zip(variant.problem.parts, boxes, strict=True)}
