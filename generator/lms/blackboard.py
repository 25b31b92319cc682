"""Blackboard's tab-delimited upload: a file for each pool, and a line for each variant."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...exercise.paper import PaperSet, Question
from ...typeset.escaping import one_line
from .items import Slot, Wording, by_pool, pool_name, slots_of, with_blanks
from .losses import Loss, Losses, losses_in, report, unequal
from .packages import Pictures, save_pictures

_LACKS = "points, worked solutions, feedback on mistakes and follow-through marks"
_MOST_BLANKS = 10
_MOST_LINES = 250


class _Variant(NamedTuple):
    lines: dict[str, str]  # by the label of the part; a whole question has none
    pictures: Pictures
    losses: Losses


def write(papers: PaperSet, out: Path, templates: Path | None = None) -> list[str]:
    (folder := out / "instructor" / "blackboard").mkdir()
    pools = by_pool(papers, _whole)
    for place, (question, variants) in enumerate(pools):
        # Every variant in a pool must be worth the same, so if one is too long all are split.
        if not all(variant.lines for variant in variants):
            variants[:] = (_in_parts(paper.questions[place]) for paper in papers.papers)
        for label in dict.fromkeys(label for variant in variants for label in variant.lines):
            lines = [variant.lines[label] for variant in variants if label in variant.lines]
            for start in range(0, len(lines), _MOST_LINES):
                sheet = str(start // _MOST_LINES + 1) if len(lines) > _MOST_LINES else ""
                name = "-".join(filter(None, [pool_name(question), label, sheet]))
                # Even a final line break would count as an empty question.
                (folder / f"{name}.txt").write_bytes("\r\n".join(lines[start : start + _MOST_LINES]).encode())
    save_pictures(folder, (variant.pictures for _, variants in pools for variant in variants))
    return report("blackboard", papers, out, _LACKS, ([one.losses for one in variants] for _, variants in pools))


def _whole(question: Question) -> _Variant:
    slots, pictures = slots_of(question), Pictures()
    wording = Wording(question, pictures.as_png, mathjax=False)
    lines = {"": _line(wording.opening(), slots, wording)} if sum(slot.size for slot in slots) <= _MOST_BLANKS else {}
    return _Variant(lines, pictures, _losses(slots, pictures) | unequal(slots))


def _in_parts(question: Question) -> _Variant:
    slots, pictures = slots_of(question), Pictures()
    wording = Wording(question, pictures.as_png, mathjax=False)
    fitting = [(place, slot) for place, slot in enumerate(slots) if slot.size <= _MOST_BLANKS]
    lines = {slot.label: _line(wording.alone(slots, place), [slot], wording) for place, slot in fitting}
    left_out = {(Loss.LEFT_OUT, slot.whole.letter) for slot in slots if slot.label not in lines}
    return _Variant(lines, pictures, _losses(slots, pictures) | left_out | {(Loss.SPLIT, "")})


def _losses(slots: Sequence[Slot], pictures: Pictures) -> Losses:
    return losses_in(slots, by_box=True) | ({(Loss.PICTURE, "")} if pictures else set())


def _line(opening: str, slots: Sequence[Slot], wording: Wording) -> str:
    """Blackboard's numeric question has one box and a tolerance; this one has up to ten, and compares text."""
    text, blanks = with_blanks(opening, slots, wording)
    answers = "\t\t".join("\t".join((name, *right)) for name, right in blanks.items())
    return f"FIB_PLUS\t{one_line(text)}\t{answers}"
