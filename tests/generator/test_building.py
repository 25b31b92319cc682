import json
import re
from fractions import Fraction

import pytest

from betabank.exercise.errors import InputError
from betabank.exercise.key import load_key
from betabank.generator import building
from betabank.generator.building import build
from betabank.grader.marking import mark_question
from support.banks import COIN


@pytest.fixture
def course(tmp_path):
    (tmp_path / "coin.yaml").write_text(COIN)
    (tmp_path / "set.yaml").write_text("title: Quiz\nproblems: [coin, beta-evidence]\n")
    return tmp_path


def built(course, out="out", **options):
    build(course / "set.yaml", course / out, **{"formats": ["md"]} | options)
    return json.loads((course / out / "instructor" / "key.json").read_text())


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_key_holds_the_right_answers_to_different_papers(course):
    key = built(course, count=30)
    assert len({paper["code"] for paper in key["papers"]}) == 30
    questions = [paper["questions"][0] for paper in key["papers"]]
    assert len({str(question["given"]) for question in questions}) == 30
    for question in questions:
        a, b, h, t = (question["given"][name] for name in "abht")
        answers = {part["id"]: part["answer"] for part in question["parts"]}
        assert answers == {"posterior": f"Beta({a + h}, {b + t})", "map": str(Fraction(a + h - 1, a + b + h + t - 2))}


def test_paper_k_depends_only_on_the_set_the_seed_and_k(course):
    assert built(course, "few", count=3, seed=7)["papers"] == built(course, "many", count=9, seed="7")["papers"][:3]
    assert built(course, "again", count=3, seed=7)
    assert files(course / "few") == files(course / "again")
    assert built(course, "one", count=3)["seed"] != built(course, "two", count=3)["seed"]


def test_variants_repeat_only_when_they_have_run_out(course):
    small = COIN.replace("a: 2..8, b: 2..8, h: 1..20, t: 1..20", "a: [2], b: [3], h: [7, 7, 8, 10], t: [4]")
    (course / "coin.yaml").write_text(small)
    result = build(course / "set.yaml", course / "out", count=7, formats=["md"])
    heads = [paper.questions[0].given["h"] for paper in load_key(course / "out").papers]
    assert sorted(heads[:3]) == sorted(heads[3:6]) == [7, 8, 10]
    assert any("coin has only 3 distinct variants" in note for note in result.notes)


def test_students_get_no_answer_and_no_seed(course):
    key = built(course, count=5, seed="a-secret-seed")
    for paper in key["papers"]:
        handed = "".join(path.read_text() for path in (course / "out" / "students").glob(f"*{paper['code']}*"))
        assert paper["code"] in handed
        assert "a-secret-seed" not in handed
        solutions = "".join(path.read_text() for path in (course / "out" / "instructor").rglob("*.md"))
        for part in paper["questions"][0]["parts"]:
            printed = r"(?<!\d){}(, |/|}}{{){}(?!\d)".format(*re.findall(r"\d+", part["answer"]))
            assert re.search(printed, solutions)
            assert not re.search(printed, handed)


def test_papers_mark_the_same_after_their_bank_is_gone(course):
    built(course, count=2)
    (course / "coin.yaml").unlink()
    key = load_key(course / "out")
    question = key.papers[1].questions[0]
    a, b, h, t = (question.given[name] for name in "abht")
    marks = mark_question(key.variant(question), {"map": f"{a + h}/{a + b + h + t}"})
    assert marks["map"].mistakes[0].id == "mean-for-mode"


def test_a_key_is_never_overwritten_unless_told_and_then_it_is_kept(course):
    first = built(course, count=2)
    with pytest.raises(InputError, match="--force"):
        built(course, count=2)
    assert built(course, count=1, force=True) != first
    assert load_key(course / "out" / "earlier-1").file.seed == first["seed"]
    assert len(list((course / "out" / "students").glob("*.md"))) == 1


def test_an_interrupted_build_leaves_the_earlier_one_whole(course, monkeypatch):
    built(course, count=2)
    before = files(course / "out")

    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(building, "writer", interrupted)
    with pytest.raises(KeyboardInterrupt):
        built(course, count=3, force=True)
    assert files(course / "out") == before


def test_a_late_student_takes_the_next_paper_whatever_was_edited_since(course):
    (course / "all.txt").write_text("Ann Lee\nBo Chan\nCy Dunn\n")
    (course / "early.txt").write_text("Ann Lee\nBo Chan\n")
    whole = built(course, "whole", roster=course / "all.txt", seed=1)
    built(course, roster=course / "early.txt", seed=1)
    (course / "out" / "instructor" / "notes.txt").write_text("mine")
    (course / "coin.yaml").write_text(COIN.replace("mode(", "mean("))
    assert built(course, roster=course / "all.txt", add=True) == whole
    assert (course / "out" / "instructor" / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({}, "--count N or --roster"),
        ({"count": 0}, "from 1 to"),
        ({"count": 10**9}, "from 1 to"),
        ({"count": 1, "formats": ["moddle"]}, "did you mean 'moodle'"),
        ({"count": 1, "add": True}, "holds no"),
        ({"count": 1, "templates": "nowhere"}, "no such folder"),
    ],
)
def test_bad_options_are_refused_before_anything_is_written(course, options, said):
    with pytest.raises(InputError, match=said):
        built(course, **options)
    assert not (course / "out").exists()


@pytest.mark.parametrize(
    ("damage", "said"),
    [(lambda t: t[:200], "not a whole key"), (lambda t: t.replace('"format": 1', '"format": 99'), "upgrade")],
)
def test_a_damaged_or_newer_key_says_so(course, damage, said):
    built(course, count=1)
    path = course / "out" / "instructor" / "key.json"
    path.write_text(damage(path.read_text()))
    with pytest.raises(InputError, match=said):
        load_key(course / "out")
