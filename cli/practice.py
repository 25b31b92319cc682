"""check, practice and serve."""

import json
import sys
from pathlib import Path

import click

from .options import banks_option, seed_option, templates_option

RIGHT, WRONG = 0, 1
_set_option = click.option(
    "--set", "problem_set", metavar="SET", help="A practice set, for its problems and its notation."
)


@click.command()
@click.argument("code")
@click.argument("answers", nargs=-1, metavar="[PART=ANSWER]...")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@_set_option
@banks_option
def check(code: str, answers: tuple[str, ...], as_json: bool, problem_set: str | None, banks: tuple[Path, ...]) -> None:
    """Check your answers to a practice question.

    CODE is printed beside the question. An answer looks like map=3/7 or a="Beta(4, 5)".
    With no answers, show the question and its parts' names.
    Exits with 0 if every answer given is correct, 1 if one is not, and 2 if nothing could be checked.
    """
    from ..exercise.errors import InputError
    from ..exercise.practice_codes import grouped
    from ..grader.checking import check_variant, printed_variant
    from . import MISUSE, tutor

    words = list(answers)
    # A code copied with spaces for its hyphens arrives in pieces.
    while words and words[0].isalnum() and len(words[0]) <= 5 and "-" not in code:
        code = f"{code} {words.pop(0)}"
    variant = printed_variant(code, banks, problem_set)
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
    sys.exit(MISUSE if not words else RIGHT if checked.is_right else WRONG)


@click.command()
@click.argument("topic", default="")
@_set_option
@seed_option
@banks_option
def practice(topic: str, problem_set: str | None, seed: str | None, banks: tuple[Path, ...]) -> None:
    """Work fresh problems in the terminal, with hints.

    TOPIC is a topic, a set, a problem or a code. Anything unless given.
    """
    from .session import practise

    practise(topic, problem_set, banks, seed)


@click.command(context_settings={"show_default": True})
@click.argument("problem_set", required=False, metavar="[SET]")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="0 takes any free port.")
@click.option("--host", default="127.0.0.1", metavar="ADDRESS", help="0.0.0.0 lets other machines in.")
@click.option("--workers", type=click.IntRange(1, 256), default=3, metavar="N", help="Processes that draw and mark.")
@banks_option
@click.option("--all-problems", is_flag=True, help="Offer every problem in --bank, even those that exams use.")
@templates_option
def serve(
    problem_set: str | None,
    port: int,
    host: str,
    workers: int,
    banks: tuple[Path, ...],
    all_problems: bool,
    templates: Path | None,
) -> None:
    """Run the practice site.

    With SET, offer only that practice set, in its notation.
    """
    from ..web.serving import serve as run
    from ..web.settings import Settings

    run(Settings(problem_set, banks, all_problems, templates, workers), host, port)
