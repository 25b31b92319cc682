"""A small build to mark, with answers worked out from the textbook's formulas and not by the solver."""

import csv
import json
import shutil
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from betabank.generator.building import build
from betabank.grader.cohort import grade

COIN = """
id: coin
title: A coin
draw: {a: 2..8, b: 2..8, h: 1..20, t: 1..20}
let: {prior: 'Beta(a, b)', data: 'tosses(h, t)'}
text: The prior is $<< prior >>$. You observe << data >>.
parts:
  posterior: {ask: Find the posterior., answer: 'update(prior, data)'}
  mle: {ask: Find the MLE., answer: mle(data)}
  map: {ask: Find the MAP estimate., answer: mode(posterior)}
examples:
  class: {given: {a: 2, b: 3, h: 2, t: 2}}
"""
URN = """
id: urn
draw: {r: 20..40, w: 41..90}
text: An urn holds << r >> red balls and << w >> white.
parts:
  red: {ask: Find the chance of red., answer: r / (r + w), points: 2}
examples:
  class: {given: {r: 34, w: 45}}
"""
HEADER = ["student", "paper", "1.posterior", "1.mle", "1.map", "2.red"]
RIGHT = ["Beta(4, 5)", "1/2", "3/7", "0.430"]  # on the pinned papers; 34/79 is 0.43038
ROSTER = (
    "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n"
    '"Quillfeather, Zoë",501,0007,zq,A\n"Okonkwo-Birch, Tam",502,0017,tob,A\n"Nilsby, Bo",503,0027,bn,B\n'
)
_KEPT = TemporaryDirectory()


@cache
def _built(count, pinned, roster):
    folder = Path(_KEPT.name, f"{count}-{pinned}-{roster}")
    (folder / "bank").mkdir(parents=True)
    for name, text in {"bank/coin.yaml": COIN, "bank/urn.yaml": URN, "roster.csv": ROSTER}.items():
        (folder / name).write_text(text, encoding="utf-8")
    entries = "{problem: coin, example: class}, {problem: urn, example: class}" if pinned else "coin, urn"
    (folder / "set.yaml").write_text(f"title: Quiz 1\nproblems: [{entries}]\n", encoding="utf-8")
    who = {"roster": folder / "roster.csv"} if roster else {"count": count}
    build(folder / "set.yaml", folder / "build", formats=["md"], seed=1, banks=[folder / "bank"], **who)
    return folder / "build"


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@dataclass
class Class:
    folder: Path

    @classmethod
    def of(cls, folder, count=4, *, pinned=True, roster=False):
        shutil.copytree(_built(count, pinned, roster), folder / "build")
        return cls(folder)

    @property
    def build(self):
        return self.folder / "build"

    @property
    def out(self):
        return self.folder / "marks"

    @property
    def decisions(self):
        return self.build / "instructor" / "decisions.yaml"

    @property
    def papers(self):
        return json.loads((self.build / "instructor" / "key.json").read_bytes())["papers"]

    @property
    def codes(self):
        return [paper["code"] for paper in self.papers]

    def table(self, rows, name="answers.csv", *, header=HEADER, encoding="utf-8", **dialect):
        with (self.folder / name).open("w", encoding=encoding, newline="") as file:
            csv.writer(file, **dialect).writerows([header, *rows])
        return self.folder / name

    def answered(self, *answers):
        """A file in which the students s1, s2, ... give the right answers but for those named by part."""
        right = dict(zip(["posterior", "mle", "map", "red"], RIGHT, strict=True))
        rows = zip(self.codes, answers, strict=False)
        return self.table([[f"s{n}", code, *(right | own).values()] for n, (code, own) in enumerate(rows, 1)])

    def decide(self, text):
        self.decisions.write_text(f"format: 1\n{text}\n", encoding="utf-8")

    def grade(self, *files, **options):
        return grade(self.build, files, self.out, **options)

    def totals(self):
        return {row["student"] or row["paper"]: row["total"] for row in read_csv(self.out / "marks.csv")}

    def verdicts(self, part):
        return [row["verdict"] for row in read_csv(self.out / "answers.csv") if row["part"] == part]

    def notices(self, topic):
        return [row for row in read_csv(self.out / "notices.csv") if row["topic"] == topic]


def right_answers(paper):
    coin, urn = (question["given"] for question in paper["questions"])
    a, b, h, t = (coin[name] for name in "abht")
    fractions = Fraction(h, h + t), Fraction(a + h - 1, a + b + h + t - 2), Fraction(urn["r"], urn["r"] + urn["w"])
    return [f"Beta({a + h}, {b + t})", *map(str, fractions)]
