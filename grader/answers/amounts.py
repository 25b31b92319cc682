"""One typed number or formula, and how it agrees with a value. The entries of lists and distributions are these too."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from math import inf
from typing import NamedTuple

from ...exercise.asked import Asked
from ...notation import Call, Name, Node, Number, Unreadable, compiled, to_latex, to_text, to_unicode, tree_latex, walk
from ...notation.bounded import Estimate, Evaluator
from ...notation.statements import Run
from ...notation.student import StudentParser
from ...notation.vocabulary import Vocabulary
from ...solver import DecimalNumber, Scalar, SolverError, Value
from ...solver.scalars import symbol
from ...solver.sharing import remembered
from .forms import FORM_ADVICE, has_form
from .kind import DIFFERENT, EXACT, ROUNDED, Agreement, Match, chained
from .points import Samples, columns_of, key_samples, same_samples, sampled
from .rounding import FLOAT_NOISE, could_pass, is_pasted, literal_agreement, round_alike, shortenings

# A longer formula than this is not followed through: algebra on it would be slow.
_MAX_FOLLOWED = 70
_LINK_WORK, _TOKEN_WORK = 60, 8
APPROXIMATELY = r"\approx"
_WHOLE = Match(Agreement.DIFFERENT, "Give the exact value, without rounding.")


class Amount(NamedTuple):
    node: Node
    samples: Samples  # one for a constant
    names: frozenset[str] = frozenset()
    figures: int = 0  # of the shortest decimal in it that may have been rounded; 0 in an exact form

    @property
    def literal(self) -> Number | None:
        """The digits and their sign, if that is all that was typed."""
        match self.node:
            case Number() as number if number.figures:
                return number
            case Call("neg", (Number() as number,)) if number.figures:
                return Number(type(number.value)(-number.value), number.figures, number.place)
            case _:
                return None

    @property
    def as_key(self) -> Value:
        only = self.samples[0]
        return only.value if only and not self.names and not only.error else self.node

    @property
    def value(self) -> Scalar | None:
        if (only := self.samples[0]) and not self.names:
            return float(only.value) if only.error and 1e-300 < abs(only.value) < 1e300 else only.value
        if sum(1 for _ in walk(self.node)) > _MAX_FOLLOWED:
            return None
        try:
            return compiled(self.node)({name: symbol(name) for name in self.names})
        except SolverError:
            return None


# The links of `3/7 ≈ 0.43`.
type Chain = list[Amount]


def parsed(
    run: Run, vocabulary: Vocabulary, evaluator: Evaluator, dialect: type[StudentParser] = StudentParser
) -> Node:
    """Reading is work too, and comes out of the answer's one budget."""
    parser = dialect(run.tokens, run.end, vocabulary)
    node = parser.whole()
    evaluator.at = run.at
    evaluator.spend(_LINK_WORK + _TOKEN_WORK * len(parser.tokens))
    return node


def read_amount(run: Run, vocabulary: Vocabulary, evaluator: Evaluator) -> Amount:
    node = parsed(run, vocabulary, evaluator)
    if isinstance(node, Number):
        return Amount(node, (Estimate(node.value),), figures=_figures(node))
    names: set[str] = set()
    figures = 0
    for part in walk(node):
        if isinstance(part, Name):
            names.add(part.name)
        elif isinstance(part, Number) and (written := _figures(part)):
            figures = min(figures or written, written)
    if not names:
        return Amount(node, (evaluator.estimate(node),), figures=figures)
    symbols = frozenset(names)
    return Amount(node, sampled(node, columns_of(symbols), evaluator), symbols)


def _figures(number: Number) -> int:
    """Those of a decimal that may have been rounded. 7.0 and 100% are taken as exact, but not 2.18e9."""
    rounded = isinstance(number.value, DecimalNumber) and (number.value.denominator > 1 or number.place > 0)
    return number.figures if rounded else 0


def samples_of(key: Value) -> Samples | None:
    """None for what is no number or formula."""
    if isinstance(key, Fraction):
        return (Estimate(key),)
    if isinstance(key, float):
        value = Fraction(f"{key:.13e}")  # its last digits are noise
        return (Estimate(value, abs(value) * FLOAT_NOISE),)
    return key_samples(key) if isinstance(key, Node) or hasattr(key, "free_symbols") else None


def digits_of(asked: Asked) -> int | None:
    return None if asked.form == "lowest-terms" else asked.digits


def _imprecise(digits: int | None) -> Match:
    wanted = f"at least {digits} significant digits, or an exact value" if digits else "an exact value"
    return Match(Agreement.IMPRECISE, f"Give {wanted}.")


def match_amount(amount: Amount, key: Samples, digits: int | None) -> Match:
    ours, theirs = amount.samples[0], key[0]
    if amount.names or len(key) > 1 or not ours or not theirs:
        return EXACT if same_samples(amount.samples, key) else DIFFERENT
    if ours.equals(theirs):
        return EXACT
    target = theirs.value
    whole = target.denominator == 1 and not theirs.error
    if typed := amount.literal:
        agreement = literal_agreement(typed, target, digits)
        if whole and not is_pasted(typed, target):
            return _WHOLE if agreement is Agreement.ROUNDED else DIFFERENT
        return _imprecise(digits) if agreement is Agreement.IMPRECISE else Match(agreement)
    if not amount.figures or _is_nudged(amount.node, theirs):
        return DIFFERENT
    if digits and round_alike(ours.value, target, digits):
        return _WHOLE if whole else ROUNDED
    if not whole and (digits or inf) > amount.figures > 1 and round_alike(ours.value, target, amount.figures):
        return _imprecise(digits)
    return DIFFERENT


def _is_nudged(node: Node, key: Estimate) -> bool:
    """Whether this is the exact key changed by a decimal, as in 3/7 + 0.0001, which no rounding explains."""
    match node:
        case Call("+" | "-" | "*" | "/", (rest, Number())) | Call("+" | "*", (Number(), rest)):
            with suppress(Unreadable):
                return Evaluator().estimate(rest).equals(key)
            return False
        case _:
            return False


def match_chain(chain: Chain, key: Value, asked: Asked) -> Match:
    if (samples := samples_of(key)) is None:
        return DIFFERENT
    matches = [match_amount(amount, samples, digits_of(asked)) for amount in chain]
    if EXACT in matches:  # 2176782336 ≈ 2.18e9
        matches = [ROUNDED if match is _WHOLE else match for match in matches]
    if asked.form:
        unfinished = Match(Agreement.IMPRECISE, FORM_ADVICE[asked.form])
        matches = [
            match if has_form(amount.node, asked.form) else min(match, unfinished)
            for amount, match in zip(chain, matches, strict=True)
        ]
    return chained(matches)


def most_precise(chain: Chain) -> Amount | None:
    """The link that the others agree with, or None if the chain contradicts itself."""
    best = max(chain, key=lambda amount: (amount.figures or inf, not amount.literal))
    for amount in chain:
        if amount is not best and match_amount(amount, best.samples, 1).agreement is Agreement.DIFFERENT:
            typed, exact = amount.literal, best.samples[0]
            if not (typed and exact and typed.figures > 2 and round_alike(typed.value, exact.value, typed.figures)):
                return None
    return best


def chain_value(chain: Chain) -> Scalar | None:
    best = most_precise(chain)
    return None if best is None else best.value


def chain_text(chain: Chain) -> str:
    return _joined(chain, to_unicode, " ≈ ")


def chain_latex(chain: Chain) -> str:
    return _joined(chain, tree_latex, f" {APPROXIMATELY} ")


def _joined(chain: Chain, show: Callable[[Node], str], approximately: str) -> str:
    text = show(chain[0].node)
    for before, amount in pairwise(chain):
        text += (approximately if amount.figures and amount.samples != before.samples else " = ") + show(amount.node)
    return text


def scalar_passes(wrong: Value, key: Value, digits: int | None) -> bool:
    if type(wrong) is Fraction and type(key) is Fraction:
        return could_pass(wrong, key, digits)
    theirs = samples_of(key)
    try:
        ours = samples_of(wrong)
    except SolverError:
        return False
    if ours is None or theirs is None:
        return False
    if len(ours) == len(theirs) == 1 and ours[0] and theirs[0] and could_pass(ours[0].value, theirs[0].value, digits):
        return True
    return same_samples(ours, theirs)


def scalar_roundings(key: Value, digits: int | None) -> tuple[Value, Value]:
    """The key rounded and cut off; the key itself where it must be exact."""
    only, *others = samples_of(key) or (None,)
    if not digits or others or not only or (only.value.denominator == 1 and not only.error):
        return key, key
    shortened = shortenings(only.value, digits)
    return shortened[0].value, shortened[-1].value


@remembered
def approximated(key: Value, digits: int | None) -> str:
    """LaTeX for the exact value with its decimal beside it; the decimal alone if the exact one is unwieldy."""
    exact, near = to_latex(key), to_latex(key, digits or 3)
    if exact == near or isinstance(key, DecimalNumber):
        return exact
    if digits and (isinstance(key, float) or (isinstance(key, Fraction) and len(to_text(key)) > 60)):
        return near
    equal = scalar_roundings(key, digits or 3)[0] == key
    return f"{exact} {'=' if equal else APPROXIMATELY} {near}"
