"""build."""

from pathlib import Path

import click

from .options import PATH, banks_option, seed_option, templates_option

FORMATS = "Any of md, pdf, html, docx, latex, moodle, canvas, qti21, blackboard, brightspace. md,pdf unless given."


@click.command()
@click.argument("problem_set", metavar="SET")
@click.option("--out", type=PATH, required=True, metavar="DIR", help="Where to write students/ and instructor/.")
@click.option("--count", type=int, metavar="N", help="How many papers.")
@click.option("--roster", type=PATH, metavar="FILE", help="A class list: a named paper each.")
@click.option("--format", "formats", multiple=True, metavar="md,pdf", help=FORMATS)
@seed_option
@banks_option
@templates_option
@click.option("--add", is_flag=True, help="Add late students' papers to the build in DIR.")
@click.option("--force", is_flag=True, help="Replace the build in DIR.")
def build(
    problem_set: str,
    out: Path,
    count: int | None,
    roster: Path | None,
    formats: tuple[str, ...],
    seed: str | None,
    banks: tuple[Path, ...],
    templates: Path | None,
    add: bool,
    force: bool,
) -> None:
    """Make a paper for each student, with a key and worked solutions.

    SET is a shipped set's name, or a set file.
    """
    from ..generator import building

    built = building.build(
        problem_set,
        out,
        count=count,
        roster=roster,
        formats=",".join(formats).split(",") if formats else None,
        seed=seed,
        banks=banks,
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
