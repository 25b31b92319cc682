"""A problem's givens. Every possible draw has a number, so that a short code can hold one."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from hashlib import blake2b
from typing import cast

from ..notation import compiled
from ..notation.tree import Call, Name, walk
from ..solver import DecimalNumber, SolverError, Value
from ..solver.sharing import shared
from .asked import Given
from .formulas import FUNCTIONS, constant, constant_of, tree_of
from .graph import NoValue
from .habits import refuse_other_ranges
from .source import Written

SAMPLES = 4096  # data sets for each sample(...)
MOST_VALUES = 10**9

_RANGE = re.compile(r'([^"]+?)\s*\.\.\s*([^"]+?)(?:\s+by\s+(.+))?')


@dataclass(frozen=True, slots=True)
class Draw:
    names: tuple[str, ...]
    size: int
    values: Callable[[int, Given], tuple[Value, ...]]


def names_in(key: Written) -> list[Written]:
    return [Written.at(name.strip(), key.file, key.line) for name in key.split(",")]


def read_draws(lines: Mapping[Written, Written]) -> tuple[Draw, ...]:
    draws: list[Draw] = []
    for key, text in lines.items():
        draws.append(_draw(tuple(map(str, names_in(key))), text, [name for draw in draws for name in draw.names]))
    return tuple(draws)


def _draw(names: tuple[str, ...], text: Written, earlier: list[str]) -> Draw:
    refuse_other_ranges(text)
    if len(names) == 1 and (bounds := _RANGE.fullmatch(text)):
        return _range(names, text, [bound or "1" for bound in bounds.groups()], earlier)
    tree = tree_of(text, None)
    if len(names) == 1 and isinstance(tree, Call) and tree.name == "sample":
        return _sampled(names, text, cast("Call", tree_of(text, earlier)))
    # It would be taken for a symbol, and the problem set in letters.
    if used := [node.name for node in walk(tree) if isinstance(node, Name) and node.name in earlier]:
        fix = f"move the line to `let`, or draw the two together, as in `{used[0]}, {names[0]}: [[1, 2], [3, 4]]`"
        raise text.fault(f"only sample(...) can use the earlier draw '{used[0]}'", fix)
    if not (isinstance(tree, Call) and tree.name == "list"):
        tree = Call("list", (tree,))
    options = cast("tuple[Value, ...]", constant_of(tree, text))
    rows = [cast("tuple[Value, ...]", option) if len(names) > 1 else (option,) for option in options]
    if not rows or any(type(row) is not tuple or len(row) != len(names) for row in rows):
        example = "[1, 2, 3]" if len(names) == 1 else f"a list of lists, each with {len(names)} values"
        raise text.fault(f"there is nothing here to draw {', '.join(names)} from", f"write {example}")
    return Draw(names, len(rows), lambda index, _: rows[index])


def _range(names: tuple[str, ...], text: Written, bounds: list[str], earlier: list[str]) -> Draw:
    if set(earlier) & set(re.findall(r"\w+", text)):
        raise text.fault("a range's ends must be numbers", "use the widest range, and narrow it under `require`")
    low, high, step = (constant(Written.at(bound, text.file, text.line)) for bound in bounds)
    if not (isinstance(low, Fraction) and isinstance(high, Fraction) and isinstance(step, Fraction)):
        raise text.fault(f"'{text}' is not a range of numbers", "write one such as 2..8 or 0.1..0.9 by 0.1")
    if step <= 0 or high < low:
        raise text.fault(f"the range '{text}' is empty", "put the smaller end first, and use a positive step")
    if (high - low) % step and not _RANGE.fullmatch(text).group(3):  # pyright: ignore[reportOptionalMemberAccess]
        raise text.fault(f"steps of 1 do not reach the end of '{text}'", f"give the step, as in {text} by 0.1")
    size = (high - low) // step + 1
    if size > MOST_VALUES:
        raise text.fault(f"the range has over {MOST_VALUES:,} values", "narrow it")
    sort = DecimalNumber if DecimalNumber in (type(low), type(step)) else Fraction

    @lru_cache(maxsize=1024)
    def value(index: int) -> Fraction:
        return shared(sort(low + index * step))

    return Draw(names, size, lambda index, _: (value(index),))


def _sampled(names: tuple[str, ...], text: Written, call: Call) -> Draw:
    sample = compiled(Call(call.name, call.arguments, (*call.keywords, ("seed", Name("<seed>")))), FUNCTIONS)

    def values(index: int, earlier: Given) -> tuple[Value, ...]:
        try:
            return (sample({**earlier, "<seed>": Fraction(index)}),)
        except SolverError as error:
            raise NoValue(text, error) from None

    return Draw(names, SAMPLES, values)


def given_at(draws: tuple[Draw, ...], number: int) -> dict[str, Value]:
    given: dict[str, Value] = {}
    for draw in draws:
        number, index = divmod(number, draw.size)
        given.update(zip(draw.names, draw.values(index, given), strict=True))
    return given


def chance(size: int, *seed: object) -> int:
    """A number below `size` that depends on the seed alone. Python's own generators may change between versions."""
    digest = blake2b("\0".join(map(str, seed)).encode(errors="backslashreplace")).digest()
    return int.from_bytes(digest) % size


def shuffled(size: int, *seed: object) -> Iterator[int]:
    """Every number below `size` once, in a seeded order, at no cost for those never reached."""
    moved: dict[int, int] = {}
    for done in range(size):
        pick = done + chance(size - done, *seed, done)
        yield moved.get(pick, pick)
        moved[pick] = moved.pop(done, done)
