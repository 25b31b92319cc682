"""Works out what each column of a table of answers holds."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...exercise.errors import InputError, nearest
from .model import Slot
from .people import PersonColumns, heading
from .tables import folded

IGNORE = "ignore"
_HEADINGS = {
    "paper": "paper, paper code, code, variant, variant code, paper id, exam code, question code, your paper code",
    "question": "question, question number",
    "part": "part",
    "answer": "answer, response",
    "attempt": "attempt, attempt number",
    "time": "timestamp, submitted, completed, completion time",
}
_ROLES = {heading(name): role for role, names in _HEADINGS.items() for name in names.split(",")}
# What forms and instructors add beside the answers.
_BOOKKEEPING = re.compile(
    r"|ignore|id|(total )?(score|points)|total|start time|last modified time|quiz feedback|notes?|comments?"
    r"|.* \[(score|feedback)\]|(points|feedback) - .*",
    re.DOTALL,
)
_NUMBERED = re.compile(r"(?:q(?:uestion)? ?)?(\d{1,4})(?!\d)[ ._:-]*(.*)")


def slot_named(text: str, slots: Sequence[Slot]) -> Slot | None:
    """The one part that a heading names with certainty: `1.map`, `Q1 map`, `1(c)`, `1c`, `1.map: Find ...`, `map`."""
    name = folded(text)
    if numbered := _NUMBERED.fullmatch(name):
        slots, name = [slot for slot in slots if slot.question == int(numbered[1])], numbered[2]
    # A letter says nothing until the question is known.
    by_letter = slots if len({slot.question for slot in slots}) == 1 else ()
    if not name:
        found = list(slots) if numbered else []
    elif lettered := re.match(r"\(?([a-z])\)", name):
        found = [slot for slot in by_letter if slot.letter == lettered[1]]
    else:
        name = re.split(r":| \(| - ", name)[0]
        found = [slot for slot in slots if heading(slot.part) == heading(name)]
        found = found or [slot for slot in by_letter if slot.letter == name]
    return found[0] if len(found) == 1 else None


@dataclass(frozen=True, slots=True)
class Renaming:
    """The instructor's mapping, from a heading or a column's position (`#5`) to the heading that it should have."""

    targets: Mapping[str, str]

    def applied(self, header: Sequence[str]) -> tuple[str, ...]:
        by_name = {folded(name): target for name, target in self.targets.items()}
        return tuple(by_name.get(f"#{n}") or by_name.get(folded(text), text) for n, text in enumerate(header, 1))

    def unused(self, headings: set[str]) -> list[str]:
        known = set(map(folded, headings))
        return [name for name in self.targets if folded(name) not in known and not re.fullmatch(r"#\d+", name)]


@dataclass(frozen=True, slots=True)
class Columns:
    header: tuple[str, ...]
    person: PersonColumns
    roles: Mapping[str, int]

    @classmethod
    def of(cls, header: Sequence[str]) -> Columns:
        names = reversed(list(enumerate(map(heading, header))))
        roles = {_ROLES[name]: column for column, name in names if name in _ROLES}
        return cls(tuple(header), PersonColumns.among(header), roles)

    @property
    def others(self) -> list[int]:
        """The columns that could hold answers."""
        taken = {*self.person.fields.values(), *self.roles.values()}
        return [n for n, text in enumerate(self.header) if n not in taken and not _BOOKKEEPING.fullmatch(folded(text))]

    def parts(self, place: str, slots: Sequence[Slot]) -> tuple[dict[str, int], list[str]]:
        """Each part's column, and the headings left over. Refuses if one of those may be a part's."""
        found: dict[str, int] = {}
        spare: list[int] = []
        for column in self.others:
            if (slot := slot_named(self.header[column], slots)) is None:
                spare.append(column)
            elif (first := found.setdefault(slot.label, column)) != column:
                trouble = f"columns {first + 1} and {column + 1} are both {slot.label}"
                raise InputError(place, trouble, f"leave one out with --map '#{first + 1}={IGNORE}'")
        missing = [slot.label for slot in slots if slot.label not in found]
        if missing and (spare or not found):
            raise self._unmatched(place, missing, spare)
        return found, [self.header[column] for column in spare]

    def _unmatched(self, place: str, missing: list[str], spare: list[int]) -> InputError:
        trouble = f"no column is certain to be {', '.join(missing)}"
        if not spare:
            return InputError(place, trouble, "head a column with each part's label, as in instructor/answer-sheet.csv")
        names = [" ".join(self.header[column].split()) for column in spare]
        listing = "".join(f"\n    #{column + 1}  {name[:90]}" for column, name in zip(spare[:30], names, strict=False))
        guess = nearest(names[0], missing)
        fix = f"say what each is, as in --map '#{spare[0] + 1}={missing[0]}' or --map '#{spare[0] + 1}={IGNORE}'"
        hint = f"; for #{spare[0] + 1}, {guess}" if guess.endswith("?") else ""
        return InputError(place, f"{trouble}, and these columns are not matched:{listing}", fix + hint)
