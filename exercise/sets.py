"""A set file: which problems go on a paper, for how many points, in whose notation."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from .bank import Bank, sort_of
from .draws import shuffled
from .errors import InputError, nearest
from .formulas import amount
from .letters import Letters, read_letters
from .models import SetEntry, SetFile
from .problem import Problem
from .source import Source, Written

MOST_QUESTIONS = 200
DEFAULT_CREDITS: Mapping[str, Fraction] = {
    "correct": Fraction(1),
    "follow-through": Fraction(1),
    "imprecise": Fraction(0),
    "incorrect": Fraction(0),
    "invalid": Fraction(0),
    "blank": Fraction(0),
}


@dataclass(frozen=True, slots=True)
class Slot:
    """One question's place on every paper."""

    problem: Problem
    example: Written | None
    points: Mapping[str, Fraction]  # by part


@dataclass(frozen=True, slots=True)
class ProblemSet:
    source: Source
    file: SetFile
    bank: Bank
    letters: Letters
    credits: Mapping[str, Fraction]

    def slots(self, seed: str) -> tuple[Slot, ...]:
        """The questions. `pick` chooses once for a build, so that a whole class sits the same problems."""
        taken = {str(entry.problem) for entry in self.file.problems if entry.problem}
        slots: list[Slot] = []
        for position, entry in enumerate(self.file.problems):
            names = (
                [entry.problem]
                if entry.problem and entry.problem != "all"
                else self._picked(entry, taken, seed, position)
            )
            taken.update(names)
            slots.extend(_slot(self.bank.problem(name), entry) for name in names)
        if not 0 < len(slots) <= MOST_QUESTIONS:
            raise self.file.title.fault(f"the set has {len(slots)} questions", f"list 1 to {MOST_QUESTIONS} `problems`")
        return tuple(slots)

    def candidates(self, entry: SetEntry) -> list[str]:
        """The problems that an entry without a named problem can put on a paper, the easiest first."""
        headings = self.bank.headings
        place = entry.topic or entry.problem or self.file.title
        topics = {topic.casefold() for file in headings.values() for topic in file.topics}
        if entry.topic and entry.topic.casefold() not in topics:
            raise place.fault(f"no problem has the topic '{entry.topic}'", nearest(entry.topic, topics))
        names = [
            name
            for name, file in headings.items()
            if (not entry.topic or entry.topic.casefold() in map(str.casefold, file.topics))
            and entry.difficulty in (None, file.difficulty)
        ]
        return sorted(names, key=lambda name: ("easy", "medium", "hard").index(headings[name].difficulty))

    def _picked(self, entry: SetEntry, taken: set[str], seed: str, position: int) -> list[str]:
        names = [name for name in self.candidates(entry) if name not in taken]
        place = entry.topic or entry.problem or self.file.title
        if entry.pick is None:
            return names
        if entry.pick > len(names):
            raise place.fault(f"there are only {len(names)} such problems left to pick {entry.pick} from", "pick fewer")
        return [names[i] for i in sorted(list(shuffled(len(names), seed, "pick", position))[: entry.pick])]


def _slot(problem: Problem, entry: SetEntry) -> Slot:
    points = {part.id: part.points for part in problem.parts.values()}
    if entry.example:
        problem.example(entry.example)
    return Slot(problem, entry.example, _shared(amount(entry.points, most=1000), points) if entry.points else points)


def _shared(total: Fraction, weights: Mapping[str, Fraction]) -> dict[str, Fraction]:
    """Points in proportion to the weights, in the largest unit that keeps them close: 10 over three is 3.5, 3.5, 3."""
    whole = sum(weights.values())
    exact = {name: total * (weight / whole if whole else Fraction(1, len(weights))) for name, weight in weights.items()}
    for unit in (Fraction(1, 2), Fraction(1, 4), Fraction(1, 10), Fraction(1, 100)):
        if total % unit == 0 and all(share % unit == 0 or share >= 4 * unit for share in exact.values()):
            shares = {name: share // unit * unit for name, share in exact.items()}
            spare = (total - sum(shares.values())) // unit
            for name in sorted(shares, key=lambda name: shares[name] - exact[name])[:spare]:
                shares[name] += unit
            return shares
    return exact


def read_credits(texts: Mapping[Written, Written]) -> dict[str, Fraction]:
    for verdict in texts:
        if verdict not in DEFAULT_CREDITS:
            raise verdict.fault(f"unknown verdict '{verdict}'", nearest(verdict, DEFAULT_CREDITS))
    return {**DEFAULT_CREDITS, **{str(verdict): amount(text, most=1) for verdict, text in texts.items()}}


def load_set(name: str | Path, bank: Bank) -> ProblemSet:
    """A set by its name in the bank, or from a file."""
    path = bank.set_files.get(name) if isinstance(name, str) else None
    if path is None and not (path := Path(name)).is_file():
        fix = f"give a set's file, or its name: {nearest(str(name), bank.set_files)}"
        raise InputError(name, "there is no such set or file", fix)
    source = Source.of(path)
    if sort_of(source) == "problem":
        raise InputError(path, "this is a problem, not a set", "name it under `problems` in a set file")
    file = source.read(SetFile)
    for entry in file.problems:
        _check_entry(entry, file)
    bank = bank.with_files(_beside(path, file))
    return ProblemSet(source, file, bank, read_letters(file.notation), read_credits(file.credits))


def _check_entry(entry: SetEntry, file: SetFile) -> None:
    place = entry.problem or entry.topic or entry.example or entry.points or file.title
    is_named = entry.problem not in (None, "all")
    if is_named and (entry.topic or entry.pick or entry.difficulty):
        raise place.fault("an entry names a problem or picks by topic, not both", "remove one of them")
    if not is_named and (entry.example or not (entry.problem or entry.topic or entry.difficulty)):
        raise place.fault("this entry names no problem", "add `problem:` with its id")


def _beside(path: Path, file: SetFile) -> Iterator[Path]:
    """A problem saved next to its set, under its id, needs no --bank."""
    for name in {
        entry.problem for entry in file.problems if entry.problem and Path(entry.problem).name == entry.problem
    }:
        near = path.parent / f"{name}.yaml"
        if near.is_file() and not near.is_symlink() and sort_of(Source.of(near)) == "problem":
            yield near
