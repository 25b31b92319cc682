"""Awkward text, awkward answers, and the way back from an LMS's report."""

import csv
from html import unescape
from itertools import count
from textwrap import dedent

import pytest

from betabank.generator.building import build
from betabank.generator.lms.items import slots_of
from support.command import betabank
from support.lms import READERS, blackboard, canvas, factors, moodle, plain, qti21, right, typed

AWKWARD = '/R&D <b> a < b "q" } ~ # ]]> é'
COIN = """\
id: coin
title: TITLE
draw: {a: 2..8, b: 2..8, h: 1..20, t: 1..20}
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: TEXT
parts:
  posterior:
    ask: Find the posterior.
    answer: update(prior, data)
  map:
    ask: Find the MAP estimate.
    answer: mode(posterior)
  evidence:
    ask: Find the evidence.
    answer: evidence(prior, data)
examples:
  class:
    given: {a: 2, b: 3, h: 5, t: 3}
"""
_folders = count()


def quoted(text):
    return "'" + text.replace("'", "''") + "'"


def built(tmp_path, parts="", title="Coin", text="The prior is $<< prior >>$. You see << data >>.", **how):
    """The class example, whose answers are Beta(7, 6), 6/11 and 1/462; or these parts in their place."""
    problem = COIN.replace("TITLE", quoted(title)).replace("TEXT", quoted(text))
    if parts:
        start, end = problem.index("  posterior:"), problem.index("examples:")
        problem = problem[:start] + "".join(f"  {line}\n" for line in dedent(parts).strip().split("\n")) + problem[end:]
    (folder := tmp_path / str(next(_folders)) / "bank").mkdir(parents=True)
    (folder / "coin.yaml").write_text(problem, encoding="utf-8")
    chosen = folder.parent / "set.yaml"
    chosen.write_text(f"title: {quoted(title)}\nproblems:\n  - {{problem: coin, example: class}}\n", encoding="utf-8")
    return build(chosen, folder.parent / "build", **{"count": 1, "seed": 1, "formats": READERS, **how}, banks=[folder])


def only(made, lms):
    (item,) = READERS[lms].read(made.folder).values()
    return item


def question_of(made):
    return made.papers.papers[0].questions[0]


@pytest.mark.parametrize("lms", READERS)
def test_the_class_example_is_marked_as_by_hand(tmp_path, lms):
    item = only(built(tmp_path, formats=[lms]), lms)
    assert factors(item.text) == [1000]
    for estimate, evidence in [("0.545", "2.16"), ("0.5455", "2.1645"), ("0.545454", "2.165")]:
        assert item.score([["7", "6"], [estimate], [evidence]]) == pytest.approx(1)
    for estimate in ("0.538", "0.55", "0.546", "0.544", "0", ""):
        assert item.score([["7", "6"], [estimate], ["2.16"]]) < 0.9


def test_feedback_reaches_the_student_who_took_the_mean(tmp_path):
    made = built(tmp_path)
    feedback = next(one.feedback for one in question_of(made).parts[1].wrong if one.value * 13 == 7)
    assert feedback in plain(only(made, "moodle").boxes[2].match("0.538").feedback)
    (shown,) = only(made, "qti21").feedback([["7", "6"], ["0.538"], ["2.16"]])
    assert feedback in shown


def test_awkward_titles_and_wording_survive(tmp_path):
    text = "Is {1:SA:=x} a box, or {#1}, or [box01] on $[0, 1]$? $$E[X] < 1$$ ]]> $<< prior >>$ << data >>"
    made = built(tmp_path, title=AWKWARD, text=text)
    for lms in READERS:
        item = only(made, lms)
        assert "Is {1:SA:=x} a box, or {#1}, or [box01] on" in plain(item.text)
        assert item.score(right(question_of(made))) == pytest.approx(1)
    for lms in ("canvas", "qti21", "brightspace"):
        assert only(made, lms).name.startswith(AWKWARD)
    assert canvas.quiz(made.folder)[0].get("title") == AWKWARD
    cloze = only(made, "moodle")
    assert unescape(cloze.name).startswith(AWKWARD)
    assert unescape(cloze.category[2]).startswith(AWKWARD)
    assert cloze.category[3:] == ("01-coin",)
    assert "{#" not in cloze.text


def test_braces_in_choices_and_feedback_stay_inside_their_box(tmp_path):
    parts = r"""
    pick:
      ask: Which?
      answer: set
      choices:
        set: '$\{a\}$ & $\frac{3}{7}$ ~ # %50%'
        other: '=$\#\{b\}$ \\'
    half:
      ask: Halve the heads.
      answer: h/2
      mistakes:
        - {id: doubles, gives: h*2, feedback: 'Not \frac{2}{1} ~ #1 & <b> \} \', credit: 1/4}
    """
    made = built(tmp_path, parts)
    item = only(made, "moodle")
    shown = {plain(one.answer)[4:]: one.share for one in item.boxes[0].alternatives}
    assert shown == {r"\(\{a\}\) & \(\frac{3}{7}\) ~ # %50%": 1, "=\\(\\#\\{b\\}\\) \\": 0}
    assert plain(item.boxes[1].match("10").feedback) == "Not \\frac{2}{1} ~ #1 & <b> \\} \\"
    assert "frac{" not in item.text
    assert item.score([[""], ["10"]]) == only(made, "qti21").score([[""], ["10"]]) == 1 / 8
    assert any(note.startswith("canvas: mistakes that earn a share on paper earn none") for note in made.notes)


@pytest.mark.parametrize(
    ("part", "passes", "fails"),
    [
        pytest.param("{ask: x, answer: h/7, digits: exact}", [["5/7"]], [["0.714"], ["5"]], id="exact"),
        pytest.param("{ask: x, answer: h/4, form: lowest-terms}", [["5/4"]], [["1.25"], ["10/8"]], id="lowest-terms"),
        pytest.param("{ask: x, answer: -h/7}", [["-0.714"], ["-0.7143"]], [["0.714"], ["-0.715"]], id="negative"),
        pytest.param("{ask: x, answer: h/7/10^40}", [["0.0714"]], [["0"], ["0.07"]], id="tiny"),
        pytest.param("{ask: x, answer: 10^20 + h}", [[f"{10**20 + 5}"]], [[f"{10**20}"]], id="huge"),
        pytest.param("{ask: x, answer: 1 - h/10^5}", [["1.00"], ["0.999"]], [["1.01"], ["0.998"]], id="nearly-one"),
        pytest.param("{ask: x, answer: 'any_of(h/7, t/7)'}", [["0.714"], ["0.429"]], [["0.571"]], id="tie"),
        pytest.param("{ask: x, answer: sqrt(h)}", [["2.24"], ["2.236"]], [["2.25"]], id="irrational"),
    ],
)
def test_unusual_numbers(tmp_path, part, passes, fails):
    made = built(tmp_path, f"only: {part}")
    for lms in READERS:
        item = only(made, lms)
        assert [item.score([texts]) for texts in passes + fails] == [1] * len(passes) + [0] * len(fails), lms


def test_a_formula_with_no_known_mistake_is_typed_and_the_build_says_so(tmp_path):
    made = built(tmp_path, "only: {ask: x, answer: 'sqrt(h)*2', digits: exact}")
    for lms in READERS:
        item = only(made, lms)
        assert (item.score([["2*sqrt(5)"]]), item.score([["299sqrt(5)"]])) == (1, 0)
        assert any(note.startswith(f"{lms}: only one spelling is accepted") for note in made.notes)


def test_every_tied_move_and_graph_is_right(tmp_path):
    parts = """
    move: {ask: x, answer: 'greedy_step(BDeu("", ess=4), cases(A=[0,0,0,1,1,1], B=[0,0,0,1,1,1]))'}
    graph: {ask: x, answer: 'greedy_search(BDeu("", ess=4), cases(A=[0,0,0,1,1,1], B=[0,0,0,1,1,1]))'}
    """
    move, graph = only(built(tmp_path, parts), "moodle").boxes
    for box, last in ((move, "stop"), (graph, "no edges")):
        assert [one.share for one in box.alternatives if last not in one.answer] == [1, 1]
        assert [one.share for one in box.alternatives if last in one.answer] == [0]


def test_the_options_for_a_small_graph_do_not_depend_on_the_answer(tmp_path):
    keys = ("C->A, B->A", "A->B, B->C")
    boxes = [only(built(tmp_path, f"only: {{ask: x, answer: 'graph(\"{key}\")'}}"), "moodle").boxes[0] for key in keys]
    first, second = ([one.answer for one in box.alternatives] for box in boxes)
    assert first == second
    assert len(first) == 25  # Robinson's count of labelled acyclic graphs on three nodes


def test_a_large_graph_is_offered_among_others_of_its_size(tmp_path):
    (box,) = only(built(tmp_path, "only: {ask: x, answer: 'graph(\"A->B, C->D, E->A\")'}"), "moodle").boxes
    assert sum(one.share for one in box.alternatives) == 1
    assert sum(one.answer.count(r"\to") == 3 for one in box.alternatives) > 2


def test_blackboard_splits_a_question_with_over_ten_boxes(tmp_path):
    six = "{ask: ASK, answer: '[h, 1, 2, 3, 4, 5]'}"
    made = built(tmp_path, f"one: {six.replace('ASK', 'Let k be 9.')}\ntwo: {six.replace('ASK', 'Use k.')}")
    assert only(made, "blackboard").score(right(question_of(made))) == 1
    assert "Let k be 9." in (made.folder / "instructor/blackboard/01-coin-b.txt").read_text(encoding="utf-8")
    made = built(tmp_path, f"one: {six.replace('5]', '5, 6, 7, 8, 9, 10]')}\ntwo: {six}")
    assert any(note.startswith("blackboard: LEFT OUT") and "01-coin (a)" in note for note in made.notes)


def test_blackboard_files_hold_250_lines_at_most(tmp_path):
    assert len(blackboard.read(built(tmp_path, count=251, formats=["blackboard"]).folder)) == 251


def test_canvas_warns_of_text_that_it_would_replace(tmp_path):
    made = built(tmp_path, text="word " * 3400 + "$<< prior >>$ << data >>", formats=["canvas"])
    assert any(note.startswith("canvas: OVER 16 KB") for note in made.notes)


def test_identifiers_are_stable_and_belong_to_one_build(tmp_path):
    once, again, more, other = (built(tmp_path, count=n, seed=seed) for n, seed in ((2, 1), (2, 1), (3, 1), (2, 2)))
    for name in ("moodle.xml", "canvas.zip", "qti21.zip"):
        assert (once.folder / "instructor" / name).read_bytes() == (again.folder / "instructor" / name).read_bytes()
    for reader in (moodle, canvas, qti21):
        ids, larger, foreign = ({item.id for item in reader.read(b.folder).values()} for b in (once, more, other))
        assert len(ids) == 2
        assert ids < larger
        assert not ids & foreign


def graded(made, tmp_path, lms, cell, *more):
    """Verdicts from `betabank grade`, on a report with one student whose response is this cell."""
    text = plain(only(made, lms).text)
    rows = {
        "moodle": [
            ["Last name", "First name", "Status", "Question 1", "Response 1"],
            ["B", "A", "Finished", text, cell],
        ],
        "canvas": [["name", "id", f"91: {text}", "3.0", "n correct"], ["A B", "7", cell, "0.0", "0"]],
    }[lms]
    with (tmp_path / "report.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    ran = betabank("grade", made.folder, tmp_path / "report.csv", "--out", tmp_path / "marks", *more)
    assert ran.status == 0, ran.err
    with (tmp_path / "marks" / "answers.csv").open(encoding="utf-8-sig") as file:
        return " ".join(row["verdict"] for row in csv.DictReader(file))


@pytest.mark.parametrize("lms", ["moodle", "canvas"])
@pytest.mark.parametrize(
    ("posterior", "estimate", "evidence", "verdicts"),
    [
        pytest.param(["7", "6"], "12/22", "1000/462", "correct correct correct", id="fractions"),
        pytest.param(["7,0", "3+3"], "0,545", "2,16", "correct correct correct", id="decimal-commas"),
        pytest.param(["5", "8"], "4/11", "1/462", "incorrect follow-through correct", id="follow-through"),
        pytest.param(["7", "6"], "0.55", "2.2", "correct imprecise imprecise", id="too-few-digits"),
        pytest.param(["7", "6"], "7/13", "21.6", "correct incorrect incorrect", id="wrong"),
        pytest.param(["7, 6", ""], "", "1000*B(7,6)/B(2,3)", "invalid blank correct", id="two-in-one-box"),
        pytest.param(["", ""], "", "", "blank blank blank", id="blank"),
    ],
)
def test_downloaded_responses_are_marked_again(tmp_path, lms, posterior, estimate, evidence, verdicts):
    made = built(tmp_path, formats=[lms])
    assert graded(made, tmp_path, lms, only(made, lms).reported([posterior, [estimate], [evidence]])) == verdicts


def test_a_canvas_response_that_lost_a_box_is_not_guessed_at(tmp_path):
    assert graded(built(tmp_path, formats=["canvas"]), tmp_path, "canvas", "7,6,0.545") == "invalid invalid invalid"


def test_a_corrected_problem_reads_boxes_as_they_were_issued(tmp_path):
    made = built(tmp_path, "only: {ask: x, answer: h/7000}", formats=["moodle"])
    (slot,) = slots_of(question_of(made))
    assert slot.field.power == 3
    problem = made.folder.parent / "bank" / "coin.yaml"
    problem.write_text(problem.read_text(encoding="utf-8").replace("h/7000", "h/70"), encoding="utf-8")
    assert graded(made, tmp_path, "moodle", "part 1: 71.4", "--bank", problem.parent) == "correct"


@pytest.mark.parametrize("lms", ["moodle", "canvas"])
def test_a_derivation_earns_the_points_of_its_right_steps(tmp_path, lms):
    (chosen := tmp_path / "set.yaml").write_text("title: T\nproblems: [{problem: derive-mle, example: letters}]\n")
    made = build(chosen, tmp_path / "build", count=1, seed=1, formats=[lms])
    answers, slots = right(question_of(made)), slots_of(question_of(made))
    answers[1] = typed(slots[1], next(one.value for one in slots[1].part.wrong if one.id == "forgets-chain-rule"))
    item = only(made, lms)
    assert item.score(answers) == pytest.approx(2 / 3)
    assert graded(made, tmp_path, lms, item.reported(answers)) == "incorrect"
    with (tmp_path / "marks" / "answers.csv").open(encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    assert float(row["points"]) == 2
    assert row["feedback"].startswith("Step 2: incorrect.")
    assert any(note.startswith(f"{lms}: derivations become guided steps") for note in made.notes)


def test_control_characters_spoil_no_file(tmp_path):
    parts = r"""
    only:
      ask: "A bell \a and a \x02 and \uFFFF here."
      answer: h/2
      mistakes: [{id: doubles, gives: h*2, feedback: "Odd \x02 \x0b."}]
    """
    made = built(tmp_path, parts)
    assert [only(made, lms).score([["2.5"]]) for lms in READERS] == [1] * len(READERS)
