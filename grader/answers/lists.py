"""Answers that are several numbers: counts, a vector, or the ends of an interval."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile

from ...exercise.asked import Asked
from ...notation import Unreadable, to_latex, to_text
from ...notation.bounded import Evaluator
from ...notation.labels import FAMILIES, check_label
from ...notation.prose import RELATIONS
from ...notation.statements import Run, check_steps, statement
from ...notation.tokens import NAMES, Token
from ...notation.vocabulary import vocabulary
from ...solver import OPERATIONS, DecimalNumber, SolverError, Term, Value
from ...solver.scalars import is_list
from .amounts import (
    APPROXIMATELY,
    Chain,
    chain_latex,
    chain_text,
    chain_value,
    digits_of,
    match_chain,
    scalar_passes,
    scalar_roundings,
)
from .entries import SEPARATORS, Entry, EntryNames, entry_names, named, ordered, pieces_of
from .forms import require_form
from .kind import DIFFERENT, Agreement, Kind, Match, Reading, options, weakest
from .list_wording import plain_interval, plain_vector, without_total
from .numerals import without_unit
from .scalars import plain_entry, precision, read_entry, with_form

_COIN = ("head/heads", "tail/tails")
_LIST_STARTS = (("(", "number", ","), ("[", "number", ","))
_TRIALS = (("success", 0), ("successes", 0), ("s", 0), ("failure", 1), ("failures", 1), ("f", 1))
_ENDS = tuple(
    (name, place)
    for place, (end, short, extreme) in enumerate((("lower", "low", "min"), ("upper", "high", "max")))
    for name in (short, extreme, f"{end} bound", f"{end} limit", f"{end} end")
)


def entries_of(key: Value) -> tuple[Value, ...]:
    return key.arguments if isinstance(key, Term) else key if is_list(key) else ()


def entries_pass(wrong: tuple[Value, ...], key: tuple[Value, ...], asked: Asked) -> bool:
    digits = digits_of(asked)
    return len(wrong) == len(key) and all(map(scalar_passes, wrong, key, [digits] * len(key), strict=True))


def entry_roundings(key: Value, asked: Asked) -> tuple[Value, ...]:
    """A list or a term with every entry rounded, and with every entry cut off."""
    entries = entries_of(key)
    rounded: list[Value] = []
    for row in dict.fromkeys(zip(*(scalar_roundings(entry, digits_of(asked)) for entry in entries), strict=True)):
        if row != entries:
            try:
                rounded.append(OPERATIONS[key.name](*row) if isinstance(key, Term) else row)
            except SolverError:
                continue
    return tuple(rounded)


def shown_entries(key: Value, asked: Asked) -> str:
    """LaTeX for a list or a term, with its decimals beside it where they tell more."""
    digits = digits_of(asked)
    if not digits or not entry_roundings(key, asked):
        return to_latex(key)
    exact, near = to_latex(key), to_latex(key, digits)
    unwieldy = len(exact) > 200 or any(isinstance(entry, float) for entry in entries_of(key))
    return near if unwieldy else f"{exact} {APPROXIMATELY} {near}"


@dataclass(frozen=True, slots=True)
class ListReading(Reading):
    entries: list[Chain]

    @property
    def value(self) -> Value | None:
        values = tuple(map(chain_value, self.entries))
        return None if any(value is None for value in values) else values

    @property
    def as_key(self) -> Value | None:
        return tuple(chain[-1].as_key for chain in self.entries)

    @property
    def text(self) -> str:
        return f"({', '.join(map(chain_text, self.entries))})"

    @property
    def latex(self) -> str:
        return rf"\left({', '.join(map(chain_latex, self.entries))}\right)"


def _tuple_pieces(run: Run) -> list[Run] | None:
    """The entries of `(a, b)` or `tosses(a, b)`."""
    tokens = run.without_openers().tokens
    headed = tokens and tokens[0].text.lower() in ("tosses", "faces", "interval", "events")
    inside = Run(tokens[1:] if headed else tokens, run.end).inside()
    pieces = pieces_of(inside) if inside else []
    return pieces if len(pieces) > 1 else None


def _is_label(run: Run, sign: Token, names: EntryNames) -> bool:
    """Whether this names the whole list. If it does, it is checked."""
    if not run.tokens:
        return True
    if run.split(SEPARATORS)[1] or named(Run([*run.tokens, sign], run.end), names, frozenset()).place is not None:
        return False
    if not any(token.kind in NAMES for token in run.tokens):
        return False
    check_label(run.tokens, sign)
    for before, opening, first, comma in zip([sign, *run.tokens], *(run.tokens[n:] for n in range(3)), strict=False):
        if (opening.kind, first.kind, comma.kind) in _LIST_STARTS and before.text.lower() not in FAMILIES:
            raise Unreadable("This looks like a second answer. Give only one.", opening.at)
    return True


def _heading(run: Run, names: EntryNames) -> list[int | None]:
    """The order that a label such as `(T, H)` or `tails and heads` gives; empty if it gives none."""
    pieces = _tuple_pieces(run)
    if pieces and all(piece.tokens and piece.tokens[0].kind in NAMES for piece in pieces):
        places = [names.find(piece.tokens) for piece in pieces]
    elif any(token.kind == "number" for token in run.tokens):
        return []
    else:
        words = run.without_openers().tokens
        places = [names.find([word]) for word in words if word.kind not in (",", "/") and word.text != "and"]
        if len(set(places) - {None}) < 2:
            return []
    if None in places:
        raise Unreadable("These names leave the order in doubt. Give the values alone.", run.at)
    return places


def _rows(run: Run, names: EntryNames, symbols: frozenset[str]) -> list[list[Entry]]:
    """The entries of each list in a chain such as `(T, H) = (40 - 3, 30 - 2) = (37, 28)`."""
    runs, signs = run.split(RELATIONS)
    if len(signs) > 1 and run.split(SEPARATORS)[1]:
        pieces = pieces_of(run)
        row = list(takewhile(lambda entry: entry.place is not None, (named(piece, names, symbols) for piece in pieces)))
        if len(row) == len(pieces):
            return [row]
    start = 0
    heading: list[int | None] = []
    while start < len(signs):
        check_steps(signs[:start])
        orders = not heading and (heading := _heading(runs[start], names))
        if not orders and (_tuple_pieces(runs[start]) or not _is_label(runs[start], signs[start], names)):
            break
        start += 1
    tuples = [_tuple_pieces(piece) for piece in runs[start:]]
    if not all(tuples):
        skipped = sum(len(piece.tokens) + 1 for piece in runs[:start])
        tuples = [pieces_of(Run(run.tokens[skipped:], run.end))]
    rows = [[named(piece, names, symbols) for piece in pieces or ()] for pieces in tuples]
    if any(len(row) != len(heading or rows[0]) for row in rows):
        raise Unreadable("These lists differ in length. Give one list.", run.at)
    if heading:
        rows = [[Entry(place, piece) for place, piece in zip(heading, row or (), strict=True)] for row in tuples]
    return rows


def _remainder(total: Token, others: list[Entry]) -> Run:
    tokens = [total]
    for entry in others:
        minus, opening, closing = (Token(sign, sign, entry.run.at, False) for sign in "-()")
        tokens += minus, opening, *entry.run.split(RELATIONS)[0][-1].tokens, closing
    return Run(tokens, total.at)


class VectorKind(Kind):
    def names(self, asked: Asked) -> EntryNames:
        return entry_names(asked.labels, asked.aliases)

    def rows(self, run: Run, asked: Asked) -> list[list[Entry]]:
        """The lists of a chain, each with its entries as they were typed."""
        return _rows(plain_vector(run), self.names(asked), vocabulary(asked.symbols).letters)

    def read(self, text: str, asked: Asked) -> Reading:
        known, evaluator = vocabulary(asked.symbols), Evaluator()
        run = statement(text, known.letters)
        rows = [ordered(row, self.names(asked)) for row in self.rows(run, asked)]
        if len(rows[0]) == 1 and len(asked.labels) != 1:
            raise Unreadable("Give every entry, with commas between them.", run.end)
        unformed = Asked(asked.kind)
        entries: list[Chain] = []
        for column in zip(*rows, strict=True):
            links = (
                read_entry(entry.run, known, unformed, evaluator, labelled=entry.place is not None) for entry in column
            )
            entries.append([amount for chain in links for amount in chain])
            require_form((amount.node for amount in entries[-1]), asked, column[0].run.at)
        return ListReading(entries)

    def match(self, reading: Reading, key: Value, asked: Asked) -> Match:
        entries = entries_of(key)
        if not isinstance(reading, ListReading) or not entries:
            return DIFFERENT
        if len(entries) != len(reading.entries):
            return Match(Agreement.DIFFERENT, f"Give {len(entries)} values; this has {len(reading.entries)}.")
        return weakest(match_chain(chain, entry, asked) for chain, entry in zip(reading.entries, entries, strict=True))

    def passes(self, wrong: Value, key: Value, asked: Asked) -> bool:
        return entries_pass(entries_of(wrong), entries_of(key), asked)

    def roundings(self, key: Value, asked: Asked) -> tuple[Value, ...]:
        return entry_roundings(entries_of(options(key)[0]), asked)

    def bracketed(self, entries: list[str]) -> str:
        return f"({', '.join(entries)})"

    def plain(self, key: Value, asked: Asked) -> str:
        return self.bracketed([plain_entry(entry, asked) for entry in entries_of(options(key)[0])])

    def shown(self, key: Value, asked: Asked) -> str:
        return " or ".join(f"${shown_entries(entries_of(option), asked)}$" for option in options(key))

    def listing(self, key: Value, asked: Asked, noun: str) -> str:
        count = len(entries_of(options(key)[0]))
        names = self.names(asked).shown
        return f"{count} {noun} in the order {', '.join(names)}" if len(names) == count else f"{count} {noun} in order"

    def instruction(self, key: Value, asked: Asked) -> str:
        wanted = precision(asked, entries_of(options(key)[0]))
        return with_form(f"{self.listing(key, asked, 'values')}, each {wanted}.", asked)

    def example(self, position: int) -> Fraction:
        return Fraction(position + 1, 97)

    def sample(self, key: Value, asked: Asked) -> str:
        count = len(entries_of(options(key)[0]))
        examples = (tuple(map(self.example, range(start, start + count))) for start in (0, 1))
        entries = next(example for example in examples if not self.would_pass(example, key, asked))
        return self.bracketed(list(map(to_text, entries)))


class CountsKind(VectorKind):
    def names(self, asked: Asked) -> EntryNames:
        return super().names(asked) if asked.labels else entry_names(_COIN, asked.aliases or _TRIALS)

    def rows(self, run: Run, asked: Asked) -> list[list[Entry]]:
        run, total = without_total(run, self.names(asked))
        rows = super().rows(run, asked)
        row = rows[-1]
        # The 12 of `3 heads / 12` may be the tails or the tosses.
        if len({entry.place is None for entry in row}) > 1:
            raise Unreadable("Name every count, or give them in order with no names.", run.at)
        if total is None:
            return rows
        if len(rows) == len(row) == 1 and row[0].place in (0, 1) and len(self.names(asked).shown) == 2:
            return [[row[0], Entry(1 - row[0].place, _remainder(total, row))]]
        # The total is one more step, which must agree with the rest.
        return [*rows, [*row[:-1], row[-1]._replace(run=_remainder(total, row[:-1]))]]

    def shown(self, key: Value, asked: Asked) -> str:
        entries, names = entries_of(options(key)[0]), [label.split("/") for label in asked.labels or _COIN]
        if len(names) != len(entries) or any(len(forms) != 2 for forms in names):
            return super().shown(key, asked)
        return ", ".join(
            f"${to_latex(entry)}$ {forms[entry != 1]}" for entry, forms in zip(entries, names, strict=True)
        )

    def instruction(self, key: Value, asked: Asked) -> str:
        return with_form(f"{self.listing(key, asked, 'counts')}.", asked)

    def example(self, position: int) -> Fraction:
        return Fraction(701 + 101 * position)


class IntervalKind(VectorKind):
    def names(self, asked: Asked) -> EntryNames:
        return entry_names(("lower", "upper"), _ENDS)

    def rows(self, run: Run, asked: Asked) -> list[list[Entry]]:
        rows = super().rows(plain_interval(run), asked)
        return [[entry._replace(run=without_unit(entry.run)) for entry in row] for row in rows]

    def bracketed(self, entries: list[str]) -> str:
        return f"[{', '.join(entries)}]"

    def shown(self, key: Value, asked: Asked) -> str:
        ends = (", ".join(to_latex(end, digits_of(asked)) for end in entries_of(option)) for option in options(key))
        return " or ".join(rf"$\left[{pair}\right]$" for pair in ends)

    def instruction(self, key: Value, asked: Asked) -> str:
        return f"The lower end, then the upper, each {precision(asked, entries_of(options(key)[0]))}."

    def example(self, position: int) -> Fraction:
        return DecimalNumber(123 + 333 * position, 100)
