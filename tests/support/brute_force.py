"""Scores and searches worked out the slow way, sharing no code with the solver.

A table is a list of cases, each a dict from variable to state. A graph is a set of (parent, child) pairs.
"""

import random
from fractions import Fraction
from itertools import combinations, permutations, product
from math import prod


def random_table(seed, sizes, length):
    """Each variable often copies an earlier one, so that there are edges to find."""
    luck, table = random.Random(seed), []
    source = {name: luck.choice([*sizes][: place + 1]) for place, name in enumerate(sizes)}
    for _ in range(length):
        case = {}
        for name, size in sizes.items():
            copies = source[name] != name and luck.random() < 0.7
            case[name] = case[source[name]] % size if copies else luck.randrange(size)
        table.append(case)
    return table


def cases_text(table, sizes):
    columns = ", ".join(f"{name}={[case[name] for case in table]}" for name in sizes)
    return f"cases({columns}, states={[*sizes.values()]})"


def graph_text(edges):
    return '"' + ", ".join(f"{tail}->{head}" for tail, head in sorted(edges)) + '"'


def all_graphs(names):
    """A graph has no cycle exactly when its edges all run forwards in some order of the nodes."""
    found = set()
    for order in permutations(names):
        pairs = list(combinations(order, 2))
        for kept in product([False, True], repeat=len(pairs)):
            found.add(frozenset(pair for pair, is_kept in zip(pairs, kept, strict=True) if is_kept))
    return sorted(found, key=sorted)


def one_by_one(states, size, each):
    """The chain rule at one leaf: each state is predicted from those before it."""
    return prod(Fraction(states[:k].count(state) + each) / (k + size * each) for k, state in enumerate(states))


def node_score(table, sizes, child, parents, ess=None):
    each = Fraction(ess, prod(sizes[name] for name in (child, *parents))) if ess else 1
    settings = [tuple(case[name] for name in parents) for case in table]
    return prod(
        one_by_one([case[child] for case, at in zip(table, settings, strict=True) if at == leaf], sizes[child], each)
        for leaf in set(settings)
    )


def graph_score(table, sizes, edges, ess=None):
    return prod(node_score(table, sizes, name, [tail for tail, head in edges if head == name], ess) for name in sizes)


def neighbours(edges, graphs):
    """Each graph one move away, by the move's text."""
    found = {}
    for other in graphs:
        gained, lost = [*(other - edges)], [*(edges - other)]
        if len(gained) + len(lost) == 1 or (len(gained) == 1 and lost == [gained[0][::-1]]):
            verb = "reverse" if gained and lost else "add" if gained else "remove"
            found[f"{verb} {'->'.join((lost or gained)[0])}"] = other
    return found


def best_moves(start, options, score):
    scores = {move: score(end) for move, end in options(start).items()}
    top = max(scores.values(), default=0)
    return {move for move, value in scores.items() if value == top > score(start)}


def search_ends(start, options, score):
    moves = best_moves(start, options, score)
    return {end for move in moves for end in search_ends(options(start)[move], options, score)} or {start}


def tree_score(table, sizes, target, leaves, ess=None):
    """A tree is the set of its leaves, each the (variable, state) pairs on the way to it."""
    return prod(
        one_by_one(
            [case[target] for case in table if all(case[name] == state for name, state in path)],
            sizes[target],
            Fraction(ess, sizes[target] * prod(sizes[name] for name, _ in path)) if ess else 1,
        )
        for path in leaves
    )


def splittings(leaves, sizes, target):
    return {
        (name, path): leaves - {path} | {(*path, (name, state)) for state in range(sizes[name])}
        for path in leaves
        for name in sizes.keys() - {target, *dict(path)}
    }
