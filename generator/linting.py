"""Checks a bank before anyone sits it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from time import process_time

from ..exercise.bank import SHIPPED, Bank, load_bank, sort_of, yaml_files
from ..exercise.draws import shuffled
from ..exercise.errors import InputError, nearest
from ..exercise.formulas import allowance, formula
from ..exercise.mistakes import Catalogue
from ..exercise.paper import PaperPart
from ..exercise.phrases import count
from ..exercise.problem import Problem, read_problem
from ..exercise.sets import load_set
from ..exercise.source import Source, Written
from ..exercise.variant import Variant, kind_of
from ..exercise.wording import worded
from ..grader.answers import KINDS, Agreement
from ..grader.derivation.guided import guided_answer, guided_steps
from ..grader.marking import Mark, mark_question
from ..grader.verdicts import Verdict
from ..notation import Unreadable, to_text
from ..solver import SolverError
from ..typeset.workers import across_cores
from .assemble import question_of
from .draw import fair_draw, fresh, pinned
from .fairness import Miss, Terms, terms_for, terms_of
from .proofreading import proofread

DRAWS = 200
SECONDS_A_PROBLEM = 10
FILES_AT_ONCE = 17  # enough to share among the cores, and few enough that reports come as they are made


@dataclass(frozen=True, slots=True)
class Report:
    name: str
    summary: str = ""
    notes: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()

    def __str__(self) -> str:
        lines = [f"{self.name}: {'FAULT' if self.faults else 'ok'}{', ' * bool(self.summary)}{self.summary}"]
        return "\n".join([*lines, *(f"  {line}" for text in (*self.faults, *self.notes) for line in text.split("\n"))])


def lint(paths: Sequence[str | Path] = (), *, draws: int = DRAWS, banks: Sequence[str | Path] = ()) -> Iterator[Report]:
    """A report on each problem, set and list of mistakes in these files and folders, or in the shipped bank."""
    files = [file for path in paths or [SHIPPED] for file in yaml_files(Path(path))]
    if not files:
        raise InputError(paths[0], "holds no .yaml file", "name the folder that holds your problems")
    bank, readable = load_bank(banks), list[Path]()
    for file in files:
        try:
            bank.with_files([file])
            readable.append(file)
        except InputError as fault:
            yield Report(str(file), faults=(str(fault),))
    bank = bank.with_files(readable)
    for first in range(0, len(readable), FILES_AT_ONCE):
        yield from across_cores(partial(_checked, bank=bank, draws=draws), readable[first : first + FILES_AT_ONCE])


def _checked(path: Path, bank: Bank, draws: int) -> Report:
    try:
        return _report(Source.of(path), path, bank, draws)
    except InputError as fault:
        return Report(str(path), faults=(str(fault),))


def _report(source: Source, path: Path, bank: Bank, draws: int) -> Report:
    match sort_of(source):
        case "mistakes":
            with allowance(Written.at("", source.name)):
                (catalogue := Catalogue((source,))).check()
            for entry in catalogue.entries:
                _check_feedback(entry.feedback)
            return Report(path.name, count(len(catalogue.entries), "mistake"))
        case "set":
            chosen = load_set(path, bank)
            slots = chosen.slots("lint")
            for slot in slots:
                draw = pinned(slot.problem, slot.example, chosen.letters) if slot.example else None
                _try_out((draw or fresh(slot.problem, chosen.letters, "lint")).variant)
            if chosen.file.instructions:
                proofread(chosen.file.instructions, chosen.file.instructions, {})
            return Report(path.name, f"{chosen.file.mode} set of {count(len(slots), 'question')}")
        case _:
            return _problem_report(read_problem(source, bank.catalogue), draws)


def _problem_report(problem: Problem, draws: int) -> Report:
    faults: list[str] = []
    notes = [] if problem.file.examples else ["no example: add one whose answers you have worked out by hand"]
    for part in problem.parts.values():
        for mistake in part.file.mistakes:
            _check_feedback(mistake.feedback)
    for name in problem.file.examples:
        variant = pinned(problem, name).variant
        faults.extend(map(str, _example_faults(variant, name)))
        _try_out(variant)
        if problem.size > 1:
            notes.extend(f"example '{name}': {note}" for note in _terms_notes(variant, terms_for([variant])))

    terms, start = terms_of(problem), process_time()
    misses, distinct = Counter[str](), set[tuple[str, ...]]()
    tried, first = 0, fresh(problem, seed="lint").variant
    unused = _own_mistakes(problem) - _own_mistakes_in(first)
    for tried, number in enumerate(islice(shuffled(problem.size, "lint"), draws), 1):  # noqa: B007
        if isinstance(issued := fair_draw(problem, number, terms), Miss):
            misses[issued.reason] += 1
        else:
            _try_out(issued.variant)
            unused -= _own_mistakes_in(issued.variant)
            distinct.add(tuple(issued.variant.spelled.values()))
        if process_time() - start > SECONDS_A_PROBLEM:
            break
    notes[:0] = [
        *(f"{times / tried:4.0%} redrawn: {reason}" for reason, times in misses.most_common(5)),
        *_terms_notes(first, terms),
        *(
            f"the mistake '{name}' never applied in '{part}': check its `gives` and `when`"
            for part, name in sorted(unused)
        ),
        *(
            f"'{part}' has no worked steps: add a `solution`"
            for part, text in worded(first).solutions.items()
            if not text
        ),
    ]
    variety = _variety(len(distinct), tried, problem.size)
    return Report(problem.id, f"{variety}, {misses.total() / tried:.0%} redrawn", tuple(notes), tuple(faults))


def _own_mistakes(problem: Problem) -> set[tuple[str, str]]:
    return {(part.id, slip.mistake.id) for part in problem.parts.values() for slip in part.slips}


def _own_mistakes_in(variant: Variant) -> set[tuple[str, str]]:
    return {(part, wrong.id) for part in variant.keys for wrong in variant.wrong(part) if wrong.way < 0}


def _check_feedback(feedback: Written) -> None:
    if "<<" in feedback:
        raise feedback.fault("feedback is the same on every variant, and cannot show a value", "say it in words")


def _variety(distinct: int, tried: int, size: int) -> str:
    if tried == size:
        return f"{distinct:,} distinct variant{'s' * (distinct != 1)}"
    if not distinct:
        return f"under {size // tried + 1:,} distinct variants"
    estimate = size * distinct // tried
    return f"about {round(estimate, 2 - len(str(estimate))):,} distinct variants"


def _terms_notes(variant: Variant, terms: Terms) -> Iterator[str]:
    for part, digits in terms.digits.items():
        yield f"'{part}' asks for {f'{digits} digits' if digits else 'an exact answer'}, to tell it from the mistakes"
    for part, ways in terms.aside.items():
        if names := dict.fromkeys(wrong.id for wrong in variant.wrong(part) if wrong.way in ways):
            yield f"set aside in '{part}', as giving the right answer: {', '.join(names)}"


def _example_faults(variant: Variant, name: Written) -> Iterator[InputError]:
    for part, expected in variant.problem.file.examples[name].expect.items():
        if part not in variant.keys:
            yield part.fault(f"there is no part '{part}'", nearest(part, variant.keys))
        elif not _is_expected(variant, part, expected):
            trouble = f"the example '{name}' expects {expected} for '{part}', but it is {to_text(variant.keys[part])}"
            yield expected.fault(trouble, "correct the example, or the part's answer")


def _is_expected(variant: Variant, name: str, expected: Written) -> bool:
    """An example may give the key as a formula, or as a student would type it."""
    part, key, asked = variant.problem.parts[name], variant.keys[name], variant.asked[name]
    names = {choice: choice for choice in part.choices}
    try:
        value = formula(expected, names)(names)
        if value == key or (asked.kind == "choices" and set(value) == set(key)):  # pyright: ignore
            return True
    except InputError, SolverError, TypeError:
        pass
    if part.choices:
        return False
    if asked.kind in ("choice", "derivation"):
        asked = replace(asked, kind=kind_of(key), choices=())
    kind, asked = KINDS[asked.kind], replace(asked, digits=3, form=None)
    try:
        return kind.agree(kind.read(expected, asked), key, asked).agreement in (Agreement.EXACT, Agreement.ROUNDED)
    except Unreadable:
        return False


def _try_out(variant: Variant) -> None:
    """Raise a fault unless the variant's wording renders and its own answers earn full marks."""
    question, problem = question_of(variant), variant.problem
    with_given = ", ".join(f"{name}={text[:40]}" for name, text in variant.spelled.items())
    hints = worded(variant).hints
    read = partial(proofread, figures=question.figures, names=variant.named)
    read(question.text, problem.file.text)
    read(question.closing, problem.file.closing or problem.file.text)
    marks = mark_question(variant, {part.id: part.answer for part in question.parts})
    for part in question.parts:
        file = problem.parts[part.id].file
        read(part.ask, file.ask)
        read(part.solution, file.solution or file.answer)
        read(part.shown_answer, file.answer)
        for text in hints[part.id]:
            read(text, (*file.hint, file.ask)[0])
        for text, times in Counter(choice.text for choice in part.asked.choices).items():
            place = (*file.choices, file.answer)[0]
            read(text, place)
            if times > 1:
                trouble = f"with {with_given}, two choices both read '{text[:60]}'"
                raise place.fault(trouble, "reword one, or keep their values apart under `require`")
        if file.derivation:
            _try_derivation(variant, part, marks[part.id], with_given)
        elif (mark := marks[part.id]).verdict != Verdict.CORRECT:
            trouble = f"with {with_given}, its own answer {part.answer[:80]} is marked {mark.verdict}. {mark.feedback}"
            raise file.answer.fault(trouble.strip(), "use smaller numbers, or another `kind` or `form`")


def _try_derivation(variant: Variant, part: PaperPart, mark: Mark, with_given: str) -> None:
    """Raise a fault unless the model working earns full marks, and so do the guided steps' own answers."""
    file = variant.problem.parts[part.id].file
    _try_out(guided_steps(variant, part.id)[0])
    filled = guided_answer(variant, part.id, [step.answer for step in part.guided])
    in_steps = mark_question(variant, {part.id: filled})[part.id]
    for what, found in (("its model working", mark), ("the working that its guided steps fill in", in_steps)):
        if found.verdict != Verdict.CORRECT:
            line = next((f" ({line.text[:80]})" for line in found.lines if line.note), "")
            trouble = f"with {with_given}, {what} is marked {found.verdict}. {found.feedback}{line}"
            raise (file.solution or file.answer).fault(trouble, "correct the working, the `terms` or the `checkpoints`")
