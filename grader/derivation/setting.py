"""An author's `derivation`, read in the problem's letters and then put into one variant's letters and numbers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from ...exercise.errors import nearest
from ...exercise.formulas import amount
from ...exercise.mistakes import Mistake
from ...exercise.models import DerivationFile, ReachForm
from ...exercise.problem import Problem
from ...exercise.source import Written
from ...exercise.variant import Variant
from ...notation import Name, Node, Unreadable, is_symbol_name, names_in, to_text, tree_of
from .parser import Dialect
from .spellings import respelled
from .terms import DATA, Terms, any_density
from .trees import INFINITY, ONE, free_names, renamed, rewritten
from .words import Lexicon, tokens_of

ANY_DENSITY = "any density"


@dataclass(frozen=True, slots=True)
class Reach:
    """One way to reach a checkpoint."""

    form: ReachForm
    of: Node
    beside: Node | None


@dataclass(frozen=True, slots=True)
class Checkpoint:
    id: str
    name: str
    points: Fraction
    ways: tuple[Reach, ...]
    after: str | None


@dataclass(frozen=True, slots=True)
class KnownSlip:
    mistake: Mistake
    of: Node
    writes: Node


@dataclass(frozen=True, eq=False)
class Setting:
    dialect: Dialect
    letters: Mapping[str, Node]  # such as n for h + t, unless the student defines it otherwise
    objective: Node | None  # what is maximised, where equations are being solved
    checkpoints: tuple[Checkpoint, ...]
    slips: tuple[KnownSlip, ...]


def setting_of(variant: Variant, part: str, *, other_terms: bool = False) -> Setting:
    """`other_terms` puts those under `or_terms` in place of the usual ones."""
    house = _house_setting(variant.problem, part, other_terms)
    lexicon, course = house.dialect.lexicon, dict(variant.letters)
    values = {
        name: tree_of(variant.given[name]) if name in variant.given else Name(course.get(name, name))
        for name in (*lexicon.symbols, *lexicon.variables)
    }
    values[DATA] = Name(course.get(DATA, DATA))
    return _in_variant(house, tuple(sorted(values.items())))


@lru_cache(maxsize=512)
def _in_variant(house: Setting, pairs: tuple[tuple[str, Node], ...]) -> Setting:
    values = dict(pairs)

    def put(tree: Node) -> Node:
        return rewritten(tree, lambda node: values.get(node.name) if isinstance(node, Name) else None)

    lexicon, terms = house.dialect.lexicon, house.dialect.terms
    variables = tuple(to_text(values[name]) for name in lexicon.variables)
    symbols = frozenset[str]().union(*(names_in(values[name]) for name in lexicon.symbols))
    tosses = tuple(map(put, terms.tosses))
    counts = frozenset(to_text(values[name]) for name in (*lexicon.counts, DATA))
    declared = {key: put(tree) for key, tree in terms.declared.items()}
    return Setting(
        Dialect(
            Lexicon(symbols, variables, counts, lexicon.is_solved_for), Terms(variables, terms.upper, declared, tosses)
        ),
        {name: put(tree) for name, tree in house.letters.items() if name not in symbols},
        house.objective and put(house.objective),
        tuple(_checkpoint_with(put, checkpoint) for checkpoint in house.checkpoints),
        tuple(KnownSlip(slip.mistake, put(slip.of), put(slip.writes)) for slip in house.slips),
    )


def _checkpoint_with(put: Callable[[Node], Node], checkpoint: Checkpoint) -> Checkpoint:
    ways = tuple(Reach(way.form, put(way.of), way.beside and put(way.beside)) for way in checkpoint.ways)
    return replace(checkpoint, ways=ways)


@lru_cache(maxsize=256)
def _house_setting(problem: Problem, part: str, other_terms: bool) -> Setting:
    file = problem.parts[part].file.derivation
    assert file is not None
    variables = tuple(map(str, file.variable))
    symbols = frozenset(name for name in problem.givens if is_symbol_name(name)) - set(variables)
    lexicon = Lexicon(symbols, variables, frozenset(map(str, file.counts)), file.maximises is not None)
    if strays := [name for name in file.counts if name not in symbols]:
        raise strays[0].fault(f"'{strays[0]}' is not a given", nearest(strays[0], symbols))
    declared: dict[str, Node] = {}
    letters: dict[str, Node] = {}
    tosses = tuple(map(Name, file.counts)) if len(variables) == 1 and len(file.counts) == 2 else ()
    terms = Terms(variables, INFINITY if file.up_to == "infinity" else ONE, declared, tosses)
    dialect = Dialect(lexicon, terms)

    def read(text: Written) -> Node:
        if text == ANY_DENSITY:
            return any_density(terms.places[0])
        try:
            tree = renamed(next(dialect.readings(tokens_of(respelled(text), lexicon))), letters)
        except Unreadable as trouble:
            raise text.fault(f"cannot read '{text[:80]}'", trouble.message) from None
        if strays := sorted(name for name in free_names(tree) - {*symbols, *variables} if name[0] != "#"):
            raise text.fault(f"unknown letter '{strays[0]}'", nearest(strays[0], {*symbols, *variables}))
        return tree

    for name, text in (file.terms | (file.or_terms if other_terms else {})).items():
        match tokens_of(respelled(name), lexicon):
            case [token] if token.kind == "term":
                declared[token.text] = read(text)
            case [token] if token.kind == "name":
                letters[token.text] = read(text)
            case _:
                raise name.fault(f"'{name}' cannot be a term", "write a letter, or one such as P(theta) or P(D|theta)")
    slips = tuple(KnownSlip(Mistake.of(one), read(one.of), read(one.writes)) for one in file.mistakes)
    objective = read(file.maximises) if file.maximises else None
    return Setting(dialect, letters, objective, _checkpoints(file, read), slips)


def _checkpoints(file: DerivationFile, read: Callable[[Written], Node]) -> tuple[Checkpoint, ...]:
    found: dict[str, Checkpoint] = {}
    for key, one in file.checkpoints.items():
        if one.after and one.after not in found:
            raise one.after.fault(f"no earlier checkpoint is called '{one.after}'", nearest(one.after, found))
        if not (points := amount(one.points, most=1000) if one.points else Fraction(1)) or not one.reach:
            raise key.fault(f"the checkpoint '{key}' can earn nothing", "give it some `points` and a form to `reach`")
        ways = tuple(Reach(way.form, read(way.of), read(way.beside) if way.beside else None) for way in one.reach)
        found[key] = Checkpoint(str(key), str(one.name), points, ways, one.after and str(one.after))
    return tuple(found.values())
