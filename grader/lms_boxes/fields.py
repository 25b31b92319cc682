"""How each kind of answer is asked for where only numbers, set words and choices can be marked."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import islice, permutations
from string import ascii_uppercase
from typing import NamedTuple, cast

from ...exercise.asked import Asked, WrongAnswer
from ...exercise.draws import shuffled
from ...notation import Unreadable, to_latex
from ...notation.decimals import magnitude
from ...solver import AnyOf, SolverError, Term, Value
from ...solver.values import Symbolic
from ..answers import KINDS
from ..answers.amounts import digits_of, samples_of
from ..answers.kind import options
from ..answers.lists import entries_of
from .structures import MOST_OPTIONS, rivals
from .windows import KEPT_PLACES, Amount, Ratio, amount_of

_LISTS = ("counts", "vector", "interval", "distribution")
_STRUCTURES = ("graph", "move", "tree")
_MOST_DISTRACTORS = 5
_MOST_ORDERS = 6
_LARGEST = 10**14  # an LMS holds numbers as floats, which past this cannot tell whole numbers apart


class Numbers(NamedTuple):
    """A box for a number, or for each entry of a list, or each parameter of a distribution."""

    kind: str
    family: str  # a distribution's name
    boxes: tuple[tuple[Amount, ...], ...]  # what each accepts: more than one amount only at a tie
    power: int  # every entry is typed times ten to this power
    digits: int | None  # None: exact

    def ratios(self, value: Value) -> list[Ratio]:
        """What a student who reached this value has for each box, unscaled; nothing if the boxes cannot hold it."""
        entries = _entries(value, self.kind)
        if len(entries) != len(self.boxes) or (self.family and getattr(value, "name", "") != self.family):
            return []
        found = [one.as_integer_ratio() if isinstance(one, Fraction) else _ratio(one, self.digits) for one in entries]
        return [] if None in found else cast("list[Ratio]", found)


class Option(NamedTuple):
    letter: str
    text: str  # Markdown
    answer: str  # what the grader is given when this is picked
    value: Value
    is_right: bool


class Pick(NamedTuple):
    """One of some options, or all that apply."""

    options: tuple[Option, ...]
    several: bool = False

    @property
    def spellings(self) -> tuple[str, ...]:
        """The right letters, as they might be typed."""
        letters = [option.letter for option in self.options if option.is_right]
        if not self.several:
            return (*letters, *(f"({letter})" for letter in letters))
        orders = islice(permutations(letters), _MOST_ORDERS)
        found = (gap.join(order) for order in orders for gap in (", ", ",", " ", ""))
        return tuple(dict.fromkeys(found)) if letters else ("none",)


class Typed(NamedTuple):
    """The last resort, where there is nothing to offer beside the key: the LMS knows only our spelling of it."""

    spellings: tuple[str, ...]


type Field = Numbers | Pick | Typed


def field_of(asked: Asked, key: Value, mistakes: Callable[[], Sequence[WrongAnswer]]) -> Field:
    """The field for a part. Its mistakes are worked out only if it needs them."""
    if asked.choices:
        return _own_choices(asked, key)
    if numbers := _numbers(asked, key):
        return numbers
    if guided := _guided(asked, key, mistakes()):
        return guided
    texts = [KINDS[asked.kind].plain(one, asked) for one in options(key)]
    return Typed(tuple(dict.fromkeys([*texts, *(text.replace(" ", "") for text in texts)])))


def _own_choices(asked: Asked, key: Value) -> Pick:
    several = asked.kind == "choices"
    right = entries_of(options(key)[0]) if several else options(key)
    lettered = zip(ascii_uppercase, asked.choices, strict=False)
    return Pick(tuple(Option(c, one.text, f"({c})", one.value, one.value in right) for c, one in lettered), several)


def _ratio(value: Value, digits: int | None) -> Ratio | None:
    """For an irrational, a ratio that comes close; None for a formula, or if only the exact value will do."""
    try:
        only, *others = samples_of(value) or (None,)
    except SolverError:
        return None
    return None if others or only is None or digits is None else only.value.as_integer_ratio()


def _entries(value: Value, kind: str) -> tuple[Value, ...]:
    return (value,) if kind == "number" else entries_of(value)


def _amounts(value: Value, kind: str, digits: int | None) -> list[Amount] | None:
    found: list[Amount] = []
    for entry in _entries(value, kind):
        is_ratio = isinstance(entry, Fraction)
        if (ratio := entry.as_integer_ratio() if is_ratio else _ratio(entry, digits)) is None:
            return None
        found.append(amount_of(ratio, 0, digits, is_ratio))
    return found


def _numbers(asked: Asked, key: Value) -> Numbers | None:
    kind, tied, digits = asked.kind, options(key), digits_of(asked)
    # Each box is marked alone, so tied lists would let a mixture of them pass.
    if kind != "number" and (kind not in _LISTS or isinstance(key, AnyOf)):
        return None
    rows = [row for one in tied if (row := _amounts(one, kind, digits))]
    if len(rows) < len(tied):
        return None
    every = [amount for row in rows for amount in row]
    power = max(map(_power, every))
    if any(abs(amount.top) * 10**power >= _LARGEST * amount.bottom for amount in every):
        if power or any(amount.bottom > 1 for amount in every):
            return None
        digits = None
    if power:
        rows = [[amount._replace(power=power) for amount in row] for row in rows]
    family = key.name if kind == "distribution" and isinstance(key, Term) else ""
    return Numbers(kind, family, tuple(zip(*rows, strict=True)), power, digits)


def _power(amount: Amount) -> int:
    """The power of ten that brings the digits asked within the places kept.

    It moves in thousands, and a part's boxes share it, so that it says next to nothing of the answer.
    """
    if amount.digits is None or abs(amount.top) * 10**KEPT_PLACES >= amount.bottom * 10 ** (amount.digits - 1):
        return 0
    lacking = amount.digits - 1 - KEPT_PLACES - magnitude(amount.value)
    return -(-lacking // 3) * 3


def _guided(asked: Asked, key: Value, mistakes: Sequence[WrongAnswer]) -> Pick | None:
    wrong = tuple(options(one.value)[0] for one in mistakes)
    listed = _structures(asked, key, wrong) if asked.kind in _STRUCTURES else _formulas(asked, key, wrong)
    return None if all(option.is_right for option in listed) else Pick(listed)


def _structures(asked: Asked, key: Value, wrong: Sequence[Value]) -> tuple[Option, ...]:
    """In an order that owes nothing to the key."""
    kind = KINDS[asked.kind]
    if not (found := rivals(key, asked, kind.plain(key, asked))):
        return ()
    kept = sorted(dict.fromkeys([*found, *wrong]), key=lambda value: value not in options(key))[:MOST_OPTIONS]
    texts = {kind.plain(value, asked): value for value in kept}
    order = sorted(texts, key=lambda text: (len(text), text))
    return _lettered([(text, texts[text]) for text in order], key, lambda value: kind.shown(value, asked))


@lru_cache(maxsize=256)  # a problem in symbols is the same on every paper
def _formulas(asked: Asked, key: Value, wrong: tuple[Value, ...]) -> tuple[Option, ...]:
    kind = KINDS[asked.kind]
    right = options(key)[0]
    offered = {kind.plain(_gathered(right), asked): right}
    for value in wrong:
        if len(offered) <= _MOST_DISTRACTORS and _is_fair(value, (key, *offered.values()), asked):
            offered.setdefault(kind.plain(_gathered(value), asked), value)
    pairs = list(offered.items())
    ordered = [pairs[place] for place in shuffled(len(pairs), *offered)]
    return _lettered(ordered, right, lambda value: rf"$\displaystyle {to_latex(_gathered(value))}$")


def _gathered(value: Value) -> Value:
    """With the powers of each base put together, so that no option stands out by how it is written."""
    formula: Symbolic = value
    return formula.powsimp(combine="exp") if hasattr(formula, "powsimp") else value


def _is_fair(value: Value, offered: Sequence[Value], asked: Asked) -> bool:
    """Whether it differs from what is on offer, and is in the form asked, without which nobody would pick it."""
    kind = KINDS[asked.kind]
    try:
        kind.read(kind.plain(value, asked), asked)
    except Unreadable:
        return False
    return not any(kind.would_pass(value, other, asked) for other in offered)


def _lettered(answers: Sequence[tuple[str, Value]], key: Value, shown: Callable[[Value], str]) -> tuple[Option, ...]:
    lettered = zip(ascii_uppercase, answers, strict=False)
    return tuple(Option(c, shown(value), text, value, value in options(key)) for c, (text, value) in lettered)
