"""Any text at all gets a verdict, and a wrong value is never hidden beside a right one."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from betabank.grader import Verdict, compare

KEYS = {
    "number": "3/7",
    "expression": "a/(a+b)",
    "distribution": "Beta(4, 5)",
    "counts": "28, 37",
    "vector": "1/6, 1/3, 1/2",
    "interval": "0.157, 0.755",
}
CASES = (Path(__file__).parents[2] / "cases" / "typed.jsonl").read_text(encoding="utf-8").splitlines()
PIECES = [re.findall(r"\\?[A-Za-z]+|[\d.]+|\s+|.", json.loads(line)["answer"][:100]) for line in CASES]


def check(kind, typed):
    result = compare(KEYS[kind], typed, kind)
    assert (result.understood is None) == (result.verdict in (Verdict.INVALID, Verdict.BLANK)), typed
    assert result.feedback or result.verdict != Verdict.INVALID, typed
    if result.understood:
        assert result.reading
        assert result.understood.latex


@given(typed=st.text() | st.text('0123456789.,+-*/^!()[]{}=%\\ \n"abθΓB_²½\ud800\0', max_size=30))
def test_any_characters(typed):
    for kind in KEYS:
        check(kind, typed)


@pytest.mark.parametrize("kind", KEYS)
def test_answers_cut_and_spliced(kind):
    draw = Random(kind)
    for _ in range(600):
        first, second = draw.sample(PIECES, 2)
        check(kind, "".join(first[: draw.randint(0, len(first))] + second[draw.randint(0, len(second)) :]))


@pytest.mark.parametrize(
    ("kind", "right", "wrong"),
    [
        ("number", "3/7", "4/9"),
        ("number", "0.429", "44.4%"),
        ("expression", "a/(a+b)", "b/(a+b)"),
        ("distribution", "Beta(4,5)", "Beta(5,4)"),
        ("counts", "(28, 37)", "(37, 28)"),
        ("counts", "28 heads, 37 tails", "37 heads, 28 tails"),
        ("interval", "[0.157, 0.755]", "[0.257, 0.655]"),
    ],
)
def test_two_answers_are_never_right(kind, right, wrong):
    assert compare(KEYS[kind], right, kind).verdict == "correct"
    joints = [" ", ", ", "; ", ". ", "\n", " or ", " and ", " | ", " = ", " ≈ ", ": ", " so ", " → ", ", i.e. "]
    for joint in joints:
        for label in ("", "p = ", "MAP = ", "the answer is ", "P(H | D) = ", r"\hat\theta = "):
            for first, second in ((right, wrong), (wrong, right)):
                for typed in (first + joint + label + second, label + first + joint + label + second):
                    assert compare(KEYS[kind], typed, kind).verdict != "correct", typed


@pytest.mark.parametrize(
    "typed",
    [
        "9^9^9^9",
        "C(10^4000, 10^3000)",
        "+".join(["B(8000,8000)"] * 150),
        "+".join(f"Γ({n}/7)" for n in range(1, 200)),
        "=".join("1" * 999),
        "ab" * 1000,
        "1+" * 5_000_000,
        "\n".join(["²" * 2000] * 60),
    ],
    ids=lambda typed: typed[:12],
)
@pytest.mark.parametrize("kind", KEYS)
def test_too_much_is_refused(kind, typed):
    assert compare(KEYS[kind], typed, kind).verdict == "invalid"
