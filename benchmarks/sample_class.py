"""Simulate a class's typed answers to a build: `python benchmarks/sample_class.py DIR OUT.csv`."""

import random
import sys
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from betabank.exercise.asked import Asked
from betabank.exercise.key import load_key
from betabank.exercise.variant import Variant
from betabank.grader.answers import KINDS
from betabank.grader.spreadsheets import write_csv
from betabank.notation import decimal_text
from betabank.solver import Value

UNREADABLE = ("not sure", "see my working", "ran out of time", "about a half")


def typed(value: Value, asked: Asked, chance: random.Random) -> str:
    """One of the ways in which students write this value."""
    plain = KINDS[asked.kind].plain(value, asked)
    if asked.kind == "distribution":
        return chance.choice([plain, plain, plain.replace(" ", ""), plain.replace("Beta", "beta")])
    if asked.kind != "number" or not isinstance(value, Fraction) or value.denominator == 1:
        return plain
    if asked.form or not asked.digits:
        return plain
    rounded = decimal_text(value, asked.digits + chance.choice([0, 1]))
    forms = [plain, plain, rounded, rounded, f"{plain} ≈ {rounded}"]
    if Fraction(1, 100) < value < 1:
        forms.append(f"{decimal_text(100 * value, asked.digits)}%")
    return chance.choice(forms)


def answers(variant: Variant, slips: float, chance: random.Random) -> Iterator[str]:
    """A student who goes wrong with the chance `slips` in each part, and carries on from their own answers."""
    own: dict[str, Value] = {}
    for part in variant.problem.parts.values():
        asked, value = variant.asked[part.id], variant.keys[part.id]
        if earlier := {name: own[name] for name in part.rests_on if name in own}:
            values = variant.reworked(part.id, earlier)
            yield typed(values[part.root], asked, chance) if values else ""
        elif chance.random() >= slips:
            yield typed(value, asked, chance)
        elif (luck := chance.random()) < 0.03:
            yield chance.choice(UNREADABLE)
        elif luck < 0.1 and asked.kind == "number" and isinstance(value, Fraction):
            yield decimal_text(value, 2)
        elif luck < 0.17 or not (wrong := variant.wrong(part.id)):
            yield ""
        else:
            # A few mistakes are far commoner than the rest.
            (mistake,) = chance.choices(wrong, [1 / rank**1.5 for rank in range(1, len(wrong) + 1)])
            own[part.id] = mistake.value
            yield typed(mistake.value, asked, chance)


def write_class(build: Path, out: Path, slips: float = 0.3) -> None:
    """Write a row for each paper. `slips` is the class's mean chance of going wrong in a part."""
    key, chance = load_key(build), random.Random(0)
    labels = [f"{n}.{part.id}" for n, question in enumerate(key.papers[0].questions, 1) for part in question.parts]
    rows = [["student", "paper", *labels]]
    for number, paper in enumerate(key.papers, 1):
        own = chance.betavariate(4 * slips, 4 * (1 - slips))
        cells = (text for question in paper.questions for text in answers(key.variant(question), own, chance))
        rows.append([paper.student.id if paper.student else f"Student {number:02}", paper.code, *cells])
    write_csv(out, rows)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    write_class(Path(sys.argv[1]), Path(sys.argv[2]))
