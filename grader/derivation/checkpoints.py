"""Which checkpoints a derivation reaches, and what they come to once each slip has been charged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ...notation import Name, Node
from .forms import Found, agrees, candidates, is_like
from .links import Judged, Link
from .probe import Probe
from .setting import Checkpoint, Reach, Setting
from .slips import versions
from .trees import call, is_call, outline

SEVERAL = 3


class Arrival(NamedTuple):
    position: int  # of the link
    side: Node
    is_exact: bool  # False if it is the checkpoint only once a slip is granted


@dataclass(frozen=True, slots=True)
class Score:
    credit: Fraction
    missed: tuple[str, ...]
    end: Arrival | None  # where the last checkpoint was last reached, rightly or not
    is_unforeseen: bool  # several true steps lead to the result, but not by way of every checkpoint


def scored(found: Judged, setting: Setting, probe: Probe) -> Score:
    links, search = found.links, _Search(found, setting, probe)
    arrivals: dict[str, list[Arrival]] = {}
    for checkpoint in setting.checkpoints:
        is_open = not checkpoint.after or arrivals[checkpoint.after]
        arrivals[checkpoint.id] = sorted(search.arrivals(checkpoint), key=lambda one: one.position) if is_open else []
    points = {checkpoint.id: checkpoint.points for checkpoint in setting.checkpoints}
    earned = {name for name, ones in arrivals.items() if any(links[one.position].status != "wrong" for one in ones)}
    wrong = [position for position, link in enumerate(links) if link.status == "wrong"]
    # One slip costs once: a wrong line that stood for several checkpoints forfeits only the least of them.
    for position in wrong:
        tried = [
            name for name, ones in arrivals.items() if name not in earned and position in (a.position for a in ones)
        ]
        if any(link.status != "wrong" for link in links[position + 1 :]):
            earned.update(sorted(tried, key=points.__getitem__)[1:])
    whole, slips = sum(points.values(), Fraction()), len({links[position].line for position in wrong})
    reached = sum((points[name] for name in earned), Fraction())
    credit = max(Fraction(), min(reached, whole - slips * min(points.values()))) / whole
    missed = tuple(checkpoint.name for checkpoint in setting.checkpoints if not arrivals[checkpoint.id])
    last = setting.checkpoints[-1]
    is_long = len({(outline(side), outline(other)) for sides in search.sides for side, other in sides[:1]}) >= SEVERAL
    is_unforeseen = bool(missed) and not wrong and is_long and any(search.arrivals(last))
    return Score(credit, missed, next(reversed(arrivals[last.id]), None), is_unforeseen)


class _Search:
    def __init__(self, found: Judged, setting: Setting, probe: Probe) -> None:
        self.links, self.slips, self.probe = found.links, found.slips, probe
        self.symbols = setting.dialect.lexicon.symbols
        self.sides = [[] if index in found.goals else self._sides(index) for index in range(len(self.links))]

    def _sides(self, position: int) -> list[tuple[Node, Node]]:
        """Each side that can reach a checkpoint, with the one beside it."""
        link = self.links[position]
        left, right = link.left, link.right
        is_empty = link.sign == "∝" and not (self.probe.varies(left) or self.probe.varies(right))
        if is_empty or outline(left) == outline(right):
            return []
        sides = [(right, left)] + [(left, right)] * (not self._is_continued(position))
        return sides + [(call("-", left, right), right)] * (link.is_equation and not isinstance(left, Name))

    def _is_continued(self, position: int) -> bool:
        """Whether the link's left side is one that a wrong link brought in."""
        return any(link.status == "wrong" and link.right is self.links[position].left for link in self.links[:position])

    def _unfolds(self, position: int) -> bool:
        """Whether the chain only writes out a distribution that it began by stating."""
        sides = [self.links[position].right, self.links[position].left]
        for link in reversed(self.links[:position]):
            if link.right is sides[-1]:
                sides.append(link.left)
        first = sides[-2] if is_call(sides[-1], "term") else sides[-1]
        return is_call(first, "density")

    def arrivals(self, checkpoint: Checkpoint) -> Iterator[Arrival]:
        for way in checkpoint.ways:
            slipped = list(versions(self.probe, way.of, self.slips))
            for position in range(len(self.links)):
                for side, other in () if way.form == "powers" and self._unfolds(position) else self.sides[position]:
                    if (is_exact := self._reaches(way, slipped, self.links[position], side, other)) is not None:
                        yield Arrival(position, side, is_exact)

    def _reaches(self, way: Reach, slipped: Sequence[Node], link: Link, side: Node, other: Node) -> bool | None:
        """True if the side has the form and the value, False if it has them given a slip, and otherwise None."""
        probe = self.probe
        if way.beside and not is_like(probe, other, way.beside):
            return None
        shaped = list(candidates(probe, way.form, side, way.of))
        # What is wrongly given as a term's value is not right for being the value of something else.
        is_mislabelled = link.status == "wrong" and is_call(other, "term")
        if any(
            agrees(probe, way.form, one.node, way.of, way.of) for one in shaped if one.is_inner or not is_mislabelled
        ):
            return True
        if any(agrees(probe, way.form, one.node, way.of, version) for one in shaped for version in slipped):
            return False
        if link.status != "right" and any(self._is_near(one, way, link) for one in shaped):
            return False
        return None

    def _is_near(self, found: Found, way: Reach, link: Link) -> bool:
        """Where no value can be carried through a slip, the shape and most of the problem's letters must do."""
        probe = self.probe
        wanted = probe.names(way.of) & self.symbols
        has_letters = 2 * len(wanted & probe.names(found.node)) > len(wanted) or not wanted
        is_alike = probe.varies(found.node) == probe.varies(way.of) and not isinstance(found.node, Name)
        return has_letters and is_alike and (found.is_inner or link.is_equation or not probe.values(found.node))
