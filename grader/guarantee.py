"""The test that a variant must pass before it is issued: no known wrong method earns credit on it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice, product

from ..exercise.asked import Asked, WrongAnswer
from ..exercise.variant import Variant
from ..solver import Value
from .answers import KINDS
from .marking import like_key

MOST_DIGITS = 6
MOST_ROUNDINGS = 81  # every mix of exact, rounded and cut off for four earlier answers


def passing(
    variant: Variant, part: str, aside: Collection[int] = (), asked: Asked | None = None
) -> Iterator[WrongAnswer]:
    """The mistakes that would be marked correct in this part. Those set aside are excused where they equal the key."""
    asked = asked or variant.asked[part]
    would_pass, key = KINDS[asked.kind].would_pass, variant.keys[part]
    wrongs = variant.wrong(part)
    keys = [key, *_from_rounded_answers(variant, part)] if wrongs else []
    for wrong in wrongs:
        for one in keys:
            if would_pass(wrong.value, one, asked):
                if not (wrong.way in aside and gives_the_key(wrong, variant, part)):
                    yield wrong
                break


def gives_the_key(wrong: WrongAnswer, variant: Variant, part: str) -> bool:
    asked, key = variant.asked[part], variant.keys[part]
    return wrong.value == key or KINDS[asked.kind].would_pass(wrong.value, key, replace(asked, digits=None))


def _from_rounded_answers(variant: Variant, name: str) -> Iterator[Value]:
    """What else is correct here: the part worked from earlier answers that were rightly rounded."""
    part = variant.problem.parts[name]
    options: dict[str, list[Value | None]] = {}
    for earlier in part.rests_on:
        asked, key = variant.asked[earlier], variant.keys[earlier]
        rounded = [like_key(value, key) for value in KINDS[asked.kind].roundings(key, asked)]
        if rounded := [value for value in dict.fromkeys(rounded) if value is not None and value != key]:
            options[earlier] = [*rounded, None]
    for mix in islice(product(*options.values()), MOST_ROUNDINGS):
        answers = {earlier: value for earlier, value in zip(options, mix, strict=True) if value is not None}
        if answers and (values := variant.reworked(name, answers)) is not None:
            yield values[part.root]


def finer(digits: int | None) -> Iterator[int | None]:
    """Ever more digits, ending in an exact answer."""
    if digits is not None:
        yield from range(digits + 1, MOST_DIGITS + 1)
        yield None
