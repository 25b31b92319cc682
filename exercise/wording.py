"""A variant in words: its question, hints and worked solutions, as Markdown."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from ..notation import to_unicode
from ..solver.scalars import symbol
from .formulas import allowance
from .pictures import convergence, densities, plot
from .problem import Part
from .steps import Working
from .templating import Wording
from .variant import Variant


@dataclass(frozen=True, eq=False)
class Worded:
    """Each piece is put into words when it is first wanted."""

    variant: Variant

    @cached_property
    def _values(self) -> Mapping[str, Any]:
        letter = dict(self.variant.letters).get("theta")
        theta = to_unicode(symbol(letter)) if letter else "θ"
        pictures = {picture.__name__: partial(picture, theta=theta) for picture in (plot, densities, convergence)}
        return {**self.variant.named, **pictures}

    def _say(self, wording: Wording, digits: int | None = None, **more: str) -> str:
        with allowance(self.variant.problem.file.id):
            return self.variant.say(wording, {**self._values, **more} if more else self._values, digits)

    @cached_property
    def text(self) -> str:
        return self._say(self.variant.problem.text)

    @cached_property
    def asks(self) -> Mapping[str, str]:
        return {part.id: self._say(part.ask) for part in self.variant.problem.parts.values()}

    @cached_property
    def hints(self) -> Mapping[str, tuple[str, ...]]:
        """The author's own hints for each part, or else one for each step."""
        parts = self.variant.problem.parts.values()
        return {part.id: tuple([*map(self._say, part.hints)] or self._working(part).hints()) for part in parts}

    @cached_property
    def solutions(self) -> Mapping[str, str]:
        found: dict[str, str] = {}
        explained = set[int]()
        for part in self.variant.problem.parts.values():
            with allowance(self.variant.problem.file.id):
                working = self._working(part)
                steps = working.written(explained) if not part.solution or "steps" in part.solution.names else ""
            found[part.id] = self._say(part.solution, working.page.digits, steps=steps) if part.solution else steps
        return found

    def _working(self, part: Part) -> Working:
        variant = self.variant
        page = variant.page(variant.digits.get(part.id, part.digits))
        return Working(part.graph, variant.values, part.own, page, variant.letters)

    @cached_property
    def closing(self) -> str:
        closing = self.variant.problem.closing
        return self._say(closing, steps="") if closing else ""

    @property
    def figures(self) -> Mapping[str, str]:
        """Name to SVG, for the pieces that have been read so far."""
        return self.variant.figures


def worded(variant: Variant) -> Worded:
    return Worded(variant)
