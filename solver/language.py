"""The names of the expression language. A family of priors adds its own with the two decorators here."""

from collections.abc import Callable
from typing import Any

from .values import AnyOf, SolverError, Term, Value

OPERATIONS: dict[str, Callable[..., Value]] = {}
_METHODS: set[Callable[..., Any]] = set()


def function[F: Callable[..., Any]](name: str) -> Callable[[F], F]:
    """Make a function or a class callable from banks under this name."""

    def register(target: F) -> F:
        OPERATIONS[name] = target
        return target

    return register


def operation[F: Callable[..., Any]](method: F) -> F:
    """Make `value.method(...)` callable from banks as `method(value, ...)`."""
    name = method.__name__
    _METHODS.add(method)

    def dispatch(subject: Value, /, *arguments: Value, **keywords: Value) -> Value:
        found: Any = getattr(subject.__class__, name, None)
        if found not in _METHODS:
            raise SolverError(f"{name} is not defined for {described(subject)}")
        return found(subject, *arguments, **keywords)

    OPERATIONS.setdefault(name, dispatch)
    return method


def described(value: Value) -> str:
    """What sort of thing a value is, for messages."""
    if isinstance(value, Term):
        return f"{value.name}(...)"
    names: dict[type, str] = {tuple: "a list", str: "text", bool: "a condition"}
    return names.get(value.__class__, "a number")


@function(AnyOf.name)
def any_of(first: Value, /, *others: Value) -> Value:
    options = tuple(dict.fromkeys((first, *others)))
    return AnyOf(options) if len(options) > 1 else first
