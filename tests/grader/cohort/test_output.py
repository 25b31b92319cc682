import subprocess
import sys

import pytest

from betabank.exercise.errors import InputError
from betabank.grader.cohort import feedback, grade
from support.classes import Class

KILLED = """
import os, sys
from betabank.grader.cohort import grading
grading.write_workbook = lambda *_: os._exit(9)
grading.grade(sys.argv[1], [sys.argv[2]], sys.argv[3])
"""


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_a_kill_while_writing_leaves_the_results_and_decisions_whole(tmp_path):
    room = Class.of(tmp_path)
    room.decide("points: {1.map: 3}")
    room.grade(room.answered({}))
    before, file = contents(room.out), room.answered({"map": "0.43"})
    assert subprocess.run([sys.executable, "-c", KILLED, room.build, file, room.out], check=False).returncode == 9
    assert contents(room.out) == before
    assert [(change.before, change.after) for change in room.grade(file).changes] == [("7", "4")]
    assert all(path.is_file() for path in room.out.iterdir())


def test_other_files_in_the_folder_are_never_lost(tmp_path):
    room = Class.of(tmp_path)
    room.out.mkdir()
    (room.out / "report.html").write_text("mine")
    with pytest.raises(InputError, match=r"report\.html: was not written by"):
        room.grade(room.answered({}))
    (room.out / "report.html").rename(room.out / "notes.html")
    room.grade(room.answered({}))
    (room.out / "review.csv").write_text("my edits")
    room.grade(room.answered({}))
    assert [(room.out / name).read_text() for name in ("notes.html", "review-edited-1.csv")] == ["mine", "my edits"]


def test_results_never_replace_the_answers_or_go_to_students(tmp_path):
    room = Class.of(tmp_path)
    file = room.answered({})
    with pytest.raises(InputError, match="would be replaced by the results"):
        grade(room.build, [file], tmp_path)
    with pytest.raises(InputError, match="is handed out"):
        grade(room.build, [file], room.build / "students" / "marks")


def test_a_regrade_sets_only_the_sheets_that_changed(tmp_path, monkeypatch):
    room = Class.of(tmp_path)
    file = room.answered({}, {"map": "0.43"}, {})
    room.grade(file, feedback=True)
    first, second, third = paths = sorted((room.out / "feedback").glob("*.pdf"))
    before = [path.read_bytes() for path in paths]
    third.write_bytes(b"scribbled on")
    room.decide("credits: {imprecise: 50%}")
    monkeypatch.setattr(feedback, "to_pdf", lambda source, templates: b"set again")
    room.grade(file)
    assert [path.read_bytes() for path in (first, second, third)] == [before[0], b"set again", b"set again"]
