"""Every benchmark in turn: `make bench`, or `python benchmarks/run.py [NAME...]`. Leave the machine idle."""

import compileall
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
BENCHMARKS = ("build", "compare", "hostile", "derivation", "networks", "grade", "commands", "web")
PACKAGES = ("cli", "exercise", "generator", "grader", "notation", "solver", "typeset", "web")

if __name__ == "__main__":
    # pip compiles what it installs, sympy and text2qti included, but not a checkout.
    for package in PACKAGES:
        compileall.compile_dir(HERE.parent / package, quiet=1)
    for name in sys.argv[1:] or BENCHMARKS:
        print(f"\n== {name}", flush=True)
        subprocess.run([sys.executable, HERE / f"{name}.py"], check=True)
