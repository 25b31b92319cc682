from fractions import Fraction

import pytest

from betabank.exercise.errors import InputError
from betabank.exercise.sets import load_set
from support.banks import BANK, COIN


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "set.yaml").write_text("title: Quiz\n" + text)
        return load_set(tmp_path / "set.yaml", BANK)

    return read


def test_a_set_is_an_exam_unless_it_says_otherwise(read):
    assert read("problems: [beta-update]").file.mode == "exam"


@pytest.mark.parametrize("points", ["10", "1", "7.5", "0.7", "1/3"])
def test_points_are_shared_out_in_full(read, points):
    (slot,) = read(f"problems: [{{problem: beta-update, points: {points}}}]").slots("1")
    assert sum(slot.points.values()) == Fraction(points)
    assert min(slot.points.values()) > 0


def test_a_pick_follows_the_seed_and_repeats_nothing(read):
    chosen = read("problems: [beta-update, {topic: beta, pick: 3}, {topic: beta, pick: 2}]")
    picks = [[slot.problem.id for slot in chosen.slots(seed)] for seed in "112"]
    assert picks[0] == picks[1] != picks[2]
    assert len(set(picks[0])) == 6
    assert all("beta" in BANK.headings[name].topics for name in picks[0])


def test_a_problem_beside_its_set_needs_no_bank(read, tmp_path):
    (tmp_path / "coin.yaml").write_text(COIN)
    assert [slot.problem.id for slot in read("problems: [coin]").slots("1")] == ["coin"]


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("problems:\n- beta-update\n- beta-updat", 4, "did you mean 'beta-update'"),
        ("problems:\n- {problem: beta-update, example: clas}", 3, "did you mean 'class'"),
        ("problems:\n- {topic: netwroks, pick: 1}", 3, "did you mean 'networks'"),
        ("problems:\n- {topic: networks, pick: 99}", 3, "pick fewer"),
        ("mode: practise\nproblems: [beta-update]", 2, "did you mean 'practice'"),
        ("credits: {imprecize: 1/2}\nproblems: [beta-update]", 2, "did you mean 'imprecise'"),
        ("credits: {imprecise: 2}\nproblems: [beta-update]", 2, "from 0 to 1"),
        ("notation: {a: x, b: x}\nproblems: [beta-update]", 2, "both called x"),
        ("notation: {a: t}\nproblems: [beta-update]", 2, "already use t"),
        ("notation: {thetta: F}\nproblems: [beta-update]", 2, "did you mean 'theta'"),
        ("problems: []", 1, "0 questions"),
    ],
)
def test_a_fault_names_its_line_and_repair(read, text, line, said):
    with pytest.raises(InputError) as fault:
        read(text).slots("1")
    assert fault.value.place.endswith(f"set.yaml:{line}")
    assert said in str(fault.value)
