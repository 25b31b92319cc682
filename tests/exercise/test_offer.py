"""Which problems students are offered, and which comes next."""

from collections import Counter

import pytest

from betabank.exercise.offer import Entry, load_offer
from betabank.generator.practice import next_entry
from support.site import OWN, write_course

BY_TOPIC = "title: Week 1\nmode: practice\nproblems: [{topic: our-course}]\n"


@pytest.mark.parametrize(
    ("changes", "kept"),
    [
        pytest.param({}, ("exam-coin",), id="naming-releases-even-an-exams-problem"),
        pytest.param({"week_1": "title: W\nproblems: [own-coin]\n"}, ("exam-coin", "own-coin"), id="no-mode"),
        pytest.param({"week_1": BY_TOPIC}, ("exam-coin", "own-coin"), id="a-topic-releases-nothing-examined"),
        pytest.param({"week_1": BY_TOPIC, "final": "title: F\nproblems: [exam-coin]\n"}, ("exam-coin",), id="topic"),
        pytest.param({"final": "title: F\nproblems: [beta-update]\n"}, ("exam-coin",), id="in-no-set-yet"),
    ],
)
def test_an_instructors_problem_is_kept_back_until_a_practice_set_calls_for_it(tmp_path, changes, kept):
    offer = load_offer(None, [write_course(tmp_path, **changes)])
    assert offer.kept_back == kept
    shown = {entry.problem for one in (*offer.sets.values(), *offer.topics.values()) for entry in one.entries}
    assert {"exam-coin", "own-coin"} - shown - set(offer.bank.problem_files) == set(kept)


def test_a_shipped_set_releases_nothing_unless_all_is_offered(tmp_path):
    write_course(tmp_path)
    assert load_offer("everything", [tmp_path]).kept_back == ("exam-coin", "own-coin")
    assert "exam-coin" in load_offer("everything", [tmp_path], all_problems=True).bank.problem_files


def test_one_set_offers_its_problems_alone(tmp_path):
    offer = load_offer(write_course(tmp_path) / "week-1.yaml")
    assert offer.everything.entries == (Entry("own-coin", "sheet"), Entry("beta-update"))
    assert set(offer.bank.problem_files) == {"own-coin", "beta-update"}


def test_the_shipped_problem_stands_in_for_an_exams_copy_of_it(tmp_path):
    (tmp_path / "copy.yaml").write_text(OWN.replace("own-coin", "which-coin"), encoding="utf-8")
    assert load_offer("midterm", [tmp_path]).bank.problem("which-coin").title != "Our <b>own</b> coin"


def test_the_next_problem_leans_toward_mistakes_but_not_always():
    offer = load_offer("midterm")
    mixed = offer.topics["beta"]

    def chosen(**how):
        return Counter(next_entry(offer, mixed, seed=str(seed), **how).problem for seed in range(200))

    assert chosen()["beta-evidence"] < 80
    assert 140 < chosen(lean=["beta-evidence"])["beta-evidence"] < 190
    assert "beta-evidence" not in chosen(lean=["beta-evidence", "no-such-mistake"], after="beta-evidence")
    leaning = chosen(lean=["mean-for-mode"])
    assert leaning["beta-update"] > 2 * leaning["beta-evidence"]
