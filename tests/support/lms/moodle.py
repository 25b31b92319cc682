"""Imports and marks a cloze question as Moodle does, traps and all."""

import html
import re
from base64 import b64decode
from itertools import chain
from typing import NamedTuple

from lxml import etree

from .pages import code_in, plain

_START = re.compile(r"\{([0-9]*):(NUMERICAL|NM|SHORTANSWER|SA|MULTICHOICE_V|MULTICHOICE|MC):")
_LEADING_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?")


class Alternative(NamedTuple):
    share: float
    answer: str
    feedback: str


class Box(NamedTuple):
    weight: int
    kind: str
    alternatives: list[Alternative]

    def match(self, typed):
        """The first alternative that fits. A choice is made by its letter."""
        return next((one for one in self.alternatives if typed and self._fits(one.answer, typed.strip())), None)

    def _fits(self, answer, typed):
        if self.kind.startswith("MULTICHOICE"):
            return answer.startswith(f"({typed})")
        if self.kind == "SHORTANSWER":
            pattern = ".*".join(re.escape(piece.replace(r"\*", "*")) for piece in re.split(r"(?<!\\)\*", answer))
            return re.fullmatch(pattern, typed, re.IGNORECASE)
        centre, reach = map(float, answer.split(":"))
        number = _LEADING_NUMBER.match(typed.replace(",", ""))  # the rest is taken for a unit
        return number and abs(float(number[0]) - centre) <= reach + 1e-14 * max(abs(centre), reach, 1e-14)

    def reported(self, typed):
        return plain(self.match(typed).answer) if typed and self.kind.startswith("MULTICHOICE") else typed

    @property
    def width(self):
        return max(len(one.answer.split(":")[0]) for one in self.alternatives)


def _decoded(text):
    return html.unescape(text).replace(r"\}", "}").replace(r"\#", "#")


def _alternative(text):
    share, rest = re.fullmatch(r"(=|%[0-9.]+%|)(.+)", text, re.DOTALL).groups()
    answer, feedback = (*re.split(r"(?<![\\&])#", rest, maxsplit=1), "")[:2]
    return Alternative(1 if share == "=" else float(share.strip("%") or 0) / 100, _decoded(answer), _decoded(feedback))


class Cloze:
    def __init__(self, element, category):
        self.category, self.name, self.id = category, element.findtext("name/text"), element.findtext("idnumber")
        self.text, self.boxes = element.findtext("questiontext/text"), []
        self.solution = element.findtext("generalfeedback/text")
        while start := _START.search(self.text):
            end = re.compile(r"(?<!\\)\}").search(self.text, start.end())
            alternatives = list(map(_alternative, re.split(r"(?<!\\)~", self.text[start.end() : end.start()])))
            assert any(one.share == 1 for one in alternatives), "Moodle would refuse the whole file"
            self.boxes.append(Box(int(start[1] or 1), start[2], alternatives))
            self.text = f"{self.text[: start.start()]}_____{self.text[end.end() :]}"
        assert self.boxes
        for area in element.findall("*[@format]"):
            files = {file.get("name"): b64decode(file.text) for file in area.findall("file")}
            assert set(re.findall(r'src="@@PLUGINFILE@@/(.*?)"', area.findtext("text"))) == set(files)

    def score(self, parts):
        found = [(box, box.match(typed)) for box, typed in zip(self.boxes, chain(*parts), strict=True)]
        return sum(box.weight * one.share for box, one in found if one) / sum(box.weight for box in self.boxes)

    def reported(self, parts):
        """The cell in the Responses report."""
        typed = enumerate(zip(self.boxes, chain(*parts), strict=True), 1)
        return "; ".join(f"part {number}: {box.reported(text)}" for number, (box, text) in typed).strip()


def read(build):
    questions = {}
    for element in etree.parse(build / "instructor" / "moodle.xml").getroot():
        if element.get("type") == "category":
            path = re.split("(?<!/)/(?!/)", element.findtext("category/text"))
            category = tuple(name.replace("//", "/").strip() for name in path)
        else:
            question = Cloze(element, category)
            questions[code_in(question.text)] = question
    return questions
