"""A QTI 1.2 zip for Canvas: a group for each question, and an item for each variant.

Canvas draws from each group separately, and its numerical item has one box. So that a variant's parts stay together,
each is a "fill in multiple blanks" item, which compares text and is given the right spellings.
"""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from html import escape
from pathlib import Path

from ...exercise.paper import PaperSet, Question
from .items import Wording, by_pool, identifier, item_title, points_text, pool_name, set_title, slots_of, with_blanks
from .losses import Loss, losses_in, report, unequal
from .packages import DECLARATION, Item, Pictures, picture_files, resource, write_package, xml_bytes

_LACKS = "follow-through marks and feedback on mistakes, which `betabank grade` gives from the Student Analysis"
_FILES = "%24IMS-CC-FILEBASE%24/"
_LONGEST_TEXT = 16 * 1024
# Canvas looks for \( before it loads MathJax, and takes what stands in square brackets for a blank.
_DISPLAYED = re.compile(r"\\\[(?<!\\\\\[)(.*?)\\\]")


def write(papers: PaperSet, out: Path, templates: Path | None = None) -> list[str]:
    quiz, pools = f"bb-{papers.id}", by_pool(papers, partial(_item, papers))
    opening = (
        f'{DECLARATION}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">\n'
        f'<assessment ident="{quiz}" title="{escape(set_title(papers))}">\n<section ident="root_section">\n'
    )
    xml = [opening.encode()]
    for question, items in pools:
        xml += [_group(quiz, question).encode(), *(item.xml for item in items), b"</section>\n"]
    xml.append(b"</section>\n</assessment>\n</questestinterop>\n")

    pictures = picture_files(item.pictures for _, items in pools for item in items)
    address = f"{quiz}/{quiz}.xml"
    resources = resource(quiz, "imsqti_xmlv1p2", address)
    resources += "".join(resource(f"bb-{Path(name).name}".replace(".", "-"), "webcontent", name) for name in pictures)
    files = {address: b"".join(xml), **pictures}
    write_package(out / "instructor" / "canvas.zip", f"{quiz}-manifest", "", resources, files)
    return report("canvas", papers, out, _LACKS, ([item.losses for item in items] for _, items in pools))


def _group(quiz: str, question: Question) -> str:
    return (
        f'<section ident="{quiz}-group-{question.number}" title="{escape(pool_name(question))}">'
        "<selection_ordering><selection><selection_number>1</selection_number><selection_extension>"
        f"<points_per_item>{points_text(question.points)}</points_per_item>"
        "</selection_extension></selection></selection_ordering>\n"
    )


def _maths(html: str) -> str:
    return (
        _DISPLAYED.sub(r"<br/>\\(\\displaystyle \1\\)<br/>", html)
        .replace("<p><br/>", "<p>")
        .replace("<br/></p>", "</p>")
    )


def _material(html: str) -> str:
    return f'<material><mattext texttype="text/html">{escape(f"<div>{html}</div>", quote=False)}</mattext></material>'


def _field(label: str, entry: str) -> str:
    return f"<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry></qtimetadatafield>"


def _item(papers: PaperSet, question: Question) -> Item:
    slots, pictures = slots_of(question), Pictures()
    asking = Wording(question, lambda name, svg: _FILES + pictures.as_png(name, svg))
    text, blanks = with_blanks(asking.opening(), slots, asking, _maths)
    solution = Wording(question, lambda name, svg: _FILES + pictures.as_svg(name, svg)).solution(slots)
    numbers = list(enumerate(blanks.items(), 1))
    share = f"{100 / len(blanks):.2f}"
    xml = (
        f'<item ident="{identifier(papers, question)}" title="{escape(item_title(question))}">'
        f"<itemmetadata><qtimetadata>{_field('question_type', 'fill_in_multiple_blanks_question')}"
        f"{_field('points_possible', points_text(question.points))}</qtimetadata></itemmetadata>"
        f"<presentation>{_material(text)}{''.join(_blank(n, name, right) for n, (name, right) in numbers)}"
        '</presentation><resprocessing><outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" '
        'maxvalue="100"/></outcomes><respcondition continue="Yes"><conditionvar><other/></conditionvar>'
        '<displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>'
        f"{''.join(_condition(n, name, share) for n, (name, _) in numbers)}</resprocessing>"
        f'<itemfeedback ident="general_fb"><flow_mat>{_material(_maths(solution))}</flow_mat></itemfeedback></item>\n'
    )
    losses = losses_in(
        slots,
        by_box=True,
    ) | unequal(slots)
    if len(text.encode()) > _LONGEST_TEXT - 200 * (1 + text.count("<img")):  # Canvas lengthens a picture's address
        losses.add((Loss.TOO_LONG, ""))
    return Item(xml_bytes(xml), pictures, losses)


def _answer_id(blank: int, place: int = 0) -> int:
    return 1000 * blank + place


@lru_cache(maxsize=4096)
def _blank(number: int, name: str, right: Sequence[str]) -> str:
    """Canvas takes every label for a right answer."""
    labels = "".join(
        f'<response_label ident="{_answer_id(number, place)}"><material><mattext texttype="text/plain">{escape(text)}'
        "</mattext></material></response_label>"
        for place, text in enumerate(right)
    )
    return (
        f'<response_lid ident="response_{name}"><material><mattext>{name}</mattext></material>'
        f"<render_choice>{labels}</render_choice></response_lid>"
    )


def _condition(number: int, name: str, share: str) -> str:
    return (
        f'<respcondition><conditionvar><varequal respident="response_{name}">{_answer_id(number)}</varequal>'
        f'</conditionvar><setvar varname="SCORE" action="Add">{share}</setvar></respcondition>'
    )
