"""The command line. Each command imports what it needs when it runs, so that the light ones start at once."""

import atexit
import gc
import os
import sys
from types import TracebackType

import click

from .author import lint, new
from .browse import list_problems, show, solve
from .build import build
from .grade import grade
from .practice import check, practice, serve


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # in the order of use, not of the alphabet


app = _Commands(
    "betabank",
    commands=[list_problems, show, solve, build, grade, check, practice, serve, new, lint],
    help="Generate and mark exercises on Bayesian coins and dice.",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)

MISUSE, OUR_FAULT = 2, 3


def _report_fault(sort: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Python's own status would be 1, which `check` gives to a wrong answer."""
    sys.__excepthook__(sort, error, trace)
    print("This is a fault in betabank itself, not in your input.", file=sys.stderr)
    sys.exit(OUR_FAULT)


def main() -> None:
    from ..exercise.errors import InputError
    from ..typeset.errors import TypesetError

    # Nearly all that a run makes lasts until its end, so frequent collections find nothing and cost a tenth of it.
    gc.set_threshold(200_000, 20, 100)
    atexit.register(gc.freeze)  # nor is the last one worth waiting for
    sys.excepthook = _report_fault
    for stream in (sys.stdout, sys.stderr):
        # A redirected Windows console has no θ.
        stream.reconfigure(encoding="utf-8", errors="replace")  # pyright: ignore[reportAttributeAccessIssue, reportUnknownMemberType]
    try:
        app(prog_name="betabank", windows_expand_args=False)  # Windows would expand the * in an answer
    except (InputError, TypesetError) as error:
        print(error, file=sys.stderr)
        sys.exit(MISUSE)
    except OSError as error:
        place = os.fsdecode(error.filename) if error.filename else "betabank"
        fix = "check the path, its permissions and the disk's free space, and close the file if it is open"
        print(InputError(place, error.strerror or str(error), fix), file=sys.stderr)
        sys.exit(MISUSE)
