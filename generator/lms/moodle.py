"""Moodle XML: a category for each question, and a cloze question for each variant."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from html import escape
from math import gcd, lcm
from pathlib import Path

from ...exercise.paper import PaperSet, Question
from ...grader.lms_boxes import Numbers, Pick
from ...grader.lms_boxes.windows import Ratio, amount_of, spellings, window
from .items import (
    BOX,
    Diagnosis,
    Slot,
    Wording,
    by_pool,
    diagnosis_of,
    filled,
    identifier,
    item_title,
    points_text,
    pool_name,
    set_title,
    slots_of,
)
from .losses import Losses, losses_in, report
from .packages import DECLARATION, xml_bytes

_LACKS = "follow-through marks, which `betabank grade` gives from the downloaded responses"
# Moodle makes a box as wide as its longest alternative. So each has one of a fixed length, and no mistake is longer.
_WIDE_NUMBER, _WIDE_TEXT = "-" + "9" * 13, "_" * 24
_WIDEST = 60
_IN_BOX = str.maketrans({sign: f"&#{ord(sign)};" for sign in "&{}~#"})
_BEFORE_MARK = re.compile(r"\\(?=[}#])")
_LIKE_A_BOX = re.compile(r"\{(?=[0-9]*:[A-Z]|#)")
_LIKE_A_TAG = re.compile(r"<(?!\s)")


def write(papers: PaperSet, out: Path, templates: Path | None = None) -> list[str]:
    pools = by_pool(papers, partial(_question, papers))
    with (out / "instructor" / "moodle.xml").open("wb") as file:
        file.write(f"{DECLARATION}<quiz>\n".encode())
        for question, variants in pools:
            file.write(_category(papers, question).encode())
            file.writelines(xml for xml, _ in variants)
        file.write(b"</quiz>\n")
    return report("moodle", papers, out, _LACKS, ([losses for _, losses in variants] for _, variants in pools))


def _name(text: str) -> str:
    """Moodle strips tags from a name, and then shows it as HTML."""
    return escape(_LIKE_A_TAG.sub("&lt;", text), quote=False)


def _category(papers: PaperSet, question: Question) -> str:
    # With the build's id, so that a random question never draws from another build's variants.
    title = f"{set_title(papers)} ({papers.id[:6]})".replace("/", "//")
    path = _name(f"$course$/top/{' ' * title.startswith('/')}{title}/{pool_name(question)}")
    info = f"Draw one question from here, and mark it out of {points_text(question.points)}."
    return (
        f'<question type="category"><category><text>{path}</text></category>'
        f'<info format="html"><text>{info}</text></info></question>\n'
    )


def _question(papers: PaperSet, question: Question) -> tuple[bytes, Losses]:
    files: dict[str, str] = {}

    def source(name: str, svg: str) -> str:
        files[name] = f'<file name="{name}" path="/" encoding="base64">{b64encode(svg.encode()).decode()}</file>'
        return f"@@PLUGINFILE@@/{name}"

    def with_files(tag: str, html: str) -> str:
        text = f"<![CDATA[{html.replace(']]>', ']]&gt;')}]]>"
        element = f'<{tag} format="html"><text>{text}</text>{"".join(files.values())}</{tag}>'
        files.clear()
        return element

    slots, wording = slots_of(question), Wording(question, source)
    xml = (
        f'<question type="cloze"><name><text>{_name(item_title(question))}</text></name>'
        f"{with_files('questiontext', _cloze(slots, wording))}"
        f"{with_files('generalfeedback', wording.solution(slots))}"
        f"<idnumber>{identifier(papers, question)}</idnumber>"
        f"<tags><tag><text>{question.problem}</text></tag></tags></question>\n"
    )
    return xml_bytes(xml), losses_in(slots, by_box=True, shares=_takes_shares)


def _takes_shares(slot: Slot) -> bool:
    return slot.size == 1 and not (isinstance(slot.field, Pick) and slot.field.several)


def _cloze(slots: Sequence[Slot], wording: Wording) -> str:
    html, boxes = [wording.opening()], list[str]()
    for slot, weight in zip(slots, _weights(slots), strict=True):
        field = slot.field
        html.append(wording.ask(slot))
        if isinstance(field, Pick) and slot.is_one_choice:
            # A box cannot hold a picture.
            pictured = any("![" in option.text for option in field.options)
            html.append(f"{wording.options(field) if pictured else ''}<div>{BOX}</div>")
            found = [_choice(slot, field, None if pictured else wording)]
        else:
            html.append(wording.options(field) if isinstance(field, Pick) else "")
            html.append(wording.advice(slot, as_text=False) + wording.boxed(slot, [BOX] * slot.size))
            found = _numbers(slot, field) if isinstance(field, Numbers) else [_short_answer(field.spellings, [])]
        boxes += [f"{{{weight}:{box}}}" for box in found]
    return filled(_LIKE_A_BOX.sub("&#123;", "".join(html)), boxes)


def _weights(slots: Sequence[Slot]) -> list[int]:
    """The weight of each part's boxes: whole numbers, as Moodle needs, in the ratio of the points."""
    shares = [(slot.part.points.numerator, slot.part.points.denominator * slot.size) for slot in slots]
    scale = lcm(*(bottom // gcd(top, bottom) for top, bottom in shares))
    weights = [top * scale // bottom for top, bottom in shares]
    return weights if any(weights) else [1] * len(slots)


@lru_cache(maxsize=4096)
def _escaped(html: str) -> str:
    """HTML that can stand inside a box, where a bare } would end it and show the rest to the student."""
    text = _BEFORE_MARK.sub(r"\\\\", html).translate(_IN_BOX)
    return f"{text[:-1]}&#92;" if text.endswith("\\") else text


@lru_cache(maxsize=4096)
def _said(feedback: str) -> str:
    return f"#{_escaped(escape(feedback, quote=False))}" if feedback else ""


def _wrong(answer: str, why: Diagnosis) -> str:
    return f"{f'%{100 * why.share:.6g}%' if why.share else ''}{answer}{_said(why.feedback)}"


def _choice(slot: Slot, field: Pick, wording: Wording | None) -> str:
    """Radio buttons, since a menu shows no maths. The letter comes back in the report, and names the option."""
    alternatives: list[str] = []
    for option in field.options:
        text = f"({option.letter})" + (f" {_escaped(wording.html(option.text, inline=True))}" if wording else "")
        alternatives.append(f"={text}" if option.is_right else _wrong(text, diagnosis_of(option, slot.part)))
    return f"{'MULTICHOICE_V' if wording else 'MULTICHOICE'}:{'~'.join(alternatives)}"


def _short_answer(right: Sequence[str], wrong: Sequence[str]) -> str:
    accepted = [f"={_escaped(text)}".replace("*", r"\*") for text in right]
    wide = _WIDE_TEXT if max(map(len, right)) <= len(_WIDE_TEXT) else "_" * _WIDEST
    return f"SHORTANSWER:{'~'.join([*accepted, *wrong, wide])}"


def _numbers(slot: Slot, field: Numbers) -> Iterator[str]:
    by_box: list[dict[Ratio, Diagnosis]] = [{} for _ in field.boxes]
    for mistake in slot.part.wrong:
        # A share is for the whole of an answer, and one box among several shows only some of it.
        why = Diagnosis(mistake.feedback, float(mistake.credit) if len(by_box) == 1 and mistake.credit else 0)
        for found, ratio in zip(by_box, field.ratios(mistake.value), strict=False):
            found[ratio] = found[ratio].either(why) if ratio in found else why
    for place, (accepted, slips) in enumerate(zip(field.boxes, by_box, strict=True)):
        for amount in accepted:
            slips.pop(amount[:2], None)
        if field.digits is None:  # a numerical box would mark 3/7 as 3
            texts = ((spellings(amount_of(ratio, 0, None))[0], why) for ratio, why in slips.items())
            wrong = [_wrong(text, why) for text, why in texts if len(text) <= len(_WIDE_TEXT)]
            yield _short_answer(slot.spellings[place], wrong)
        else:
            # The first match counts: the right answer, then of two ranges that overlap the narrower.
            right = "".join([f"={one.centre}:{one.reach}~" for one in map(window, accepted)])
            wrong = sorted([_slip(ratio, field.power, field.digits, why) for ratio, why in slips.items()])
            yield f"NUMERICAL:{right}{''.join([text for _, text in wrong])}{_WIDE_NUMBER}:0"


@lru_cache(maxsize=1 << 15)
def _slip(ratio: Ratio, power: int, digits: int, why: Diagnosis) -> tuple[float, str]:
    """A mistake's alternative, after the width of its range."""
    centre, reach, low, high = window(amount_of(ratio, power, digits))
    return high - low, f"{_wrong(f'{centre}:{reach}', why)}~" if len(centre) <= len(_WIDE_NUMBER) else ""
