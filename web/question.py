"""The question page. The form carries all of its state, so it works the same with and without scripts."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from urllib.parse import urlencode

from ..exercise.letters import Letters
from ..exercise.offer import Entry, Selection
from ..generator.fairness import Terms
from ..generator.posing import Posed, PosedPart
from ..generator.practice import new_question
from ..grader.checking import ASK_AGAIN, advice, check_variant, headline
from ..grader.marking import Mark
from ..grader.verdicts import Verdict
from .markup import line_html, reading_html, wording_html
from .replies import Reply, page
from .settings import Settings, offer_of, question_of


@dataclass(frozen=True, slots=True)
class Trail:
    """The topic or set that a student is working through, which links pass on."""

    topic: str = ""
    problem_set: str = ""

    def selection(self, settings: Settings, problem: str = "") -> Selection:
        return offer_of(settings).selection(topic=self.topic, problem_set=self.problem_set, problem=problem)

    def query(self, **more: str) -> str:
        pairs = {"topic": self.topic, "set": self.problem_set, **more}
        return f"?{urlencode({name: value for name, value in pairs.items() if value})}".rstrip("?")


@dataclass(frozen=True, slots=True)
class PartState:
    part: PosedPart
    typed: str
    mark: Mark | None
    hints: Sequence[str]
    has_more_hints: bool


def drawn_code(settings: Settings, entry: Entry, letters: Letters, terms: Terms | None) -> str:
    return new_question(offer_of(settings), entry, letters, terms=terms).code


def question_page(settings: Settings, code: str, trail: Trail, form: Mapping[str, Sequence[str]]) -> Reply:
    selection = trail.selection(settings)
    posed = question_of(settings, code, selection.letters)
    action = _field(form, "do")
    answers = {part.id: _typed(form.get(f"answer-{part.id}", ()), part) for part in posed.parts}
    # Asking for a hint keeps the marks on show, but never marks an answer that the student has not sent to be checked.
    stamp = blake2b(json.dumps(answers).encode(), digest_size=8).hexdigest()
    is_checked = action.startswith("check") or _field(form, "checked") == stamp
    checked = check_variant(code, posed.variant, answers.items() if is_checked else ())
    states = [_state(posed, part, answers[part.id], checked.marks.get(part.id), form) for part in posed.parts]
    problem = posed.variant.problem.id
    is_listed = any(entry.problem == problem for entry in selection.entries)
    return page(
        settings,
        "question",
        root="../",
        code=posed.code,
        title=posed.title,
        problem=problem,
        text=posed.words.text,
        states=states,
        stamp=stamp if is_checked else "",
        is_done=checked.is_right,
        solution=posed.solution if (is_solved := action == "solution" or bool(_field(form, "solved"))) else None,
        closing=posed.words.closing if is_solved else "",
        trail=trail,
        another=(trail if is_listed else Trail()).query(like=problem),
        selection=selection,
        headline=headline,
        advice=advice,
        ask_again=ASK_AGAIN,
        html=partial(wording_html, figures=posed.words.figures),
        line_html=partial(line_html, posed.variant),
        reading_html=reading_html,
    )


def _field(form: Mapping[str, Sequence[str]], name: str) -> str:
    return form.get(name, ("",))[-1]


def _typed(values: Sequence[str], part: PosedPart) -> str:
    return (", " if part.choices else " ").join(values).replace("\r\n", "\n")


def _state(
    posed: Posed, part: PosedPart, typed: str, mark: Mark | None, form: Mapping[str, Sequence[str]]
) -> PartState:
    action, hints, seen = _field(form, "do"), posed.words.hints[part.id], _field(form, f"hints-{part.id}")
    shown = (int(seen) if seen.isdecimal() and len(seen) < 4 else 0) + (action == f"hint-{part.id}")
    # An empty box is worth a word only if it is the one whose button was pressed.
    if mark and mark.verdict == Verdict.BLANK and action != f"check-{part.id}":
        mark = None
    return PartState(part, typed, mark, hints[:shown], shown < len(hints))
