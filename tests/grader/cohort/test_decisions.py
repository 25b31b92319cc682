import pytest

from betabank.exercise.errors import InputError
from support.classes import COIN, URN, Class, read_csv


@pytest.mark.parametrize(
    ("decisions", "totals"),
    [
        ("", "5 4 4 3"),
        ("points: {1.map: 2.5}", "6.5 4 4 4.5"),
        ("drop: [1.map]", "4 4 4 2"),
        ("credits: {imprecise: 50%}", "5 4 4.5 3"),
        ("credits: {follow-through: 1/3}", "5 4 4 2.3333"),
        ("credits: {mean-for-mode: 0.5}", "5 4.5 4 3"),
        ("also: {1.map: mean(posterior)}", "5 5 4 3"),
        ("answers: [{part: 1.map, mistake: mean-for-mode, decision: accept}]", "5 5 4 3"),
        ("answers: [{part: 1.map, typed: 0.43, key: 3/7, decision: accept}]", "5 4 5 3"),
        ("answers: [{part: 1.map, typed: 0.43, key: 3/8, decision: accept}]", "5 4 4 3"),
        ("answers: [{verdict: imprecise, decision: 50%}]", "5 4 4.5 3"),
        ("answers: [{part: 1.map, verdict: imprecise, decision: keep}, {typed: 0.43, decision: accept}]", "5 4 4 3"),
        ("answers: [{part: 2.red, student: S1, decision: 25%}, {part: 2.red, decision: reject}]", "3.5 2 2 1"),
    ],
)
def test_decisions_change_the_marks(tmp_path, decisions, totals):
    room = Class.of(tmp_path)
    room.decide(decisions)
    room.grade(
        room.answered({}, {"map": "4/9"}, {"map": "0.43"}, {"posterior": "Beta(4, 8)", "mle": "", "map": "3/10"})
    )
    assert " ".join(room.totals().values()) == totals


def test_identical_answers_are_decided_once_in_the_file(tmp_path):
    room = Class.of(tmp_path)
    puzzle = {"posterior": 'four, "eight" #\n: \\', "map": "3/10"}
    file = room.answered(puzzle, puzzle, {"map": "0.43"})
    room.grade(file)
    assert [(row["part"], row["count"]) for row in read_csv(room.out / "review.csv")] == [
        ("1.posterior", "2"),
        ("1.map", "1"),
    ]

    edited = room.decisions.read_text().replace("decision: open", "decision: read as Beta(4, 8)", 1) + "# my note\n"
    room.decisions.write_text(edited)
    changes = room.grade(file).changes
    assert room.verdicts("map") == ["follow-through", "follow-through", "imprecise"]
    assert [(c.student, c.before, c.after, c.parts) for c in changes] == [
        (student, "3", "4", (("1.map", "0", "1"),)) for student in ("s1", "s2")
    ]
    assert room.grade(file).changes == ()
    assert sorted(room.decisions.read_text().splitlines()) == sorted(edited.splitlines())


def test_a_decision_that_fits_nothing_is_reported_and_kept(tmp_path):
    room = Class.of(tmp_path)
    room.decide("papers: {GONE: " + room.codes[0] + "}\nanswers:\n- {part: 1.map, typed: gone, decision: accept}")
    room.grade(room.answered({"map": "0.43"}))
    lines = room.decisions.read_text().splitlines()
    places = [int(row["place"].rpartition(":")[2]) for row in room.notices("stale decision")]
    assert ["gone" in lines[place - 1].lower() for place in places] == [True, True]
    assert sum("decision: open" in line for line in lines) == 1


@pytest.mark.parametrize(
    ("decisions", "message"),
    [
        ("drop: [1.mapp]", r"yaml:2: the paper has no part '1.mapp'\n  fix: did you mean '1.map'"),
        ("credits: {imprecize: 1}", "did you mean 'imprecise'"),
        ("answers: [{part: 1.map, decision: acept}]", "'acept' is not a decision"),
        ("answers: [{part: 1.map, decision: 50}]", "worth only 1"),
        ("answers: [{part: 1.map, studnet: a, decision: accept}]", "did you mean 'student'"),
        ("also: {1.map: mean(posterio)}", "did you mean 'posterior'"),
        ("papers: {ann: XXXXXX}", "no paper has the code"),
        ("build: other", "another build"),
    ],
)
def test_a_faulty_decision_stops_the_run(tmp_path, decisions, message):
    room = Class.of(tmp_path)
    room.decide(decisions)
    with pytest.raises(InputError, match=message):
        room.grade(room.answered({}))


def test_a_later_format_asks_for_an_upgrade(tmp_path):
    room = Class.of(tmp_path)
    room.decisions.write_text("format: 2\nnew: thing\n")
    with pytest.raises(InputError, match="upgrade"):
        room.grade(room.answered({}))


def test_a_corrected_problem_regrades_and_the_key_stays(tmp_path):
    room = Class.of(tmp_path)
    file, key = room.answered({}, {"red": "45/79"}), (room.build / "instructor" / "key.json").read_bytes()
    room.grade(file)
    (tmp_path / "mended").mkdir()
    (tmp_path / "mended" / "urn.yaml").write_text(URN.replace("answer: r /", "answer: w /"))
    changes = room.grade(file, banks=[tmp_path / "mended"]).changes
    assert [(change.before, change.after) for change in changes] == [("5", "3"), ("3", "5")]
    assert (room.build / "instructor" / "key.json").read_bytes() == key
    room.decide("banks: ../../mended")
    assert room.grade(file).changes == ()


def test_a_correction_must_keep_the_printed_parts(tmp_path):
    room = Class.of(tmp_path)
    (tmp_path / "coin.yaml").write_text(COIN.replace("  mle:", "  best:"))
    with pytest.raises(InputError, match="the papers have the parts posterior, mle, map"):
        room.grade(room.answered({}), banks=[tmp_path / "coin.yaml"])


def test_an_edited_key_is_not_silently_overruled(tmp_path):
    room = Class.of(tmp_path)
    path = room.build / "instructor" / "key.json"
    path.write_text(path.read_text().replace('"3/7"', '"6/14"'))
    room.grade(room.answered({}))
    path.write_text(path.read_text().replace('"6/14"', '"4/9"'))
    with pytest.raises(InputError, match="coin now gives 3/7 for 'map', but the key has 4/9"):
        room.grade(room.answered({}))


def test_one_line_undoes_what_a_spreadsheet_did_and_credits_nothing_else(tmp_path):
    room = Class.of(tmp_path)
    room.decide("answers:\n  - {verdict: invalid, decision: as suggested}")
    grading = room.grade(room.answered({"mle": "2-Jan", "map": "7-Mar"}, {"map": "9-Apr"}, {"red": "0.43"}))
    assert " ".join(room.totals().values()) == "5 4 3"
    assert sorted(item.answer.typed for item in grading.results.review) == ["0.43", "9-Apr"]
    assert room.notices("stale decision") == []


def test_a_students_override_must_name_its_part(tmp_path):
    room = Class.of(tmp_path)
    room.decide("answers:\n  - {student: s1, decision: 0.5}")
    with pytest.raises(InputError, match=r"decisions.yaml:3: .*which answers"):
        room.grade(room.answered({}))
