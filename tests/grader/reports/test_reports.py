import random
from collections import Counter
from fractions import Fraction
from zipfile import ZipFile

import numpy
import pytest
from lxml import html
from pypdf import PdfReader
from python_calamine import CalamineWorkbook

from support.classes import HEADER, RIGHT, Class, read_csv, right_answers

HOSTILE = ["=1+1", "<script>alert(1)</script>", '#read("x")', "<r><t>$x$ *y*</t></r>"]


def test_a_class_of_300_shows_its_planted_mistakes_and_true_statistics(tmp_path):
    room, chance = Class.of(tmp_path, 300, pinned=False), random.Random(5)
    rows, scores, planted = [], [], Counter()
    for number, paper in enumerate(room.papers):
        a, b, h, t = (paper["questions"][0]["given"][name] for name in "abht")
        answers, score, weakness = right_answers(paper), [1, 1, 1, 2], chance.random()
        if chance.random() < weakness / 2:
            answers[0], score[0] = f"Beta({a + t}, {b + h})", 0
            answers[2] = str(Fraction(a + t - 1, a + b + h + t - 2))
            planted["swaps-counts"] += 1
        elif chance.random() < weakness:
            answers[2], score[2] = str(Fraction(a + h, a + b + h + t)), 0
            planted["mean-for-mode"] += 1
        for part in (1, 3):
            if chance.random() < weakness:
                answers[part], score[part] = "", 0
        rows.append([f"s{number}", paper["code"], *answers])
        scores.append(score)
    statistics = room.grade(room.table(rows)).statistics

    page = html.parse(room.out / "report.html")
    assert {name: int(page.xpath(f"string(//tr[@data-mistake='{name}']/td)")) for name in planted} == planted
    assert not page.xpath("//script | //link | //*[@src]")
    scores = numpy.array(scores)
    totals, covariances = scores.sum(axis=1), numpy.cov(scores.T)
    assert [int(total) for total in room.totals().values()] == list(totals)
    assert (statistics.mean, statistics.median, statistics.deviation, statistics.reliability) == pytest.approx(
        (totals.mean(), numpy.median(totals), totals.std(ddof=1), 4 / 3 * (1 - covariances.trace() / covariances.sum()))
    )
    assert [bar.students for bar in statistics.bars] == list(numpy.bincount(totals))
    for part, column, points in zip(statistics.parts, scores.T, [1, 1, 1, 2], strict=True):
        expected = column.mean() / points, numpy.corrcoef(column, totals - column)[0, 1]
        assert (part.facility, part.discrimination) == pytest.approx(expected)


@pytest.mark.parametrize("rows", [[RIGHT], [RIGHT, RIGHT], [[""] * 4]], ids=["one", "all-alike", "all-blank"])
def test_statistics_that_do_not_exist_are_left_out(tmp_path, rows):
    room = Class.of(tmp_path)
    file = room.table([[code, *row] for code, row in zip(room.codes, rows, strict=False)], header=HEADER[1:])
    statistics = room.grade(file).statistics
    assert {statistics.reliability, *(part.discrimination for part in statistics.parts)} == {None}


def test_students_text_stays_text_everywhere(tmp_path):
    room = Class.of(tmp_path)
    room.grade(room.table([["../x", room.codes[0], *HOSTILE], ["=2+2", room.codes[1], *RIGHT]]), feedback=True)
    cells = [cell for path in room.out.glob("*.csv") for row in read_csv(path) for cell in row.values()]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith("=")]
    sheet = CalamineWorkbook.from_path(room.out / "marks.xlsx").get_sheet_by_name("Answers", load_merged_cells=False)
    assert [row[4].strip() for row in sheet.to_python()[1:5]] == HOSTILE
    with ZipFile(room.out / "marks.xlsx") as archive:
        assert not any(b"<f>" in archive.read(name) for name in archive.namelist())
    assert not any(html.parse(path).xpath("//script") for path in room.out.rglob("*.html"))
    names = sorted(path.name for path in (room.out / "feedback").iterdir())
    assert names == ["001-x.html", "001-x.pdf", "002-2-2.html", "002-2-2.pdf"]
    printed = "".join(page.extract_text() for page in PdfReader(room.out / "feedback" / "001-x.pdf").pages)
    assert all(text in printed for text in HOSTILE)


def test_a_feedback_sheet_holds_one_students_work_and_follows_a_regrade(tmp_path):
    room = Class.of(tmp_path)
    file = room.answered({"map": "4 / 9"}, {"map": "0.777"})
    room.grade(file, feedback=True)
    room.decide("answers: [{part: 1.map, student: s1, decision: 0.5, comment: Nearly there.}]")
    room.grade(file)
    page = html.parse(room.out / "feedback" / "001-s1.html").find("body")
    printed = " ".join(page.extract_text() for page in PdfReader(room.out / "feedback" / "001-s1.pdf").pages)
    for text in (page.text_content(), " ".join(printed.split())):
        assert all(words in text for words in ("4 / 9", "Read as", "Mean for mode", "Nearly there.", "4.5 / 5"))
        assert not any(words in text for words in ("s2", "0.777", room.codes[1]))
