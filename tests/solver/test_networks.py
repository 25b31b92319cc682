"""Scores of networks and trees, against published figures, the laws of probability and brute force."""

from fractions import Fraction
from itertools import combinations, product
from math import prod

import pytest

from betabank.exercise.errors import InputError
from betabank.exercise.solving import solve
from support.brute_force import all_graphs, cases_text, graph_score, graph_text, node_score, random_table, tree_score

# Cooper and Herskovits (1992), table 1.
PAPER = "cases(x1=[1, 1, 0, 1, 0, 0, 1, 0, 1, 0], x2=[0, 1, 0, 1, 0, 1, 1, 0, 1, 0], x3=[0, 1, 1, 1, 0, 1, 1, 0, 1, 0])"
SIZES = {"A": 2, "B": 3, "C": 2}
GRAPHS = all_graphs("ABC")


def value(expression):
    return solve(expression).value


def model(structure, ess):
    return f"BDeu({structure}, ess={ess})" if ess else f"K2({structure})"


@pytest.mark.parametrize(
    ("edges", "printed"), [("x1->x2->x3", "2.23e-09"), ("x1->x2, x1->x3", "2.23e-10"), ("x3->x2->x1", "2.29e-09")]
)
def test_cooper_and_herskovits_scores(edges, printed):
    score = value(f'evidence(K2("{edges}"), {PAPER})')
    assert f"{float(score):.2e}" == printed


def test_cooper_and_herskovits_search_finds_their_chain():
    assert value(f'ordered_search(K2(""), {PAPER}, ["x1", "x2", "x3"], 2)').edges == {("x1", "x2"), ("x2", "x3")}


@pytest.mark.parametrize("ess", [None, 1, 5])
@pytest.mark.parametrize("seed", range(3))
def test_all_25_graphs_score_as_the_chain_rule_says(seed, ess):
    table = random_table(seed, SIZES, 4 + 5 * seed)
    assert len(GRAPHS) == 25
    for edges in GRAPHS:
        found = value(f"evidence({model(graph_text(edges), ess)}, {cases_text(table, SIZES)})")
        assert found == graph_score(table, SIZES, edges, ess)


@pytest.mark.parametrize("prior", ['K2("A->B")', 'BDeu("B->A", ess=3)', 'Leaves("A->B", 1/2)'])
def test_evidence_sums_to_one_over_all_sequences_and_predictive_over_all_counts(prior):
    sizes = {"A": 2, "B": 3}
    rows = [{"A": a, "B": b} for a in range(2) for b in range(3)]
    pairs = [cases_text(pair, sizes) for pair in product(rows, repeat=2)]
    unordered = [cases_text([first, second], sizes) for k, first in enumerate(rows) for second in rows[k:]]
    assert sum(value(f"evidence({prior}, {data})") for data in pairs) == 1
    assert sum(value(f"predictive({prior}, {data})") for data in unordered) == 1


@pytest.mark.parametrize(
    "prior", ['K2("A->B->C")', 'BDeu("A->C, B->C", ess=2)', 'BDeu(tree("C", "B, A where B=2"), 4)']
)
def test_evidence_can_be_taken_in_batches_or_case_by_case(prior):
    table = random_table(7, SIZES, 9)
    whole, first, rest = (cases_text(part, SIZES) for part in (table, table[:4], table[4:]))
    evidence = value(f"evidence({prior}, {whole})")
    assert evidence == value(f"evidence({prior}, {first}) * evidence(update({prior}, {first}), {rest})")
    steps = (f"next_case({prior}, {cases_text(table[:k], SIZES)}, {cases_text([table[k]], SIZES)})" for k in range(9))
    assert evidence == prod(map(value, steps))


def test_bdeu_ties_exactly_the_equivalent_graphs():
    data = cases_text(random_table(2, SIZES, 40), SIZES)
    scores = {edges: value(f"evidence(BDeu({graph_text(edges)}, ess=4), {data})") for edges in GRAPHS}
    assert len(set(scores.values())) == 11  # the Markov equivalence classes on three nodes
    for one, other in combinations(GRAPHS, 2):
        assert value(f"equivalent({graph_text(one)}, {graph_text(other)})") == (scores[one] == scores[other])


@pytest.mark.parametrize("ess", [None, 6])
def test_a_tree_scores_as_the_chain_rule_says_and_a_full_tree_as_a_table(ess):
    table = random_table(4, SIZES, 14)
    data = cases_text(table, SIZES)
    leaves = [(("A", 0),), *((("A", 1), ("B", state)) for state in range(3))]
    partial, full = (model(f'tree("C", "A, {more}B where A=1")', ess) for more in ("", "B where A=0, "))
    assert value(f"evidence({partial}, {data})") == tree_score(table, SIZES, "C", leaves, ess)
    assert value(f"evidence({full}, {data})") == node_score(table, SIZES, "C", ["A", "B"], ess)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        # Each of the three rows that a case reaches gives 1/3, and the empty one gives 1.
        ('node_score(K2("A->C, B->C"), cases(A=[0, 0, 1], B=[0, 1, 0], C=[0, 1, 2], states=[2, 2, 3]), "C")', "1/27"),
        ('evidence(K2(""), cases(A=[0, 0], states=3))', "1/6"),  # 1/3, then 2/4: unseen states keep their share
        ('evidence(K2("A->B"), cases(A=[], B=[]))', "1"),
        ('evidence(K2(""), cases(A=[0, 1], times=[2, 1]))', "1/12"),
        ('mle(counts(cases(A=[0, 1, 1, 1], B=[1, 1, 0, 0]), leaf("B", A=1)))', "1/3"),
        ('strength(leaf_prior(BDeu("A->C, B->C", 6), cases(A=[0], B=[0], C=[0]), leaf("C", A=1, B=1)))', "3/2"),
        ('max_likelihood("A->B", cases(A=[0, 1, 1, 1], B=[1, 1, 0, 0]))', "1/64"),  # 1/4 * 1/4 * (1/2)^2
        ('free_parameters("A->C, B->C", cases(A=[], B=[], C=[], states=[2, 3, 4]))', "21"),
        ('gain(K2(tree("Z")), cases(X=[1, 1, 1], Z=[0, 1, 1]), "split on X")', "1"),
    ],
)
def test_values_worked_by_hand(expression, expected):
    assert value(expression) == Fraction(expected)


@pytest.mark.parametrize(
    ("expression", "said"),
    [
        ('K2("A->B, B->C, C->A")', "cycle"),
        ('K2("A->A")', "cycle"),
        ('evidence(K2("A->E"), cases(A=[0], B=[1]))', "no variable E"),
        ("cases(A=[0, 1], B=[1])", "missing"),
        ("cases(A=[0, 2])", "states"),
        ("cases(A=[0, 1/2])", "whole numbers"),
        ("cases(A=[0], a=[0])", "differ only in capitals"),
        ("cases(A=[0, 1], times=[9000, 9000])", "at most 10,000"),
        ('BDeu("A->B", ess=0)', "equivalent sample size"),
        ('mle(counts(cases(A=[0], B=[1]), leaf("B", A=1)))', "no data|does not exist|undefined"),
        ('evidence(Leaves("A->B", [Beta(1, 1)]), cases(A=[0], B=[1]))', "3 leaves but 1"),
        ('tree("Z", "X, Y")', "say which"),
        ('after("A->B->C", "add C->A")', "cycle"),
        ('after("A->B", "remove B->A")', "not a possible move"),
    ],
)
def test_what_has_no_answer_says_why(expression, said):
    with pytest.raises(InputError, match=said):
        value(expression)


def test_sampled_cases_follow_their_model():
    """With priors this strong, the chances are all but fixed at 0.3, 0.1 and 0.8."""
    data = 'sample(Leaves("A->B", [Beta(3e6, 7e6), Beta(1e6, 9e6), Beta(8e6, 2e6)]), 1000, seed=1)'
    found = value(
        f'[mle(counts({data}, "A")), mle(counts({data}, leaf("B", A=0))), mle(counts({data}, leaf("B", A=1)))]'
    )
    assert found == pytest.approx([0.3, 0.1, 0.8], abs=0.06)
