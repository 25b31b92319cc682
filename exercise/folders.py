"""Output that appears whole or not at all."""

import shutil
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

from .errors import InputError

_STAGING = ".betabank-"


@contextmanager
def replacing(folder: Path) -> Generator[Path]:
    """Yield an empty folder to write in. On success each entry in it replaces the one of its name in `folder`.

    Other entries of `folder` are left alone. Nothing is touched until all is written, and then only by renaming.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _finish_interrupted(folder)
        staging = Path(mkdtemp(prefix=_STAGING, dir=folder))
    except OSError as error:
        raise InputError(folder, f"cannot be written to ({error.strerror})", "choose another --out folder") from None
    try:
        (staging / "writing").mkdir()
        yield staging / "writing"
        (staging / "writing").rename(staging / "whole")
    finally:
        _settle(staging)


def _finish_interrupted(folder: Path) -> None:
    for staging in folder.glob(f"{_STAGING}*"):
        _settle(staging)


def _settle(staging: Path) -> None:
    """Move finished output into place, and clear away the rest. Safe to repeat after being cut short."""
    for new in sorted(staging.glob("whole/*")):
        target = staging.parent / new.name
        if target.is_dir() or (new.is_dir() and target.exists()):
            target.rename(staging / f"old-{new.name}")
        new.replace(target)
    shutil.rmtree(staging)
