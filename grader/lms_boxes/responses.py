"""Turns what was typed into an LMS's boxes back into answers to parts."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Literal

from ...exercise.asked import Asked
from ...exercise.variant import Variant
from ...notation import Unreadable
from ..answers import KINDS, Agreement, is_blank
from ..derivation.guided import AnsweredSteps, guided_answer, guided_steps
from .fields import Field, Numbers, Pick, field_of
from .windows import Amount

_LETTER = re.compile(r"\(([a-z])\)(?:\s.*)?|([a-z])[.)]?", re.IGNORECASE | re.DOTALL)
# 1,234 has two readings, and is left for the grader to refuse.
_DECIMAL_COMMA = re.compile(r"-?(?:0,\d+|\d+,(?!\d{3}$)\d+)")
_DECIMAL = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+))(?:[eE]([-+]?\d{1,4}))?")
_FRACTION = re.compile(r"-?\d+ ?/ ?\d+")


def blank_name(number: int) -> str:
    """What stands in brackets for a question's nth box, where an LMS names its blanks. None is part of another."""
    return f"box{number:02}"


def answers_from(variant: Variant, lms: Literal["moodle", "canvas"], text: str, boxes: Sequence[str]) -> dict[str, str]:
    """The answer to each part, given the question's text and its boxes. Raises ValueError if the boxes do not fit."""
    parts = variant.problem.parts
    fields = {name: _fields(variant, name) for name in parts}
    size = sum(_size(field) for some in fields.values() for field in some)
    typed = (box.strip() for box in boxes)
    if len(boxes) == size:
        found = {name: [_answer(one, list(islice(typed, _size(one)))) for one in fields[name]] for name in parts}
        return {
            name: _working(variant, name, steps) if parts[name].file.derivation else steps[0]
            for name, steps in found.items()
        }
    # A quiz written by hand may give each part one box. But Canvas also leaves out boxes of ours that were not saved.
    if len(boxes) == len(parts) and not (lms == "canvas" and f"[{blank_name(1)}]" in text):
        return dict(zip(parts, typed, strict=True))
    raise ValueError(f"there are {len(boxes)} answers for {size} boxes")


def _fields(variant: Variant, part: str) -> list[Field]:
    """The part's field, or one for each step of a derivation."""
    issued, steps = guided_steps(variant, part) if variant.problem.parts[part].file.derivation else (variant, (part,))
    return [field_of(issued.asked[step], issued.keys[step], partial(issued.wrong, step)) for step in steps]


def _working(variant: Variant, part: str, steps: list[str]) -> str:
    working = AnsweredSteps(guided_answer(variant, part, steps))
    working.steps = steps
    return working


def _size(field: Field) -> int:
    return len(field.boxes) if isinstance(field, Numbers) else 1


def _answer(field: Field, typed: list[str]) -> str:
    if all(map(is_blank, typed)):
        return ""
    if isinstance(field, Numbers):
        entries = [_entry(text, accepted) for text, accepted in zip(typed, field.boxes, strict=True)]
        if field.kind == "number":
            return entries[0]
        # What one box holds must never pass for two entries, nor two for one.
        entries = ["?" if is_blank(text) else f"({text})" if "," in text else text for text in entries]
        return f"{field.family}({', '.join(entries)})"
    if isinstance(field, Pick) and not field.several and (found := _LETTER.fullmatch(typed[0])):
        letter = (found[1] or found[2]).upper()
        return next((option.answer for option in field.options if option.letter == letter), typed[0])
    return typed[0]


def _entry(text: str, accepted: tuple[Amount, ...]) -> str:
    """The number that was meant, at its true size and with the digits that were typed."""
    if _DECIMAL_COMMA.fullmatch(text):
        text = text.replace(",", ".")
    power = accepted[0].power
    if not power or is_blank(text) or any(_is_unscaled(text, amount) for amount in accepted):
        return text
    if decimal := _DECIMAL.fullmatch(text):
        return f"{decimal[1]}e{int(decimal[2] or 0) - power}"
    return text + "0" * power if _FRACTION.fullmatch(text) else f"({text})/10^{power}"


def _is_unscaled(text: str, amount: Amount) -> bool:
    """Whether this is the right answer itself, from a student who did not multiply it."""
    kind, asked = KINDS["number"], Asked("number", amount.digits)
    with suppress(Unreadable):
        return kind.agree(kind.read(text, asked), amount._replace(power=0).value, asked).agreement > Agreement.DIFFERENT
    return False
