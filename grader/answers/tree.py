"""A tree-shaped CPT, typed as the splits that grow it."""

import re

from ...exercise.asked import Asked
from ...exercise.structure_phrases import split_words
from ...notation import Unreadable
from ...solver import SolverError, Value
from ...solver.trees import Split, Tree, grown, split_text
from .kind import DIFFERENT, EXACT, Match, Reading, SimpleReading
from .structure import StructureKind, words_latex
from .structure_text import Sentence, read_sentence, without_bullets

ADVICE = "List the splits from the root down, like split on U; split on V where U = 1, or type: no splits."


class TreeKind(StructureKind[Tree]):
    """The first of a part's labels is the variable that the tree predicts."""

    sort = Tree

    def read(self, text: str, asked: Asked) -> Reading:
        sentence = read_sentence(without_bullets(text), asked.labels, ADVICE)
        found = re.fullmatch("(.*?)((?:[,;]*[SLZ])*)", sentence.letters)
        if not sentence.letters or not found or (found[1] and "S" not in found[2] and found[2]):
            raise Unreadable(f"This is not a list of splits. {ADVICE}")
        splits = [split for line in sentence.part(found.span(1)).pieces(",*;[,;]*") for split in _splits(line)]
        target, *inputs = asked.labels or ("target",)
        try:
            tree = grown(target, splits, tuple(inputs))
        except SolverError as reason:
            raise Unreadable(f"This cannot be read as a tree: {reason}. {ADVICE}") from None
        return SimpleReading(tree, self.typed(tree), words_latex(self.said(tree)))

    def match(self, reading: Reading, key: Value, asked: Asked) -> Match:
        tree = reading.value
        is_same = isinstance(tree, Tree) and isinstance(key, Tree) and tree.splits == key.splits
        return EXACT if is_same else DIFFERENT

    def typed(self, key: Tree) -> str:
        return (
            "; ".join(f"split on {split_text(split)}" for split in key.ordered_splits).replace("=", " = ")
            or "no splits"
        )

    def said(self, key: Tree) -> str:
        return ", then ".join(split_words(*split) for split in key.ordered_splits) or "no splits"

    def instruction(self, key: Value, asked: Asked) -> str:
        return "List the splits, like `split on U; split on V where U = 1`, or write `no splits`."

    def sample(self, key: Value, asked: Asked) -> str:
        return "split on U; split on V where U = 1"


def _splits(line: Sentence) -> list[Split]:
    # In "X, where X = 1 split on Y" the condition could belong to either side, so such a list is refused.
    splits = [whole] if (whole := line.split()) else [piece.split() for piece in line.pieces(",(?=P|o?N(?!=))")]
    if None in splits:
        raise Unreadable(f"This is not a list of splits. {ADVICE}")
    return [split for split in splits if split]
