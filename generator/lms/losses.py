"""Tells the instructor what an LMS could not be given as it stands on paper."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from pathlib import Path

from ...exercise.paper import PaperSet, Question
from ...grader.lms_boxes import Numbers, Pick, Typed
from ...typeset.escaping import one_line
from .items import Slot, points_text, pool_name


class Loss(Enum):
    LEFT_OUT = "LEFT OUT, since it needs more boxes than a question may have"
    TOO_LONG = "OVER 16 KB OF TEXT, which Canvas replaces with a notice: shorten the wording"
    PICTURE = "pictures are not imported: upload the images folder, and point each question to its picture"
    ONE_SPELLING = "only one spelling is accepted, as no mistake gives a choice to offer: check these answers yourself"
    SPLIT = "each part is a pool of its own, so a student meets other numbers in each"
    DERIVATION = "derivations become guided steps"
    FORMULA = "formulas, and other answers that boxes cannot hold, become choices among the mistakes"
    STRUCTURE = "graphs, trees and moves become choices"
    FAMILY = "the distribution is named, and only its parameters are asked"
    BY_BOX = "each box earns its share, so a partly right answer earns something"
    EQUAL_BOXES = "a question's points are shared equally among its boxes, not as on paper"
    SHARES = "mistakes that earn a share on paper earn none"
    RESCALED = "students multiply a small answer by a power of ten"


# With the label of the part; empty for a whole question.
type Losses = set[tuple[Loss, str]]

_MOST_NAMED = 3


def losses_in(slots: Sequence[Slot], *, by_box: bool, shares: Callable[[Slot], bool] = lambda _: False) -> Losses:
    """What the fields lose, in an LMS that may mark box by box and may give a mistake its share."""
    return {(loss, slot.whole.letter) for slot in slots for loss in _lost(slot, by_box, shares(slot))}


def _lost(slot: Slot, by_box: bool, shares: bool) -> Iterator[Loss]:
    field, asked = slot.field, slot.part.asked
    if slot.step:
        yield Loss.DERIVATION
    elif isinstance(field, Pick) and not asked.choices:
        yield Loss.STRUCTURE if asked.kind in ("graph", "move", "tree") else Loss.FORMULA
    if isinstance(field, Typed):
        yield Loss.ONE_SPELLING
    elif isinstance(field, Numbers):
        if field.family:
            yield Loss.FAMILY
        if field.power:
            yield Loss.RESCALED
        if by_box and len(field.boxes) > 1:
            yield Loss.BY_BOX
    if not shares and any(one.credit for one in slot.part.wrong):
        yield Loss.SHARES


def unequal(slots: Sequence[Slot]) -> Losses:
    """For an LMS that counts right boxes."""
    first, *rest = (slot.part.points.numerator / slot.part.points.denominator / slot.size for slot in slots)
    return {(Loss.EQUAL_BOXES, "")} if any(share != first for share in rest) else set()


def report(name: str, papers: PaperSet, out: Path, lacks: str, pools: Iterable[Iterable[Losses]]) -> list[str]:
    """Write the whole account to a file beside the export, and return it in short."""
    questions = papers.papers[0].questions
    places: dict[Loss, list[str]] = {loss: [] for loss in Loss}
    for question, pool in zip(questions, pools, strict=True):
        found = set[tuple[Loss, str]]().union(*pool)
        for loss in {loss for loss, _ in found}:
            parts = ", ".join(sorted(part for one, part in found if one is loss and part))
            places[loss].append(pool_name(question) + f" ({parts})" * bool(parts))
    lost = {loss.value: where for loss, where in places.items() if where}
    general = [f"not carried: {lacks}"]
    if papers.instructions:
        general.append("the set's instructions are not imported: paste them into the quiz's description")

    lines = [one_line(papers.title), "", "Draw one variant of each question, and give it these points:"]
    lines += [f"  {pool_name(question)}: {_points(question)}" for question in questions]
    lines += ["", *(f"{line[0].upper()}{line[1:]}." for line in general)]
    for trouble, where in lost.items():
        lines += ["", f"{trouble[0].upper()}{trouble[1:]}:", *(f"  {place}" for place in where)]
    lines += ["", "Instructions:", papers.instructions] if papers.instructions else []
    path = Path("instructor", f"{name}-notes.txt")
    (out / path).write_text("\n".join(lines) + "\n", encoding="utf-8", errors="replace", newline="\n")

    notes = [*general, *(f"{trouble}: {_some(where)}" for trouble, where in lost.items())]
    return [f"{name}: {note}." for note in (*notes, f"{path.as_posix()} has all this in full, with the points to set")]


def _points(question: Question) -> str:
    parts = ", ".join(f"{part.letter} {points_text(part.points)}" for part in question.parts)
    return points_text(question.points) + f" ({parts})" * (len(question.parts) > 1)


def _some(places: Sequence[str]) -> str:
    more = len(places) - _MOST_NAMED
    return ", ".join(places[:_MOST_NAMED]) + f" and {more} more" * (more > 0)
