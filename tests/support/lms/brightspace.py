"""Reads Brightspace's question CSV as its sample file describes it."""

import csv
import re

from .pages import code_in


def _fits(row, typed):
    kind, _, text, flag, _ = row
    if kind == "Option":
        return text.startswith(f"({typed})")
    return re.search(text, typed) if flag == "regexp" else text.lower() == typed.lower()


class Parts:
    """The questions that were made of one variant."""

    def __init__(self):
        self.text, self.parts = "", []

    def add(self, rows):
        named = {row[0]: row[1] for row in rows}
        self.text += named["QuestionText"]
        self.name = named["Title"]
        self.parts.append((float(named["Points"]), [row for row in rows if row[0] in ("Answer", "Option")]))

    def score(self, parts):
        earned = (
            points * next((int(row[1]) for row in rows if _fits(row, ", ".join(typed))), 0) / 100
            for (points, rows), typed in zip(self.parts, parts, strict=True)
        )
        return sum(earned) / sum(points for points, _ in self.parts)


def read(build):
    blocks, questions = [], {}
    for path in sorted((build / "instructor" / "brightspace").glob("*.csv")):
        with path.open(encoding="utf-8-sig", newline="") as file:
            for row in csv.reader(file):
                assert len(row) == 5
                blocks += [[]] * (row[0] == "NewQuestion")
                blocks[-1].append(row)
    for rows in blocks:
        questions.setdefault(code_in(rows[3][1]), Parts()).add(rows)
    return questions
