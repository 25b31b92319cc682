"""One variant of one problem, to read."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from string import ascii_uppercase

from ..exercise.bank import load_bank
from ..exercise.errors import InputError
from ..exercise.models import ProblemFile
from ..exercise.paper import Question
from ..exercise.source import Source
from ..typeset.escaping import escape_markdown
from .assemble import question_of
from .draw import fresh, pinned, with_given


def preview(
    problem: str,
    *,
    given: Mapping[str, str] | None = None,
    example: str | None = None,
    solution: bool = False,
    seed: str | None = None,
    banks: Sequence[str | Path] = (),
) -> str:
    """A problem, named by its id or its file, as Markdown."""
    bank = load_bank(banks)
    if problem not in bank.problem_files and Path(problem).is_file():
        name = Source.of(Path(problem)).read(ProblemFile).id
        bank, problem = bank.with_files([Path(problem)]), name
    if given and example:
        raise InputError("--given", "cannot go with --example", "use one or the other")
    found = bank.problem(problem)
    if given:
        variant = with_given(found, given, seed)
    else:
        variant = (pinned(found, example) if example else fresh(found, seed=seed)).variant
    return "\n\n".join(filter(None, _paragraphs(question_of(variant), solution)))


def _paragraphs(question: Question, solution: bool) -> Iterator[str]:
    yield f"**{escape_markdown(question.title or question.problem)}**"
    yield question.text
    for part in question.parts:
        yield f"**({part.letter})** {part.ask}"
        yield from (f"{letter}\\. {one.text}" for letter, one in zip(ascii_uppercase, part.asked.choices, strict=False))
        yield part.instruction
    if solution:
        yield "**Solution**"
        for part in question.parts:
            yield f"**({part.letter})** {part.solution}"
            yield f"Answer: {part.shown_answer}"
        yield question.closing
