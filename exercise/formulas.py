"""An author's formulas: read with their place in the file, and run within an allowance of time."""

from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager
from contextvars import ContextVar, Token
from dataclasses import dataclass
from fractions import Fraction
from time import monotonic, process_time
from typing import cast

from ..notation import Unreadable, compiled, is_symbol_name, parse_formula
from ..notation.tree import Call, Name, Node, walk
from ..solver import OPERATIONS, AnyOf, SolverError, Value
from ..solver.scalars import symbol
from ..solver.sharing import remembered
from .errors import InputError, nearest
from .habits import function_meant, refuse_habits
from .source import Written

type Formula = Callable[[Mapping[str, Value]], Value]

SECONDS_FOR_A_VARIANT = 5
MOST_ENTRIES = 100_000

_UNTIMED = 0.1  # seconds before the processor's clock is first read, which takes longer than most operations


@dataclass(slots=True)
class _Allowance:
    owner: Written
    look_at: float  # by the wall clock, which is cheap to read
    ends: float | None = None  # by the processor's clock, which does not blame a bank for a busy machine
    token: Token[_Allowance | None] | None = None

    def __enter__(self) -> None:
        self.token = None if _running.get() else _running.set(self)

    def __exit__(self, *_: object) -> None:
        if self.token:
            _running.reset(self.token)


_running: ContextVar[_Allowance | None] = ContextVar("allowance", default=None)


def allowance(owner: Written) -> AbstractContextManager[None]:
    """Each operation is bounded by the solver; this bounds how many a bank can string together."""
    return _Allowance(owner, monotonic() + _UNTIMED)


def keep_pace() -> None:
    if (running := _running.get()) is None or monotonic() < running.look_at:
        return
    if running.ends is None:
        running.ends = process_time() + SECONDS_FOR_A_VARIANT
        running.look_at = monotonic() + SECONDS_FOR_A_VARIANT
    elif process_time() > running.ends:
        raise running.owner.fault(
            f"one variant takes over {SECONDS_FOR_A_VARIANT} seconds to work out", "use smaller numbers or fewer steps"
        )


def _entries(value: Value, depth: int = 0) -> int:
    if not isinstance(value, tuple):
        return 1
    if depth > 4:
        return MOST_ENTRIES + 1
    total = 0
    for entry in cast("tuple[Value, ...]", value):
        if (total := total + _entries(entry, depth + 1)) > MOST_ENTRIES:
            break
    return total


def _paced(name: str, operation: Callable[..., Value]) -> Callable[..., Value]:
    def run(*arguments: Value, **keywords: Value) -> Value:
        keep_pace()
        for argument in arguments:
            if type(argument) is AnyOf:
                arguments = tuple(a.options[0] if type(a) is AnyOf else a for a in arguments)
                break
        try:
            result = operation(*arguments, **keywords)
        except TypeError as error:
            if "argument" not in str(error):
                raise
            raise SolverError(f"{name} was given the wrong number of arguments, or an unknown keyword") from None
        if isinstance(result, tuple) and _entries(cast("Value", result)) > MOST_ENTRIES:
            raise SolverError(f"a list holds at most {MOST_ENTRIES:,} entries, nested 5 deep")
        return cast("Value", result)

    return run


FUNCTIONS = {name: remembered(_paced(name, operation)) for name, operation in OPERATIONS.items()}


def tree_of(text: Written, names: Collection[str] | None) -> Node:
    """Read a formula that may use these names, or any name if they are None."""
    refuse_habits(text)
    try:
        tree = parse_formula(text)
    except Unreadable as error:
        rest = text[error.at :][:20] if error.at is not None else ""
        raise text.fault(f"cannot read '{text[:80]}'" + (f" at '{rest}'" if rest else ""), error.message) from None
    for node in walk(tree):
        if isinstance(node, Call) and node.name not in FUNCTIONS:
            fix = function_meant(node.name, filter(str.isidentifier, FUNCTIONS), names or ())
            raise text.fault(f"unknown function '{node.name}'", fix)
        if isinstance(node, Name) and names is not None and node.name not in names:
            raise text.fault(f"unknown name '{node.name}'", nearest(node.name, names))
    return tree


def formula(text: Written, names: Collection[str]) -> Formula:
    return compiled(tree_of(text, names), FUNCTIONS)


def no_answer(text: Written, error: SolverError) -> InputError:
    return text.fault(f"'{text[:80]}' has no value: {error}", "check its arguments and their order")


def constant(text: Written) -> Value:
    """The value of a formula that stands alone. A letter in it is a symbol."""
    return constant_of(tree_of(text, None), text)


def constant_of(tree: Node, text: Written) -> Value:
    names = {node.name for node in walk(tree) if isinstance(node, Name)}
    if words := sorted(name for name in names if not is_symbol_name(name)):
        raise text.fault(f"unknown name '{words[0]}'", 'use a number, a letter such as alpha_H, or "text" in quotes')
    try:
        with allowance(text):
            return compiled(tree, FUNCTIONS)({name: symbol(name) for name in names})
    except SolverError as error:
        raise no_answer(text, error) from None


def amount(text: Written, *, most: int) -> Fraction:
    """Points, or a share of them."""
    value = constant(text)
    if not isinstance(value, Fraction) or not 0 <= value <= most:
        raise text.fault(f"'{text}' is not a number from 0 to {most}", "write one such as 1, 0.5 or 1/3")
    return Fraction(value)
