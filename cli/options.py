"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, TypeAlias

import typer

Banks: TypeAlias = Annotated[
    list[Path] | None, typer.Option("--bank", metavar="DIR", help="Add your own problems. May be repeated.")
]
Templates: TypeAlias = Annotated[
    Path | None, typer.Option("--templates", metavar="DIR", help="Layouts to use in place of the shipped ones.")
]
Seed: TypeAlias = Annotated[
    str | None, typer.Option(metavar="S", help="The same seed gives the same variants. Random unless given.")
]
