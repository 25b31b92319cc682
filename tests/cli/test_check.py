import json
import subprocess
import sys

import pytest

from betabank.grader.checking import check
from support.command import betabank
from support.site import MENDED_WORKING, OWN, SLIPPED_WORKING, code_of, write_course

# Beta(2, 3) with 2 heads and 2 tails: the posterior is Beta(4, 5), the MLE 1/2 and the MAP 3/7.
COIN = code_of("beta-update", "class")


def built(problem_set, out, *options):
    ran = betabank("build", problem_set, "--count", 1, "--format", "md", "--seed", 1, "--out", out, *options)
    assert ran.status == 0, ran.err
    (paper,) = json.loads((out / "instructor" / "key.json").read_text(encoding="utf-8"))["papers"]
    (sheet,) = (out / "students").glob("*.md")
    return paper, sheet.read_text(encoding="utf-8")


def codes_on(sheet):
    return [line.split()[-1] for line in sheet.splitlines() if line.startswith("Practice code")]


@pytest.mark.parametrize(
    ("answers", "status", "said"),
    [
        pytest.param(["posterior=Beta(4, 5)", "mle=50%", "map=3/7"], 0, "(c) map: ✓ correct", id="all-right"),
        pytest.param(["c=MAP = 0.429"], 0, "Not answered: (a) posterior, (b) mle", id="one-right-by-letter"),
        pytest.param(["1.MAP=3/7"], 0, "✓ correct", id="as-on-an-answer-sheet"),
        pytest.param(["mle=1/2", "map=4/9"], 1, "Mean for mode", id="known-mistake"),
        pytest.param(["map=1/77"], 1, "none of the usual mistakes", id="unknown-mistake"),
        pytest.param(["a=Beta(5, 4)", "map=4/7"], 1, "follow-through", id="follow-through"),
        pytest.param(["map=0.43"], 1, "imprecise", id="imprecise"),
        pytest.param(["map=3/"], 1, "invalid", id="unreadable"),
        pytest.param(["map="], 1, "blank", id="blank"),
        pytest.param([], 2, "Find the posterior distribution of θ", id="no-answers"),
        pytest.param(["3/7"], 2, "PART=ANSWER", id="no-part"),
        pytest.param(["posterior=Beta(4,", "5)"], 2, "in quotes", id="unquoted"),
        pytest.param(["mode=3/7"], 2, "map (c)", id="unknown-part"),
        pytest.param(["map=3/7", "c=4/9"], 2, "answered twice", id="twice"),
        pytest.param(["map=3/7", "--jsno"], 2, "--json", id="unknown-option"),
    ],
)
def test_the_status_tells_right_from_wrong_from_misuse(answers, status, said):
    ran = betabank("check", COIN, *answers)
    assert (ran.status, said in ran.out + ran.err) == (status, True), ran


def test_a_code_may_be_typed_in_any_case_and_with_spaces():
    assert betabank("check", *COIN.lower().split("-"), "map=3/7").status == 0
    assert betabank("check", COIN.replace("-", ""), "map=3/7").status == 0
    swapped = betabank("check", COIN[1] + COIN[0] + COIN[2:], "map=3/7")
    assert (swapped.status, swapped.out, "mistyped" in swapped.err) == (2, "", True)


def test_json_names_the_mistake_and_holds_no_key():
    ran = betabank("check", COIN, "map=4/9", "--json")
    record = json.loads(ran.out)
    (part,) = record["parts"]
    assert (ran.status, record["right"], part["verdict"], part["reading"]) == (1, False, "incorrect", "4/9")
    assert part["mistakes"][0]["name"] == "Mean for mode"
    assert record == check(COIN, {"map": "4/9"}).record()
    assert not any(key in ran.out for key in ("3/7", "0.42", "Beta(4"))


def test_a_derivation_is_marked_line_by_line():
    code = code_of("beta-conjugacy", "numbers")
    ran = betabank("check", code, f"a={SLIPPED_WORKING}")
    assert (ran.status, "5 ✗ propto theta^9" in ran.out, "6 ↳ so the posterior" in ran.out) == (1, True, True)
    (part,) = json.loads(betabank("check", code, f"a={SLIPPED_WORKING}", "--json").out)["parts"]
    assert [line["status"] for line in part["lines"]] == ["words", "right", "words", "right", "wrong", "follows"]
    assert 0 < part["credit"] < 1
    assert betabank("check", code, f"a={MENDED_WORKING}").status == 0


@pytest.mark.parametrize("problem_set", ["class-exercises", "coins-and-dice"])
def test_a_sheet_in_a_courses_notation_is_checked_by_its_codes_alone(problem_set, tmp_path):
    paper, sheet = built(problem_set, tmp_path)
    for code, question in zip(codes_on(sheet), paper["questions"], strict=True):
        ran = betabank("check", code, *(f"{part['id']}={part['answer']}" for part in question["parts"]))
        assert ran.status == 0, ran


def test_a_derivation_is_never_marked_in_another_notation_than_its_sheets(tmp_path):
    path = tmp_path / "own.yaml"
    problems = "problems: [{problem: beta-conjugacy, example: numbers}]"
    path.write_text(f"title: Own\nmode: practice\nnotation: {{theta: q}}\n{problems}\n", encoding="utf-8")
    (code,) = codes_on(built(path, tmp_path / "out")[1])
    working = f"a={MENDED_WORKING.replace('theta', 'q')}"
    assert betabank("check", code, working, "--set", path).status == 0
    alone = betabank("check", code, working)
    assert (alone.status, "notation" in alone.err) == (2, True)


def test_a_set_that_does_not_say_is_an_exam(tmp_path):
    course = write_course(tmp_path / "course")
    paper, sheet = built(course / "final.yaml", tmp_path / "out")
    assert codes_on(sheet) == []
    for code in (paper["code"], f"{paper['code']}-2"):
        ran = betabank("check", code, "mle=1/2", "--bank", course)
        assert (ran.status, ran.out, "exam papers cannot be checked" in ran.err) == (2, "", True)


def test_an_instructors_problem_needs_its_bank_as_it_was(tmp_path):
    code = code_of("own-coin", "sheet", write_course(tmp_path))
    assert betabank("check", code, "mle=211/331", "--bank", tmp_path).status == 0
    lost = betabank("check", code, "mle=211/331")
    assert (lost.status, "add --bank" in lost.err) == (2, True)
    write_course(tmp_path, own_coin=OWN.replace("h: 211", "h: 212"))
    changed = betabank("check", code, "mle=211/331", "--bank", tmp_path)
    assert (changed.status, changed.out, "own-coin has changed" in changed.err) == (2, "", True)


def test_a_fault_of_ours_does_not_exit_as_a_wrong_answer_does():
    program = "from betabank import cli; cli.check.callback = lambda **_: 1 / 0; cli.main()"
    ran = subprocess.run([sys.executable, "-c", program, "check", "CODE"], capture_output=True, text=True, check=False)
    assert ran.returncode == 3
    assert "ZeroDivisionError" in ran.stderr
