import io
import socket

import pytest

from support.command import betabank
from support.site import SLIPPED_WORKING, code_of, write_course

COIN = code_of("beta-update", "class")


@pytest.fixture
def practise(monkeypatch):
    def run(*arguments, typing=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typing)))
        return betabank("practice", *arguments)

    return run


def assert_in_order(text, *pieces):
    text = " ".join(text.split())
    for piece in pieces:
        assert piece in text
        text = text.partition(piece)[2]


def test_a_whole_problem(practise):
    ran = practise(COIN, typing=["hint", "Beta(5, 4)", "skip", "1/", "0.5", "4/7", "s", "a", "quit"])
    assert ran.status == 0
    assert_in_order(
        ran.out,
        "prior for θ is Beta(2, 3)",
        "Hint:",
        "✗ Not right",
        "Parameters in the wrong order",
        "Could not be read",
        "✓ Correct",
        "✓ Follows through",
        "Answer to (c): 3/7",
        "Updating a Beta prior",
        "Right at the first try: 2 of 3 parts.",
        "To watch: Parameters in the wrong order",
    )
    assert ran.out.count(COIN) == 1
    assert "3/7" not in ran.out.partition("Follows through")[0]
    assert not set(ran.out) & set("\\$\x1b")


def test_a_derivation_runs_until_an_empty_line(practise):
    lines = filter(None, SLIPPED_WORKING.splitlines())
    ran = practise(code_of("beta-conjugacy", "numbers"), typing=[*lines, "", "skip", "10/18"])
    assert_in_order(ran.out, "✗ Partly right", "2 ✓ P(theta|D)", "4 ✗ propto theta^9", "5 ↳", "✓ Follows through")


def test_after_a_solution_later_parts_rest_on_the_right_answer(practise):
    ran = practise(COIN, typing=["Beta(5, 4)", "solution", "skip", "4/7"])
    assert_in_order(ran.out, "Answer to (a): Beta(4, 5)", "✗ Not right")


def test_a_set_is_worked_in_order(practise, tmp_path):
    path = tmp_path / "two.yaml"
    path.write_text("title: Two\nmode: practice\nproblems: [beta-update, beta-recover-data]\n", encoding="utf-8")
    ran = practise(path, typing=["skip"] * 3 + [""])
    assert_in_order(ran.out, "Updating a Beta prior", "From prior and posterior to the data")


def test_a_seed_repeats_a_session(practise):
    first, again, other = (practise("Dice", "--seed", seed).out for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("wanted", "said"),
    [("netwroks", "did you mean 'networks'"), (COIN[:-1], "mistyped"), (COIN[:-1].lower(), "mistyped")],
)
def test_what_cannot_be_practised(practise, wanted, said):
    ran = practise(wanted)
    assert (ran.status, said in ran.err) == (2, True), ran


def test_a_set_may_be_given_by_its_file(practise, tmp_path):
    assert "211 heads" in practise(write_course(tmp_path) / "week-1.yaml").out


def test_an_exam_is_neither_practised_nor_served(tmp_path):
    exam = write_course(tmp_path) / "final.yaml"
    for command in (["serve", exam], ["practice", exam], ["practice", "final", "--bank", tmp_path]):
        ran = betabank(*command)
        assert (ran.status, "this set is an exam" in ran.err) == (2, True), ran


def test_a_port_that_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = betabank("serve", "midterm", "--port", taken.getsockname()[1])
    assert (ran.status, "choose another --port" in ran.err) == (2, True)
