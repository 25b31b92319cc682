"""Questions, marks and solutions on the terminal."""

import shlex
from typing import TYPE_CHECKING

import click

from ..exercise.variant import Variant
from ..grader.checking import Checked, advice, headline, part_letters
from ..grader.marking import Mark
from ..grader.verdicts import Verdict
from .terminal import print_wording, print_wrapped

if TYPE_CHECKING:
    from ..generator.posing import Posed, PosedPart

SIGNS = {
    Verdict.CORRECT: ("✓", "green"),
    Verdict.FOLLOW_THROUGH: ("✓", "cyan"),
    Verdict.IMPRECISE: ("≈", "yellow"),
    Verdict.INCORRECT: ("✗", "red"),
    Verdict.INVALID: ("?", "yellow"),
    Verdict.BLANK: ("–", "yellow"),
}
LINE_SIGNS = {
    "right": SIGNS[Verdict.CORRECT],
    "follows": ("↳", "cyan"),
    "wrong": SIGNS[Verdict.INCORRECT],
    "unread": SIGNS[Verdict.INVALID],
    "words": (" ", None),
}


def show_mark(mark: Mark, label: str = "") -> None:
    sign, colour = SIGNS[mark.verdict]
    verdict = str(mark.verdict) if label else headline(mark)
    named = " or ".join(mistake.name for mistake in mark.mistakes)
    reading = f"  (read as {mark.reading.text})" if mark.reading and not mark.lines else ""
    click.echo(f"{label}{click.style(f'{sign} {verdict}', fg=colour, bold=True)}{reading}")
    for line in mark.lines:
        if line.text.strip():
            sign, colour = LINE_SIGNS[line.status]
            click.echo(f"    {line.number:>2} {click.style(sign, fg=colour, bold=True)} {line.text.strip()}")
            if line.note not in mark.feedback:
                print_wrapped(line.note, " " * 9)
    if said := advice(mark):
        print_wrapped(f"Mistake: {named}.\n{said}" if named else said, "    ")


def show_checked(checked: Checked) -> None:
    letters = part_letters(checked.variant)
    for part, mark in checked.marks.items():
        show_mark(mark, f"({letters[part]}) {part}: ")
    if checked.unanswered:
        print(f"Not answered: {', '.join(f'({letters[part]}) {part}' for part in checked.unanswered)}")


def show_question(code: str, variant: Variant) -> None:
    """The whole question, and how to answer it."""
    from ..generator.posing import Posed

    posed = Posed(code, variant)
    show_text(posed)
    for part in posed.parts:
        show_part(part, f" `{part.id}`:")
    answers = " ".join(shlex.quote(f"{part.id}=…") for part in posed.parts)
    print(f"\nAnswer any of the parts, by name or by letter:\n  betabank check {code} {answers}")


def show_text(posed: Posed) -> None:
    click.echo(f"{click.style(posed.title, bold=True)}  {click.style(posed.code, dim=True)}\n")
    print_wording(posed.words.text)


def show_part(part: PosedPart, name: str = "") -> None:
    print()
    print_wording(f"({part.letter}){name} {part.ask}")
    for letter, text in part.choices.items():
        print_wording(f"{letter}\\. {text}", "    ")
    print_wording(part.instruction, "    ")


def show_solution(posed: Posed, part: PosedPart) -> None:
    solved = posed.solution[part.id]
    print_wording(f"{solved.working}\n\nAnswer to ({part.letter}): {solved.answer}", "    ")
