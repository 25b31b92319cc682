import json
from decimal import Decimal
from math import lgamma, log
from pathlib import Path

import pytest

from support.command import betabank

PUBLISHED = [
    json.loads(line) for line in (Path(__file__).parents[1] / "cases" / "published.jsonl").read_text().splitlines()
]


def solved(*expressions):
    return [json.loads(line) for line in betabank("solve", "--json", *expressions).out.splitlines()]


def test_every_published_result_through_the_command():
    for row, found in zip(PUBLISHED, solved(*(row["expression"] for row in PUBLISHED)), strict=True):
        if "." in str(row["value"]):
            expected = [*map(float, row["value"])] if isinstance(row["value"], list) else float(row["value"])
            assert found["decimal"] == pytest.approx(expected, rel=1e-10), row["expression"]
        else:
            assert found["exact"] == row["value"], row["expression"]


@pytest.mark.parametrize(
    ("expression", "exact", "decimal"),
    [
        ("update(Beta(2, 3), tosses(2, 2))", "Beta(4, 5)", None),
        ("mode(update(Beta(2, 3), tosses(2, 2)))", "3/7", 3 / 7),
        ("mode(update(Beta(2, 3), tosses(20, 20)))", "21/43", 21 / 43),
        ("mode(update(Beta(2, 3), tosses(200, 200)))", "201/403", 201 / 403),
        ("evidence(Beta(2, 3), tosses(2, 2))", "3/70", 3 / 70),
        ("observed(Beta(2, 3), Beta(30, 40))", ["28", "37"], [28, 37]),
        ("mean(Beta(a, b))", "a/(a + b)", None),
        ("-2^2", "-4", -4),
        ("0.1", "1/10", 0.1),
    ],
)
def test_solve(expression, exact, decimal):
    assert solved(expression) == [{"exact": exact, "decimal": decimal}]


def test_the_evidence_of_100000_tosses_prints_and_does_not_underflow():
    ran = betabank("solve", "--json", "evidence(Beta(2, 3), tosses(60000, 40000))")
    decimal = json.loads(ran.out, parse_float=Decimal)["decimal"]
    assert float(decimal.ln()) == pytest.approx(lgamma(60002) + lgamma(40003) - lgamma(100005) + log(12), rel=1e-12)
    assert "e-29231" in betabank("solve", "evidence(Beta(2, 3), tosses(60000, 40000))").out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["solve", "observed(Beta(5, 3), Beta(4, 40))"], "heads"),
        (["solve", "mode(Beta(1, 1))"], "flat"),
        (["solve", "__import__('os')"], "cannot read"),
        (["show", "beta-updat"], "did you mean 'beta-update'"),
        (["show", "beta-update", "--given", "a=2,z=3"], "no given 'z'"),
        (["show", "beta-update", "--given", "a=2,b=3,h=-1,t=2"], "negative"),
        (["show", "beta-update", "--given", "a"], "a=2,b=3"),
        (["build", "midtrem", "--count", 1, "--out", "unused"], "did you mean 'midterm'"),
        (["list", "--bank", "nowhere"], "no such"),
    ],
)
def test_misuse_gets_a_reason_and_no_traceback(arguments, said):
    ran = betabank(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert said in ran.err


def test_show_keeps_the_solution_back_until_asked():
    arguments = ["show", "beta-update", "--given", "a=2,b=3,h=2,t=1"]
    assert "2 heads and 1 tail" in " ".join(betabank(*arguments).out.split())
    assert "Beta(4, 4)" not in betabank(*arguments).out
    assert "Beta(4, 4)" in betabank(*arguments, "--solution").out


def test_list_prints_an_object_a_line():
    rows = {row["id"]: row for row in map(json.loads, betabank("list", "--json").out.splitlines())}
    assert rows["beta-update"]["parts"] == ["posterior", "mle", "map"]
    assert all(row["topics"] for row in rows.values())
