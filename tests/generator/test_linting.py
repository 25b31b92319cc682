import json
from textwrap import indent

import jsonschema
import pytest
import yaml

from betabank.exercise.bank import SHIPPED, yaml_files
from betabank.exercise.models import json_schema
from betabank.generator.linting import lint
from support.banks import COIN
from support.command import betabank


def test_the_shipped_bank_has_no_fault():
    reports = list(lint(draws=4))
    assert [str(report) for report in reports if report.faults] == []
    assert [report.name for report in reports if any("no example" in note for note in report.notes)] == []
    assert sum("variant" in report.summary for report in reports) >= 40


def test_a_shipped_problem_is_filed_under_its_id():
    for path in yaml_files(SHIPPED / "problems"):
        assert f"id: {path.stem}\n" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("map: 3/7", "map: 4/9", "coin.yaml:17: the example 'class' expects 4/9 for 'map', but it is 3/7"),
        ("map: 3/7", "mpa: 3/7", "did you mean 'map'"),
        (", t: 2}", "}", "gives no t"),
        ("Find the MAP estimate.", r"Find $\thetta$.", "coin.yaml:12"),
        ("Find the MAP estimate.", "Find ![this](/etc/hostname).", "no such picture"),
        ("Find the MAP estimate.", r"Find $ \theta $.", r"coin.yaml:12: '\theta' would be printed as it stands"),
        ("Find the MAP estimate.", "|\n      Find it\n      for {h} heads.", "coin.yaml:14: '{h}' would be printed"),
        ("Find the MAP estimate.", "Find it for < h >>.", "between << and >>"),
        ("mode(posterior)", "up\n    choices: {up: << h >>, down: << t >>}", "two choices both read '2'"),
        ("  map:\n", "  map:\n    mistakes: {id: x, gives: h, feedback: Not << h >>.}\n", "cannot show a value"),
        ("parts:", "prats:", "did you mean 'parts'"),
        ("id: coin", "id: [coin", "not valid YAML"),
    ],
)
def test_a_fault_makes_lint_fail(tmp_path, old, new, said):
    (tmp_path / "coin.yaml").write_text(COIN.replace(old, new))
    ran = betabank("lint", tmp_path, "--draws", 5)
    assert ran.status == 1
    assert said in ran.out


@pytest.mark.parametrize(
    ("wording", "said"),
    [
        pytest.param("$" + "{" * 9000 + "x" + "}" * 9000 + "$", "nests too deep", id="braces"),
        pytest.param("$" + r"\sqrt" * 900 + " x$", "nests too deep", id="roots"),
        pytest.param("**a _" * 1500 + "x" + "_ a**" * 1500, "nest too deep", id="emphasis"),
        pytest.param("> " * 900 + "x", "nest too deep", id="quotations"),
        pytest.param("|a" * 3000 + "|\n" + "|-" * 3000 + "|\n" + "|\n" * 2000, "40 columns", id="table"),
        pytest.param(r"$\input{secret.txt}$", "Unknown command", id="input"),
        pytest.param(r"$\def\a{\a\a}\a$", "not allowed", id="macro"),
    ],
)
def test_wording_that_would_overwhelm_a_typesetter_is_refused(tmp_path, wording, said):
    (tmp_path / "coin.yaml").write_text(COIN.replace("Find the MAP estimate.", "|\n" + indent(wording, " " * 6)))
    (report,) = lint([tmp_path], draws=1)
    assert "coin.yaml:13" in report.faults[0]
    assert said in report.faults[0]


def test_a_bank_cannot_reach_outside_its_folder(tmp_path):
    (bank := tmp_path / "bank").mkdir()
    (tmp_path / "coin.yaml").write_text(COIN)
    (bank / "coin.yaml").symlink_to(tmp_path / "coin.yaml")
    (bank / "up").symlink_to(tmp_path)
    for name, problem in {"linked": "coin", "above": "../coin", "whole": tmp_path / "coin"}.items():
        (bank / f"{name}.yaml").write_text(f"title: Quiz\nproblems:\n  - {problem}\n")
    assert ["there is no problem" in str(report) for report in lint([bank])] == [True] * 3


def test_lint_counts_variants_and_says_why_it_redraws(tmp_path):
    draw = "a: [2], b: [3], h: [4, 7, 8, 9], t: [4]}\nrequire: [h < 9]"
    (tmp_path / "coin.yaml").write_text(COIN.replace("a: 2..8, b: 2..8, h: 1..20, t: 1..20}", draw))
    (report,) = lint([tmp_path])
    assert report.summary == "2 distinct variants, 50% redrawn"
    assert "25% redrawn: 'h < 9' does not hold" in str(report)
    assert "25% redrawn: the mistake" in str(report)
    assert "example 'class': set aside in 'posterior'" in str(report)


def test_lint_notes_a_mistake_that_never_applies_and_a_part_with_no_working(tmp_path):
    part = "up\n    choices: [up, down]\n    mistakes: {id: odd, gives: mean(data, 3), feedback: No.}"
    (tmp_path / "coin.yaml").write_text(COIN.replace("mode(posterior)", part).replace("3/7", "up"))
    (report,) = lint([tmp_path], draws=5)
    assert not report.faults
    assert "the mistake 'odd' never applied in 'map'" in str(report)
    assert "'map' has no worked steps" in str(report)


def test_a_mistake_that_gives_the_key_wherever_it_applies_is_set_aside(tmp_path):
    # Swapping the parameters, which counts as a mistake only where they differ, never changes a variance.
    text = COIN.replace("mode(posterior)", "variance(update(Beta(b, a), data))").replace("3/7", "2/81")
    (tmp_path / "coin.yaml").write_text(text)
    (report,) = lint([tmp_path], draws=5)
    assert not report.faults
    assert "set aside in 'map'" in str(report)


def test_what_new_writes_works_and_fits_its_schema(tmp_path):
    folder = tmp_path / "bent-coin"
    assert betabank("new", folder).status == 0
    assert betabank("lint", folder, "--draws", 10).status == 0
    assert betabank("build", folder / "set.yaml", "--count", 2, "--format", "md", "--out", tmp_path / "out").status == 0
    assert "already exists" in betabank("new", folder).err
    schema = json.loads((folder / "betabank.schema.json").read_text())
    for path in folder.glob("*.yaml"):
        jsonschema.validate(yaml.safe_load(path.read_text()), schema)


def test_the_schema_takes_the_shipped_bank_and_refuses_a_typo():
    validator = jsonschema.Draft7Validator(json_schema())
    for path in yaml_files(SHIPPED):
        assert validator.is_valid(yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)), path.name
    assert not validator.is_valid(yaml.safe_load(COIN.replace("    answer: mode", "    anwser: mode")))
