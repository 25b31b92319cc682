"""Imports point only down, and an installed betabank is whole."""

import ast
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = [
    ["cli"],
    ["web"],
    ["generator"],
    ["grader"],
    ["exercise"],
    ["notation"],
    ["solver", "typeset"],
    ["banks", "templates"],
]
DEPTH = {folder: depth for depth, folders in enumerate(LAYERS) for folder in folders}


def imported_folders(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level == len(path.relative_to(ROOT).parts):
            yield from [node.module.split(".")[0]] if node.module else (alias.name for alias in node.names)


@pytest.mark.parametrize("folder", [folder for folder in DEPTH if folder not in LAYERS[-1]])
def test_imports_point_only_down(folder):
    for path in (ROOT / folder).rglob("*.py"):
        assert [other for other in imported_folders(path) if other != folder and DEPTH[other] <= DEPTH[folder]] == [], (
            path
        )


def test_text_never_reaches_an_evaluator_of_python():
    for path in (path for folder in DEPTH for path in (ROOT / folder).rglob("*.py")):
        calls = [
            node.func for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, ast.Call)
        ]
        names = {getattr(call, "id", None) or getattr(call, "attr", None) for call in calls}
        assert not names & {"eval", "exec", "sympify", "parse_expr"}, path


def test_marking_numbers_loads_no_heavy_library():
    program = """
import sys
from betabank.exercise.bank import load_bank
from betabank.generator.draw import fresh
from betabank.grader.marking import mark_question
mark_question(fresh(load_bank().problem("beta-update")).variant, {"posterior": "Beta(1, 2)", "map": "0.123"})
print(*sorted({"sympy", "scipy", "numpy", "typst", "lxml", "math_core"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "\n"


def test_the_wheel_holds_every_source_and_data_file(tmp_path):
    copy = tmp_path / "copy"
    for folder in DEPTH:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    expected = {f"betabank/{path.relative_to(copy).as_posix()}" for path in copy.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, copy)
    program = "from setuptools import build_meta; build_meta.build_wheel('dist')"
    subprocess.run([sys.executable, "-c", program], cwd=copy, capture_output=True, check=True)
    (wheel,) = (copy / "dist").glob("*.whl")
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name} == expected
