"""Brightspace's question CSV. A question there has one box, so each part is a file of variants that stand alone."""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import partial
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from ...exercise.paper import PaperSet, Question
from ...grader.lms_boxes import Numbers, Pick
from ...typeset.escaping import one_line
from .items import (
    Slot,
    Wording,
    by_pool,
    diagnosis_of,
    identifier,
    item_title,
    points_text,
    pool_name,
    slots_of,
)
from .losses import Loss, Losses, losses_in, report
from .packages import Pictures, save_pictures

_LACKS = "follow-through marks, and feedback on mistakes that are typed rather than picked"
_COLUMNS = 5
_LIKE_A_FORMULA = re.compile(r"^(?=[=+\-@])")


class _Variant(NamedTuple):
    blocks: dict[str, str]  # by the label of the part
    pictures: Pictures
    losses: Losses


def write(papers: PaperSet, out: Path, templates: Path | None = None) -> list[str]:
    (folder := out / "instructor" / "brightspace").mkdir()
    pools = by_pool(papers, partial(_variant, papers))
    for question, variants in pools:
        for label in dict.fromkeys(label for variant in variants for label in variant.blocks):
            text = "".join(variant.blocks.get(label, "") for variant in variants)
            (folder / f"{pool_name(question)}-{label}.csv").write_bytes(text.encode("utf-8-sig", "replace"))
    save_pictures(folder, (variant.pictures for _, variants in pools for variant in variants))
    return report("brightspace", papers, out, _LACKS, ([one.losses for one in variants] for _, variants in pools))


def _variant(papers: PaperSet, question: Question) -> _Variant:
    slots, pictures = slots_of(question), Pictures()
    asking = Wording(question, pictures.as_png, mathjax=False)
    solving = Wording(question, pictures.as_svg, mathjax=False)
    blocks: dict[str, str] = {}
    for place, slot in enumerate(slots):
        field, text = slot.field, asking.alone(slots, place) + asking.ask(slot)
        if isinstance(field, Pick) and slot.is_one_choice:
            kind, answers = "MC", list(_options(slot, field, asking))
        else:
            kind, answers = "SA", [("InputBox", "1", "40"), *_answers(slot.spellings)]
            text += _how_to_type(slot, asking)
        rows = [
            ("NewQuestion", kind),
            ("ID", f"{identifier(papers, question)}-{slot.label}"),
            ("Title", _LIKE_A_FORMULA.sub(" ", f"{item_title(question)} ({slot.label})")),
            ("QuestionText", one_line(text), "HTML"),
            ("Points", points_text(slot.part.points)),
            *answers,
            ("Feedback", one_line(solving.solution([slot], closing=slot is slots[-1])), "HTML"),
            (),
        ]
        csv.writer(block := StringIO()).writerows((*row, *[""] * (_COLUMNS - len(row))) for row in rows)
        blocks[slot.label] = block.getvalue()
    losses = losses_in(slots, by_box=False, shares=lambda slot: slot.is_one_choice)
    losses |= {(loss, "") for loss, applies in ((Loss.SPLIT, len(slots) > 1), (Loss.PICTURE, pictures)) if applies}
    return _Variant(blocks, pictures, losses)


def _options(slot: Slot, field: Pick, wording: Wording) -> Iterator[tuple[str, ...]]:
    for option in field.options:
        why = diagnosis_of(option, slot.part)
        share = "100" if option.is_right else str(int(100 * why.share))
        text = f"({option.letter}) {one_line(wording.html(option.text, inline=True))}"
        yield "Option", share, text, "HTML", _LIKE_A_FORMULA.sub(" ", one_line(why.feedback))


def _how_to_type(slot: Slot, wording: Wording) -> str:
    field = slot.field
    said = (wording.options(field) if isinstance(field, Pick) else "") + wording.advice(slot, as_text=True)
    if isinstance(field, Numbers) and slot.size > 1:
        places = [f"<em>x<sub>{number}</sub></em>" for number in range(1, slot.size + 1)]
        said += f"{wording.boxed(slot, places)}<p>Type only {', '.join(places)}, with commas between them.</p>"
    return said


def _answers(boxes: Sequence[Sequence[str]]) -> Iterator[tuple[str, ...]]:
    if len(boxes) == 1:
        yield from (("Answer", "100", text) for text in boxes[0])
    else:
        entries = (f"({'|'.join(text.replace('.', '[.]') for text in right)})" for right in boxes)
        yield "Answer", "100", "^ *" + " *, *".join(entries) + " *$", "regexp"
