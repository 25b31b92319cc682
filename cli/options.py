"""Options that several commands share."""

from pathlib import Path

import click

# Whether a path exists is checked where it is read, which can say more about it.
PATH = click.Path(path_type=Path, readable=False)

banks_option = click.option(
    "--bank", "banks", type=PATH, multiple=True, metavar="DIR", help="Add your own problems. May be repeated."
)
templates_option = click.option(
    "--templates", type=PATH, metavar="DIR", help="Layouts to use in place of the shipped ones."
)
seed_option = click.option("--seed", metavar="S", help="The same seed gives the same variants. Random unless given.")
