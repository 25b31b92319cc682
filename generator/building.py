"""From a set to a folder of papers, with their key and solutions."""

import shutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from hashlib import blake2b
from pathlib import Path

from msgspec.structs import replace

from ..exercise.bank import load_bank
from ..exercise.codes import paper_codes
from ..exercise.errors import InputError
from ..exercise.folders import replacing
from ..exercise.key import FORMAT, KEY_FILE, Key, KeyFile, KeyPaper, load_key, write_key
from ..exercise.letters import Letters
from ..exercise.models import SetFile
from ..exercise.paper import Paper, PaperSet, Student
from ..exercise.sets import ProblemSet, Slot, load_set
from ..exercise.source import Source, Written
from .dealing import dealt, dealt_before, numbered
from .draw import new_seed
from .formats import known_formats, writer
from .sheets import write_sheets

DEFAULT_FORMATS = ("md", "pdf")
MOST_PAPERS = 20_000
OURS = ("students", "instructor")


@dataclass(frozen=True, slots=True)
class Built:
    folder: Path
    papers: PaperSet
    formats: tuple[str, ...]
    notes: tuple[str, ...]
    added: int  # how many of the papers are new


def build(
    problem_set: str | Path,
    out: str | Path,
    *,
    count: int | None = None,
    roster: str | Path | None = None,
    formats: Iterable[str] | None = None,
    seed: str | int | None = None,
    banks: Sequence[str | Path] = (),
    templates: str | Path | None = None,
    add: bool = False,
    force: bool = False,
) -> Built:
    """Write `count` papers, or one for each student in `roster`, to `out`.

    With `add`, the build already in `out` keeps its papers and gains these. With `force`, it is replaced.
    """
    out, students = Path(out), _students(count, roster)
    if templates is not None and not Path(templates).is_dir():
        raise InputError(templates, "there is no such folder", "check the path after --templates")
    if add and force:
        raise InputError("--add", "cannot go with --force", "keep the papers with --add, or replace them with --force")
    if add:
        earlier = load_key(out)
        plan, students = _continued(earlier, problem_set, banks, seed), _with_newcomers(earlier, students)
        formats = known_formats([*plan.key.formats, *(formats or ())])
    else:
        if not force:
            _refuse_to_overwrite(out)
        earlier, formats = None, known_formats(DEFAULT_FORMATS if formats is None else formats)
        plan = _planned(load_set(problem_set, load_bank(banks)), new_seed() if seed is None else str(seed))

    papers, records, notes = _assembled(plan, students, earlier)
    key = replace(plan.key, formats=formats, papers=records)
    with replacing(out) as staging:
        for folder in OURS:
            (staging / folder).mkdir()
        write_key(key, staging)
        write_sheets(papers, staging)
        for name in formats:
            notes += writer(name)(papers, staging, Path(templates) if templates else None)
        notes += _keep_earlier(out, staging, is_same_build=add)
    return Built(out, papers, formats, tuple(notes), len(students) - (len(earlier.papers) if earlier else 0))


def _students(count: int | None, roster: str | Path | None) -> list[Student | None]:
    if (count is None) == (roster is None):
        raise InputError("build", "needs to know whose papers to make", "give either --count N or --roster FILE")
    if roster is not None:
        from ..grader.submissions.roster import read_roster

        count = len(listed := read_roster(Path(roster)))
    else:
        listed = ()
    if count is None or not 0 <= count <= MOST_PAPERS:
        raise InputError(roster or "--count", f"asks for {count} papers", f"a build holds from 1 to {MOST_PAPERS:,}")
    return list(listed) or [None] * count


def _refuse_to_overwrite(out: Path) -> None:
    if (out / KEY_FILE).exists():
        fix = "choose another --out, add papers with --add, or replace the build with --force"
        raise InputError(out / KEY_FILE, "is the key to papers that may already be out", fix)
    for folder in OURS:
        if (out / folder).exists() and (not (out / folder).is_dir() or any((out / folder).iterdir())):
            raise InputError(out / folder, "is in the way, and is not from a build", "choose another --out folder")


def _keep_earlier(out: Path, staging: Path, *, is_same_build: bool) -> list[str]:
    """Nothing is lost: not a key, nor answers typed into a sheet, nor a file that the instructor put here."""
    earlier = [folder for folder in OURS if (out / folder).is_dir() and any((out / folder).iterdir())]
    if not earlier:
        return []
    copy = next(name for n in range(1, 10**9) if not (out / (name := f"earlier-{n}")).exists())
    for folder in earlier:
        shutil.copytree(out / folder, staging / copy / folder, symlinks=True)
        for path in (out / folder).iterdir() if is_same_build else ():
            if not (kept := staging / folder / path.name).exists():
                (shutil.copytree if path.is_dir() else shutil.copy2)(path, kept)
    return [f"The build as it stood before, with anything typed into its sheets, is kept in {out / copy}."]


@dataclass(frozen=True, slots=True)
class _Plan:
    key: KeyFile  # without papers
    slots: tuple[Slot, ...]
    letters: Letters
    instructions: str


def _planned(chosen: ProblemSet, seed: str) -> _Plan:
    file, slots = chosen.file, chosen.slots(seed)
    problems = {slot.problem.id: slot.problem.source.text for slot in slots}
    identity = "\0".join([seed, chosen.source.text, *problems.values()])
    key = KeyFile(
        format=FORMAT,
        id=blake2b(identity.encode(errors="backslashreplace"), digest_size=8).hexdigest(),
        seed=seed,
        title=" ".join(file.title.split()),
        course=" ".join((file.course or "").split()),
        mode=file.mode,
        paper_size=file.paper,
        formats=(),
        notation=dict(chosen.letters),
        credits={verdict: str(share) for verdict, share in chosen.credits.items()},
        set=chosen.source.text,
        examples=tuple(str(slot.example) if slot.example else None for slot in slots),
        problems=problems,
        mistakes=tuple(source.text for source in chosen.bank.catalogue.sources),
        papers=(),
    )
    return _Plan(key, slots, chosen.letters, str(file.instructions or ""))


def _continued(key: Key, problem_set: str | Path, banks: Sequence[str | Path], seed: str | int | None) -> _Plan:
    """Late papers come from the key's own snapshot, so they match the rest whatever has been edited since."""
    title = " ".join(load_set(problem_set, load_bank(banks)).file.title.split())
    if title != key.file.title or (seed is not None and str(seed) != key.file.seed):
        fix = "name the set that it was built from and leave out --seed, or build to another folder"
        raise InputError(key.path, f"is the key to '{key.file.title}', built from another set or seed", fix)
    slots = tuple(
        Slot(
            key.problems[question.problem],
            Written.at(example, str(key.path)) if example else None,
            {part.id: Fraction(part.points) for part in question.parts},
        )
        for question, example in zip(key.papers[0].questions, key.file.examples, strict=True)
    )
    instructions = Source(str(key.path), key.file.set).read(SetFile).instructions
    return _Plan(key.file, slots, tuple(sorted(key.file.notation.items())), str(instructions or ""))


def _with_newcomers(key: Key, students: Sequence[Student | None]) -> list[Student | None]:
    known = {paper.student.id.casefold() for paper in key.papers if paper.student}
    new = [student for student in students if student is None or student.id.casefold() not in known]
    return [*(paper.student for paper in key.papers), *new]


def _assembled(
    plan: _Plan, students: Sequence[Student | None], earlier: Key | None
) -> tuple[PaperSet, tuple[KeyPaper, ...], list[str]]:
    if not 0 < len(students) <= MOST_PAPERS:
        raise InputError("--count", f"asks for {len(students)} papers", f"a build holds from 1 to {MOST_PAPERS:,}")
    key = plan.key
    hands, notes = dealt(plan.slots, len(students), key.seed, plan.letters, is_practice=key.mode == "practice")
    codes = list(paper_codes(key.seed, len(students)))
    if earlier:
        # The key is the record, and a seed is not.
        hands[: len(earlier.papers)] = dealt_before(earlier, plan.slots)
        codes[: len(earlier.papers)] = [paper.code for paper in earlier.papers]
    papers: list[Paper] = []
    records: list[KeyPaper] = []
    for number, (student, code, hand) in enumerate(zip(students, codes, hands, strict=True), 1):
        questions = (numbered(question, place, code) for place, (question, _) in enumerate(hand, 1))
        papers.append(Paper(number, code, student, tuple(questions)))
        records.append(KeyPaper(code, student, tuple(record for _, record in hand)))
    whole = PaperSet(key.id, key.title, key.course, plan.instructions, key.mode, key.paper_size, tuple(papers))
    return whole, tuple(records), notes
