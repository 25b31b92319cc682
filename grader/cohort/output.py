"""The folder of results. It remembers what we wrote there, so that nothing else is ever replaced."""

import shutil
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count
from pathlib import Path

import msgspec

from ...exercise.errors import InputError
from ...exercise.key import Key
from ..reports.gradebooks import CANVAS, MOODLE

RECORD = ".results.json"
FEEDBACK = "feedback"
NAMES = (
    *("marks.csv", "answers.csv", "review.csv", "notices.csv", "changes.csv", "marks.xlsx", "report.html"),
    *(CANVAS, MOODLE, FEEDBACK),
)
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")


class Record(msgspec.Struct, frozen=True):
    build: str = ""
    files: dict[str, str] = {}  # path within the folder, to digest
    marks: list[list[str]] = []  # marks.csv, which the instructor may have edited since
    sheets: dict[str, str] = {}  # a feedback PDF's path, by the digest of what it was set from

    @property
    def has_feedback(self) -> bool:
        return any(name.startswith(f"{FEEDBACK}/") for name in self.files)


def require_apart(out: Path, key: Key, inputs: Sequence[Path]) -> None:
    folder = out.resolve()
    if folder.is_relative_to(key.path.resolve().parent.parent / "students"):
        raise InputError(out, "is handed out to students, and the results hold answers", "choose another --out folder")
    for path in inputs:
        if any(path.resolve().is_relative_to(folder / name) for name in NAMES):
            raise InputError(path, "would be replaced by the results", "choose another --out folder")
        if folder.is_relative_to(path.resolve()):
            raise InputError(out, f"lies among the answers in {path}", "choose an --out folder outside it")


def earlier_record(out: Path) -> Record:
    """What the last run left. Refuses a folder in which our results would replace a file that is not ours."""
    try:
        record = msgspec.json.decode((out / RECORD).read_bytes(), type=Record)
    except OSError, msgspec.MsgspecError:
        record = Record()
    for name in _files(out):
        if name not in record.files:
            fix = "move it, or choose another --out folder"
            raise InputError(out / name, "was not written by `betabank grade`, which would replace it", fix)
    return record


def write_record(staging: Path, build: str, marks: list[list[str]], sheets: dict[str, str]) -> None:
    files = {name: _digest(staging / name) for name in _files(staging)}
    (staging / RECORD).write_bytes(msgspec.json.encode(Record(build, files, marks, sheets)))


def intact_sheets(out: Path, earlier: Record) -> dict[str, Path]:
    """The last run's feedback PDFs that are still as we wrote them, by the digest of their sources."""
    paths = ((source, name, out / name) for source, name in earlier.sheets.items())
    return {source: path for source, name, path in paths if path.is_file() and _digest(path) == earlier.files.get(name)}


def keep_edited(out: Path, earlier: Record) -> Iterator[Path]:
    """Copy each of our files that the instructor has since changed to a name that no run replaces."""
    for name in _files(out):
        if _digest(path := out / name) != earlier.files.get(name):
            copies = (out / f"{path.stem}-edited-{number}{path.suffix}" for number in count(1))
            yield Path(shutil.copy2(path, next(copy for copy in copies if not copy.exists())))


def _files(folder: Path) -> Iterator[str]:
    for name in NAMES:
        paths = sorted((folder / name).rglob("*")) if (folder / name).is_dir() else [folder / name]
        yield from (p.relative_to(folder).as_posix() for p in paths if p.is_file() and p.name not in _LITTER)


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()
