"""A working problem and set for an author to start from."""

import json
import re
from importlib.resources import files
from pathlib import Path

from ..exercise.errors import InputError
from ..exercise.models import ID, json_schema


def write_starter(folder: str | Path) -> tuple[Path, Path, Path]:
    """Write a problem named after the folder, a set that uses it, and the JSON Schema for both."""
    folder = Path(folder)
    name = folder.name
    if not re.fullmatch(ID, name) or name in ("set", "all"):
        raise InputError(
            folder, f"'{name}' cannot be a problem's id", "use letters, digits and hyphens, as in bent-coin"
        )
    problem, problem_set, schema = folder / f"{name}.yaml", folder / "set.yaml", folder / "betabank.schema.json"
    for path in (problem, problem_set):
        if path.exists():
            raise InputError(path, "already exists", "choose another name")
    folder.mkdir(parents=True, exist_ok=True)
    for path, template in ((problem, "problem.yaml"), (problem_set, "set.yaml")):
        text = (files("betabank.templates") / "starter" / template).read_text(encoding="utf-8")
        path.write_text(text.replace("PROBLEM-ID", name), encoding="utf-8")
    schema.write_text(json.dumps(json_schema(), indent=2) + "\n", encoding="utf-8")
    return problem, problem_set, schema
