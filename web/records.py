"""What the JSON API says."""

from collections.abc import Callable, Mapping

from ..exercise.letters import Letters
from ..exercise.offer import Entry
from ..generator.fairness import Terms
from ..generator.posing import Posed
from ..generator.practice import new_question
from ..grader.checking import check_variant, part_named, read_answer
from ..typeset.html import to_html
from .markup import reading_html, working_html
from .replies import Refusal, Reply, json_reply
from .settings import Settings, offer_of, question_of

# About one question: its code, its letters, and the answers that were posted or else the rest of the path.
type Job = Callable[[Settings, str, Letters, Mapping[str, str]], Reply]


def problems(settings: Settings) -> Reply:
    offer = offer_of(settings)
    files = [offer.bank.headings[name] for name in dict.fromkeys(entry.problem for entry in offer.everything.entries)]
    listed = [{"id": f.id, "title": f.title or f.id, "topics": f.topics, "difficulty": f.difficulty} for f in files]
    sets = [
        {"id": name, "title": one.title, "problems": [entry.problem for entry in one.entries]}
        for name, one in offer.sets.items()
    ]
    return json_reply({"problems": listed, "topics": list(offer.topics), "sets": sets})


def _wording(text: str, posed: Posed) -> dict[str, str]:
    return {"markdown": text, "html": to_html(text, posed.words.figures)}


def _question(posed: Posed) -> Reply:
    parts = [
        {
            "id": part.id,
            "letter": part.letter,
            "kind": part.kind,
            "ask": _wording(part.ask, posed),
            "instruction": _wording(part.instruction, posed),
            "sample": part.sample,
            "choices": [{"letter": letter, **_wording(text, posed)} for letter, text in part.choices.items()],
            "hints": len(posed.words.hints[part.id]),
        }
        for part in posed.parts
    ]
    about = {"code": posed.code, "problem": posed.variant.problem.id, "title": posed.title}
    return json_reply({**about, "text": _wording(posed.words.text, posed), "parts": parts})


def drawn(settings: Settings, entry: Entry, letters: Letters, terms: Terms | None) -> Reply:
    return _question(new_question(offer_of(settings), entry, letters, terms=terms))


def question(settings: Settings, code: str, letters: Letters, _: Mapping[str, str]) -> Reply:
    return _question(question_of(settings, code, letters))


def readings(settings: Settings, code: str, letters: Letters, answers: Mapping[str, str]) -> Reply:
    variant = question_of(settings, code, letters).variant
    parts: list[dict[str, str | None]] = []
    for part, text in {part_named(variant, name): text for name, text in answers.items()}.items():
        if isinstance(read := read_answer(variant, part, text), str):
            parts.append({"id": part, "reading": None, "html": None, "trouble": read or None})
        else:
            html = working_html(variant, part, text) if variant.asked[part].kind == "derivation" else reading_html(read)
            parts.append({"id": part, "reading": read.text, "html": html, "trouble": None})
    return json_reply({"parts": parts})


def checked(settings: Settings, code: str, letters: Letters, answers: Mapping[str, str]) -> Reply:
    return json_reply(check_variant(code, question_of(settings, code, letters).variant, answers.items()).record())


def hint(settings: Settings, code: str, letters: Letters, path: Mapping[str, str]) -> Reply:
    posed, name, number = question_of(settings, code, letters), path["part"], path["number"]
    hints = {str(n): text for n, text in enumerate(posed.words.hints[part_named(posed.variant, name)], 1)}
    if number not in hints:
        raise Refusal(404, "There is no such hint.", f"This part has {len(hints)}, numbered from 1.")
    return json_reply({**_wording(hints[number], posed), "remaining": len(hints) - int(number)})


def solution(settings: Settings, code: str, letters: Letters, _: Mapping[str, str]) -> Reply:
    posed = question_of(settings, code, letters)
    parts = [
        {"id": part, "answer": one.plain, "shown": _wording(one.answer, posed), "working": _wording(one.working, posed)}
        for part, one in posed.solution.items()
    ]
    return json_reply({"parts": parts, "closing": _wording(posed.words.closing, posed)})
