"""Small stand-ins for each LMS, and a student to answer them.

A reader gives a build's questions by variant code. `score` takes a list of texts for each part, and gives the share of
the question's points that they earn.
"""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from betabank.generator.lms.items import slots_of
from betabank.grader.lms_boxes import Numbers, Pick
from betabank.solver import AnyOf, Term

from . import blackboard, brightspace, canvas, moodle, qti21
from .pages import plain

READERS = {"moodle": moodle, "canvas": canvas, "qti21": qti21, "blackboard": blackboard, "brightspace": brightspace}


def first(value):
    return value.options[0] if isinstance(value, AnyOf) else value


def typed(slot, value, spare=0, rounding=ROUND_HALF_UP):
    """What a student who reached this value types, to so many digits beyond those asked. None if it has no place."""
    field, value = slot.field, first(value)
    if isinstance(field, Pick):
        picked = [one.letter for one in field.options if one.value in (value if field.several else [value])]
        return [", ".join(picked) or "none"] if picked or field.several else None
    if not isinstance(field, Numbers):
        return [slot.part.answer]
    entries = value.arguments if isinstance(value, Term) else value if isinstance(value, tuple) else (value,)
    if len(entries) != slot.size or (field.family and value.name != field.family):
        return None
    return [_number(entry, field, spare, rounding) for entry in entries]


def _number(entry, field, spare, rounding):
    number = (entry if isinstance(entry, Fraction) else Fraction(repr(float(entry)))) * 10**field.power
    if number.denominator == 1 or field.digits is None:
        return str(number)
    context = Context(field.digits + spare, rounding)
    near = context.divide(Decimal(number.numerator), Decimal(number.denominator))
    return f"{near:f}"


def right(question, **how):
    return [typed(slot, slot.part.key, **how) for slot in slots_of(question)]


def factors(text):
    """What the wording tells students to multiply by."""
    found = re.findall(r"Multiply (?:your answer|each value) by (?:10\^(\d+)|([\d,]+))\.", plain(text))
    return [10 ** int(power) if power else int(whole.replace(",", "")) for power, whole in found]
