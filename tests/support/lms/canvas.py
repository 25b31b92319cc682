"""Imports and marks a QTI 1.2 zip as Canvas's classic quizzes do."""

import re
from itertools import chain
from zipfile import ZipFile

from lxml import etree

from .pages import code_in


class Blanks:
    """Every label is a right answer, whatever the conditions say. Each blank counts the same."""

    def __init__(self, item, files):
        fields = {
            one.findtext("{*}fieldlabel"): one.findtext("{*}fieldentry") for one in item.iter("{*}qtimetadatafield")
        }
        assert fields["question_type"] == "fill_in_multiple_blanks_question"
        self.id, self.name, self.group = item.get("ident"), item.get("title"), item.getparent().get("ident")
        self.points = float(item.getparent().findtext(".//{*}points_per_item"))
        self.text = item.findtext("{*}presentation/{*}material/{*}mattext")
        self.solution = item.findtext("{*}itemfeedback[@ident='general_fb']//{*}mattext")
        assert len(self.text.encode()) <= 16 * 1024
        assert set(re.findall('src="%24IMS-CC-FILEBASE%24/(.*?)"', self.text + self.solution)) <= files
        blanks = list(item.iter("{*}response_lid"))
        assert re.findall(r"\[(.*?)\]", self.text) == [one.get("ident").removeprefix("response_") for one in blanks]
        self.blanks = [
            {label.findtext(".//{*}mattext").lower() for label in one.iter("{*}response_label")} for one in blanks
        ]

    def score(self, parts):
        typed = zip(self.blanks, chain(*parts), strict=True)
        return sum(text.strip().lower() in right for right, text in typed) / len(self.blanks)

    def reported(self, parts):
        """The cell in the Student Analysis."""
        return ",".join(text.replace(",", r"\,") for text in chain(*parts))


def quiz(build):
    with ZipFile(build / "instructor" / "canvas.zip") as package:
        manifest = etree.fromstring(package.read("imsmanifest.xml"))
        files = {file.get("href") for file in manifest.iter("{*}file")}
        assert files == set(package.namelist()) - {"imsmanifest.xml"}
        address = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
        return etree.fromstring(package.read(address))[0], files


def read(build):
    assessment, files = quiz(build)
    return {code_in(one.text): one for one in (Blanks(item, files) for item in assessment.iter("{*}item"))}
