"""A derivation as guided steps with one box each, and those boxes as a derivation again."""

import re
from collections.abc import Sequence

from ...exercise.guided import BOX, step_id
from ...exercise.variant import Variant, variant_of
from ..answers import is_blank

_LABEL = re.compile(r".*(?:[=∝~∼]|\\propto|\\sim)", re.DOTALL)


class AnsweredSteps(str):
    """Working that was given step by step in an LMS, and so is marked as those steps."""

    steps: Sequence[str]


def guided_steps(variant: Variant, part: str) -> tuple[Variant, tuple[str, ...]]:
    """The same draw with its derivations replaced by their steps, and the ids of the parts that stand for this one."""
    file = variant.problem.parts[part].file.derivation
    guided = variant_of(variant.problem.guided, variant.given, variant.letters, variant.digits)
    return guided, tuple(step_id(part, step) for step in (file.steps if file else ()))


def guided_answer(variant: Variant, part: str, boxes: Sequence[str]) -> str:
    """The working that the boxes fill in, to be marked like any other. An empty box leaves its line out."""
    lines = [variant.say(line) for line in variant.problem.parts[part].step_lines]
    if len(boxes) != len(lines):
        raise ValueError(f"there are {len(boxes)} answers for {len(lines)} steps")
    values = [" ".join(re.sub(r"[$`]|\\[()]", "", _LABEL.sub("", box)).split()).rstrip(".") for box in boxes]
    return "\n".join(
        line.replace(BOX, f"{{{value}}}") for line, value in zip(lines, values, strict=True) if not is_blank(value)
    )
