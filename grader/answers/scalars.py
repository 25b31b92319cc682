"""Answers that are one number, or one formula in symbols."""

from dataclasses import dataclass
from fractions import Fraction

from ...exercise.asked import Asked
from ...notation import Unreadable, symbol_latex, to_text, tree_of
from ...notation.bounded import Evaluator
from ...notation.decimals import number_text, rounded
from ...notation.statements import Run, check_arrows, read_chain, statement
from ...notation.vocabulary import NUMBERS_ONLY, Vocabulary, vocabulary
from ...solver import DecimalNumber, Value
from ...solver.scalars import bits, is_symbolic
from .amounts import (
    Chain,
    approximated,
    chain_latex,
    chain_text,
    chain_value,
    digits_of,
    match_chain,
    most_precise,
    read_amount,
    scalar_passes,
    scalar_roundings,
)
from .forms import FORM_ADVICE, has_form, require_form
from .kind import DIFFERENT, Kind, Match, Reading, options
from .numerals import bare_number, restated

# Beyond this a fraction's two numbers would not fit on one line of an answer.
_MAX_TYPED_BITS = 3_200


@dataclass(frozen=True, slots=True)
class ScalarReading(Reading):
    chain: Chain

    @property
    def value(self) -> Value | None:
        return chain_value(self.chain)

    @property
    def as_key(self) -> Value | None:
        return self.chain[0].as_key if len(self.chain) == 1 else self.value

    @property
    def text(self) -> str:
        return chain_text(self.chain)

    @property
    def latex(self) -> str:
        return chain_latex(self.chain)


def read_entry(run: Run, known: Vocabulary, asked: Asked, evaluator: Evaluator, *, labelled: bool = True) -> Chain:
    try:
        chain = read_chain(run, lambda link: read_amount(link.run, known, evaluator), known, labelled=labelled)
    except Unreadable:
        if not (chain := restated(run, evaluator, labelled=labelled)):
            raise
    if len(chain) > 1 and most_precise(chain) is None:
        check_arrows(run)
    require_form((amount.node for amount in chain), asked, run.at)
    return chain


def plain_entry(key: Value, asked: Asked) -> str:
    """The exact value where a student could type it in the form asked, or else ample digits."""
    if isinstance(key, DecimalNumber) and asked.form == "lowest-terms":
        return to_text(Fraction(key))
    if isinstance(key, Fraction):
        unwieldy = key.denominator > 1 and bits(key) > _MAX_TYPED_BITS
    else:
        unwieldy = asked.form and not is_symbolic(key) and not has_form(tree_of(key), asked.form)
    digits = digits_of(asked)
    return number_text(rounded(key, digits + 6)) if unwieldy and digits else to_text(key)


def precision(asked: Asked, keys: tuple[Value, ...]) -> str:
    """The end of an instruction. A large whole number must be exact, and it is only fair to say so."""
    digits = digits_of(asked)
    if digits and any(isinstance(key, float) for key in keys):
        return f"to at least {digits} significant digits"
    if not digits or any(isinstance(key, Fraction) and key.denominator == 1 and abs(key) > 10**digits for key in keys):
        return "exact"
    return f"exact or to at least {digits} significant digits"


def with_form(instruction: str, asked: Asked) -> str:
    return f"{instruction} {FORM_ADVICE[asked.form]}" if asked.form else instruction


class _ScalarKind(Kind):
    def match(self, reading: Reading, key: Value, asked: Asked) -> Match:
        return match_chain(reading.chain, key, asked) if isinstance(reading, ScalarReading) else DIFFERENT

    def passes(self, wrong: Value, key: Value, asked: Asked) -> bool:
        return scalar_passes(wrong, key, digits_of(asked))

    def roundings(self, key: Value, asked: Asked) -> tuple[Value, ...]:
        first = options(key)[0]
        return tuple(value for value in dict.fromkeys(scalar_roundings(first, digits_of(asked))) if value != first)

    def plain(self, key: Value, asked: Asked) -> str:
        return plain_entry(options(key)[0], asked)

    def shown(self, key: Value, asked: Asked) -> str:
        return " or ".join(f"${approximated(option, digits_of(asked))}$" for option in options(key))


class NumberKind(_ScalarKind):
    def read(self, text: str, asked: Asked) -> Reading:
        return ScalarReading(read_entry(bare_number(statement(text)), NUMBERS_ONLY, asked, Evaluator()))

    def instruction(self, key: Value, asked: Asked) -> str:
        if asked.form == "lowest-terms":
            return FORM_ADVICE[asked.form]
        return with_form(f"A number, {precision(asked, options(key))}.", asked)

    def sample(self, key: Value, asked: Asked) -> str:
        inexact = isinstance(options(key)[0], float)
        candidates = (Fraction(97, 89), Fraction(89, 97))
        value = next(value for value in candidates if not self.would_pass(value, key, asked))
        return to_text(value, (asked.digits or 3) if inexact else None)


class ExpressionKind(_ScalarKind):
    def read(self, text: str, asked: Asked) -> Reading:
        known = vocabulary(asked.symbols)
        return ScalarReading(read_entry(statement(text, known.letters), known, asked, Evaluator()))

    def instruction(self, key: Value, asked: Asked) -> str:
        # All the problem's symbols: to list only the key's would be a hint.
        letters = ", ".join(f"${symbol_latex(name)}$" for name in sorted(asked.symbols or ()))
        return with_form(f"A formula, which may use {letters}." if letters else "A formula.", asked)

    def sample(self, key: Value, asked: Asked) -> str:
        first, *_, last = sorted(asked.symbols or ("a", "b")) * 2
        return f"({first} + 97)/(89*{last}^2)"
