import datetime

import pytest
import xlsxwriter

from betabank.exercise.errors import InputError
from support.classes import HEADER, RIGHT, ROSTER, Class, read_csv, right_answers

WRONG = ["Beta(9, 9)", "0.9", "0.9", "0.9"]


def test_the_files_have_the_published_columns(tmp_path):
    room = Class.of(tmp_path)
    room.grade(room.answered({}, {"posterior": "Beta(5, 5)", "map": "1/2", "mle": "", "red": "@#"}))
    assert (room.out / "marks.csv").read_text().splitlines() == [
        "student,paper,total,1.posterior,1.mle,1.map,2.red",
        f"s1,{room.codes[0]},5,1,1,1,2",
        f"s2,{room.codes[1]},1,0,0,1,0",
    ]
    answers = read_csv(room.out / "answers.csv")
    assert ",".join(answers[0]) == "student,paper,question,part,answer,verdict,points,mistake,feedback"
    assert [row["verdict"] for row in answers[4:]] == ["incorrect", "blank", "follow-through", "invalid"]


def test_each_row_is_marked_against_its_own_paper(tmp_path):
    room = Class.of(tmp_path, pinned=False)
    rows = [[f" {paper['code'].lower()}", *right_answers(paper)] for paper in reversed(room.papers)]
    room.grade(room.table(rows, header=HEADER[1:]))
    assert room.totals() == dict.fromkeys(room.codes, "5")


def test_a_mistyped_code_is_reported_and_the_rest_are_marked(tmp_path):
    room = Class.of(tmp_path)
    slip = "O" + room.codes[1][1:]
    file = room.table([["ann", room.codes[0], *RIGHT], ["bo", slip, *RIGHT]])
    room.grade(file)
    assert room.totals() == {"ann": "5"}
    assert f"the nearest is {room.codes[1]}" in room.notices("not marked")[0]["trouble"]
    room.decide(f"papers: {{{slip}: {room.codes[1]}}}")
    room.grade(file)
    assert room.totals() == {"ann": "5", "bo": "5"}


def test_a_file_from_another_build_is_refused(tmp_path):
    room = Class.of(tmp_path)
    with pytest.raises(InputError, match="nothing could be marked; here, no paper has the code 'U-001'"):
        room.grade(room.table([["ann", "U-001", *RIGHT]]))
    assert not room.out.exists()


def test_students_are_found_however_they_are_named(tmp_path):
    room = Class.of(tmp_path, roster=True)
    room.grade(
        room.table([["7", room.codes[0], *RIGHT], ["tam okonkwo-birch", "", *RIGHT], ["", room.codes[2], *RIGHT]])
    )
    assert room.totals() == {"0007": "5", "0017": "5", "0027": "5"}
    assert (room.out / "gradebook-canvas.csv").read_text(encoding="utf-8").splitlines()[:3] == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1",
        "Points Possible,,,,,5",
        '"Quillfeather, Zoë",501,0007,zq,A,5',
    ]


def test_strangers_absentees_and_swapped_papers_are_accounted_for(tmp_path):
    room = Class.of(tmp_path, roster=True)
    file = room.table([["0007", room.codes[1], *RIGHT], ["Nobody", room.codes[2], *RIGHT]])
    room.grade(file)
    assert room.totals() == {"Nobody": "5"}
    assert [
        [row["student"] for row in room.notices(t)] for t in ("not marked", "unknown student", "missing student")
    ] == [
        ["0007"],
        ["Nobody"],
        ["0017", "0027"],
    ]
    assert read_csv(room.out / "gradebook-moodle.csv") == []
    room.decide(f"papers: {{0007: {room.codes[1]}}}\nstudents: {{Nobody: 0027}}")
    room.grade(file)
    assert [row["ID number"] for row in read_csv(room.out / "gradebook-moodle.csv")] == ["0007", "0027"]


@pytest.mark.parametrize(("rule", "total"), [(None, "1"), ("first", "0"), ("best", "5")])
def test_the_rule_chooses_among_attempts_by_their_times(tmp_path, rule, total):
    room = Class.of(tmp_path)
    attempts = {"2:00:00 PM": [RIGHT[0], "", "", ""], "9:00:00 AM": WRONG, "11:00:00 AM": RIGHT, "5:00:00 PM": [""] * 4}
    rows = [[f"2026/03/02 {time} GMT+1", "ann", room.codes[0], *answers] for time, answers in attempts.items()]
    room.grade(room.table(rows, header=["Timestamp", *HEADER]), attempts=rule)
    assert (room.totals(), len(room.notices("repeated attempt"))) == ({"ann": total}, 3)


@pytest.mark.parametrize(
    ("later", "earlier", "total", "order"),
    [
        pytest.param("3/2/2026 14:00:11", "3/2/2026 9:01:11", "5", "by time", id="google-sheets"),
        pytest.param("3/13/2026 9:00", "3/2/2026 14:00", "5", "by time", id="only-month-first-fits"),
        pytest.param("01.04.2026 09:00", "30.03.2026 14:00", "5", "by time", id="only-day-first-fits"),
        pytest.param("Mar 12, 2026 2:00 PM", "Mar 2, 2026 3:00 PM", "5", "by time", id="month-by-name"),
        pytest.param("46093.58", "46083.59", "5", "by time", id="serial-numbers"),
        pytest.param("1/4/2026 9:00", "2/3/2026 9:00", "0", "cannot be read with certainty", id="two-readings"),
    ],
)
def test_times_order_attempts_only_where_they_are_certain(tmp_path, later, earlier, total, order):
    room = Class.of(tmp_path)
    rows = [[later, "ann", room.codes[0], *RIGHT], [earlier, "ann", room.codes[0], "", "9", "", ""]]
    room.grade(room.table(rows, header=["Timestamp", *HEADER]))
    assert room.totals() == {"ann": total}
    assert order in room.notices("repeated attempt")[0]["trouble"]


def test_parts_from_several_files_are_joined_with_follow_through(tmp_path):
    room = Class.of(tmp_path)
    one = room.table([["ann", room.codes[0], "Beta(5, 5)"]], "one.csv", header=HEADER[:3])
    two = room.table([["ann", room.codes[0], "1/2", "1/2", "0.430"]], "two.csv", header=HEADER[:2] + HEADER[3:])
    room.grade(one)
    assert "no file has 1.mle, 1.map, 2.red" in room.notices("check")[0]["trouble"]
    room.grade(one, two)
    assert (room.totals(), room.verdicts("map"), room.notices("check")) == ({"ann": "4"}, ["follow-through"], [])


def test_the_sheets_that_build_writes_are_read_back(tmp_path):
    room = Class.of(tmp_path, roster=True, pinned=False)
    for path, paper in zip(sorted((room.build / "students").glob("*.txt"))[:2], room.papers, strict=False):
        text = path.read_text(encoding="utf-8")
        for label, answer in zip(HEADER[2:], right_answers(paper), strict=True):
            text = text.replace(f"{label}: ", f"{label}: {answer}")
        path.write_text(text, encoding="utf-8")
    for sheet in ("answer-sheet.csv", "answer-sheet.xlsx"):
        grading = room.grade(room.build / "students", room.build / "instructor" / sheet)
        assert (room.totals(), grading.statistics.mean) == ({"0007": "5", "0017": "5", "0027": "0"}, 5)


def test_a_form_for_one_question_takes_the_question_from_its_code(tmp_path):
    room = Class.of(tmp_path)
    rows = [["ann", f"{room.codes[0]}-1", *RIGHT[:3]], ["ann", f"{room.codes[1]}-2", RIGHT[3], "", ""]]
    room.grade(room.table(rows, header=["Email Address", "Variant code", "(a) First", "(b) Second", "(c) Third"]))
    assert room.totals() == {"ann": "5"}


@pytest.mark.parametrize("date", ["7-Mar", "03/07/2027", "2027-03-07", "07.03.2027", "07. Mrz", "Mar-07", "46453"])
def test_a_date_in_a_csv_file_goes_to_review(tmp_path, date):
    room = Class.of(tmp_path)
    (item,) = room.grade(room.answered({"map": date})).results.review
    assert "date" in item.answer.review
    assert item.answer.suggestion == ("" if "Mrz" in date else "3/7")


def test_nothing_that_a_workbook_changed_is_silently_wrong(tmp_path):
    room = Class.of(tmp_path)
    with xlsxwriter.Workbook(tmp_path / "answers.xlsx") as book:
        book.add_worksheet("Notes").write(0, 0, "Typed in on Monday")
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, HEADER)
        for row, code in enumerate(room.codes, 1):
            sheet.write_row(row, 0, [row, code, *RIGHT])
        sheet.write_datetime(1, 4, datetime.date(2027, 3, 7), book.add_format({"num_format": "d-mmm"}))
        sheet.write_number(1, 5, 0.43)
        sheet.write_formula(2, 4, "=3/7")  # saved with the result 0
        sheet.write_number(3, 4, 42.9 / 100, book.add_format({"num_format": "0.0%"}))
        sheet.write_formula(4, 4, "=D5*6/7")
    review = room.grade(tmp_path / "answers.xlsx").results.review
    assert room.verdicts("map") == ["invalid", "correct", "correct", "invalid"]
    assert [(item.students, item.answer.suggestion) for item in review] == [
        (("1",), "3/7"),
        (("4",), ""),
        (("1",), "0.430"),
    ]


def test_a_roster_at_grading_supplies_the_gradebook_and_the_absent(tmp_path):
    room = Class.of(tmp_path)
    (tmp_path / "roster.csv").write_text(ROSTER, encoding="utf-8")
    room.grade(room.table([["Bo Nilsby", room.codes[0], *RIGHT]]), roster=tmp_path / "roster.csv")
    assert (room.totals(), len(room.notices("missing student"))) == ({"0027": "5"}, 2)
