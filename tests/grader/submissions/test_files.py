import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from betabank.exercise.errors import InputError
from betabank.grader.submissions.columns import slot_named
from betabank.grader.submissions.files import read_submissions
from betabank.grader.submissions.model import Slot, Topic
from betabank.grader.submissions.quizzes import canvas_boxes, moodle_boxes

SLOTS = [Slot(1, "posterior", "a"), Slot(1, "map", "b"), Slot(2, "counts", "a")]
HEADER = "student,paper,1.posterior,1.map,2.counts\n"
ANSWERS = {"1.posterior": "Beta(4, 5)", "1.map": "3/7", "2.counts": "28 37"}
TYPED = [
    "Beta(4, 5)",
    "0,429",
    "3/7",
    "",
    "(28, 37)",
    "h=2; t=3",
    r"\frac{3}{7}",
    'say "x"',
    "a\nb",
    "42,9%",
    "2 × 10^-9",
]


def read(folder, text, name="answers.csv", columns=None):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_submissions([folder / name], SLOTS, columns or {})


@given(
    answers=st.lists(st.lists(st.sampled_from(TYPED), min_size=3, max_size=3), min_size=1, max_size=4),
    separator=st.sampled_from(",;\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    ending=st.sampled_from(["\n", "\r\n"]),
    title=st.sampled_from(["", "Quiz 1, term 2\n\n"]),
)
def test_how_a_file_was_saved_makes_no_difference(tmp_path_factory, answers, separator, encoding, ending, title):
    text = io.StringIO()
    rows = [HEADER.strip().upper().split(","), *(["Zoë Müller", "CODE", *row] for row in answers)]
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    submissions, notices = read(tmp_path_factory.getbasetemp(), (title + text.getvalue()).encode(encoding))
    assert [(s.student.id, list(s.answers.values())) for s in submissions] == [("Zoë Müller", row) for row in answers]
    assert not notices


@pytest.mark.parametrize(
    "heading", ["1.map", "1.MAP ", "Q1 map", "1b", "1(b)", "1. (b) Find it", "1.map: Find it", "map"]
)
def test_a_part_has_many_names(heading):
    assert slot_named(heading, SLOTS) == SLOTS[1]


@pytest.mark.parametrize(
    "heading", ["(a)", "(b)", "1", "11.map", "1.mapp", "2.map", "1. A coin is tossed", "1.map [Score]"]
)
def test_an_uncertain_heading_names_no_part(heading):
    assert slot_named(heading, SLOTS) is None


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(HEADER + "ann,CODE,Beta(4, 5),3/7,28 37\n", id="unquoted-brackets"),
        pytest.param(
            'student,paper,question,part,answer\nann,CODE,1,a,"Beta(4, 5)"\nann,CODE,2,a,28 37\nann,CODE,1,map,3/7',
            id="row-per-answer",
        ),
        pytest.param(
            "Timestamp,Username,Total score,Variant code,Variant code [Score],1(a) Posterior,1(a) Posterior [Score],"
            '1(b),2(a) Counts,2(a) Counts [Feedback]\n2026/03/02,ann,0 / 3,CODE,0,"Beta(4, 5)",0,3/7,28 37,',
            id="google-forms",
        ),
        pytest.param(
            "ID,Start time,Completion time,Email,Name,Total points,Paper,1a,Points - 1a,1b,2a,Feedback - 2a\n"
            '1,,,anonymous,ann,0,CODE,"Beta(4, 5)",0,3/7,28 37,',
            id="microsoft-forms",
        ),
    ],
)
def test_each_layout_gives_the_same_submission(tmp_path, text):
    (submission,), notices = read(tmp_path, text)
    assert (submission.student.id, submission.code, submission.answers, notices) == ("ann", "CODE", ANSWERS, [])


@pytest.mark.parametrize("row", ["bo,CODE,x,0,429,28 37", "bo,CODE,x,0,429,"])
def test_a_row_whose_cells_have_shifted_is_not_marked(tmp_path, row):
    submissions, (notice,) = read(tmp_path, f"{HEADER}ann,CODE,x,y,z\n{row}\n")
    assert ([s.student.id for s in submissions], notice.topic, notice.student) == (["ann"], Topic.UNMARKED, "bo")


def test_unmatched_columns_are_named_and_can_be_mapped(tmp_path):
    text = 'Who,paper,1.posterior,The peak,Age,2.counts\nann,CODE,"Beta(4, 5)",3/7,19,28 37\n'
    with pytest.raises(InputError, match=r"(?s)certain to be 1\.map.*#4  The peak.*--map"):
        read(tmp_path, text)
    (submission,), _ = read(tmp_path, text, columns={"who": "student", "#4": "1.map", "Age": "ignore"})
    assert (submission.student.id, submission.answers) == ("ann", ANSWERS)


def test_a_part_in_two_columns_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"columns 2 and 3 are both 1\.map"):
        read(tmp_path, "paper,1.map,1(b)\nCODE,1,2\n")


def test_a_fill_in_answer_may_run_over_lines(tmp_path):
    text = (
        "# Quiz\r\nStudent: ann\r\npaper: CODE\r\n1.posterior: p\r\n2a = 6\r\n\r\n# Question 1(b)\r\n1.MAP:\r\n 3/7\r\n"
    )
    (submission,), _ = read(tmp_path, text, "ann.txt")
    assert submission.answers == {"1.posterior": "p\n2a = 6", "1.map": "3/7"}


def test_numbered_steps_in_a_fill_in_file_are_not_labels(tmp_path):
    working = "1. prior: x\n2. counts = 3"
    (submission,), _ = read(tmp_path, f"paper: A\n1.posterior:\n{working}\n1.map: 3/7\n2.counts: 1, 2", "ann.txt")
    assert submission.answers == {"1.posterior": working, "1.map": "3/7", "2.counts": "1, 2"}


def test_labels_may_be_floats_or_full_width(tmp_path):
    (submission,), _ = read(tmp_path, "paper,question,part,answer\nA,1.0,map,3/7\nA,2,\uff08a\uff09,5\n")
    assert submission.answers == {"1.map": "3/7", "2.counts": "5"}


def test_one_broken_file_in_a_folder_leaves_the_rest_read(tmp_path):
    files = {"a.txt": "paper: A\n1.map: 1", "b.txt": "paper: B\n1.mop: 1", "c.xlsx": "PK\x03\x04", "d.docx": "x"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    submissions, notices = read_submissions([tmp_path], SLOTS, {})
    assert [submission.code for submission in submissions] == ["A"]
    assert [notice.topic for notice in notices] == [Topic.UNMARKED, Topic.UNMARKED, Topic.CHECK]
    assert notices[0].fix == "did you mean '1.map'?"


def test_moodle_without_question_text_names_the_box_to_tick(tmp_path):
    with pytest.raises(InputError, match="tick 'question text'"):
        read(tmp_path, '"Last name","First name",Status,"Response 1"\nLee,Ann,Finished,3\n')


@pytest.mark.parametrize(
    ("cell", "boxes"),
    [
        ("part 1: 0.4286; part 2: 3/7; part 3: biased", ("0.4286", "3/7", "biased")),
        ("part 1: ; part 2: 3/7; part 3:", ("", "3/7", "")),
        ("Teil 1: 2; 3; Teil 2: 4", ("2; 3", "4")),
        ("-", ("",)),
        ("-0.5", ("-0.5",)),
    ],
)
def test_moodle_responses_are_split(cell, boxes):
    assert moodle_boxes(cell) == boxes


def test_canvas_blanks_are_split():
    assert canvas_boxes(r"0\,5,3/7") == ("0,5", "3/7")
