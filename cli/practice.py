"""check, practice and serve."""

import json
from typing import Annotated

import typer

from .options import Banks, Seed, Templates

RIGHT, WRONG = 0, 1
CourseSet = Annotated[
    str | None, typer.Option("--set", metavar="SET", help="A practice set, for its problems and its notation.")
]


def check(
    code: Annotated[str, typer.Argument(metavar="CODE", help="The code printed beside a practice question.")],
    answers: Annotated[
        list[str] | None, typer.Argument(metavar="[PART=ANSWER]...", help='Such as map=3/7 or a="Beta(4, 5)".')
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    problem_set: CourseSet = None,
    banks: Banks = None,
) -> None:
    """Check your answers to a practice question.

    With no answers, show the question and its parts' names.
    Exits with 0 if every answer given is correct, 1 if one is not, and 2 if nothing could be checked.
    """
    from ..exercise.errors import InputError
    from ..exercise.practice_codes import grouped
    from ..grader.checking import check_variant, printed_variant
    from . import MISUSE, tutor

    words = list(answers or ())
    # A code copied with spaces for its hyphens arrives in pieces.
    while words and words[0].isalnum() and len(words[0]) <= 5 and "-" not in code:
        code = f"{code} {words.pop(0)}"
    variant = printed_variant(code, banks or (), problem_set)
    if bare := [word for word in words if "=" not in word]:
        fix = f'write PART=ANSWER, in quotes if it has spaces: "{next(iter(variant.problem.parts))}=..."'
        raise InputError(bare[0][:60], "this answer names no part", fix)
    checked = check_variant(code, variant, [(name, text) for name, _, text in (word.partition("=") for word in words)])
    if as_json:
        print(json.dumps(checked.record()))
    elif words:
        tutor.show_checked(checked)
    else:
        tutor.show_question(grouped(code), variant)
    raise typer.Exit(MISUSE if not words else RIGHT if checked.is_right else WRONG)


def practice(
    topic: Annotated[
        str, typer.Argument(metavar="[TOPIC]", help="A topic, a set, a problem or a code. Anything unless given.")
    ] = "",
    problem_set: CourseSet = None,
    seed: Seed = None,
    banks: Banks = None,
) -> None:
    """Work fresh problems in the terminal, with hints and solutions."""
    from ..exercise.offer import load_offer
    from .session import practise

    practise(load_offer(problem_set, banks or (), all_problems=True), topic, seed)


def serve(
    problem_set: Annotated[
        str | None, typer.Argument(metavar="[SET]", help="Offer only this practice set, in its notation.")
    ] = None,
    port: Annotated[int, typer.Option(ge=0, le=65535, metavar="N", help="0 takes any free port.")] = 8000,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    workers: Annotated[int, typer.Option(ge=1, le=256, metavar="N", help="Processes that draw and mark.")] = 3,
    banks: Banks = None,
    all_problems: Annotated[
        bool, typer.Option("--all-problems", help="Offer every problem in --bank, even those that exams use.")
    ] = False,
    templates: Templates = None,
) -> None:
    """Run the practice site."""
    from ..web.serving import serve as run
    from ..web.settings import Settings

    run(Settings(problem_set, tuple(banks or ()), all_problems, templates, workers), host, port)
