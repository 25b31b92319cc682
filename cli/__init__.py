"""The command line. Each command imports what it needs when it runs, so that the light ones start at once."""

import gc
import os
import sys

import typer

from .author import lint, new
from .browse import list_problems, show, solve
from .build import build
from .grade import grade
from .practice import check, practice, serve

app = typer.Typer(
    help="Generate and mark exercises on Bayesian coins and dice.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("list")(list_problems)
app.command()(show)
app.command(context_settings={"ignore_unknown_options": True})(solve)  # an expression may start with a minus
app.command()(build)
app.command()(grade)
app.command()(check)
app.command()(practice)
app.command()(serve)
app.command()(new)
app.command()(lint)

MISUSE = 2


def main() -> None:
    from ..exercise.errors import InputError
    from ..typeset.errors import TypesetError

    # Nearly all that a run makes lasts until its end, so frequent collections find nothing and cost a tenth of it.
    gc.set_threshold(200_000, 20, 100)
    for stream in (sys.stdout, sys.stderr):
        # A redirected Windows console has no θ.
        stream.reconfigure(encoding="utf-8", errors="replace")  # pyright: ignore[reportAttributeAccessIssue, reportUnknownMemberType]
    try:
        app()
    except (InputError, TypesetError) as error:
        print(error, file=sys.stderr)
        sys.exit(MISUSE)
    except OSError as error:
        place = os.fsdecode(error.filename) if error.filename else "betabank"
        fix = "check the path, its permissions and the disk's free space, and close the file if it is open"
        print(InputError(place, error.strerror or str(error), fix), file=sys.stderr)
        sys.exit(MISUSE)
