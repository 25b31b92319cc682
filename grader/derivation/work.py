"""One budget of work for a whole derivation, so that no input takes long and the same input is always marked alike."""

from collections.abc import Generator
from contextlib import contextmanager
from contextvars import ContextVar

from ...notation import Unreadable

# A unit is one arithmetical operation, or about a tenth of a microsecond. Visiting a node of a tree costs more.
VISIT = 20

_left: ContextVar[list[int] | None] = ContextVar("work", default=None)


class TooMuchWork(Unreadable):
    def __init__(self) -> None:
        super().__init__("This takes too much work to check. Simplify it.")


@contextmanager
def budget(units: int) -> Generator[None]:
    token = _left.set([units])
    try:
        yield
    finally:
        _left.reset(token)


def spend(units: int) -> None:
    if left := _left.get():
        left[0] -= units
        if left[0] < 0:
            raise TooMuchWork
