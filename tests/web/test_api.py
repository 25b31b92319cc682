"""What the site says to requests that are in order."""

import json
import re
from fractions import Fraction

import pytest

from support.command import betabank


def verdicts(reply):
    return {part["id"]: part["verdict"] for part in reply.json["parts"]}


def test_a_fresh_question_can_be_reopened_solved_and_checked(site):
    question = site.get("/api/next?topic=networks").json
    code = question["code"]
    assert site.get(f"/api/questions/{code.lower()}").json == question
    answers = {part["id"]: part["answer"] for part in site.get(f"/api/questions/{code}/solution").json["parts"]}
    assert list(answers) == [part["id"] for part in question["parts"]]
    assert site.answer(code, **answers).json["right"] is True


def test_the_site_and_the_command_give_the_same_record(site, coin):
    reply = site.answer(coin, a="Beta(5, 4)", map="4/7")
    assert verdicts(reply) == {"posterior": "incorrect", "map": "follow-through"}
    assert (reply.json["right"], reply.json["unanswered"]) == (False, ["mle"])
    assert reply.json == json.loads(betabank("check", coin, "a=Beta(5, 4)", "map=4/7", "--json").out)


def test_hints_come_one_at_a_time(site, own):
    first, second, third = (site.get(f"/api/questions/{own}/hints/mle/{number}") for number in (1, 2, 3))
    assert (first.json["markdown"], first.json["remaining"]) == ("First nudge.", 1)
    assert (second.json["markdown"], second.json["remaining"]) == ("Second nudge.", 0)
    assert third.status == 404


def test_a_set_is_worked_in_order_in_its_own_notation(site):
    assert site.get("/api/next?set=class-exercises").json["problem"] == "beta-conjugacy"
    first = site.get("/api/next?set=class-exercises&after=beta-conjugacy").json
    second = site.get("/api/next?set=class-exercises&after=beta-in-symbols").json
    assert (first["problem"], second["problem"]) == ("beta-in-symbols", "beta-update")
    assert r"\beta_H" in re.sub("[{}]", "", second["text"]["markdown"])
    assert verdicts(site.answer(first["code"], a="Beta(β_H + α_H, β_T + α_T)")) == {"posterior": "correct"}


def test_a_link_is_relative_and_outlives_its_set(site, coin):
    moved = site.get("/next?set=midterm&problem=which-coin")
    assert moved.status == 303
    assert re.fullmatch(r"q/[\w-]+\?set=midterm", moved.headers["location"])
    assert site.get(f"/code?code=https://example.org/q/{coin}%3Fset=gone").headers["location"] == f"q/{coin}"
    assert site.get(f"/q/{coin}?set=gone").status == 200


@pytest.mark.parametrize(
    ("query", "mle", "peak", "mean"),
    [
        pytest.param("a=2&b=3&heads=2&tails=2", "1/2", "3/7", "4/9", id="class-exercise"),
        pytest.param("a=1&b=1&heads=7&tails=3", "7/10", "7/10", "2/3", id="flat-prior"),
        pytest.param("a=1&b=1&heads=0&tails=0", None, None, "1/2", id="nothing-known"),
        pytest.param("a=0.5&b=0.5&heads=0&tails=0", None, None, "1/2", id="u-shaped"),
        pytest.param("a=0.5&b=0.5&heads=0&tails=1", "0", "0", "1/4", id="piles-up-at-zero"),
        pytest.param("a=30&b=0.5&heads=100&tails=0", "1", "1", "260/261", id="far-corner"),
    ],
)
def test_the_sliders(site, query, mle, peak, mean):
    found = site.get(f"/api/explore?{query}").json
    assert [found[name] and Fraction(found[name]["exact"]) for name in ("mle", "map", "mean")] == [
        text and Fraction(text) for text in (mle, peak, mean)
    ]
    assert site.get(f"/explore?{query}").status == 200
