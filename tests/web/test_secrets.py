"""Nothing holds an answer before it is asked for, and nothing of an exam's is ever served."""

import json
import re

import pytest

from betabank.exercise.offer import Entry
from betabank.generator.practice import new_question
from betabank.web.markup import wording_html
from betabank.web.question import Trail, question_page
from betabank.web.settings import Settings, offer_of, question_of
from support.banks import BANK
from support.command import betabank
from support.site import OWN, code_of, write_course

SECRETS = re.compile(r"331|337|0\.637|0\.632|secret", re.IGNORECASE)


def test_no_reply_holds_an_answer_until_the_solution_is_asked_for(site, own):
    wrong = {"answer-mle": "120/211", "answer-mean": "0.6", "answer-larger": "(A)"}
    before_hints = [
        *map(site.get, ("/", "/?set=week-1", "/api/problems", f"/q/{own}", f"/api/questions/{own}")),
        site.get(f"/q/{own}?do=solution&solved=yes"),
        site.get("/api/next?set=week-1"),
        site.answer(own, mle="120/211", mean="0.6", larger="A"),
        site.answer(own, "read", mle="1/2", larger="A"),
        site.submit(own, wrong | {"do": "check"}),
    ]
    hinted = site.submit(own, {"do": "hint-mle"})
    for reply in (*before_hints, hinted, site.get(f"/api/questions/{own}/hints/mean/1")):
        assert reply.status == 200
        assert SECRETS.findall(re.sub(r'(name="checked" value="|\.(css|js|svg)\?)\w+', "", reply.text)) == []
    assert not any("nudge" in reply.text for reply in before_hints)
    assert ("First nudge" in hinted.text, "Second nudge" in hinted.text) == (True, False)
    for reply in (site.submit(own, {"do": "solution"}), site.get(f"/api/questions/{own}/solution")):
        assert {"331", "337", "0.637", "Secret"} <= set(SECRETS.findall(reply.text))


def test_a_reading_is_the_same_for_a_right_answer_and_a_wrong_one(site, coin):
    right, wrong = (site.answer(coin, "read", map=text).text for text in ("3/7", "6/7"))
    assert right.replace("3", "6") == wrong.replace("3", "6")


def test_asking_for_a_hint_does_not_mark_what_is_in_the_boxes(site, coin):
    assert 'class="mark"' not in site.submit(coin, {"answer-map": "3/7", "do": "hint-map"}).text


@pytest.mark.parametrize("problem", BANK.problem_files)
def test_every_shipped_question_keeps_its_hints_and_solution_back(problem):
    settings = Settings()
    example = next(iter(BANK.problem(problem).file.examples), None)
    code = new_question(offer_of(settings), Entry(problem, example), seed="1").code
    posed = question_of(settings, code, ())
    asked, solved = (question_page(settings, code, Trail(), form).body.decode() for form in ({}, {"do": ["solution"]}))
    for part in posed.parts:
        working = wording_html(posed.solution[part.id].working, posed.words.figures)
        assert (working in asked, working in solved) == (False, True)
        assert not any(wording_html(hint, posed.words.figures, True) in asked for hint in posed.words.hints[part.id])


def test_exam_codes_are_refused(site, course, tmp_path):
    betabank("build", course / "final.yaml", "--count", 3, "--format", "md", "--seed", 1, "--out", tmp_path)
    for paper in json.loads((tmp_path / "instructor" / "key.json").read_text(encoding="utf-8"))["papers"]:
        for code in (paper["code"], f"{paper['code']}-1"):
            for reply in (site.get(f"/code?code={code}"), site.get(f"/q/{code}"), site.answer(code, mle="1/2")):
                assert (reply.status, "exam papers cannot be checked" in reply.text) == (404, True)


def test_an_exams_problems_and_numbers_are_kept_back(site, course):
    assert "Kept back, as an exam may use them: exam-coin." in site.greeting
    assert not re.search("exam-coin|Final exam", site.get("/").text + site.get("/api/problems").text)
    paths = {
        "/?set=final": 404,
        "/api/next?problem=exam-coin": 404,
        "/api/next?like=exam-coin": 404,
        "/api/next?problem=own-coin&example=final": 404,
        f"/api/questions/{code_of('exam-coin', 'sheet', course)}/solution": 404,
        f"/api/questions/{code_of('own-coin', 'final', course)}/solution": 410,
    }
    assert {path: site.get(path).status for path in paths} == paths


@pytest.mark.parametrize(
    ("old", "new"),
    [
        pytest.param("mean(update", "mode(update", id="answer"),
        pytest.param("Beta(a, 4)", "Beta(a, 5)", id="constant"),
        pytest.param("h: 150..250", "h: 151..251", id="range"),
    ],
)
def test_a_changed_problem_gets_a_message_and_no_mark(site, tmp_path, old, new):
    code = code_of("own-coin", bank=write_course(tmp_path, own_coin=OWN.replace(old, new)))
    for reply in (site.get(f"/q/{code}"), site.submit(code, {"do": "check"}), site.answer(code, mle="1/2")):
        assert (reply.status, "has changed since the code was printed" in reply.text) == (410, True)


def test_a_reworded_problem_keeps_its_codes(site, tmp_path):
    code = code_of("own-coin", "sheet", write_course(tmp_path, own_coin=OWN.replace("Find the", "What is the")))
    assert site.answer(code, mle="211/331").json["right"] is True
