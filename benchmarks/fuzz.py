"""Fuzz the grammar. Any text must get a verdict, quickly, and whatever is read must print.

pip install atheris
python benchmarks/fuzz.py -max_total_time=600 -max_len=200
"""

import json
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["betabank"]):
    from betabank.exercise.asked import Asked, Choice
    from betabank.grader import compare
    from betabank.grader.answers import KINDS
    from betabank.notation import Unreadable, parse_formula, to_latex, to_text

KEYS = {
    "number": "3/7",
    "expression": "alpha_H/(alpha_H + s*theta)",
    "distribution": "Beta(4, 5)",
    "counts": "(28, 37)",
    "vector": "(1/6, 1/3, 1/2)",
    "interval": "(0.157, 0.755)",
}
CHOICES = tuple(Choice(text, text) for text in ("$A \\to B$", "the mean", "B", "6 heads and 3 tails"))
# What only a problem can ask: choices, entries with labels, and a form.
IN_PROBLEMS = (
    Asked("choice", choices=CHOICES),
    Asked("choices", choices=CHOICES),
    Asked("vector", symbols=frozenset(), labels=("4 sides", "add $A \\to C$", "0.5")),
    Asked("distribution", symbols=frozenset({"a", "b", "h", "t"}), form="no-beta"),
)
# Instrumented code runs several times slower; benchmarks/hostile.py has the true times.
SLOW_SECONDS = 0.5


def try_answer(data: bytes) -> None:
    text = data.decode(errors="ignore")
    for kind, key in KEYS.items():
        start = time.process_time()
        result = compare(key, text, kind)
        if result.understood:
            _ = result.reading, result.understood.latex
            if kind != "expression":
                _ = result.understood.value
        if time.process_time() - start > SLOW_SECONDS:
            raise TimeoutError(f"{kind}: {text!r}")
    for asked in IN_PROBLEMS:
        with suppress(Unreadable):
            _ = KINDS[asked.kind].read(text, asked).text
    with suppress(Unreadable):
        tree = parse_formula(text)
        _ = to_text(tree), to_latex(tree)


def main() -> None:
    compare("Γ(1/3)", "1")  # imports mpmath
    with tempfile.TemporaryDirectory() as corpus:
        for cases in (Path(__file__).parents[1] / "tests" / "cases").glob("*.jsonl"):
            for number, line in enumerate(cases.read_text(encoding="utf-8").splitlines()):
                Path(corpus, f"{cases.stem}-{number}").write_text(json.loads(line).get("answer", ""), encoding="utf-8")
        atheris.Setup([*sys.argv, corpus], try_answer)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
