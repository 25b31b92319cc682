"""Puts variants into the paper model, and papers into the key."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from string import ascii_lowercase

from ..exercise.key import KeyPart, KeyQuestion, stored
from ..exercise.paper import PaperPart, Question
from ..exercise.variant import Variant
from ..exercise.wording import Worded, worded
from ..grader.answers import KINDS
from ..grader.derivation.guided import guided_steps
from ..grader.model_answers import model_answer

ROOM = {"choice": 0, "choices": 0, "derivation": 12, "distribution": 3, "counts": 3}
USUAL_ROOM = 4


def question_of(
    variant: Variant, practice_code: str | None = None, points: Mapping[str, Fraction] | None = None
) -> Question:
    """A variant in words, with its key and solutions. It gets its number and code when it is put on a paper."""
    problem, words = variant.problem, worded(variant)
    points = points or {part.id: part.points for part in problem.parts.values()}
    parts = tuple(
        _part(words, name, letter, points[name]) for name, letter in zip(problem.parts, ascii_lowercase, strict=False)
    )
    return Question(1, problem.id, problem.title, "", practice_code, words.text, parts, words.figures, words.closing)


def _part(words: Worded, name: str, letter: str, points: Fraction) -> PaperPart:
    variant = words.variant
    asked, key, file = variant.asked[name], variant.keys[name], variant.problem.parts[name].file
    kind = KINDS[asked.kind]
    room = ROOM.get(asked.kind, USUAL_ROOM) if file.choices or asked.kind != "choice" else USUAL_ROOM
    answer, shown = model_answer(words, name)
    part = PaperPart(
        id=name,
        letter=letter,
        ask=words.asks[name],
        points=points,
        asked=asked,
        instruction=kind.instruction(key, asked),
        room=room if file.room is None else file.room,
        key=key,
        answer=answer,
        shown_answer=shown,
        solution=words.solutions[name],
        wrong=tuple(wrong for wrong in variant.wrong(name) if wrong.value != key),
    )
    return _derivation(variant, part) if file.derivation else part


def _derivation(variant: Variant, part: PaperPart) -> PaperPart:
    """It brings its guided steps."""
    own = variant.problem.parts[part.id]
    guided, steps = guided_steps(variant, part.id)
    words, scale = worded(guided), part.points / own.points if own.points else Fraction()
    parts = tuple(_part(words, step, part.letter, guided.problem.parts[step].points * scale) for step in steps)
    return replace(part, wrong=(), guided=parts)


def recorded(question: Question, variant: Variant) -> KeyQuestion:
    parts = tuple(KeyPart(part.id, part.answer, part.asked.digits, str(part.points)) for part in question.parts)
    return KeyQuestion(question.problem, stored(variant), parts, question.practice_code)
