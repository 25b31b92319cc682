"""What to offer beside a graph, a tree or a move, so that the right one does not stand out."""

from functools import lru_cache
from itertools import islice

from ...exercise.asked import Asked
from ...exercise.draws import chance, shuffled
from ...solver import Value
from ...solver.cases import widened
from ...solver.graphs import Graph
from ...solver.moves import Move, Structure, legal_moves
from ...solver.trees import Tree
from ..answers.kind import options

MOST_OPTIONS = 26
_SAMPLE = 9  # offered when there are too many to list


def rivals(key: Value, asked: Asked, seed: str) -> list[Value]:
    """Every possible answer if there are few, or else a sample. The keys are among them."""
    tied = options(key)
    match tied[0]:
        case Move(start=Graph() | Tree() as start):
            moves = [*legal_moves(start), Move("stop", start=start)]
            if len(moves) > MOST_OPTIONS:
                moves = [moves[place] for place in islice(shuffled(len(moves), seed), _SAMPLE)]
            return [*moves, *tied]
        case Graph(edges=edges):
            # A key's own columns may be only those that it mentions, in the order that it mentions them.
            columns = widened((), tuple(sorted(asked.labels)), ())
            keys = [Graph(one.edges, columns) for one in tied if isinstance(one, Graph)]
            return [*_around(Graph(frozenset(), columns), len(edges), seed), *keys]
        case Tree() as tree:
            bare = Tree(tree.target, frozenset(), widened(tree.columns, asked.labels, ()))
            return [*_around(bare, len(tree.splits), seed), *tied]
        case _:
            return []


def _around(bare: Structure, size: int, seed: str) -> list[Structure]:
    if everything := _all_from(bare, bare.columns):
        return list(everything)
    # The key's size is one of three, and as likely to be the least as the greatest.
    least = max(0, size - chance(3, seed, "sizes"))
    return [_grown(bare, least + number % 3, f"{seed} {number}") for number in range(_SAMPLE)]


def _larger(structure: Structure) -> list[Structure]:
    return [move.made_on(structure) for move in legal_moves(structure) if move.action in ("add", "split")]


@lru_cache(maxsize=64)
def _all_from(bare: Structure, _columns: object) -> tuple[Structure, ...]:
    """Empty if they are too many. The columns tell apart bare structures, which are otherwise equal."""
    found = [bare]
    for structure in found:
        found += [larger for larger in _larger(structure) if larger not in found]
        if len(found) > MOST_OPTIONS:
            return ()
    return tuple(found)


def _grown(structure: Structure, size: int, seed: str) -> Structure:
    for step in range(size):
        if larger := _larger(structure):
            structure = larger[chance(len(larger), seed, step)]
    return structure
