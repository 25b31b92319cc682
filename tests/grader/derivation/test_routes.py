"""Right routes earn full marks, and any one change that makes a line false is caught at that line."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from support.derivations import cases_in, marked

ROUTES = cases_in(Path(__file__).with_name("routes.txt"))
PLAIN = [case for case in ROUTES if case.name.endswith("*")]
# One more in an exponent, the other sign, and one more in an argument.
CHANGES = [(r"\^\(", "^(1+"), (r"\^(?![(∞]|1 |inf)(\w+)", r"^(\1+1)"), (r"(?<=[\w)] )\+|(?<=[\w)])\+", "-")]
CHANGES += [(r"(?<=[\w)] )-|(?<=[\w)])-", "+"), (r"(?<![A-Za-z])(B|Γ|Gamma|Beta|Dir|Dirichlet)\((?!f;)", r"\1(1+")]
# These changes leave a line true: any density integrates to 1, C is any constant, and boundary terms still vanish.
STILL_TRUE = {
    "derive-beta-mean another-density*": ("Beta(f; α-1",),
    "derive-map logs*": ("- C",),
    "derive-gamma-recursion parts*": ("[-t^(x+1)", "[-t^x e^(1+"),
    "derive-gamma-recursion from-the-right*": ("[t^(x+1)",),
}


@pytest.mark.parametrize("case", ROUTES, ids=str)
def test_a_right_route_earns_full_marks(case):
    mark = marked(case.problem, case.example, case.text)
    assert (mark.verdict, mark.credit, mark.feedback, mark.review) == ("correct", 1, "", "")


def test_every_problem_has_two_routes_that_are_mutated():
    problems = [path.stem for path in (Path(__file__).parents[3] / "banks/problems/derivations").glob("*.yaml")]
    assert len(problems) == 10
    assert all(sum(case.problem == problem for case in PLAIN) >= 2 for problem in problems)


def mutants(text):
    lines = text.splitlines()
    for number, line in enumerate(lines, 1):
        for pattern, replacement in CHANGES:
            for found in re.finditer(pattern, line):
                changed = line[: found.start()] + found.expand(replacement) + line[found.end() :]
                yield number, changed, "\n".join([*lines[: number - 1], changed, *lines[number:]])


@pytest.mark.parametrize("case", PLAIN, ids=str)
def test_one_change_is_caught_at_its_line_and_costs_once(case):
    cost = Fraction(1, 4 if case.problem in ("derive-gamma-recursion", "derive-posterior") else 3)
    failures = []
    for number, changed, text in mutants(case.text):
        if any(piece in changed for piece in STILL_TRUE.get(str(case), ())):
            continue
        mark = marked(case.problem, case.example, text)
        wrong = [line.number for line in mark.lines if line.status == "wrong"]
        if wrong != [number] or mark.credit != 1 - cost or mark.verdict != "incorrect":
            failures.append(f"{number} {changed}: {wrong} {mark.credit} {mark.feedback}")
    assert not failures, "\n".join(failures)


@pytest.mark.parametrize("case", cases_in(Path(__file__).with_name("faults.txt")), ids=str)
def test_faulty_working_earns_only_what_it_shows(case):
    mark = marked(case.problem, case.example, case.text)
    wrong = ",".join(str(line.number) for line in mark.lines if line.status == "wrong") or "-"
    named = [mistake.id for mistake in mark.mistakes][: len(case.expected) - 2]
    assert (mark.verdict, [str(mark.credit), wrong, *named]) == ("incorrect", case.expected), mark.feedback
