"""new and lint."""

from pathlib import Path
from typing import Annotated

import typer

from .options import Banks


def new(name: Annotated[Path, typer.Argument(metavar="NAME", help="The problem's id, and its folder's name.")]) -> None:
    """Start a problem and a set of your own."""
    from ..generator.starter import write_starter

    problem, problem_set, schema = write_starter(name)
    print(f"Wrote {problem}, {problem_set} and, for editors, {schema}. Next:")
    print(f"  betabank show {problem} --solution")
    print(f"  betabank lint {name}")
    print(f"  betabank build {problem_set} --count 30 --out papers")


def lint(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH]...", help="Files or folders. The shipped bank unless given.")
    ] = None,
    draws: Annotated[int, typer.Option(ge=1, le=1_000_000, metavar="N", help="Draws of each problem to try.")] = 200,
    banks: Banks = None,
) -> None:
    """Check problems and sets: their examples, wording, marking and variety."""
    from ..generator import linting

    checked = faulty = 0
    for report in linting.lint(paths or (), draws=draws, banks=banks or ()):
        print(report, flush=True)
        checked, faulty = checked + 1, faulty + bool(report.faults)
    print(f"{checked} checked, {faulty} with faults")
    raise typer.Exit(1 if faulty else 0)
