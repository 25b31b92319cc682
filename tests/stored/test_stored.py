"""What users stored with a released version opens whole, and marks the same. Never regenerate these files."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from betabank.exercise.bank import load_bank
from betabank.exercise.key import load_key
from betabank.exercise.practice_codes import variant_from_code
from betabank.generator.building import build
from betabank.generator.linting import lint
from betabank.grader.checking import check_variant
from betabank.grader.cohort import grade


@pytest.fixture(params=sorted(Path(__file__).parent.glob("format-*")), ids=lambda folder: folder.name)
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_key_and_its_decisions_give_the_same_marks(stored, tmp_path):
    shutil.rmtree(stored / "bank")
    grade(stored, [stored / "answers.csv"], tmp_path / "marks")
    expected, found = rows_of(stored / "marked.csv"), rows_of(tmp_path / "marks" / "answers.csv")
    assert [{column: row[column] for column in expected[0]} for row in found] == expected


def test_a_late_student_joins_the_build_and_the_other_papers_stay(stored):
    before = load_key(stored).papers
    build(stored / "set.yaml", stored, count=1, banks=[stored / "bank"], add=True)
    assert load_key(stored).papers[:-1] == before


def test_a_bank_and_a_set_are_still_sound(stored):
    reports = list(lint([stored / "bank", stored / "set.yaml"], draws=3))
    assert [report.faults for report in reports] == [(), ()]


def test_printed_codes_still_lead_to_the_same_answers(stored):
    bank = load_bank([stored / "bank"])
    for line in (stored / "codes.jsonl").read_text(encoding="utf-8").splitlines():
        printed = json.loads(line)
        variant = variant_from_code(printed["code"], bank)
        assert variant.problem.id == printed["problem"]
        assert check_variant(printed["code"], variant, printed["answers"].items()).is_right, printed["problem"]
