"""build."""

from pathlib import Path
from typing import Annotated

import typer

from .options import Banks, Seed, Templates

FORMATS = "Any of md, pdf, html, docx, latex, moodle, canvas, qti21, blackboard, brightspace. md,pdf unless given."


def build(
    problem_set: Annotated[str, typer.Argument(metavar="SET", help="A shipped set's name, or a set file.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write students/ and instructor/.")],
    count: Annotated[int | None, typer.Option(metavar="N", help="How many papers.")] = None,
    roster: Annotated[Path | None, typer.Option(metavar="FILE", help="A class list: a named paper each.")] = None,
    formats: Annotated[list[str] | None, typer.Option("--format", metavar="md,pdf", help=FORMATS)] = None,
    seed: Seed = None,
    banks: Banks = None,
    templates: Templates = None,
    add: Annotated[bool, typer.Option("--add", help="Add late students' papers to the build in DIR.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace the build in DIR.")] = False,
) -> None:
    """Make a paper for each student, with a key and worked solutions."""
    from ..generator import building

    built = building.build(
        problem_set,
        out,
        count=count,
        roster=roster,
        formats=",".join(formats).split(",") if formats else None,
        seed=seed,
        banks=banks or (),
        templates=templates,
        add=add,
        force=force,
    )
    papers = built.papers.papers
    total = f"{len(papers):,} paper{'s' * (len(papers) != 1)}"
    print(f"Added {built.added:,}, making {total}" if add else f"Built {total}", end="")
    print(f" of '{built.papers.title}' ({built.papers.mode}) as {', '.join(built.formats)}.")
    print(f"  To hand out:        {out / 'students'}")
    print(f"  Key and solutions:  {out / 'instructor'}")
    for note in built.notes:
        print(f"Note: {note}")
