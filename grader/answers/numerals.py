"""What people say with a number and with nothing else: its unit, its name, or the same number again."""

import re
from itertools import pairwise

from ...notation import Unreadable
from ...notation.bounded import Evaluator
from ...notation.labels import words_in
from ...notation.prose import VALUE_ENDS
from ...notation.statements import Run, read_chain
from ...notation.tokens import closing_index, spaced_out
from ...notation.vocabulary import NUMBERS_ONLY
from .amounts import Chain, match_amount, read_amount
from .kind import Agreement

TRIALS = words_in("toss tosses flip flips trial trials roll rolls throw throws observation observations")
_COUNTED = "|".join(sorted(TRIALS)) + "|heads?|tails?|success(es)?|failures?|times|cases|edges|parameters|moves"
_COUNT = re.compile(
    rf"((more|extra|further|additional|consecutive|coin|free|legal) )*({_COUNTED})( in a row| in total)?"
)
_UNIT = re.compile(
    r"(mg|ml|kg|cm|mm|(milli)?(gram|litre|liter)s?)( \^ (2|\{ 2 \}))?"
    r"|((calls|events|breakdowns) )?(per|an?|/) (minute|hour|hr|day|week|month|year)"
)
_LONGEST_UNIT = 6  # tokens
_NAMES = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty"""
NUMERALS = {name: str(number) for number, name in enumerate(_NAMES.split())}


def without_unit(run: Run) -> Run:
    """Without the `ml` or `calls an hour` that the question's own wording invites."""
    tokens = run.tokens
    for start in range(max(1, len(tokens) - _LONGEST_UNIT), len(tokens)):
        before = tokens[start - 1]
        if tokens[start].kind not in ("word", "/") or (before.kind not in VALUE_ENDS and before.text not in NUMERALS):
            continue
        ending = spaced_out(tokens[start:]).lower()
        # `3/7 tails` says more than a number does.
        is_count = before.kind != "%" and tokens[start - 2].kind != "/" and _COUNT.fullmatch(ending)
        if is_count or _UNIT.fullmatch(ending):
            return Run(tokens[:start], tokens[start].at)
    return run


def bare_number(run: Run) -> Run:
    """`14` from `14 more heads` or `fourteen`."""
    if not any(token.kind == "word" for token in run.tokens):
        return run
    *rest, last = (run := without_unit(run)).tokens
    numeral = NUMERALS.get(last.text.lower())
    return Run([*rest, last._replace(kind="number", text=numeral)], run.end) if numeral else run


def restated(run: Run, evaluator: Evaluator, *, labelled: bool) -> Chain | None:
    """`5/12 (0.417)` or `5/12, or 41.7%`, if the two are one number. If they are not, that is a hedge."""
    if not (halves := _halves(run)):
        return None
    try:
        first, second = (
            read_chain(
                half, lambda link: read_amount(link.run, NUMBERS_ONLY, evaluator), NUMBERS_ONLY, labelled=may_label
            )
            for half, may_label in zip(halves, (labelled, False), strict=True)
        )
    except Unreadable:
        return None
    one, other = first[-1], second[0]
    if [token.text for token in halves[0].tokens] == [token.text for token in halves[1].tokens]:
        return None  # 0.5 (0.5) is a product
    for exact, short in ((one, other), (other, one)):
        agreement = match_amount(short, exact.samples, 2).agreement
        if agreement is Agreement.EXACT or (agreement is Agreement.ROUNDED and not exact.figures):
            return first + second
    return None


def _halves(run: Run) -> tuple[Run, Run] | None:
    tokens = run.tokens
    start = next((index for index in range(len(tokens) - 1, 0, -1) if tokens[index].kind in ("(", "[")), 0)
    apart = start and tokens[start].spaced and tokens[start - 1].kind in VALUE_ENDS
    if apart and closing_index(tokens, start) == len(tokens) - 1:
        first, second = tokens[:start], tokens[start + 1 : -1]
    else:
        pairs = enumerate(pairwise(tokens))
        start = next((at for at, (sign, after) in pairs if sign.text == "or" or (sign.kind == "," and after.spaced)), 0)
        first, second = tokens[:start], tokens[start + 1 :]
    if not first or not second:
        return None
    return Run(first, tokens[start].at), Run(second[second[0].text == "or" :], run.end)
