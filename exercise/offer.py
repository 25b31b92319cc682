"""What students are offered for practice, and which of an instructor's problems are kept back from them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from .bank import Bank, load_bank
from .errors import InputError, nearest
from .letters import Letters
from .sets import ProblemSet, load_set

# Topics whose tags would read badly as headings.
TITLES = {
    "bdeu": "BDeu scores",
    "beta": "Beta priors",
    "cpt": "Probability tables",
    "dirichlet": "Dirichlet priors",
    "gamma-poisson": "Gamma–Poisson",
    "map": "MAP",
    "mle": "MLE",
    "normal-normal": "Normal means",
    "predictive": "Prediction",
    "scoring": "Network scores",
    "search": "Structure search",
    "symbolic": "In symbols",
    "tails": "Tail probabilities",
}


class Entry(NamedTuple):
    problem: str
    example: str | None = None  # a set may pin one


@dataclass(frozen=True, slots=True)
class Selection:
    """Problems to work through: a topic, a set, or all that is offered."""

    title: str
    entries: tuple[Entry, ...]
    letters: Letters = ()
    is_ordered: bool = False  # a set is worked through in its author's order


@dataclass(frozen=True, eq=False)
class Offer:
    bank: Bank  # holds nothing that is kept back
    everything: Selection
    sets: Mapping[str, Selection]
    course: str = ""
    kept_back: tuple[str, ...] = ()
    # Problems whose examples may be an exam's numbers: a code opens only those that an offered set pins.
    guarded: frozenset[str] = frozenset()

    @cached_property
    def topics(self) -> Mapping[str, Selection]:
        """By name in lower case, the largest first."""
        found: dict[str, list[Entry]] = {}
        for name in dict.fromkeys(entry.problem for entry in self.everything.entries):
            for topic in dict.fromkeys(map(str.casefold, self.bank.headings[name].topics)):
                found.setdefault(topic, []).append(Entry(name))
        return {
            topic: Selection(_titled(topic), tuple(found[topic]), self.everything.letters)
            for topic in sorted(found, key=lambda topic: (-len(found[topic]), topic))
        }

    def selection(self, *, topic: str = "", problem_set: str = "", problem: str = "") -> Selection:
        """The problems of a topic or a set, or else all; narrowed to one of them if it is named."""
        if problem_set:
            chosen = self.sets[_known("set", problem_set, self.sets)]
        else:
            chosen = self.topics[_known("topic", topic.casefold(), self.topics)] if topic else self.everything
        if not problem:
            return chosen
        _known("problem", problem, {entry.problem: entry for entry in chosen.entries})
        return replace(chosen, entries=tuple(entry for entry in chosen.entries if entry.problem == problem))


def _known(sort: str, name: str, known: Mapping[str, object]) -> str:
    if name not in known:
        raise InputError(name[:60], f"there is no such {sort} to practise", nearest(name[:60], known))
    return name


def _titled(topic: str) -> str:
    return TITLES.get(topic) or topic.replace("-", " ").capitalize()


def practice_set(name: str | Path, bank: Bank) -> ProblemSet:
    """A set by name or file, if it is for practice."""
    found = load_set(name, bank)
    if found.file.mode != "practice":
        trouble = "this set is an exam, as is any set without `mode: practice`, and practice would show its solutions"
        raise InputError(name, trouble, "use a practice set; if this is one, add `mode: practice` to it")
    return found


def load_offer(
    problem_set: str | Path | None = None, banks: Sequence[str | Path] = (), *, all_problems: bool = False
) -> Offer:
    """One practice set, or else every shipped problem and those of an instructor's that a practice set calls for.

    With `all_problems` nothing is kept back, which suits whoever holds the files anyway.
    """
    shipped, bank = load_bank(), load_bank(banks)
    own_sets = {name: load_set(name, bank) for name in _added(bank.set_files, shipped.set_files)}
    if problem_set is None:
        sets = {name: own_sets.get(name) or load_set(name, bank) for name in sorted(bank.set_files)}
        sets = {name: one for name, one in sets.items() if one.file.mode == "practice"}
    else:
        sets = {Path(problem_set).stem: (only := practice_set(problem_set, bank))}
        bank = only.bank
    own = set[str]() if all_problems else set(_added(bank.problem_files, shipped.problem_files))
    # A shipped set was not written with the instructor's problems in mind, so it releases none.
    theirs = [one for one in sets.values() if one.source.name not in map(str, shipped.set_files.values())]
    kept = own - _released(theirs, [one for one in own_sets.values() if one.file.mode == "exam"])

    # Where an instructor's copy of a shipped problem is kept back, the shipped one stands.
    files = {**shipped.problem_files, **{name: path for name, path in bank.problem_files.items() if name not in kept}}
    bank, guarded = Bank(files, bank.set_files, bank.mistake_files), frozenset(own - kept)
    if problem_set is not None:
        return _one_set(*sets.values(), bank=bank, kept=kept, guarded=guarded)
    offered = {name: chosen for name, one in sets.items() if (chosen := _selection(one, bank, kept)).entries}
    by_ease = sorted(files, key=lambda name: (("easy", "medium", "hard").index(bank.headings[name].difficulty), name))
    return Offer(bank, Selection("", tuple(map(Entry, by_ease))), offered, "", tuple(sorted(kept)), guarded)


def _added(files: Mapping[str, Path], shipped: Mapping[str, Path]) -> list[str]:
    return [name for name, path in files.items() if path != shipped.get(name)]


def _one_set(only: ProblemSet, *, bank: Bank, kept: set[str], guarded: frozenset[str]) -> Offer:
    if not (chosen := _selection(only, bank, kept)).entries:
        raise only.file.title.fault("this set has no problem to offer", "name its problems under `problems`")
    bank = Bank({entry.problem: bank.problem_files[entry.problem] for entry in chosen.entries}, {}, bank.mistake_files)
    missed = kept & {entry.problem for entry, _ in _reach(only)}
    return Offer(bank, chosen, {}, str(only.file.course or ""), tuple(sorted(missed)), guarded)


def _reach(problem_set: ProblemSet) -> Iterator[tuple[Entry, bool]]:
    """Every problem that can be on the set's papers, whatever `pick` chooses, and whether the set names it."""
    named = {entry.problem for entry in problem_set.file.problems}
    for entry in problem_set.file.problems:
        if entry.problem and entry.problem != "all":
            yield Entry(problem_set.bank.plain_id(entry.problem), entry.example), True
        else:
            yield from ((Entry(name), False) for name in problem_set.candidates(entry) if name not in named)


def _released(practice: Sequence[ProblemSet], exams: Sequence[ProblemSet]) -> set[str]:
    """Naming a problem in a practice set releases it. A topic does so only if no exam can use the problem."""
    examined = {entry.problem for exam in exams for entry, _ in _reach(exam)}
    return {e.problem for one in practice for e, is_named in _reach(one) if is_named or e.problem not in examined}


def _selection(problem_set: ProblemSet, bank: Bank, kept: set[str]) -> Selection:
    entries = dict.fromkeys(entry for entry, _ in _reach(problem_set))
    shown = tuple(entry for entry in entries if entry.problem not in kept or entry.problem in bank.problem_files)
    for entry in shown:
        if entry.problem not in bank.problem_files:
            bank.problem(entry.problem)  # which says where the set names it
    return Selection(str(problem_set.file.title), shown, problem_set.letters, is_ordered=True)
