"""Where documents go."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path


def folders(out: Path) -> tuple[Path, Path]:
    """The students' folder and the instructor's, made if need be."""
    students, instructor = out / "students", out / "instructor"
    for folder in (students, instructor):
        folder.mkdir(parents=True, exist_ok=True)
    return students, instructor


def picture_files(folder: Path, suffix: str, convert: Callable[[str], bytes]) -> Callable[[str, str], str]:
    """A `source(name, svg)` that saves each distinct picture as it is used, so that an unused one is never written."""

    def source(_: str, svg: str) -> str:
        address = f"figures/{sha256(svg.encode()).hexdigest()[:12]}{suffix}"
        if not (path := folder / address).exists():
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(convert(svg))
        return address

    return source
