"""The family in docs/families.md works as printed. Another process runs it, to keep its names out of this one."""

import re
import subprocess
import sys
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "families.md").read_text(encoding="utf-8")
PROGRAM = """
import sys
import betabank.solver
betabank.solver.__path__.append(sys.argv.pop(1))
import betabank.solver.pareto
from betabank.cli import main
main()
"""


def test_the_documented_family_solves_what_the_page_says(tmp_path):
    (tmp_path / "pareto.py").write_text(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[0], encoding="utf-8")
    expressions, printed = zip(*re.findall(r"^\| `(.*Pareto.*)` \| `(.*)` \|$", PAGE, re.MULTILINE), strict=True)
    command = [sys.executable, "-c", PROGRAM, tmp_path, "solve", *expressions]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert tuple(ran.stdout.splitlines()) == printed
