"""list, show and solve."""

import json
import re
from typing import Annotated

import typer

from .options import Banks, Seed

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def list_problems(as_json: AsJson = False, banks: Banks = None) -> None:
    """List the problems and sets."""
    from ..exercise.bank import load_bank

    bank = load_bank(banks or ())
    width = max(map(len, bank.headings))
    for name, file in bank.headings.items():
        if as_json:
            about = {"title": file.title or "", "difficulty": file.difficulty, "parts": list(file.parts)}
            print(json.dumps({"id": name, "topics": file.topics, **about, "examples": list(file.examples)}))
        else:
            print(f"{name:<{width}}  {file.difficulty:<6}  {file.title or ''}  [{', '.join(file.topics)}]")
    if not as_json:
        print(f"\nSets: {', '.join(sorted(bank.set_files))}")


def show(
    problem: Annotated[str, typer.Argument(metavar="PROBLEM", help="A problem's id, or its file.")],
    given: Annotated[str, typer.Option(metavar="a=2,b=3", help="Values to use. The rest are drawn.")] = "",
    example: Annotated[str | None, typer.Option(metavar="NAME", help="Use one of the problem's examples.")] = None,
    solution: Annotated[bool, typer.Option("--solution", help="Add the worked solution.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown with LaTeX maths.")] = False,
    seed: Seed = None,
    banks: Banks = None,
) -> None:
    """Show one variant of a problem."""
    from ..generator.preview import preview
    from .terminal import print_wording

    text = preview(problem, given=_pairs(given), example=example, solution=solution, seed=seed, banks=banks or ())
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


def solve(
    expressions: Annotated[list[str], typer.Argument(metavar="EXPRESSION...", help='Such as "mode(Beta(4, 5))".')],
    steps: Annotated[bool, typer.Option("--steps", help="Show the working.")] = False,
    as_json: AsJson = False,
) -> None:
    """Work out expressions exactly."""
    from ..exercise import solving
    from .terminal import print_wording

    for solved in [solving.solve(expression) for expression in expressions]:
        if steps and not as_json and solved.steps:
            print_wording(solved.steps + "\n")
        print(solved.to_json(steps=steps) if as_json else solved)
