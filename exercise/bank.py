"""Where problems, sets and mistakes are found: the shipped bank, and an instructor's folders laid over it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

import yaml

from .errors import InputError, nearest
from .guided import SUFFIX, guided_source
from .models import ProblemFile
from .source import Source, Written

if TYPE_CHECKING:
    from .mistakes import Catalogue
    from .problem import Problem

SHIPPED = Path(str(files("betabank.banks")))
MOST_FILES = 5_000


@dataclass(frozen=True)
class Bank:
    """Files are read when they are first wanted, so that one problem costs no more in a large bank."""

    problem_files: Mapping[str, Path]
    set_files: Mapping[str, Path]
    mistake_files: tuple[Path, ...]
    _problems: dict[str, Problem] = field(default_factory=lambda: {})

    @cached_property
    def catalogue(self) -> Catalogue:
        from .mistakes import Catalogue

        return Catalogue(tuple(map(Source.of, self.mistake_files)))

    def problem(self, name: str) -> Problem:
        from .problem import read_problem

        if (plain := self.plain_id(name)) not in self.problem_files:
            fix = f"{nearest(name, self.problem_files)} Your own problems need --bank FOLDER."
            raise InputError(name.place if isinstance(name, Written) else name, f"there is no problem '{name}'", fix)
        if name not in self._problems:
            source = Source.of(self.problem_files[plain])
            self._problems[name] = read_problem(source if plain == name else guided_source(source), self.catalogue)
        return self._problems[name]

    def has(self, name: str) -> bool:
        if (plain := self.plain_id(name)) == name or plain not in self.problem_files:
            return name in self.problem_files
        return any(part.derivation for part in Source.of(self.problem_files[plain]).read(ProblemFile).parts.values())

    def plain_id(self, name: str) -> str:
        """The id of the file behind a name, which may ask for guided steps."""
        return name if name in self.problem_files else name.removesuffix(SUFFIX)

    @cached_property
    def headings(self) -> Mapping[str, ProblemFile]:
        """Every problem as written, by id, for its title and tags."""
        return {name: Source.of(path).read(ProblemFile) for name, path in sorted(self.problem_files.items())}

    def with_files(self, paths: Iterable[Path]) -> Bank:
        """This bank and more files. A problem or set among them replaces one here of the same name."""
        problems: dict[str, Path] = {}
        sets: dict[str, Path] = {}
        mistakes = {path.resolve(): path for path in self.mistake_files}
        for path in {path.resolve(): path for path in paths}.values():
            source = Source.of(path)
            if (sort := sort_of(source)) == "mistakes":
                mistakes.setdefault(path.resolve(), path)
            elif sort == "set":
                sets[path.stem] = path
            elif sort == "problem":
                name = source.read(ProblemFile).id
                if problems.setdefault(str(name), path) != path:
                    raise name.fault(f"the id '{name}' is also used in {problems[name]}", "give each its own id")
        return Bank({**self.problem_files, **problems}, {**self.set_files, **sets}, tuple(mistakes.values()))


def sort_of(source: Source) -> str:
    """Whether a file holds a "problem", a "set" or "mistakes". A course's folder may hold other YAML too."""
    if isinstance(source.root, yaml.SequenceNode):
        first = source.root.value[:1]
        is_ours = (
            first and isinstance(first[0], yaml.MappingNode) and any(k.value == "wrong" for k, _ in first[0].value)
        )
        return "mistakes" if is_ours else ""
    keys = {key.casefold() for key in source.keys}
    if keys & {"parts", "draw", "let"} or {"id", "text"} <= keys:
        return "problem"
    return "set" if keys & {"problems", "problem", "mode"} else ""


def yaml_files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise InputError(path, "there is no such file or folder", "check the path")
    found: list[Path] = []
    for one in _visible(path):
        found.append(one)
        if len(found) > MOST_FILES:
            raise InputError(path, f"holds over {MOST_FILES:,} YAML files", "name the folder of problems itself")
    return found


def _visible(folder: Path) -> Iterator[Path]:
    # A link in a stranger's bank could lead anywhere on the disk.
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.is_symlink():
            continue
        if path.is_dir():
            yield from _visible(path)
        elif path.suffix.lower() in (".yaml", ".yml") and path.is_file():
            yield path


def load_bank(folders: Sequence[Path | str] = ()) -> Bank:
    """The shipped bank, with an instructor's folders or files laid over it."""
    problems, sets, mistakes = (sorted((SHIPPED / name).rglob("*.yaml")) for name in ("problems", "sets", "mistakes"))
    shipped = Bank({path.stem: path for path in problems}, {path.stem: path for path in sets}, tuple(mistakes))
    return shipped.with_files(path for folder in folders for path in yaml_files(Path(folder)))
