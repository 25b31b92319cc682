"""The right answer, as it might be typed and as it is shown."""

from ..exercise.wording import Worded
from .answers import KINDS


def model_answer(words: Worded, name: str) -> tuple[str, str]:
    """Text that marks as correct, which for a derivation is the model working, and the result in Markdown."""
    variant = words.variant
    if conclusion := variant.problem.parts[name].conclusion:
        return "\n".join(line for line in words.solutions[name].splitlines() if line.strip()), variant.say(conclusion)
    asked, key = variant.asked[name], variant.keys[name]
    return KINDS[asked.kind].plain(key, asked), KINDS[asked.kind].shown(key, asked)
