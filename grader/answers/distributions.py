"""Answers that are a distribution, given by name or by density."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from ...exercise.asked import Asked
from ...notation import Call, Node, Number, Unreadable, to_unicode, tree_latex, tree_of
from ...notation.bounded import Estimate, Evaluator
from ...notation.labels import FAMILIES, is_foreign
from ...notation.prose import RELATIONS
from ...notation.statements import Link, Run, check_arrows, read_chain, statement
from ...notation.tokens import NAMES
from ...notation.vocabulary import Vocabulary, vocabulary
from ...solver import OPERATIONS, SolverError, Term, Value
from ...solver.scalars import positive
from .amounts import Amount, Chain, chain_latex, chain_text, chain_value, match_chain
from .densities import Density, identified, match_density, read_density
from .distribution_wording import plain_distribution
from .entries import Entry, EntryNames, entry_names, named, ordered, pieces_of, spelling
from .forms import require_form
from .kind import DIFFERENT, Agreement, Kind, Match, Reading, chained, options, weakest
from .lists import entries_of, entries_pass, entry_roundings, shown_entries
from .scalars import plain_entry, precision, read_entry, with_form

_PARAMETERS = {
    "Beta": ("alpha a h head heads shape1", "beta b t tail tails shape2"),
    "Gamma": ("shape alpha a k", "rate beta b r lambda scale theta"),
    "Normal": (
        "mean mu m loc",
        "variance var v sigma^2 sigma2 tau^2 s^2 sd sigma std stdev standarddeviation scale precision",
    ),
}
_IN_VARIABLES = NAMES | {"number", "_", ",", "…", "{", "}"}
_ONE = Number(Fraction(1))


class _Scale(NamedTuple):
    """Another way to give the second parameter: as this power of ours."""

    name: str
    power: Fraction


_RECIPROCAL = Fraction(-1)
_SCALES: dict[tuple[str, str], _Scale] = {
    **{("Gamma", name): _Scale("scale", _RECIPROCAL) for name in ("scale", "theta")},
    **{
        ("Normal", name): _Scale("sd", Fraction(1, 2))
        for name in ("sd", "sigma", "std", "stdev", "standarddeviation", "scale")
    },
    ("Normal", "precision"): _Scale("precision", _RECIPROCAL),
}


class Named(NamedTuple):
    family: str
    parameters: list[Chain]
    scale: _Scale | None = None

    def written(self, show: Callable[[Chain], str], word: Callable[[str], str]) -> str:
        parts = list(map(show, self.parameters))
        if self.scale:
            parts[-1] = f"{word(self.scale.name)} = {parts[-1]}"
        return f"{word(self.family)}({', '.join(parts)})"


type _Link = Named | Density


def _family_of(key: Value) -> tuple[str, tuple[Value, ...]]:
    """A Dirichlet of two is a Beta. A key that was typed is a tree."""
    if not isinstance(key, Term | Call):
        return "", ()
    return "Beta" if key.name == "Dirichlet" and len(key.arguments) == 2 else key.name, key.arguments


def _match_link(link: _Link, key: Value, asked: Asked, evaluator: Evaluator | None = None) -> Match:
    family, parameters = _family_of(key)
    if isinstance(link, Density):
        return match_density(link, family, parameters, evaluator)
    if (link.family, len(link.parameters)) != (family, len(parameters)):
        return DIFFERENT
    if link.scale:
        parameters = (parameters[0], Call("^", (tree_of(parameters[1]), tree_of(link.scale.power))))
    return weakest(match_chain(chain, entry, asked) for chain, entry in zip(link.parameters, parameters, strict=True))


def _has_symbols(link: _Link) -> bool:
    return isinstance(link, Named) and any(amount.names for chain in link.parameters for amount in chain)


def _link_value(link: _Link) -> Value | None:
    if isinstance(link, Density):
        if not (found := identified(link)):
            return None
        family, values = found
    else:
        family, values = link.family, tuple(map(chain_value, link.parameters))
    if family not in (*_PARAMETERS, "Dirichlet") or any(value is None for value in values):
        return None
    try:
        if isinstance(link, Named) and link.scale:
            *first, last = values
            values = (*first, OPERATIONS["^"](positive(last, link.scale.name), 1 / link.scale.power))
        return OPERATIONS[family](*values)
    except SolverError:
        return None


@dataclass(frozen=True, slots=True)
class DistributionReading(Reading):
    links: list[_Link]

    @property
    def value(self) -> Value | None:
        best = next((link for link in self.links if isinstance(link, Named)), self.links[0])
        value, loose = _link_value(best), Asked("distribution", 1)
        evaluator = Evaluator()
        others = (_match_link(link, value, loose, evaluator) for link in self.links if link is not best)
        return None if value is None or weakest(others).agreement is Agreement.DIFFERENT else value

    @property
    def as_key(self) -> Value | None:
        link = self.links[-1]
        if isinstance(link, Named) and not link.scale and any(chain[-1].names for chain in link.parameters):
            return Call(link.family, tuple(chain[-1].node for chain in link.parameters))
        return self.value

    @property
    def text(self) -> str:
        return self._written(chain_text, str, to_unicode, "∝")

    @property
    def latex(self) -> str:
        return self._written(chain_latex, r"\mathrm{{{}}}".format, tree_latex, r"\propto")

    def _written(
        self, chain: Callable[[Chain], str], word: Callable[[str], str], tree: Callable[[Node], str], sign: str
    ) -> str:
        parts = (
            f"= {link.written(chain, word)}"
            if isinstance(link, Named)
            else f"{sign if link.proportional else '='} {tree(link.node)}"
            for link in self.links
        )
        return " ".join(parts).removeprefix("= ")


def _parameter_names(family: str, asked: Asked) -> EntryNames:
    names = [spellings.split() for spellings in _PARAMETERS.get(family, ())]
    usual = entry_names((), tuple((name, place) for place, row in enumerate(names) for name in row))
    course = entry_names((), asked.parameters if family == "Beta" else ())
    return EntryNames(usual.places | course.places, tuple(row[0] for row in names), {})


def _without_variable(inside: Run, known: Vocabulary, family: str) -> Run:
    """`4, 5` from `θ; 4, 5`, `f | 4, 5` or `x, 4, 5`."""
    tokens = inside.tokens
    if len(tokens) < 3 or tokens[0].kind not in NAMES:
        return inside
    (variables, *others), _ = inside.split(frozenset("|"))
    if len(others) == 1 and all(token.kind in _IN_VARIABLES for token in variables.tokens):
        return others[0]
    rest = Run(tokens[2:], inside.end)
    if tokens[1].kind == "=" and family == "Dirichlet" and rest.inside():
        return rest
    is_variable = tokens[0].text not in known.letters and family != "Dirichlet"
    if tokens[1].kind in (";", "," if is_variable else ";") and len(pieces_of(rest)) > 1:
        return rest
    return inside


def _without_shared_subscript(pieces: list[Run], names: EntryNames) -> list[Run]:
    """`α = 4, β = 5` from `α_n = 4, β_n = 5`, where the subscript tells neither from the other."""
    heads = [piece.split(RELATIONS)[0][0].tokens for piece in pieces]
    if len(pieces) != 2 or any(len(head) in (0, len(piece.tokens)) for head, piece in zip(heads, pieces, strict=True)):
        return pieces
    subscripts = [list(takewhile(lambda token: token.kind != "^", head[1:])) for head in heads]
    shared = {spelling(subscript) for subscript in subscripts}
    if len(shared) > 1 or not shared.isdisjoint(names.places):
        return pieces
    if not all(subscript and subscript[0].kind in ("_", "number") for subscript in subscripts):
        return pieces
    return [
        Run([piece.tokens[0], *piece.tokens[1 + len(subscript) :]], piece.end)
        for subscript, piece in zip(subscripts, pieces, strict=True)
    ]


def _parameter(piece: Run, family: str, names: EntryNames, known: Vocabulary) -> Entry:
    """A name that we do not know might mean a total, a scale or the other parameter, so it is never passed over."""
    entry = named(piece, names, known.letters)
    (head, *_), signs = piece.split(RELATIONS)
    if entry.place is not None:
        is_clear = family not in ("Gamma", "Normal") or entry.name in names.places
    elif signs and is_foreign(head.tokens, known):
        terms, pluses = head.split(frozenset("+"))
        places = {names.find(term.tokens) for term in terms} - {None}
        is_clear = family == "Beta" and bool(pluses) and len(places) == 1  # α + h = 4
        entry = Entry(places.pop() if is_clear else None, Run(piece.tokens[len(head.tokens) + 1 :], piece.end))
    else:
        is_clear = piece.without_openers() is piece
    if not is_clear:
        raise Unreadable("This name leaves the meaning in doubt. Give the parameters alone, in order.", piece.at)
    return entry


def _read_named(run: Run, known: Vocabulary, asked: Asked, evaluator: Evaluator) -> Named | None:
    head = run.tokens[0] if run.tokens else None
    if head is None or (family := FAMILIES.get(head.text.lower())) is None:
        return None
    inside = Run(run.tokens[1:], run.end).inside()
    if family == "Uniform" and (
        len(run.tokens) == 1 or (inside and [t.text for t in inside.tokens] == ["0", ",", "1"])
    ):
        return Named("Beta", [[Amount(_ONE, (Estimate(_ONE.value),))]] * 2)
    if inside is None:
        return None
    inside = _without_variable(inside.inside() or inside, known, family)
    names = _parameter_names(family, asked)
    inside = inside.inside() or inside
    pieces = pieces_of(inside, spaces=family == "Dirichlet" or bool(inside.split(RELATIONS)[1]))
    pieces = _without_shared_subscript(pieces, names)
    entries = ordered([_parameter(piece, family, names, known) for piece in pieces], names)
    if (family in _PARAMETERS and len(entries) != 2) or (family == "Dirichlet" and len(entries) < 2):
        wanted = "a parameter for each face" if family == "Dirichlet" else "two parameters"
        raise Unreadable(f"{family} takes {wanted}. Put commas between them, and a point in a decimal.", inside.at)
    parameters = [read_entry(entry.run, known, asked, evaluator, labelled=entry.place is not None) for entry in entries]
    if family == "Dirichlet" and len(entries) == 2:
        family = "Beta"
    return Named(family, parameters, _SCALES.get((family, entries[-1].name)))


class DistributionKind(Kind):
    def read(self, text: str, asked: Asked) -> Reading:
        evaluator, known = Evaluator(), vocabulary(asked.symbols)
        # Before the last link, a letter that the problem does not define makes a label: Beta(a + h, b + t) = ...
        strict = vocabulary(asked.symbols, any_letter=False)

        def read_link(link: Link) -> _Link:
            letters = strict if link.after else known
            if by_name := _read_named(link.run, letters, asked, evaluator):
                return by_name
            proportional = "∝" in link.before or link.after in ("∝", "~", "→")
            density = read_density(link.run, letters, evaluator, proportional=proportional)
            if asked.form in ("no-special", "no-beta"):
                require_form([density.node], asked, link.run.at)
            return density

        run = plain_distribution(statement(text, known.letters))
        reading = DistributionReading(read_chain(run, read_link, strict, relabelled=True))
        concludes = len(reading.links) > 1 and any(token.kind == "→" for token in run.tokens)
        if concludes and not any(map(_has_symbols, reading.links)) and reading.value is None:
            check_arrows(run)
        return reading

    def match(self, reading: Reading, key: Value, asked: Asked) -> Match:
        if not isinstance(reading, DistributionReading):
            return DIFFERENT
        return chained([_match_link(link, key, asked) for link in reading.links])

    def passes(self, wrong: Value, key: Value, asked: Asked) -> bool:
        (family, ours), (key_family, theirs) = _family_of(wrong), _family_of(key)
        return family == key_family and entries_pass(ours, theirs, asked)

    def roundings(self, key: Value, asked: Asked) -> tuple[Value, ...]:
        return entry_roundings(options(key)[0], asked)

    def plain(self, key: Value, asked: Asked) -> str:
        first = options(key)[0]
        name = first.name if isinstance(first, Term) else ""
        return f"{name}({', '.join(plain_entry(entry, asked) for entry in entries_of(first))})"

    def shown(self, key: Value, asked: Asked) -> str:
        return " or ".join(f"${shown_entries(option, asked)}$" for option in options(key))

    def instruction(self, key: Value, asked: Asked) -> str:
        family, parameters = _family_of(options(key)[0])
        # These two families are written in more than one way, so the paper must say which is meant.
        convention = {"Gamma": "a Gamma takes shape, then rate", "Normal": "a Normal takes mean, then variance"}
        wanted = f", {precision(asked, parameters)}" if self.roundings(key, Asked(asked.kind)) else ""
        aside = f"; {convention[family]}" if family in convention else ""
        return with_form(f"A distribution's name with its parameters{wanted}{aside}.", asked)

    def sample(self, key: Value, asked: Asked) -> str:
        family, parameters = _family_of(options(key)[0])
        start = 702 if parameters[0] == 701 else 701
        return f"{family}({', '.join(str(start + 101 * place) for place in range(len(parameters)))})"
