"""What authors bring to a formula from other languages, and what to write here instead."""

import re
from collections.abc import Collection, Iterable

from .errors import nearest
from .source import Written

_TEXT = re.compile(r'"(?:\\.|[^"\\])*+"')
# The grammar would read the first two without complaint, as products.
_HABITS = {
    r"&+|\|\|": "join conditions with `and` and `or`",
    r"(?<=[\w)\]])(?<!\band|\bnot)(?<!\bor)(?<!sqrt|left)\[": "write item(list, 2), which counts from 1",
    r"<<": "write names bare: << >> belongs to wording",
    r"(?<=[A-Za-z)])\.[A-Za-z]\w*": "put the operation first, as in mean(prior) or item(prior, 1)",
    r"\belse\b": "write if(condition, one, other)",
    r"->": """a graph is text in double quotes; where it stands alone, YAML needs both sorts, as in '"A->B"'""",
}
_HABIT = re.compile("|".join(f"({habit})" for habit in _HABITS))
_KNOWN_AS = {
    "beta": "Beta(a, b) for the distribution, or B(a, b) for the function",
    "factorial": "n!",
    **dict.fromkeys(("choose", "comb", "binom", "ncr", "c"), "binomial(n, k)"),
    **dict.fromkeys(("e", "expectation"), "mean(d)"),
    **dict.fromkeys(("std", "stdev"), "sd(d)"),
    **dict.fromkeys(("randint", "random", "uniform"), "a range such as 2..8, under `draw`"),
    "map": "mode(d)",
    "var": "variance(d)",
    "posterior": "update(prior, data)",
    "len": "length(list)",
    "pow": "x^y",
}
_NUMBER = r"(-?\d+(?:\.\d+)?)"
_RANGES = [
    re.compile(form.replace("N", _NUMBER))
    for form in (r"N ?(?:[-–:…]|\.\.\.|to) ?N", r"\[N ?\.\. ?N\]", r"(?:range|randint|uniform)?\(N, ?N\)")
]


def refuse_habits(text: Written) -> None:
    if found := _HABIT.search(_TEXT.sub('""', text)):
        fix = list(_HABITS.values())[(found.lastindex or 1) - 1]
        raise text.fault(f"cannot read '{text[:80]}' at '{found[0]}'", fix)


def refuse_other_ranges(text: Written) -> None:
    for form in _RANGES:
        if found := form.fullmatch(text):
            raise text.fault(f"'{text}' is not a range", f"write {found[1]}..{found[2]}")
    if re.search(r"\.\..*\bstep\b", text):
        raise text.fault(f"'{text}' is not a range", f"write {text.replace('step', 'by')}")


def function_meant(name: str, functions: Iterable[str], values: Collection[str]) -> str:
    """The repair for an unknown function."""
    if name in values:
        return f"to multiply, write {name}*(...)"
    return f"write {known}" if (known := _KNOWN_AS.get(name.casefold())) else nearest(name, functions)
