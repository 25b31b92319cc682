"""Greedy search, against a search that scores every neighbour from scratch."""

from fractions import Fraction
from functools import cache, partial

import pytest

from betabank.exercise.errors import InputError
from betabank.exercise.solving import solve
from betabank.solver import AnyOf
from support import brute_force
from support.brute_force import all_graphs, best_moves, cases_text, graph_text, neighbours, random_table, search_ends

XOR = "cases(X=[0, 0, 1, 1], Y=[0, 1, 0, 1], Z=[0, 1, 1, 0], times=[2, 2, 2, 2])"


def tied(expression):
    found = solve(expression).value
    return found.options if isinstance(found, AnyOf) else (found,)


def model(structure, ess):
    return f"BDeu({structure}, ess={ess})" if ess else f"K2({structure})"


def test_the_legal_moves_lead_to_exactly_the_acyclic_neighbours():
    graphs = all_graphs("ABCE")
    assert len(graphs) == 543
    for edges in graphs[::9]:
        moves = solve(f"moves({graph_text(edges)}, cases(A=[], B=[], C=[], E=[]))").value
        assert sorted(move.text for move in moves) == sorted([*neighbours(edges, graphs), "stop"])


@pytest.mark.parametrize("ess", [None, 4])
@pytest.mark.parametrize(("seed", "names"), [(0, "ABC"), (1, "ABC"), (2, "ABC"), (3, "ABC"), (4, "ABCE")])
def test_hill_climbing_has_every_best_move_and_every_end(seed, names, ess):
    sizes = dict.fromkeys(names, 2) | {"B": 2 + seed % 2}
    table, graphs = random_table(seed, sizes, 6 + 3 * seed), all_graphs(names)
    options = cache(partial(neighbours, graphs=graphs))
    score = cache(partial(brute_force.graph_score, table, sizes, ess=ess))
    for start in graphs[:: 1 if len(names) == 3 else 100]:
        given = f"{model(graph_text(start), ess)}, {cases_text(table, sizes)}"
        assert {move.text for move in tied(f"greedy_step({given})")} == (best_moves(start, options, score) or {"stop"})
        assert {end.edges for end in tied(f"greedy_search({given})")} == search_ends(start, options, score)


@pytest.mark.parametrize("ess", [None, 4])
@pytest.mark.parametrize("seed", range(8))
def test_growing_a_tree_has_every_end(seed, ess):
    sizes = {"W": 2, "X": 2 + seed % 2, "Y": 2, "Z": 2}
    table = [case | {"Z": int(case["Z"] or case["W"] > case["Y"])} for case in random_table(seed, sizes, 24)]
    options = partial(brute_force.splittings, sizes=sizes, target="Z")
    score = cache(partial(brute_force.tree_score, table, sizes, "Z", ess=ess))
    prior = model('tree("Z")', ess)
    ends = tied(f"greedy_search({prior}, {cases_text(table, sizes)})")
    assert {frozenset(end.paths()) for end in ends} == search_ends(frozenset({()}), options, score)


@pytest.mark.parametrize("most", [1, 3])
@pytest.mark.parametrize("seed", range(6))
def test_the_ordered_search_chooses_each_nodes_parents_apart(seed, most):
    sizes, order = dict.fromkeys("ABCE", 2), "BAEC"
    table = random_table(seed, sizes, 14)
    expected = {frozenset()}
    for place, child in enumerate(order):

        def options(parents, earlier=order[:place]):
            return {name: parents | {name} for name in earlier if name not in parents and len(parents) < most}

        ends = search_ends(frozenset(), options, partial(brute_force.node_score, table, sizes, child))
        expected = {edges | {(name, child) for name in parents} for edges in expected for parents in ends}
    found = tied(f'ordered_search(K2(""), {cases_text(table, sizes)}, ["B", "A", "E", "C"], {most})')
    assert {end.edges for end in found} == expected


def test_under_bdeu_the_first_edge_ties_with_its_reverse():
    found = tied('greedy_step(BDeu("", ess=1), cases(A=[0, 1, 1], B=[0, 1, 0], times=[7, 5, 1]))')
    assert {move.text for move in found} == {"add A->B", "add B->A"}


def test_greedy_search_stalls_on_exclusive_or():
    factors = [solve(f'node_score(K2("{edges}"), {XOR}, "Z")').value for edges in ("", "X->Z", "X->Z, Y->Z")]
    assert factors == [Fraction(1, 630), Fraction(1, 900), Fraction(1, 81)]
    assert [move.text for move in tied(f'greedy_step(K2(""), {XOR})')] == ["stop"]
    assert [end.splits for end in tied(f'greedy_search(K2(tree("Z")), {XOR})')] == [frozenset()]


@pytest.mark.parametrize(
    ("scores", "best"),
    [
        ("[2, 3], 1", {"add B->A"}),
        ("[3, 3], 1", {"add A->B", "add B->A"}),
        ("[1, 1/2], 1", {"stop"}),
        ("[1/3, 1/3 + 10^-30], 1/3", {"add B->A"}),
    ],
)
def test_the_best_move_needs_a_strict_gain(scores, best):
    assert {move.text for move in tied(f'best_move(["add A->B", "add B->A"], {scores})')} == best


def test_a_search_that_ties_without_end_is_refused():
    copies = ", ".join(f"{name}=[0, 1]" for name in "ABCEFGHJKLMN")
    with pytest.raises(InputError, match="too large a search"):
        solve(f'greedy_search(BDeu("", ess=1), cases({copies}, times=[9, 9]))')
