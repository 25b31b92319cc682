"""Working, one step a line. Marking it takes the whole problem and not only a key, so that is in grader.derivation."""

from ...exercise.asked import Asked
from ...solver import Value
from .kind import DIFFERENT, EXACT, Kind, Match, Reading, SimpleReading


class DerivationKind(Kind):
    def read(self, text: str, asked: Asked) -> Reading:
        return SimpleReading(None, text, "")

    def match(self, reading: Reading, key: Value, asked: Asked) -> Match:
        return EXACT if reading.value == key else DIFFERENT

    def instruction(self, key: Value, asked: Asked) -> str:
        return r"Show your working, one step a line, joined by $=$, $\propto$ or $\sim$."

    def sample(self, key: Value, asked: Asked) -> str:
        return "(y + 1)^2 = y^2 + 2y + 1"
