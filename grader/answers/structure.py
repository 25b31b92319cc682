"""What the graph, move and tree kinds share.

Their samples use the letters U, V and W and not the problem's own, since any real example might be the answer.
"""

from abc import abstractmethod

from ...exercise.asked import Asked
from ...solver import Term, Value
from ...solver.data import expected
from .kind import Kind, options

MOST_SHOWN = 6  # tied answers


class StructureKind[T: Term](Kind):
    sort: type[T]

    @abstractmethod
    def typed(self, key: T) -> str:
        """As a student would type it."""

    @abstractmethod
    def said(self, key: T) -> str:
        """As Markdown that fits in a line."""

    def tied(self, key: Value) -> list[T]:
        return [expected(one, self.sort, "this part") for one in options(key)]

    def plain(self, key: Value, asked: Asked) -> str:
        return self.typed(self.tied(key)[0])

    def shown(self, key: Value, asked: Asked) -> str:
        tied = self.tied(key)
        more = f"; or {len(tied) - MOST_SHOWN} more that tie" if len(tied) > MOST_SHOWN else ""
        return "; or ".join(map(self.said, tied[:MOST_SHOWN])) + more


def words_latex(markdown: str) -> str:
    """Words with `$maths$` in them, as one formula."""
    pieces = markdown.split("$")
    return "".join(piece if place % 2 else rf"\text{{{piece}}}" for place, piece in enumerate(pieces) if piece)
