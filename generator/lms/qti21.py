"""A QTI 2.1 package: an item for each variant, and a test that draws one variant of each question."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from html import escape
from pathlib import Path

from ...exercise.asked import WrongAnswer
from ...exercise.paper import PaperSet, Question
from ...grader.lms_boxes import Numbers, Pick
from ...grader.lms_boxes.windows import Amount, Ratio, amount_of, window
from .items import (
    Diagnosis,
    Slot,
    Wording,
    by_pool,
    diagnosis,
    diagnosis_of,
    identifier,
    item_title,
    points_text,
    pool_name,
    set_title,
    slots_of,
)
from .losses import losses_in, report
from .packages import DECLARATION, Item, Pictures, picture_files, resource, write_package, xml_bytes

_LACKS = "follow-through marks"
_NAMESPACE = 'xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1"'
_METADATA = "<metadata><schema>QTIv2.1 Package</schema><schemaversion>1.0.0</schemaversion></metadata>\n"
# To tick nothing is to leave the part blank, so every list of ticks ends with this.
_NONE = "none"
_LIST_START = re.compile(r'<ol start="\d+">')  # QTI's HTML has no such attribute


def write(papers: PaperSet, out: Path, templates: Path | None = None) -> list[str]:
    test, pools = f"bb-{papers.id}", by_pool(papers, partial(_item, papers))
    files, resources, sections = dict[str, bytes](), list[str](), list[str]()
    needs: list[str] = []
    for place, (question, items) in enumerate(pools):
        names = [identifier(papers, paper.questions[place]) for paper in papers.papers]
        for name, item in zip(names, items, strict=True):
            files[f"{name}.xml"] = item.xml
            pictures = "".join(f'<file href="{address}"/>' for address in item.pictures)
            resources.append(resource(name, "imsqti_item_xmlv2p1", f"{name}.xml", pictures))
        sections.append(_section(question, names))
        needs += (f'<dependency identifierref="{name}"/>' for name in names)
    files[f"{test}.xml"] = _test(test, set_title(papers), sections).encode()
    files |= picture_files(item.pictures for _, items in pools for item in items)
    resources.append(resource(test, "imsqti_test_xmlv2p1", f"{test}.xml", "".join(needs)))
    write_package(out / "instructor" / "qti21.zip", f"{test}-manifest", _METADATA, "".join(resources), files)
    return report("qti21", papers, out, _LACKS, ([item.losses for item in items] for _, items in pools))


def _section(question: Question, names: Sequence[str]) -> str:
    references = "".join(f'<assessmentItemRef identifier="{name}" href="{name}.xml"/>\n' for name in names)
    return (
        f'<assessmentSection identifier="question-{question.number}" title="{escape(pool_name(question))}" '
        f'visible="false"><selection select="1"/>\n{references}</assessmentSection>\n'
    )


def _test(name: str, title: str, sections: Sequence[str]) -> str:
    return (
        f'{DECLARATION}<assessmentTest {_NAMESPACE} identifier="{name}" title="{escape(title)}">\n'
        f'{_outcome("SCORE", "0")}<testPart identifier="paper" navigationMode="nonlinear" '
        f'submissionMode="individual">\n{"".join(sections)}</testPart><outcomeProcessing>'
        '<setOutcomeValue identifier="SCORE"><sum><testVariables variableIdentifier="SCORE"/></sum></setOutcomeValue>'
        "</outcomeProcessing></assessmentTest>\n"
    )


def _outcome(name: str, value: str) -> str:
    return (
        f'<outcomeDeclaration identifier="{name}" cardinality="single" baseType="float">'
        f"<defaultValue><value>{value}</value></defaultValue></outcomeDeclaration>"
    )


def _value(kind: str, text: str) -> str:
    return f'<baseValue baseType="{kind}">{text}</baseValue>'


def _set(outcome: str, value: str) -> str:
    return f'<setOutcomeValue identifier="{outcome}">{value}</setOutcomeValue>'


def _feedback(outcome: str, name: str, html: str) -> str:
    return f'<modalFeedback outcomeIdentifier="{outcome}" identifier="{name}" showHide="show">{html}</modalFeedback>'


def _item(papers: PaperSet, question: Question) -> Item:
    slots, pictures = slots_of(question), Pictures()
    asking = Wording(question, pictures.as_png, styled=False)
    declared, body, rules, feedback = list[str](), [asking.opening()], list[str](), list[str]()
    for slot in slots:
        names = [f"RESPONSE_{slot.label}_{number}" for number in range(1, slot.size + 1)]
        declared += _declarations(slot, names)
        body.append(asking.ask(slot) + _interactions(slot, names, asking))
        mistakes = dict(_mistakes(slot, names))
        rules.append(_rule(slot, _right(slot, names), mistakes))
        feedback += (
            _feedback("MISTAKES", f"{slot.label}_{number}", f"<p>({slot.whole.letter}) {escape(why.feedback)}</p>")
            for number, why in enumerate(mistakes.values())
        )
    solution = Wording(question, pictures.as_svg, styled=False).solution(slots)
    xml = (
        f'{DECLARATION}<assessmentItem {_NAMESPACE} identifier="{identifier(papers, question)}" '
        f'title="{escape(item_title(question))}" adaptive="false" timeDependent="false">\n{"".join(declared)}\n'
        f"{_outcome('SCORE', '0')}{_outcome('MAXSCORE', points_text(question.points))}"
        '<outcomeDeclaration identifier="SOLUTION" cardinality="single" baseType="identifier"/>'
        '<outcomeDeclaration identifier="MISTAKES" cardinality="multiple" baseType="identifier"/>\n'
        f"<itemBody>{''.join(body)}</itemBody>\n"
        f"<responseProcessing>{_set('SCORE', _value('float', '0'))}{_set('MISTAKES', '<null/>')}{''.join(rules)}"
        f"{_set('SOLUTION', _value('identifier', 'shown'))}</responseProcessing>\n"
        f"{''.join(feedback)}{_feedback('SOLUTION', 'shown', solution)}</assessmentItem>\n"
    )
    losses = losses_in(slots, by_box=False, shares=lambda slot: _is_numeric(slot) or slot.is_one_choice)
    return Item(xml_bytes(_LIST_START.sub("<ol>", xml)), pictures, losses)


def _is_numeric(slot: Slot) -> bool:
    return isinstance(slot.field, Numbers) and slot.field.digits is not None


def _declarations(slot: Slot, names: Sequence[str]) -> Iterator[str]:
    field, cardinality = slot.field, "single"
    if isinstance(field, Pick):
        letters = [option.letter for option in field.options if option.is_right]
        kind, rights = "identifier", [letters if field.several else letters[:1]]
        cardinality = "multiple" if field.several else "single"
    elif isinstance(field, Numbers) and _is_numeric(slot):
        kind, rights = "float", [[window(box[0]).centre] for box in field.boxes]
    else:
        kind, rights = "string", [[escape(spelled[0])] for spelled in slot.spellings]
    for name, right in zip(names, rights, strict=True):
        values = "".join(f"<value>{value}</value>" for value in right)
        yield (
            f'<responseDeclaration identifier="{name}" cardinality="{cardinality}" baseType="{kind}">'
            f"<correctResponse>{values or f'<value>{_NONE}</value>'}</correctResponse></responseDeclaration>"
        )


def _interactions(slot: Slot, names: Sequence[str], wording: Wording) -> str:
    field = slot.field
    if not isinstance(field, Pick):
        boxes = [f'<textEntryInteraction responseIdentifier="{name}" expectedLength="14"/>' for name in names]
        return wording.advice(slot, as_text=False) + wording.boxed(slot, boxes)
    shown = {option.letter: f"({option.letter}) {wording.html(option.text, inline=True)}" for option in field.options}
    shown |= {_NONE: "None of these"} if field.several else {}
    choices = "".join(f'<simpleChoice identifier="{name}">{html}</simpleChoice>' for name, html in shown.items())
    return (
        f'<choiceInteraction responseIdentifier="{names[0]}" shuffle="false" maxChoices="{int(not field.several)}">'
        f"{choices}</choiceInteraction>"
    )


def _joined(operator: str, tests: Sequence[str]) -> str:
    return tests[0] if len(tests) == 1 else f"<{operator}>{''.join(tests)}</{operator}>"


@lru_cache(maxsize=1 << 14)
def _within(name: str, amount: Amount) -> str:
    """Two comparisons, since some players ignore the tolerance of an `equal`."""
    variable, ends = f'<variable identifier="{name}"/>', window(amount)
    low, high = _value("float", repr(ends.low)), _value("float", repr(ends.high))
    return f"<and><gte>{variable}{low}</gte><lte>{variable}{high}</lte></and>"


def _picks(name: str, letters: Sequence[str], several: bool) -> str:
    variable, values = f'<variable identifier="{name}"/>', [_value("identifier", letter) for letter in letters]
    if several:
        return f"<match>{variable}<multiple>{''.join(values) or _value('identifier', _NONE)}</multiple></match>"
    return _joined("or", [f"<match>{variable}{value}</match>" for value in values])


def _right(slot: Slot, names: Sequence[str]) -> str:
    field = slot.field
    if isinstance(field, Pick):
        return _picks(names[0], [option.letter for option in field.options if option.is_right], field.several)
    if isinstance(field, Numbers) and _is_numeric(slot):
        tests = [[_within(name, amount) for amount in box] for name, box in zip(names, field.boxes, strict=True)]
    else:
        opening = '<stringMatch caseSensitive="false"><variable identifier='
        tests = [
            [f'{opening}"{name}"/>{_value("string", escape(text))}</stringMatch>' for text in spelled]
            for name, spelled in zip(names, slot.spellings, strict=True)
        ]
    return _joined("and", [_joined("or", any_of) for any_of in tests])


def _mistakes(slot: Slot, names: Sequence[str]) -> Iterator[tuple[str, Diagnosis]]:
    """The test for each wrong answer that is known, with what is said of it."""
    field = slot.field
    if isinstance(field, Pick) and slot.is_one_choice:
        for option in field.options:
            if (why := diagnosis_of(option, slot.part)).feedback:
                yield _picks(names[0], [option.letter], False), why
    elif isinstance(field, Numbers) and _is_numeric(slot):
        found: dict[tuple[Ratio, ...], list[WrongAnswer]] = {}
        for mistake in slot.part.wrong:
            if ratios := field.ratios(mistake.value):
                found.setdefault(tuple(ratios), []).append(mistake)
        for ratios, why in found.items():
            amounts = [amount_of(ratio, field.power, field.digits) for ratio in ratios]
            yield _joined("and", list(map(_within, names, amounts, strict=False))), diagnosis(why)


def _earn(points: float) -> str:
    return _set("SCORE", f'<sum><variable identifier="SCORE"/>{_value("float", repr(points))}</sum>')


def _rule(slot: Slot, right: str, mistakes: dict[str, Diagnosis]) -> str:
    """A part earns its points only if all its boxes are right, as on paper."""
    branches = [f"<responseIf>{right}{_earn(float(slot.part.points))}</responseIf>"]
    for number, (test, why) in enumerate(mistakes.items()):
        named = _value("identifier", f"{slot.label}_{number}")
        share = _earn(slot.part.points * why.share) if why.share else ""
        said = _set("MISTAKES", f'<multiple><variable identifier="MISTAKES"/>{named}</multiple>')
        branches.append(f"<responseElseIf>{test}{share}{said}</responseElseIf>")
    return f"<responseCondition>{''.join(branches)}</responseCondition>"
