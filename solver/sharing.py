"""Small values held once each, so that work on them is done once.

A class's papers use the same few hundred numbers and priors again and again. Hashing a Fraction costs more than adding
two, so results are looked up by the identity of their arguments, and equal small values are made identical.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from typing import Any, cast

from .values import DecimalNumber, Term

MOST_SHARED = 50_000
MOST_REMEMBERED = 100_000
LARGEST = 2**64
LONGEST = 12
WHOLES = tuple(map(Fraction, range(1024)))

_values: dict[object, Any] = {}
# A shared value is never let go, so its id never comes to mean another.
_ids = set(map(id, (*WHOLES, *range(256), None, True, False)))
_results: dict[Hashable, Any] = {}


def shared[T](value: T) -> T:
    """An equal value of the same type: the very same one each time, if it is a small rational or is made of them."""
    if id(value) in _ids:
        return value
    if (sort := type(value)) is Fraction or sort is DecimalNumber:
        top, bottom = cast("Fraction", value).as_integer_ratio()
        if bottom == 1 and sort is Fraction and 0 <= top < len(WHOLES):
            return cast("T", WHOLES[top])
        if bottom > LARGEST or abs(top) > LARGEST:
            return value
        key = sort, top, bottom
    else:
        parts = [*map(id, _parts(value))]
        if not 0 < len(parts) <= LONGEST or not _ids.issuperset(parts):
            return value
        key = sort, *parts
    if len(_values) >= MOST_SHARED:
        return _values.get(key, value)
    _ids.add(id(value := _values.setdefault(key, value)))
    return value


def _parts(value: object) -> Sequence[object]:
    if type(value) is tuple:
        return cast("tuple[object, ...]", value)[: LONGEST + 1]
    return [getattr(value, field) for field in value.__match_args__] if isinstance(value, Term) else ()


def is_shared(value: object) -> bool:
    return id(value) in _ids


def remembered[F: Callable[..., Any]](work: F) -> F:
    """The same pure function, which works out its result for shared values once, unless that result is large."""

    def recall(*arguments: Any, **keywords: Any) -> Any:
        if keywords:
            return work(*arguments, **keywords)
        key = (name, id(arguments[0]), id(arguments[1])) if len(arguments) == 2 else (name, *map(id, arguments))
        if (result := _results.get(key)) is None:
            result = shared(work(*arguments))
            if _ids.issuperset(key) and (id(result) in _ids or isinstance(result, str)):
                _keep(key, result)
        return result

    _ids.add(name := id(_values.setdefault(work, work)))
    recall.__doc__ = work.__doc__
    return cast("F", recall)


def recalled[T](task: Hashable, values: Iterable[Any], work: Callable[[], T], is_small: Callable[[T], bool]) -> T:
    """`work()`, which depends on the task and these values alone. If they are shared, a small result is kept."""
    if not _ids.issuperset(ids := tuple(map(id, values))):
        return work()
    if (result := _results.get(key := (task, ids))) is None and is_small(result := work()):
        _keep(key, result)
    return result


def _keep(key: Hashable, result: object) -> None:
    if len(_results) >= MOST_REMEMBERED:
        _results.clear()
    _results[key] = result
