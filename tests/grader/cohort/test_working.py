"""Derivations, from a multi-line cell to the feedback sheet."""

import re

import pytest
from pypdf import PdfReader

from betabank.generator.building import build
from support.classes import Class, read_csv

HEADER = ["student", "paper", "1.derivation"]


@pytest.fixture
def room(tmp_path):
    (tmp_path / "set.yaml").write_text("title: Proof\nproblems: [{problem: derive-mle, example: letters}]\n")
    build(tmp_path / "set.yaml", tmp_path / "build", count=1, formats=["md"], seed=1)
    return Class(tmp_path)


def test_the_sheet_says_what_became_of_each_line(room):
    working = "P(D|θ) = θ^h (1-θ)^t\n\nh/θ + t/(1-θ) = 0"  # the chain rule's minus sign is lost
    room.grade(room.table([["ann", room.codes[0], working]], header=HEADER), feedback=True)
    assert room.totals() == {"ann": "1"}
    page = (room.out / "feedback" / "001-ann.html").read_text(encoding="utf-8")
    assert re.findall(r'<li value="(\d)" class="(\w+)"', page) == [("1", "correct"), ("3", "incorrect")]
    printed = PdfReader(room.out / "feedback" / "001-ann.pdf").pages[0].extract_text()
    assert re.findall(r"Right\.|Wrong\.", printed) == ["Right.", "Wrong."]


def test_working_with_an_unread_line_is_reviewed_and_decided(room):
    working = "P(D|θ) = θ^h (1-θ)^t\nh/θ - t/(1-θ)) = 0 +\nθ = h/(h+t)"
    file = room.table([["ann", room.codes[0], working]], header=HEADER)
    room.grade(file)
    (row,) = read_csv(room.out / "review.csv")
    assert (row["answer"], "Line 2" in row["reason"]) == (working, True)
    listed = room.decisions.read_text(encoding="utf-8")
    room.decisions.write_text(listed.replace("decision: open}", "decision: 2.5}"), encoding="utf-8")
    assert (room.grade(file).results.review, room.totals()) == ((), {"ann": "2.5"})
