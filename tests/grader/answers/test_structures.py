"""Graphs, moves and trees as students type them, and follow-through from their own scores."""

import pytest

from betabank.generator.draw import pinned
from betabank.grader.marking import mark_question
from support.banks import BANK, problem_from, verdicts

STEP = """\
id: step
let:
  data: cases(A=[0, 1], B=[0, 1], C=[0, 1])
  options: moves("A->B", data, ["add B->C", "add A->C", "remove A->B", "reverse A->B"])
text: Choose a move.
parts:
  gains:
    ask: Find the gains.
    answer: 'GAINS'
  move:
    ask: Which move is made?
    answer: best_move(options, gains, 1)
examples: {only: {given: {}}}
"""
ADD, REMOVE, REVERSE, TIE, STOP = "[3,2,1,1]", "[1,2,3,1]", "[1,2,1,3]", "[3,3,2,1]", "[1,1/2,1/3,1/4]"


def step(gains):
    return pinned(problem_from(STEP.replace("GAINS", gains)), "only").variant


def example(problem):
    problem = BANK.problem(problem)
    return pinned(problem, next(iter(problem.file.examples))).variant


def marked(variant, part, texts):
    return {text: verdicts(variant, **{part: text})[0] for text in texts.split(" // ")}


@pytest.mark.parametrize(
    ("gains", "verdict", "texts"),
    [
        (ADD, "correct", r"add B->C // B -> C // b→c // C <- B // $B \to C$ // B –> C // Add an edge from B to C."),
        (ADD, "correct", "It adds B->C // the search adds the edge B → C to the graph // add (B, C) // B->C is added"),
        (ADD, "correct", "make B a parent of C // add edge: B => C // Best move: add B->C // connect B to C"),
        (ADD, "incorrect", "add C->B // C -> B // remove B->C // reverse B->C // stop // add B->B // add to B from C"),
        (ADD, "invalid", "add B->C or add A->C // add B->C, stop // B-C // B <-> C // add B->E // don't add B->C"),
        (ADD, "invalid", "A->B->C // add B->C, add A->C // add B // 2 // add B to (A, C)"),
        (ADD, "imprecise", "B // split on B"),
        (REMOVE, "correct", "remove A->B // delete A → B // drops the arc from A to B // remove A->B from the network"),
        (REMOVE, "imprecise", "A->B // remove B->A"),
        (REVERSE, "correct", "reverse A→B // flip A->B // it reverses A -> B // replace A->B with B->A"),
        (REVERSE, "imprecise", "B->A // reverse B->A"),
        (REVERSE, "incorrect", "remove A->B // add B->A"),
        (TIE, "correct", "add B->C // add A->C"),
        (TIE, "incorrect", "remove A->B // stop"),
        (
            STOP,
            "correct",
            "stop // Stop. // It stops // no move // none // nothing // it does nothing // stop (no gain)",
        ),
        (STOP, "incorrect", "add B->C"),
        (STOP, "invalid", "don't stop // stop or add B->C // 0 // n/a"),
    ],
)
def test_moves(gains, verdict, texts):
    assert marked(step(gains), "move", texts) == dict.fromkeys(texts.split(" // "), verdict)


@pytest.mark.parametrize(
    ("verdict", "texts"),
    [
        (
            "correct",
            "A->B, B->C // B->C; A->B // a→b→c // C<-B<-A // G = {A->B, B->C} // A->B\nB->C // A to B and B to C",
        ),
        ("correct", "{(A, B), (B, C)} // [('A','B'), ('B','C')] // - A->B\n- B->C // 1. A->B\n2. B->C"),
        ("incorrect", "A->B // C->B->A // no edges // A->B->C->A // A->B, B->C, A->C // {(B, A), (B, C)}"),
        ("invalid", "A->B, C // A -> (B, C) // A to (B, C) // A-B-C // A->B->E // A->B->C or A->C // {A, B, C}"),
    ],
)
def test_graphs(verdict, texts):
    assert marked(example("network-ordered-search"), "network", texts) == dict.fromkeys(texts.split(" // "), verdict)


@pytest.mark.parametrize(
    ("part", "verdict", "texts"),
    [
        ("first", "correct", "split on Drug // drug // It splits on Drug // split the root by Drug // split at Drug"),
        ("first", "incorrect", "split on Diet // stop // do not split // split on Drug where Diet = 1"),
        ("first", "imprecise", "Drug -> Cured"),
        ("final", "correct", "split on Drug; split on Diet where Drug = 1 // Drug, then Diet when Drug is 1"),
        ("final", "correct", "Split on Drug. Then split the Drug=1 leaf on Diet. Then stop. // Drug; Diet | Drug=1"),
        ("final", "incorrect", "split on Drug // no splits // Drug; Diet where Drug=0 // Diet; Drug where Diet=1"),
        ("final", "invalid", "Drug, Diet // split on Age // Drug; Drug"),
    ],
)
def test_trees(part, verdict, texts):
    assert marked(example("tree-grow"), part, texts) == dict.fromkeys(texts.split(" // "), verdict)


@pytest.mark.parametrize(
    ("gains", "move", "verdict"),
    [
        pytest.param("3, 4, 1, 1", "add A->C", "follow-through", id="own-best"),
        pytest.param("3, 4, 1, 1", "add B->C", "correct", id="the-key-still-counts"),
        pytest.param("3, 4, 1, 1", "remove A->B", "incorrect", id="neither"),
        pytest.param("2, 4, 1, 4", "reverse A->B", "follow-through", id="own-tie"),
        pytest.param("1, 0.9, 0.5, 0.2", "stop", "follow-through", id="own-stop"),
        pytest.param("0.5, 1, 0.5, 0.2", "add A->C", "incorrect", id="no-strict-gain"),
        pytest.param("", "add A->C", "incorrect", id="no-scores"),
    ],
)
def test_a_move_follows_from_the_students_own_gains(gains, move, verdict):
    assert verdicts(step(ADD), gains=gains, move=move)[1] == verdict


def test_a_split_follows_from_the_students_own_scores():
    variant = example("tree-best-split")
    assert verdicts(variant, scores="1/100, 1/180, 1/2016", move="split on W")[1] == "follow-through"
    assert verdicts(variant, now="1/10", move="stop")[1] == "follow-through"


def test_a_search_carries_on_from_the_students_own_first_move():
    # Then Drug takes the leaf Diet = 1 from 1/280 to 1/20, and would take Diet = 0 from 1/72 to 1/100.
    found = verdicts(example("tree-grow"), first="split on Diet", final="Diet; Drug where Diet=1")
    assert found == ["incorrect", "follow-through"]


def test_every_end_of_a_tied_search_is_right():
    search = 'greedy_search(BDeu("", ess=1), cases(A=[0, 1], B=[0, 1], times=[5, 5]))'
    text = f"id: tie\ntext: Search.\nparts:\n  end:\n    ask: Where?\n    answer: {search}\nexamples:\n  only:"
    found = marked(pinned(problem_from(text), "only").variant, "end", "A->B // B->A // no edges")
    assert list(found.values()) == ["correct", "correct", "incorrect"]


def test_an_illegal_move_is_told_why_and_earns_no_follow_through():
    marks = mark_question(example("network-hill-climb"), {"move": "add A->C", "final": "A->C"})
    assert "cycle" in marks["move"].feedback
    assert [marks[part].verdict for part in ("move", "final")] == ["incorrect", "incorrect"]
