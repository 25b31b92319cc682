"""The formats that a build can write."""

from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path

from ..exercise.errors import InputError, nearest
from ..exercise.paper import PaperSet

# Writes under students/ and instructor/ of the folder, and returns notes for the instructor.
type Writer = Callable[[PaperSet, Path, Path | None], list[str]]

MODULES = {
    "md": "documents.markdown",
    "pdf": "documents.pdf",
    "html": "documents.html",
    "docx": "documents.docx",
    "latex": "documents.latex",
    "moodle": "lms.moodle",
    "canvas": "lms.canvas",
    "qti21": "lms.qti21",
    "blackboard": "lms.blackboard",
    "brightspace": "lms.brightspace",
}


def known_formats(names: Iterable[str]) -> tuple[str, ...]:
    formats = tuple(dict.fromkeys(name.strip().lower() for name in names if name.strip()))
    for name in formats or ("",):
        if name not in MODULES:
            raise InputError("--format", f"there is no format '{name}'", nearest(name, MODULES))
    return formats


def writer(name: str) -> Writer:
    return import_module(f".{MODULES[name]}", __package__).write
