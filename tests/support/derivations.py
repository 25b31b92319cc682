"""Derivations written in a text file, and their marks."""

import re
from functools import cache
from typing import NamedTuple

from betabank.generator.draw import pinned
from betabank.grader.marking import mark_question
from support.banks import BANK


class Case(NamedTuple):
    problem: str
    example: str
    name: str
    expected: list[str]  # whatever else its heading holds
    text: str

    def __str__(self):
        return f"{self.problem} {self.name}"


def cases_in(path):
    blocks = [block.split("\n", 1) for block in re.split(r"^== ", path.read_text(encoding="utf-8"), flags=re.M)[1:]]
    return [Case(*heading.split()[:3], heading.split()[3:], text.strip()) for heading, text in blocks]


@cache
def example(problem, name):
    return pinned(BANK.problem(problem), name).variant


def marked(problem, name, text):
    return mark_question(example(problem, name), {"derivation": text})["derivation"]
