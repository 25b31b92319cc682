"""new and lint."""

import sys
from pathlib import Path

import click

from .options import PATH, banks_option


@click.command()
@click.argument("name", type=PATH)
def new(name: Path) -> None:
    """Start a problem and a set of your own.

    NAME is the problem's id, and its folder's name.
    """
    from ..generator.starter import write_starter

    problem, problem_set, schema = write_starter(name)
    print(f"Wrote {problem}, {problem_set} and, for editors, {schema}. Next:")
    print(f"  betabank show {problem} --solution")
    print(f"  betabank lint {name}")
    print(f"  betabank build {problem_set} --count 30 --out papers")


@click.command()
@click.argument("paths", type=PATH, nargs=-1, metavar="[PATH]...")
@click.option(
    "--draws",
    type=click.IntRange(1, 1_000_000),
    default=200,
    show_default=True,
    metavar="N",
    help="Draws of each problem to try.",
)
@banks_option
def lint(paths: tuple[Path, ...], draws: int, banks: tuple[Path, ...]) -> None:
    """Check problems and sets for faults.

    Tries their examples, wording, marking and variety. PATH is a file or a folder; the shipped bank unless given.
    """
    from ..generator import linting

    checked = faulty = 0
    for report in linting.lint(paths, draws=draws, banks=banks):
        print(report, flush=True)
        checked, faulty = checked + 1, faulty + bool(report.faults)
    print(f"{checked} checked, {faulty} with faults")
    sys.exit(1 if faulty else 0)
