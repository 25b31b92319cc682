"""Every shipped problem, read back as each LMS would read it, and answered rightly and wrongly."""

import csv
from decimal import ROUND_DOWN, ROUND_HALF_UP
from functools import partial

import pytest

from betabank.exercise.key import load_key
from betabank.generator.building import build
from betabank.generator.lms.items import slots_of
from betabank.grader.lms_boxes import Numbers, Pick, answers_from
from betabank.grader.marking import mark_question
from betabank.grader.submissions.quizzes import moodle_boxes
from support.command import betabank
from support.lms import READERS, factors, plain, right, typed

FULL = pytest.approx(1)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build("everything", tmp_path_factory.mktemp("lms") / "build", count=1, seed="lms", formats=READERS)


def pairs(built, lms):
    imported = READERS[lms].read(built.folder)
    questions = [question for paper in built.papers.papers for question in paper.questions]
    assert set(imported) == {question.code for question in questions}
    return [(question, imported[question.code]) for question in questions]


_right = {}


def with_part(question, place, texts):
    if question.code not in _right:
        _right[question.code] = right(question)
    answers = _right[question.code].copy()
    answers[place] = texts
    return answers


@pytest.mark.parametrize("lms", READERS)
def test_right_answers_pass_rounded_or_cut_off(built, lms):
    for question, item in pairs(built, lms):
        for spare in (0, 1, 3):
            for rounding in (ROUND_HALF_UP, ROUND_DOWN):
                answers = right(question, spare=spare, rounding=rounding)
                assert item.score(answers) == FULL, (question.problem, answers)


@pytest.mark.parametrize("lms", READERS)
def test_four_places_are_enough_and_zero_is_not(built, lms):
    for question, item in pairs(built, lms):
        slots = slots_of(question)
        assert factors(item.text) == [10**s.field.power for s in slots if getattr(s.field, "power", 0)]
        for place, slot in enumerate(slots):
            if isinstance(slot.field, Numbers) and slot.field.digits:
                exact = typed(slot, slot.part.key, spare=12)
                four = [f"{float(text):.4f}" for text in exact]
                assert item.score(with_part(question, place, four)) == FULL, (question.problem, four)
                if any(map(float, exact)):
                    assert item.score(with_part(question, place, ["0"] * slot.size)) < 1


@pytest.mark.parametrize("lms", READERS)
def test_no_mistake_passes(built, lms):
    tried = 0
    for question, item in pairs(built, lms):
        for place, slot in enumerate(slots_of(question)):
            for mistake in slot.part.wrong:
                for how in ({}, {"rounding": ROUND_DOWN}, {"spare": 3}):
                    if texts := typed(slot, mistake.value, **how):
                        tried += 1
                        assert item.score(with_part(question, place, texts)) < 0.9999, (question.problem, mistake.id)
    assert tried > 1500


@pytest.mark.parametrize("lms", ["moodle", "qti21", "brightspace"])
def test_parts_keep_their_points(built, lms):
    for question, item in pairs(built, lms):
        for place, slot in enumerate(slots_of(question)):
            lost = 1 - item.score(with_part(question, place, [""] * slot.size))
            assert lost == pytest.approx(slot.part.points / question.points, abs=1e-5)


def test_moodle_names_each_mistake_and_its_boxes_are_all_as_wide(built):
    named = 0
    for question, item in pairs(built, "moodle"):
        assert {box.width for box in item.boxes if box.kind == "NUMERICAL"} <= {14}
        assert "NUMERICAL" not in item.text
        boxes = iter(item.boxes)
        for slot in slots_of(question):
            box, *_ = (next(boxes) for _ in range(slot.size))
            for mistake in slot.part.wrong if slot.size == 1 and box.kind != "SHORTANSWER" else ():
                if (texts := typed(slot, mistake.value, spare=3)) and len(texts[0]) < 12:
                    named += 1
                    # Two mistakes that agree to the digits asked cannot be told apart.
                    cut = partial(typed, slot, rounding=ROUND_DOWN)
                    alike = [one.feedback for one in slot.part.wrong if cut(one.value) == cut(mistake.value)]
                    said = plain(box.match(texts[0]).feedback)
                    assert any(feedback in said for feedback in alike), (question.problem, mistake.id)
    assert named > 300


def test_an_option_is_right_in_moodle_just_when_the_grader_accepts_it(built):
    key = load_key(built.folder)
    for (question, item), record in zip(pairs(built, "moodle"), key.papers[0].questions, strict=True):
        variant = key.variant(record)
        for place, slot in enumerate(slots_of(question)):
            for option in slot.field.options if slot.is_one_choice else ():
                answers = with_part(question, place, [option.letter])
                read = answers_from(variant, "moodle", item.text, moodle_boxes(item.reported(answers)))
                verdict = mark_question(variant, read)[slot.whole.id].verdict
                assert verdict in ("correct", "incorrect"), (question.problem, read)
                assert (verdict == "correct") == (item.score(answers) == FULL), (question.problem, read)


def test_the_report_of_right_answers_earns_full_marks_from_grade(built, tmp_path):
    in_moodle, in_canvas = pairs(built, "moodle"), pairs(built, "canvas")
    numbers = range(1, len(in_moodle) + 1)
    reports = {
        "moodle.csv": [
            ["Last name", "First name", "Status", *(f"{w} {n}" for n in numbers for w in ("Question", "Response"))],
            ["One", "A", "Finished", *(c for q, i in in_moodle for c in (plain(i.text), i.reported(right(q))))],
        ],
        "canvas.csv": [
            ["name", "id", *(c for q, i in in_canvas for c in (f"{q.number}: {plain(i.text)}", "1.0")), "n correct"],
            ["B Two", "2", *(c for q, i in in_canvas for c in (i.reported(right(q)), "1.0")), "0"],
        ],
    }
    for name, rows in reports.items():
        with (tmp_path / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
    ran = betabank("grade", built.folder, *(tmp_path / name for name in reports), "--out", tmp_path / "marks")
    assert ran.status == 0, ran.err
    with (tmp_path / "marks" / "answers.csv").open(encoding="utf-8-sig") as file:
        answers = list(csv.DictReader(file))
    assert len(answers) == 2 * sum(len(question.parts) for question, _ in in_moodle)
    assert [(row["question"], row["part"], row["answer"]) for row in answers if row["verdict"] != "correct"] == []


@pytest.mark.parametrize("lms", READERS)
def test_no_question_holds_its_solution(built, lms):
    for question, item in pairs(built, lms):
        assert "Answer:" not in item.text
        for name in question.figures:
            shown = any(name in text for text in (question.text, *_asking(question)))
            assert (name.removesuffix(".svg") in item.text) == shown


def _asking(question):
    for slot in slots_of(question):
        yield from (slot.part.ask, slot.whole.ask)
        yield from (option.text for option in slot.field.options) if isinstance(slot.field, Pick) else ()


def test_the_build_says_what_was_changed(built):
    for lms in READERS:
        said = (built.folder / "instructor" / f"{lms}-notes.txt").read_text(encoding="utf-8")
        assert "beta-in-symbols (a, b, c, d)" in said
        assert "LEFT OUT" not in said
        assert "Only one spelling" not in said
        assert any(note.startswith(f"{lms}: graphs, trees and moves become choices") for note in built.notes)
