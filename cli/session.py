"""`betabank practice`: one problem after another, a part at a time."""

import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import click

from ..exercise.bank import load_bank
from ..exercise.codes import ALPHABET, tidy
from ..exercise.errors import InputError, nearest
from ..exercise.offer import Entry, Offer, Selection, load_offer
from ..generator.posing import Posed, PosedPart
from ..generator.practice import new_question, next_entry, open_question
from ..grader.answers import is_blank
from ..grader.checking import ASK_AGAIN, check_variant
from ..grader.verdicts import Verdict
from .terminal import print_wording, print_wrapped
from .tutor import show_mark, show_part, show_solution, show_text

HELP = "Type an answer, or: hint, skip (this part), solution (of this part), quit."
COMMANDS = ("hint", "skip", "solution", "quit", "exit", "help", "?")
MOST_LEANINGS = 8


@dataclass
class Tally:
    """The session so far. A part counts once, by its first answer that could be marked."""

    tried: int = 0
    right: int = 0
    mistakes: Counter[str] = field(default_factory=Counter[str])  # by name
    lean: list[str] = field(default_factory=list[str])


def practise(wanted: str, problem_set: str | None, banks: Sequence[Path], seed: str | None) -> None:
    # A set that is asked for by name is loaded as one, so that an exam is refused as an exam.
    if problem_set is None and (wanted.endswith((".yaml", ".yml")) or wanted in load_bank(banks).set_files):
        wanted, problem_set = "", wanted
    offer = load_offer(problem_set, banks, all_problems=True)
    selection, posed = _start(offer, wanted)
    if sys.stdin.isatty():
        with suppress(ImportError):  # Windows has none, and its console edits lines itself
            __import__("readline")
    print_wrapped(HELP)
    tally, last, again = Tally(), "", False
    with suppress(EOFError, KeyboardInterrupt):
        for turn in count():
            own = None if seed is None else f"{seed}-{turn}" if turn else seed
            if posed is None:
                lean = tally.lean[-MOST_LEANINGS:]
                entry = Entry(last) if again else next_entry(offer, selection, lean=lean, after=last, seed=own)
                posed = new_question(offer, entry, selection.letters, own)
            click.secho("\n" + "─" * 40, dim=True)
            _work(posed, tally)
            last, again, posed = posed.variant.problem.id, _wants_the_same(posed), None
    print(f"\n\nRight at the first try: {tally.right} of {tally.tried} part{'s' * (tally.tried != 1)}.")
    for name, times in tally.mistakes.most_common(3):
        print(f"  To watch: {name}" + f" ({times} times)" * (times > 1))


def _start(offer: Offer, wanted: str) -> tuple[Selection, Posed | None]:
    if not wanted or wanted.casefold() in offer.topics:
        return offer.selection(topic=wanted), None
    if wanted in offer.bank.problem_files:
        return offer.selection(problem=wanted), None
    if len(typed := tidy(wanted)) > 5 and (set(typed) <= set(ALPHABET) or wanted.isupper()):
        return offer.everything, open_question(offer, wanted, offer.everything.letters)
    fix = f"{nearest(wanted, [*offer.topics, *offer.sets, *offer.bank.problem_files])} `betabank list` shows them all."
    raise InputError(wanted, "this is no topic, set, problem or practice code", fix)


def _work(posed: Posed, tally: Tally) -> None:
    show_text(posed)
    answers: dict[str, str] = {}
    for part in posed.parts:
        show_part(part)
        _work_part(posed, part, answers, tally)


def _work_part(posed: Posed, part: PosedPart, answers: dict[str, str], tally: Tally) -> None:
    hints, is_counted = iter(posed.words.hints[part.id]), False
    while (typed := _answer(part)) != "skip":
        if typed == "solution":
            answers.pop(part.id, None)  # later parts now rest on the right answer
            show_solution(posed, part)
            return
        if typed == "hint":
            print_wording(f"Hint: {hint}" if (hint := next(hints, "")) else "No more hints. Try `solution`.", "    ")
        elif typed in COMMANDS or is_blank(typed):
            print_wrapped(HELP, "    ")
        else:
            answers[part.id] = typed
            mark = check_variant(posed.code, posed.variant, answers.items()).marks[part.id]
            show_mark(mark)
            is_right = mark.verdict in (Verdict.CORRECT, Verdict.FOLLOW_THROUGH)
            if mark.verdict not in ASK_AGAIN and not is_counted:
                is_counted, tally.tried, tally.right = True, tally.tried + 1, tally.right + is_right
            if is_right:
                return
            if mark.verdict == Verdict.INCORRECT:
                tally.mistakes.update(mistake.name for mistake in mark.mistakes)
                tally.lean += [mistake.id for mistake in mark.mistakes] or [posed.variant.problem.id]
                click.secho("    Try again, or `skip` to carry on from this answer.", dim=True)


def _answer(part: PosedPart) -> str:
    """What was typed, or a command in lower case. A derivation runs until an empty line."""
    first = _line(f"({part.letter}) > ")
    if first.casefold() in COMMANDS or not first or part.kind != "derivation":
        return first.casefold() if first.casefold() in COMMANDS else first
    click.secho("    An empty line ends the derivation.", dim=True)
    return "\n".join([first, *iter(lambda: _line("    > "), "")])


def _line(prompt: str) -> str:
    if (line := input(prompt).strip()).casefold() in ("quit", "exit"):
        raise EOFError
    if not sys.stdin.isatty():
        print()
    return line


def _wants_the_same(posed: Posed) -> bool:
    while True:
        typed = _line("\n[Enter] next problem, [a] another like this, [s] solution, [q] quit > ").casefold()
        if typed == "q":
            raise EOFError
        if typed in ("s", "solution"):
            for part in posed.parts:
                print(f"\n({part.letter})")
                show_solution(posed, part)
            print_wording(posed.words.closing, "    ")
        elif typed in ("", "n", "next", "a", "another"):
            return typed.startswith("a")
