"""Marks a typed derivation."""

import re
from dataclasses import replace
from fractions import Fraction

from ...exercise.asked import Asked, WrongAnswer
from ...exercise.variant import Variant, kind_of
from ...notation import Call, Node, Unreadable, to_text
from ...notation.statements import MAX_LINE, MAX_LINES
from ..answers import KINDS, Reading
from ..diagnosis import matching
from .chains import working_of
from .checkpoints import Score, scored
from .links import Judged, judged
from .probe import Probe
from .report import SEVERITY, LineMark, Report
from .setting import Setting, setting_of
from .trees import is_call, label, rewritten
from .work import TooMuchWork, budget

JUDGING, SCORING = 4_000_000, 2_000_000  # units of work
MOST_CHARACTERS = 10_000
_LINE_ENDS = re.compile(r"\r\n|[\n\r\v\u2028\u2029]")


def mark_derivation(variant: Variant, part: str, text: str) -> Report:
    """Raises Unreadable if the text is past a limit as a whole."""
    lines = _LINE_ENDS.split(text[: MOST_CHARACTERS + 1].rstrip())
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(f"This has over {MOST_CHARACTERS:,} characters. Leave some out.")
    if sum(bool(line.strip()) for line in lines) > MAX_LINES or max(map(len, lines)) > MAX_LINE:
        raise Unreadable(f"This has over {MAX_LINES} lines, or over {MAX_LINE:,} characters in one. Leave some out.")
    file = variant.problem.parts[part].file.derivation
    settings = [
        setting_of(variant, part, other_terms=other) for other in (False, True)[: 1 + bool(file and file.or_terms)]
    ]
    attempts: list[tuple[Judged, Setting, Probe]] = []
    with budget(JUDGING):
        working = working_of(lines, settings[0].dialect.lexicon)
        for setting in settings:
            if not attempts or _is_out_by_a_constant(attempts[0][0], attempts[0][2]):
                probe = Probe(setting.dialect.terms.variables)
                attempts.append((judged(working, setting, probe), setting, probe))
    best = min(attempts, key=lambda one: (len(one[0].unread), _wrong_in(one[0])))
    try:
        with budget(SCORING):  # what was read before the work ran out still earns its marks
            return _report(variant, part, lines, *best)
    except RecursionError:
        raise TooMuchWork from None


def _is_out_by_a_constant(found: Judged, probe: Probe) -> bool:
    """Whether the other terms, which differ from the usual ones by a constant factor, might put a line right."""
    try:
        wrong = [(link.left, link.right) for link in found.links if link.status == "wrong"]
        return any(probe.proportional(*sides) or probe.parallel(*sides) for sides in wrong)
    except TooMuchWork:
        return False


def _wrong_in(found: Judged) -> int:
    return sum(link.status == "wrong" for link in found.links)


def _report(variant: Variant, part: str, lines: list[str], found: Judged, setting: Setting, probe: Probe) -> Report:
    score = scored(found, setting, probe)
    key, asked = variant.keys[part], variant.asked[part]
    result, doubt, mistakes = None, "", [one.giving(key, 0) for link in found.links for one in link.mistakes]
    notes: dict[int, str] = {}
    if score.end and score.end.is_exact:
        result = key
    elif score.end:
        asked = replace(asked, kind=kind_of(key), form=None)
        if probe.cost(score.end.side) < MOST_CHARACTERS and (reading := _reading(score.end.side, asked)):
            result = reading.value
            link = found.links[score.end.position]
            if link.status == "wrong" and not link.mistakes and (known := _known(reading, variant, part, asked)):
                mistakes += known
                notes[link.line] = known[0].feedback
        doubt = _doubt(score, found, setting, probe)
    if score.is_unforeseen:
        doubt = "reaches the result by true lines that miss a checkpoint"
    marks = tuple(_line_mark(number, text, found, notes) for number, text in enumerate(lines, 1))
    return Report(marks, score.credit, score.missed, tuple({one.id: one for one in mistakes}.values()), result, doubt)


def _reading(side: Node, asked: Asked) -> Reading | None:
    """The student's own result, as if it had been the whole answer."""

    def plain(node: Node) -> Node | None:
        if is_call(node, "density"):
            return Call(label(node), tuple(rewritten(one, plain) for one in node.arguments[1:-1]))
        return rewritten(node.arguments[-1], plain) if is_call(node, "letter") else None

    if asked.kind not in ("number", "expression", "distribution"):
        return None
    try:
        return KINDS[asked.kind].read(to_text(rewritten(side, plain)), asked)
    except Unreadable:
        return None


def _known(reading: Reading, variant: Variant, part: str, asked: Asked) -> tuple[WrongAnswer, ...]:
    return matching(reading, [one for one in variant.wrong(part) if one.value != variant.keys[part]], asked)


def _doubt(score: Score, found: Judged, setting: Setting, probe: Probe) -> str:
    """Follow-through from a slip that loses some of the problem's letters may have made the rest too easy."""
    assert score.end is not None
    wanted = probe.names(setting.checkpoints[-1].ways[0].of) & setting.dialect.lexicon.symbols
    is_credited = found.links[score.end.position].status != "wrong" and score.credit > Fraction()
    is_easier = not wanted <= probe.names(score.end.side)
    return "follows through from a line that makes the rest easier" if is_credited and is_easier else ""


def _line_mark(number: int, text: str, found: Judged, notes: dict[int, str]) -> LineMark:
    marks = [
        LineMark(number, text, link.status, notes.get(number, link.note)) for link in found.links if link.line == number
    ]
    if number in found.unread:
        marks.append(LineMark(number, text, "unread", found.unread[number]))
    return max(marks, key=lambda mark: SEVERITY.index(mark.status), default=LineMark(number, text, "words"))


def feedback(report: Report) -> str:
    """Names the first wrong line, then what could not be read, then what is missing."""
    said: list[str] = []
    wrong = [line.number for line in report.lines if line.status == "wrong"]
    if first := report.first("wrong"):
        said.append(f"Line {first.number} is the first that is wrong. {first.note}")
        said += [f"So is line {wrong[1]}."] if len(wrong) == 2 else []
        said += [f"So are lines {', '.join(map(str, wrong[1:]))}."] if len(wrong) > 2 else []
        said += ["What follows from a wrong line is not marked down again."] if report.first("follows") else []
    if first := report.first("unread"):
        said.append(f"Line {first.number} could not be read. {first.note}")
    if report.missed:
        said.append(f"Still to show: {'; '.join(report.missed)}.")
    return " ".join(said)
