"""Convert each shape of a text once.

Variants of a problem differ almost only in their numbers. So a text is converted with a stand-in for each number, the
result is kept as a template, and each variant's numbers are put into that.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from .errors import TypesetError

# Digits after a letter, ^, _, # or \ belong to a name, a script or a character reference: they stay in the shape.
_NUMBER = re.compile(r"([0-9](?<![\w^#\\].)[0-9]*)")
# A picture's name is a hash, which differs from variant to variant as a number does.
_NUMBER_OR_PICTURE = re.compile(rf"((?<=\]\()[0-9a-f]+(?=\.svg\))|{_NUMBER.pattern[1:-1]})")
_STAND_IN = re.compile(r"73([0-9]{5})37")
_MOST_NUMBERS = 100_000
# Numbers whose value steers the conversion: a list's start, a length, a colour, a repeat count, an address.
_STEERING = re.compile(
    r"(?m)^[\s>*+-]*[0-9]+[.)](?:\s|$)|[0-9]\s*(?:em|ex|pt|mu|mm|cm|in|px|bp|pc)\b(?! [a-z])"
    r"|\\(?:\w*color|\w*kern|\w*skip|hspace|genfrac|begin\{\w*at\b|begin\{array\}\{[^}]*[0-9])|://|mailto:"
)


def by_shape(convert: Callable[[str], str]) -> Callable[[str], str]:
    """The same function as `convert`, but quick on a text that differs from an earlier one only in its numbers."""

    @lru_cache(maxsize=4096)
    def template_for(shape: tuple[str, ...]) -> str | None:
        count = len(shape) - 1
        model = "".join(f"{piece}73{index:05}37" for index, piece in enumerate(shape[:-1])) + shape[-1]
        if count >= _MOST_NUMBERS or _STEERING.search(model) or any(map(_STAND_IN.search, shape)):
            return None
        try:
            converted = convert(model)
        except TypesetError:
            return None  # the real text words the fault, if it has one
        # LaTeX takes \frac12 digit by digit: a stand-in that does not come through whole spoils the template.
        if sorted(map(int, _STAND_IN.findall(converted))) != list(range(count)):
            return None
        return _STAND_IN.sub(lambda found: f"{{{int(found[1])}}}", converted.replace("{", "{{").replace("}", "}}"))

    @lru_cache(maxsize=4096)
    def converted(text: str) -> str:
        pieces = (_NUMBER_OR_PICTURE if ".svg)" in text else _NUMBER).split(text)
        template = template_for(tuple(pieces[::2]))
        return convert(text) if template is None else template.format(*pieces[1::2])

    return converted
