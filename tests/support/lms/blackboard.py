"""Reads Blackboard's tab-delimited upload as its help page describes it."""

import re
from itertools import chain

from .pages import code_in


class Lines:
    """A variant's line, or its lines if it was split. Each blank compares text."""

    def __init__(self):
        self.text, self.blanks = "", []

    def add(self, line):
        kind, text, answers = line.split("\t", 2)
        blanks = [blank.split("\t") for blank in answers.split("\t\t")]
        assert kind == "FIB_PLUS"
        assert len(blanks) <= 10
        assert re.findall(r"\[(.*?)\]", text) == [name for name, *_ in blanks]
        self.text += text
        self.blanks += [{answer.lower() for answer in right} for _, *right in blanks]

    def score(self, parts):
        return sum(text.lower() in right for right, text in zip(self.blanks, chain(*parts), strict=True)) / len(
            self.blanks
        )


def read(build):
    questions = {}
    for path in sorted((build / "instructor" / "blackboard").glob("*.txt")):
        lines = path.read_bytes().decode().split("\r\n")
        assert len(lines) <= 250
        for line in lines:
            questions.setdefault(code_in(line), Lines()).add(line)
    return questions
