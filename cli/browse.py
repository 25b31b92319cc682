"""list, show and solve."""

import json
import re
from pathlib import Path

import click

from .options import banks_option, seed_option

_json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


@click.command("list")
@_json_option
@banks_option
def list_problems(as_json: bool, banks: tuple[Path, ...]) -> None:
    """List the problems and sets."""
    from ..exercise.bank import load_bank

    bank = load_bank(banks)
    width = max(map(len, bank.headings))
    for name, file in bank.headings.items():
        if as_json:
            about = {"title": file.title or "", "difficulty": file.difficulty, "parts": list(file.parts)}
            print(json.dumps({"id": name, "topics": file.topics, **about, "examples": list(file.examples)}))
        else:
            print(f"{name:<{width}}  {file.difficulty:<6}  {file.title or ''}  [{', '.join(file.topics)}]")
    if not as_json:
        print(f"\nSets: {', '.join(sorted(bank.set_files))}")


@click.command()
@click.argument("problem")
@click.option("--given", default="", metavar="a=2,b=3", help="Values to use. The rest are drawn.")
@click.option("--example", metavar="NAME", help="Use one of the problem's examples.")
@click.option("--solution", is_flag=True, help="Add the worked solution.")
@click.option("--markdown", is_flag=True, help="Print Markdown with LaTeX maths.")
@seed_option
@banks_option
def show(
    problem: str,
    given: str,
    example: str | None,
    solution: bool,
    markdown: bool,
    seed: str | None,
    banks: tuple[Path, ...],
) -> None:
    """Show one variant of a problem.

    PROBLEM is its id, or its file.
    """
    from ..generator.preview import preview
    from .terminal import print_wording

    text = preview(problem, given=_pairs(given), example=example, solution=solution, seed=seed, banks=banks)
    print(text) if markdown else print_wording(text)


def _pairs(text: str) -> dict[str, str]:
    """`a=2,prior=Beta(1,3)`: a comma separates only outside brackets."""
    from ..exercise.errors import InputError

    pieces: list[str] = []
    for piece in text.split(",") if text.strip() else ():
        is_open = pieces and (len(re.findall(r"[(\[]", pieces[-1])) > len(re.findall(r"[)\]]", pieces[-1])))
        pieces.append(f"{pieces.pop()},{piece}" if is_open or (pieces and pieces[-1].count('"') % 2) else piece)
    pairs: dict[str, str] = {}
    for piece in pieces:
        name, _, value = (side.strip() for side in piece.partition("="))
        if not value or name in pairs:
            raise InputError("--given", f"cannot use '{piece}'", "give each name once, as in a=2,b=3")
        pairs[name] = value
    return pairs


@click.command(context_settings={"ignore_unknown_options": True})  # an expression may start with a minus
@click.argument("expressions", nargs=-1, required=True, metavar="EXPRESSION...")
@click.option("--steps", is_flag=True, help="Show the working.")
@_json_option
def solve(expressions: tuple[str, ...], steps: bool, as_json: bool) -> None:
    """Work out expressions exactly.

    For example: betabank solve "mode(Beta(4, 5))"
    """
    from ..exercise import solving
    from .terminal import print_wording

    for solved in [solving.solve(expression) for expression in expressions]:
        if steps and not as_json and solved.steps:
            print_wording(solved.steps + "\n")
        print(solved.to_json(steps=steps) if as_json else solved)
