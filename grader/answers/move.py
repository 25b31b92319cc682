"""One move of a greedy search: add, remove or reverse an edge, split a leaf, or stop."""

import re
from dataclasses import dataclass

from ...exercise.asked import Asked
from ...exercise.structure_phrases import move_words
from ...notation import Unreadable
from ...solver import SolverError, Value
from ...solver.graphs import Graph
from ...solver.moves import Action, Move
from ...solver.trees import Tree
from .kind import DIFFERENT, EXACT, Agreement, Match, Reading
from .structure import StructureKind, words_latex
from .structure_text import Sentence, pairs_as_edges, read_sentence

ADVICE = "Type one move, like add U -> V, remove U -> V, reverse U -> V, split on U where V = 1, or stop."
_ACTIONS: dict[str, Action] = {"+": "add", "-": "remove", "R": "reverse"}
_EDGE = "f?N[<>t]N"


@dataclass(frozen=True, slots=True)
class MoveReading(Reading):
    move: Move
    has_verb: bool = True

    @property
    def value(self) -> Move:
        return self.move

    @property
    def text(self) -> str:
        return _text(self.move)

    @property
    def latex(self) -> str:
        return words_latex(move_words(self.move))


class MoveKind(StructureKind[Move]):
    sort = Move

    def read(self, text: str, asked: Asked) -> Reading:
        sentence = read_sentence(pairs_as_edges(text), asked.labels, ADVICE)
        if re.fullmatch("[SLZ](?:[,;:]*[SLZ])*", sentence.letters):
            return MoveReading(Move("stop"))
        if split := sentence.split():
            return MoveReading(Move("split", split[:1], split[1]))
        if reading := _edge_move(sentence):
            return reading
        raise Unreadable(f"This is not one move. {ADVICE}")

    def match(self, reading: Reading, key: Value, asked: Asked) -> Match:
        if not isinstance(reading, MoveReading) or not isinstance(key, Move):
            return DIFFERENT
        move, start = reading.move, key.start
        if start and move.action != "stop" and (move.action == "split") != isinstance(start, Tree):
            return Match(Agreement.IMPRECISE, self.instruction(key, asked).replace("`", ""))
        if move.action == key.action == "split" and move.names == key.names:
            return _same_leaf(move, key)
        if key.action in ("remove", "reverse") and set(move.names) == set(key.names):
            if not reading.has_verb:
                return Match(Agreement.IMPRECISE, "Say what is done to the edge: add, remove or reverse.")
            if move.action == key.action and move.names != key.names:
                return Match(Agreement.IMPRECISE, "Name the edge as it points before the move.")
        if move == key:
            return EXACT
        return Match(Agreement.DIFFERENT, _why_illegal(move, start) if start and reading.has_verb else "")

    def typed(self, key: Move) -> str:
        return _text(key)

    def said(self, key: Move) -> str:
        return move_words(key)

    def instruction(self, key: Value, asked: Asked) -> str:
        # Only the sort of structure may shape this, never the move itself.
        edges, splits = "`add U -> V`, `remove U -> V`, `reverse U -> V`", "`split on U`, `split on U where V = 1`"
        start = self.tied(key)[0].start
        forms = f"{edges}, {splits}" if start is None else splits if isinstance(start, Tree) else edges
        return f"Give one move, like {forms} or `stop`."

    def sample(self, key: Value, asked: Asked) -> str:
        return "split on U" if isinstance(self.tied(key)[0].start, Tree) else "add U -> V"


def _text(move: Move) -> str:
    return move.text.replace("->", " -> ").replace("=", " = ")


def _edge_move(sentence: Sentence) -> MoveReading | None:
    letters, names = sentence.letters, tuple(sentence.every("N"))
    if re.fullmatch(f"[-+R]?:?{_EDGE}", letters):
        action = _ACTIONS.get(letters[0])
        return MoveReading(Move(action or "add", sentence.edges()[0]), has_verb=action is not None)
    if re.fullmatch(f"{_EDGE}[-+R]", letters):
        return MoveReading(Move(_ACTIONS[letters[-1]], sentence.edges()[0]))
    if re.fullmatch("[-+R]tNfN", letters):
        return MoveReading(Move(_ACTIONS[letters[0]], names[::-1]))
    if re.fullmatch("[-+M]NpN", letters):
        return MoveReading(Move(_ACTIONS.get(letters[0], "add"), names))
    if found := re.fullmatch("[RX](N[<>]N),?[tgo](N[<>]N)", letters):
        before, after = (sentence.part(found.span(group)).edges()[0] for group in (1, 2))
        return MoveReading(Move("reverse", before)) if before == after[::-1] else None
    return None


def _same_leaf(move: Move, key: Move) -> Match:
    """Conditions need only tell the leaf from the others that could be split."""
    if not set(move.where) <= set(key.where):
        return DIFFERENT
    is_clear = isinstance(key.start, Tree) and len(key.start.places(move.names[0], move.where)) == 1
    if is_clear or set(move.where) == set(key.where):
        return EXACT
    return Match(Agreement.IMPRECISE, "Say which leaf is split, like split on U where V = 1.")


def _why_illegal(move: Move, start: Graph | Tree) -> str:
    try:
        if isinstance(start, Graph):
            move.made_on(start)
    except SolverError as reason:
        return f"That move is not allowed: {reason}."
    return ""
