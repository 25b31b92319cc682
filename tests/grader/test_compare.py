"""One answer against one key. The rows in tests/cases are model-labelled."""

import json
import re
from pathlib import Path

import pytest

from betabank.exercise.errors import InputError
from betabank.grader import compare

ROOT = Path(__file__).parents[2]
SECTIONS = {
    "A number": "number",
    "A distribution": "distribution",
    "Counts": "counts",
    "Several values": "vector",
    "An interval": "interval",
    "A formula": "expression",
}


def groups():
    found = {}
    for name in ("answers", "typed"):
        for line in (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines():
            row = json.loads(line)
            found.setdefault(f"{name}-{row['group']}", []).append(row)
    return [pytest.param(rows, id=name) for name, rows in found.items()]


@pytest.mark.parametrize("rows", groups())
def test_every_row_gets_its_verdict(rows):
    marked = [(row, compare(row["key"], row["answer"], kind=row["kind"])) for row in rows]
    assert [(row["answer"], row["expect"], result) for row, result in marked if result.verdict != row["expect"]] == []
    for row, result in marked:
        assert bool(result.reading) == (row["expect"] not in ("invalid", "blank")), row
        assert result.feedback or row["expect"] not in ("invalid", "imprecise"), row


@pytest.mark.parametrize(("section", "kind"), SECTIONS.items())
def test_the_page_for_students_is_true(section, kind):
    page = (ROOT / "docs" / "typing.md").read_text(encoding="utf-8")
    body = page.split(f"## {section}\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `(.+?)` \| (.+?) \| (\w+) \|", body, re.MULTILINE)
    assert rows
    for key, spellings, verdict in rows:
        for typed in re.findall("`(.+?)`", spellings):
            assert compare(key, typed, kind).verdict == verdict, typed


@pytest.mark.parametrize(
    ("typed", "digits", "verdict"),
    [
        ("0.43", 2, "correct"),
        ("0.429", 4, "imprecise"),
        ("0.4286", 4, "correct"),
        ("0.42857142857142855", None, "imprecise"),
        ("6/14", None, "correct"),
    ],
)
def test_digits(typed, digits, verdict):
    assert compare("3/7", typed, digits=digits).verdict == verdict


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("3/7 + ", "At the end: This stops too soon"),
        ("1 - (4/7", "At character 5 (“(4/7”): This bracket is never closed"),
        ("1,234", "Type 1234 or 1.234"),
        ("3/0", "divides by zero"),
        ("1" * 2001, "over 2,000 characters"),
        ("1+\n" * 60 + "1", "over 60 lines"),
        ("(" * 51 + "1" + ")" * 51, "over 50 deep"),
        ("10^5001", "over 5,000 digits"),
    ],
    ids=lambda text: text[:12],
)
def test_an_invalid_answer_is_told_where_and_why(typed, said):
    result = compare("3/7", typed)
    assert result.verdict == "invalid"
    assert said in result.feedback


@pytest.mark.parametrize(
    "typed", ["0" * 1997 + "3/7", "0+\n" * 59 + "3/7", "(" * 50 + "3/7" + ")" * 50, "3*10^4998/(7*10^4998)"], ids=len
)
def test_an_answer_just_within_the_limits_is_marked(typed):
    assert compare("3/7", typed).verdict == "correct"


@pytest.mark.parametrize(
    ("typed", "kind", "reading"),
    [
        (r"\hat\theta = \frac{4-1}{9-2} \approx 0{,}43", "number", "(4 − 1)/(9 − 2) ≈ 0.43"),
        ("37 tails, 28 heads", "counts", "(28, 37)"),
        ("be(b=5, a=4)", "distribution", "Beta(4, 5)"),
        ("alpha/alpha+beta^2", "expression", "α/α + β²"),
    ],
)
def test_the_reading_is_shown(typed, kind, reading):
    key = {"counts": "1, 2", "distribution": "Beta(1, 2)"}.get(kind, "1")
    assert compare(key, typed, kind).reading == reading


@pytest.mark.parametrize(
    ("key", "options"),
    [("3/", {}), ("", {}), ("1/2 = 1/3", {}), ("1", {"kind": "essay"}), ("1", {"digits": 0})],
)
def test_a_bad_key_is_an_error_and_no_verdict(key, options):
    with pytest.raises(InputError):
        compare(key, "1", **options)
