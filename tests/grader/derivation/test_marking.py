"""Derivations through the commands, as guided steps, and on bad input."""

import csv
import json
import math
import random
import re
import runpy
import shutil
from fractions import Fraction
from itertools import islice
from pathlib import Path

import pytest

from betabank.exercise.bank import SHIPPED
from betabank.exercise.errors import InputError
from betabank.generator.assemble import question_of
from betabank.generator.draw import pinned, variants
from betabank.generator.linting import lint
from betabank.grader.derivation.calculus import integral
from betabank.grader.marking import mark_question
from support.banks import BANK, problem_from
from support.command import betabank
from support.derivations import cases_in, example, marked

ROUTES = cases_in(Path(__file__).with_name("routes.txt"))
BENCHMARK = runpy.run_path(str(Path(__file__).parents[3] / "benchmarks" / "derivation.py"))
CONJUGACY = (SHIPPED / "problems" / "derivations" / "beta-conjugacy.yaml").read_text(encoding="utf-8")
PROBLEMS = sorted({case.problem for case in ROUTES})
RIGHT = "P(θ|D) ∝ P(D|θ) P(θ)\n∝ θ^(α_H+β_H-1) (1-θ)^(α_T+β_T-1)\n~ Beta(α_H+β_H, α_T+β_T)"
SLIPPED = "P(θ|D) ∝ P(D|θ) P(θ)\n∝ θ^(α_H+β_H) (1-θ)^(α_T+β_T)\n~ Beta(α_H+β_H+1, α_T+β_T+1)"


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def built(folder, entry, *more):
    (folder / "set.yaml").write_text(f"title: Proofs\nmode: practice\nproblems: [{entry}]\n", encoding="utf-8")
    ran = betabank("build", folder / "set.yaml", "--count", 3, "--format", "md", "--out", folder / "out", *more)
    assert ran.status == 0, ran.err
    return json.loads((folder / "out/instructor/key.json").read_text(encoding="utf-8"))["papers"]


def test_cells_of_many_lines_are_graded_after_the_bank_has_gone(tmp_path):
    (bank := tmp_path / "bank").mkdir()
    (bank / "ours.yaml").write_text(CONJUGACY.replace("id: beta-conjugacy", "id: ours"), encoding="utf-8")
    papers = built(tmp_path, "{problem: ours, example: class}", "--bank", bank)
    shutil.rmtree(bank)
    answers = [
        (RIGHT.replace("\n", "\r\n"), "(α_H+β_H)/(α_H+β_H+α_T+β_T)"),
        (SLIPPED, "(α_H+β_H+1)/(α_H+β_H+α_T+β_T+2)"),
        (RIGHT + "\nP(D) = ∫∫ ^", ""),
    ]
    with (tmp_path / "in.csv").open("w", encoding="utf-8", newline="") as file:
        sheet = [[f"s{k}", paper["code"], *row] for k, (paper, row) in enumerate(zip(papers, answers, strict=True))]
        csv.writer(file).writerows([["student", "paper", "1.derivation", "1.mean"], *sheet])
    assert betabank("grade", tmp_path / "out", tmp_path / "in.csv", "--out", tmp_path / "marks").status == 0
    assert [float(row["total"]) for row in rows(tmp_path / "marks/marks.csv")] == [4, 3, 3]
    found = rows(tmp_path / "marks/answers.csv")
    verdicts = ["correct", "correct", "incorrect", "follow-through", "invalid", "blank"]
    assert [row["verdict"] for row in found] == verdicts
    assert found[2]["mistake"] == "exponents-for-parameters"
    assert found[2]["feedback"].startswith("Line 2 is the first that is wrong.")
    assert "Line 4 could not be read" in found[4]["feedback"]


def test_check_names_the_first_wrong_line():
    code = pinned(BANK.problem("beta-conjugacy"), "class").practice_code
    assert betabank("check", code, f"derivation={RIGHT}").status == 0
    ran = betabank("check", code, f"derivation={SLIPPED}")
    assert ran.status == 1
    assert "Line 2 is the first that is wrong" in " ".join(ran.out.split())


def test_a_guided_problem_is_built_graded_and_checked(tmp_path):
    paper, *_ = built(tmp_path, "{problem: beta-conjugacy-guided, example: numbers}")
    (question,) = paper["questions"]
    answers = {
        "derivation_likelihood": "θ^7 (1-θ)^4",
        "derivation_kernel": "θ^8 (1-θ)^6",
        "derivation_family": "Beta(8, 6)",
        "mean": "8/14",
    }
    assert [part["id"] for part in question["parts"]] == list(answers)
    with (tmp_path / "in.csv").open("w", encoding="utf-8", newline="") as file:
        heading = ["student", "paper", *(f"1.{part}" for part in answers)]
        csv.writer(file).writerows([heading, ["s", paper["code"], *answers.values()]])
    betabank("grade", tmp_path / "out", tmp_path / "in.csv", "--out", tmp_path / "marks")
    verdicts = [row["verdict"] for row in rows(tmp_path / "marks/answers.csv")]
    assert verdicts == ["correct", "correct", "incorrect", "follow-through"]
    assert betabank("check", question["practice_code"], "derivation_family=Beta(9, 7)").status == 0


@pytest.mark.parametrize("problem", PROBLEMS)
def test_guided_steps_share_the_points_and_the_question_earns_none(problem):
    variant = next(variants(BANK.problem(problem), "steps")).variant
    question = question_of(variant, points=dict.fromkeys(variant.problem.parts, Fraction(7)))
    part = question.parts[0]
    assert len(part.guided) > 1
    assert sum(step.points for step in part.guided) == 7
    assert all(step.wrong for step in part.guided)  # an LMS offers these beside the key
    assert mark_question(variant, {part.id: f"{question.text}\n{part.ask}"})[part.id].credit == 0


def test_every_variant_takes_working_in_its_own_letters():
    for issued in islice(variants(BANK.problem("beta-conjugacy"), "letters"), 25):
        a, b, h, t = (issued.variant.spelled[name] for name in "abht")
        working = f"P(θ|D) ∝ P(D|θ)P(θ)\n∝ θ^({a}+{h}-1) (1-θ)^({b}+{t}-1)\n~ Beta({a}+{h}, {b}+{t})"
        swapped = working.replace(f"Beta({a}+{h}, {b}+{t})", f"Beta({a}+{t}, {b}+{h})")
        credits = [
            mark_question(issued.variant, {"derivation": one})["derivation"].credit for one in (working, swapped)
        ]
        assert credits == [1, Fraction(2, 3)], working


def test_a_course_notation_renames_the_variable_and_the_data():
    letters = (("D", "d"), ("a", "alpha"), ("b", "beta"), ("h", "s"), ("t", "t"), ("theta", "F"))
    variant = pinned(BANK.problem("beta-conjugacy"), "class", letters).variant
    working = "p(f|d) ∝ P(d|F=f) p(f) ∝ f^(α+s-1) (1-f)^(β+t-1)\nF|d ~ Beta(α+s, β+t)"
    assert mark_question(variant, {"derivation": working})["derivation"].credit == 1


def test_lines_keep_their_numbers_and_say_how_they_stand():
    mark = marked("beta-conjugacy", "class", "By Bayes' rule:\n\n" + SLIPPED + "\n= θ ^ ^")
    assert [line.status for line in mark.lines] == ["words", "words", "right", "wrong", "follows", "unread"]
    assert mark.review == "a line could not be read"


def test_follow_through_that_makes_the_rest_easier_goes_to_review():
    mark = marked("beta-conjugacy", "class", "P(θ|D) ∝ θ(1-θ)\n~ Beta(2, 2)")
    assert mark.credit <= Fraction(1, 3)
    assert "easier" in mark.review


def test_a_true_route_that_misses_a_checkpoint_goes_to_review():
    mark = marked("derive-gamma-recursion", "tutorial", "Γ(x+1) = x! = x (x-1)! = xΓ(x)")
    assert (mark.credit, mark.review) == (0, "reaches the result by true lines that miss a checkpoint")
    assert marked("derive-gamma-recursion", "tutorial", "Γ(x+1) = xΓ(x)").review == ""


@pytest.mark.parametrize("what", BENCHMARK["HOSTILE"])
def test_hostile_input_earns_nothing(what):
    assert marked("derive-map", "class", BENCHMARK["HOSTILE"][what]).credit == 0


def test_damaged_working_gets_a_verdict_and_never_an_error():
    chance = random.Random(5)
    pieces = sorted({piece for case in ROUTES for piece in re.findall(r"\\?[A-Za-z]+|.", case.text)})
    for case in chance.choices(ROUTES, k=150):
        typed = re.findall(r"\\?[A-Za-z]+|.", chance.choice(case.text.splitlines()))
        start = chance.randrange(len(typed))
        typed[start : start + chance.randrange(4)] = chance.choices(pieces, k=2)
        assert 0 <= marked(case.problem, case.example, "".join(typed)).credit <= 1


@pytest.mark.parametrize(("a", "b"), [(0.5, 1.0), (2.3, 4.1), (30.0, 41.0), (1.0, 60.0)])
def test_quadrature_gives_the_beta_and_gamma_functions(a, b):
    beta = math.gamma(a) * math.gamma(b) / math.gamma(a + b)
    assert integral(lambda x: x ** (a - 1) * (1 - x) ** (b - 1), 0, 1, 1) == pytest.approx(beta, rel=1e-8)
    gamma = integral(lambda x: math.exp(min(a, 9) * math.log(x) - x), 0, math.inf, 1)
    assert gamma == pytest.approx(math.gamma(min(a, 9) + 1), rel=1e-8)


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("P(D|theta): theta^h (1 - theta)^t", "P(D|theta): theta^k", "unknown letter 'k'"),
        ("P(theta): Beta(a, b)", "P(theta): Beta(a, b", "cannot read"),
        ("        n: h + t", "        n + 1: h + t", "cannot be a term"),
        ("counts: [h, t]", "counts: [h, q]", "'q' is not a given"),
        ("variable: theta", "variable: bias", "'bias' is not a letter"),
        ("name: the product with", "after: family\n          name: the product with", "no earlier checkpoint"),
        ("{form: powers, of: P(theta|D)}", "{form: powers, of: P(theta)}", "Still to show"),
        ("<< h >> - 1} (1", "<< h >>} (1", "is the first that is wrong"),
        (r"\sim \square", r"\sim", "needs one box"),
    ],
)
def test_lint_names_an_authors_fault_and_its_line(tmp_path, right, wrong, said):
    assert right in CONJUGACY
    (path := tmp_path / "ours.yaml").write_text(CONJUGACY.replace(right, wrong, 1), encoding="utf-8")
    (report,) = lint([path], draws=1)
    assert said in report.faults[0]
    assert re.search(r"ours\.yaml:\d+", report.faults[0])


def test_one_part_can_be_guided():
    problem = problem_from(CONJUGACY.replace("    points: 3\n", "    points: 3\n    guided: true\n"))
    assert [part.points for part in problem.parts.values()] == [1, 1, 1, 1]
    with pytest.raises(InputError, match="no derivation to guide"):
        BANK.problem("beta-update-guided")


def test_the_benchmarks_ten_lines_are_right():
    assert example("beta-conjugacy", "class").asked["derivation"].kind == "derivation"
    assert [line.status for line in marked("beta-conjugacy", "class", BENCHMARK["TEN_LINES"]).lines] == ["right"] * 10


@pytest.mark.parametrize(
    "notation",
    [
        "{theta: F, a: alpha, b: beta, h: s, t: t, D: d}",
        "{a: beta_H, b: beta_T, h: alpha_H, t: alpha_T}",
        "{theta: p, h: k, t: m, D: X}",
        "{theta: mu, a: alpha, b: beta, h: N_1, t: N_0, D: y}",
    ],
)
def test_every_model_working_is_right_in_a_courses_notation(tmp_path, notation):
    path = tmp_path / "set.yaml"
    path.write_text(f"title: Proofs\nnotation: {notation}\nproblems: [{', '.join(PROBLEMS)}]\n", encoding="utf-8")
    assert [report.faults for report in lint([path])] == [()]
