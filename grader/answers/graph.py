"""A directed graph, typed as its edges."""

import re

from ...exercise.asked import Asked
from ...exercise.structure_phrases import edge_latex, edge_words
from ...notation import Unreadable
from ...solver import SolverError, Value
from ...solver.cases import widened
from ...solver.graphs import Graph, has_cycle
from .kind import DIFFERENT, EXACT, Agreement, Match, Reading, SimpleReading
from .structure import StructureKind
from .structure_text import pairs_as_edges, read_sentence, without_bullets

ADVICE = "List each edge, like U -> V, W -> V, or type: no edges."
_CHAINS = re.compile("(?:f?N(?:[<>t]N)+)+")


class GraphKind(StructureKind[Graph]):
    sort = Graph

    def read(self, text: str, asked: Asked) -> Reading:
        sentence = read_sentence(pairs_as_edges(without_bullets(text)), asked.labels, ADVICE)
        edges: list[tuple[str, str]] = []
        apart: list[str] = []
        said_empty = False
        for line in sentence.pieces("[,;]*;[,;]*"):
            pieces = line.pieces(",")
            for piece in pieces:
                if _CHAINS.fullmatch(piece.letters):
                    edges += piece.edges()
                elif piece.letters in ("E", "Z", "EE"):
                    said_empty = True
                elif piece.letters == "NI" or (piece.letters == "N" and not any(other.edges() for other in pieces)):
                    apart += piece.every("N")
                elif piece.letters == "N":
                    # "A -> B, C" may mean that C is another child of A.
                    name = piece.meanings[0]
                    raise Unreadable(f"It is not clear how {name} is joined. Leave it out if it has no edge. {ADVICE}")
                else:
                    raise Unreadable(f"This is not a list of edges. {ADVICE}")
        if not edges and not said_empty:
            raise Unreadable(f"No edge is given. {ADVICE}")
        if edges and (said_empty or any(name in edge for name in apart for edge in edges)):
            raise Unreadable(f"This gives an edge and also says that there is none. {ADVICE}")
        return _reading(list(dict.fromkeys(edges)), asked)

    def match(self, reading: Reading, key: Value, asked: Asked) -> Match:
        if reading.value is None:
            return Match(Agreement.DIFFERENT, "This has a cycle, and a Bayesian network can have none.")
        return EXACT if reading.value == key else DIFFERENT

    def typed(self, key: Graph) -> str:
        return _text(key.ordered_edges)

    def said(self, key: Graph) -> str:
        return edge_words(key.ordered_edges)

    def instruction(self, key: Value, asked: Asked) -> str:
        return "List the edges, like `U -> V, W -> V`, or write `no edges`."

    def sample(self, key: Value, asked: Asked) -> str:
        return "U -> V, W -> V"


def _text(edges: list[tuple[str, str]]) -> str:
    return ", ".join(f"{tail} -> {head}" for tail, head in edges) or "no edges"


def _reading(edges: list[tuple[str, str]], asked: Asked) -> Reading:
    try:
        columns = widened((), (*asked.labels, *(name for edge in edges for name in edge)), ())
    except SolverError as reason:
        raise Unreadable(f"This cannot be a graph: {reason}.") from None
    value = None if has_cycle(frozenset(edges)) else Graph(frozenset(edges), columns)
    return SimpleReading(value, _text(edges), r",\ ".join(edge_latex(*edge) for edge in edges) or r"\text{no edges}")
