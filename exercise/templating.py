"""Wording as Jinja templates that can show values and do nothing else, so that a stranger's bank is safe to use."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, wraps
from hashlib import blake2b
from typing import Any, cast

from jinja2 import StrictUndefined, Template, TemplateError, TemplateSyntaxError, Undefined, nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from ..solver import SolverError, Term
from ..solver.cases import Cases
from ..solver.scalars import bits
from ..solver.sharing import recalled, remembered
from ..solver.worksheets import Round, Sheet
from ..typeset.markdown import Formula, replace_maths
from . import phrases, structure_phrases  # noqa: F401  # pyright: ignore[reportUnusedImport]
from .errors import InputError, nearest
from .formulas import keep_pace
from .letters import Letters, relettered
from .phrases import Maths, Outcome, Relation
from .pictures import Picture
from .source import Written

_TAG = re.compile(r"<<.*?>>|<%.*?%>|<#.*?#>", re.DOTALL)
_FIRST_MASK = 0xF0000  # private-use characters stand in for tags while the maths is found
_MASK = re.compile("[\U000f0000-\U000fffff]")
_WORDS_IN_MATHS = re.compile(r"\\text\w*\{[^{}]*\}")
_ALLOWED = (
    *(nodes.Template, nodes.Output, nodes.TemplateData, nodes.If, nodes.For, nodes.CondExpr),
    *(nodes.Name, nodes.Const, nodes.List, nodes.Tuple, nodes.Getattr, nodes.Getitem, nodes.Slice),
    *(nodes.Filter, nodes.Call, nodes.Keyword, nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not),
)
CALLABLE = ("zip", "plot", "densities", "convergence")
MOST_WRITTEN = 20_000
MOST_BULK = 2_000_000  # of one value, in digits; an entry counts as 20 and a character as 10


@dataclass(frozen=True, slots=True)
class Page:
    """What wording draws on besides its values, and where its pictures are collected."""

    outcomes: tuple[Outcome, ...]
    digits: int
    figures: dict[str, str]


def _page(context: Context) -> Page:
    return context.parent["<page>"]


def _shown_value(value: Any) -> Any:
    """The value, if it exists and there is time and room to put it into words."""
    if isinstance(value, Undefined):
        str(value)  # a strict undefined raises here
    keep_pace()
    waiting, left = [value], MOST_BULK
    while waiting:
        one: Any = waiting.pop()
        if type(one) is Fraction:
            left -= bits(one) // 3
        elif isinstance(one, str):
            left -= 10 * len(one)
        elif isinstance(one, Cases):
            left -= 10 * len(one.rows)
        elif isinstance(one, Sheet | Round):  # their tables are cut short
            left -= 10_000
        elif isinstance(one, tuple | list | Term):
            waiting += one.fields if isinstance(one, Term) else cast("Sequence[Any]", one)
        if (left := left - 20) < 0:
            raise SolverError("a value is too long to show")
    return value


def _checking(show: Callable[..., Any]) -> Callable[..., Any]:
    """Loops can feed a filter its own output, which would double at each turn."""

    @wraps(show)
    def checked(*arguments: Any, **keywords: Any) -> Any:
        for argument in (*arguments, *keywords.values()):
            _shown_value(argument)
        return show(*arguments, **keywords)

    return checked


@pass_context
def _in_words(context: Context, value: Any) -> str:
    page = _page(context)
    if isinstance(value, Term) and value.kind == "counts" and len(value.arguments) == len(page.outcomes):
        return phrases.tally(value.arguments, page.outcomes)
    said = phrases.words(_shown_value(value))
    if not isinstance(said, Picture):
        # "≈" alone would open a formula with a relation sign.
        return said.replace("$\\approx ", "about $", 1) if isinstance(value, Relation) else said
    name = blake2b(said.svg.encode(), digest_size=6).hexdigest() + ".svg"
    page.figures[name] = said.svg
    alt = re.sub(r"([][\\$*_`<&])", r"\\\1", " ".join(said.alt.split()))
    return f"\n\n![{alt}]({name})\n\n"


@remembered
def _in_maths(value: Any) -> str:
    latex = phrases.latex(_shown_value(value))
    return latex if isinstance(latex, Relation) else f"{{{latex}}}"


def _in_text(value: Any) -> str:
    return phrases.sentence(_shown_value(value))


def _join_maths(items: Sequence[Any], separator: str = ", ") -> Maths:
    return Maths(phrases.joined(items, separator, phrases.latex))


@pass_context
def _approx(context: Context, value: Any, digits: int | None = None) -> Relation:
    return phrases.approx(value, digits or _page(context).digits)


@pass_context
def _decimal(context: Context, value: Any, digits: int | None = None) -> Maths:
    return phrases.decimal(value, digits or _page(context).digits)


def _zipped(*lists: Iterable[Any]) -> tuple[tuple[Any, ...], ...]:
    return tuple(zip(*lists, strict=True))


def _capitalized(value: Any) -> str:
    text = phrases.sentence(value)
    return text[:1].upper() + text[1:]


FILTERS: dict[str, Any] = {
    "approx": _approx,
    "bracketed": phrases.bracketed,
    "capitalize": _capitalized,
    "count": phrases.count,
    "decimal": _decimal,
    "join": phrases.joined,
    "latex": phrases.latex,
    "operand": phrases.operand,
    "length": len,
    "listed": phrases.listed,
    "percent": phrases.percent,
}
_OURS: dict[str, Any] = {
    "in_words": _in_words,
    "in_maths": _in_maths,
    "in_text": _in_text,
    "join_maths": _checking(_join_maths),
    "looped": _shown_value,
}

_ENVIRONMENT = SandboxedEnvironment("<%", "%>", "<<", ">>", "<#", "#>", undefined=StrictUndefined, optimized=False)
_ENVIRONMENT.filters.update({name: _checking(show) for name, show in FILTERS.items()} | _OURS)


def _prepared(text: str, letters: Mapping[str, str]) -> str:
    """Tell each value whether it stands in maths or in a sentence, and put the maths in the course's letters."""
    tags: list[str] = []
    setting: dict[str, str] = {}

    def masked(tag: re.Match[str]) -> str:
        tags.append(tag[0])
        return chr(_FIRST_MASK + len(tags) - 1)

    def maths(formula: Formula) -> str:
        setting.update(dict.fromkeys(_MASK.findall(formula.source), "in_maths"))
        setting.update(dict.fromkeys(_MASK.findall("".join(_WORDS_IN_MATHS.findall(formula.source))), "in_text"))
        return relettered(formula.source, letters)

    text = replace_maths(_TAG.sub(masked, _MASK.sub("", text)), maths)
    return _MASK.sub(lambda mask: _shown(tags[ord(mask[0]) - _FIRST_MASK], setting.get(mask[0], "in_words")), text)


def _shown(tag: str, how: str) -> str:
    parts = re.fullmatch(r"(<<-?)(.*?)(-?>>)", tag, re.DOTALL)
    if parts is None:
        return tag
    inner = re.sub(r"\|\s*join\b", "|join_maths", parts[2]) if how == "in_maths" else parts[2]
    return f"{parts[1]}({inner})|{how}{parts[3]}"


@dataclass(frozen=True, eq=False)
class Wording:
    text: Written
    names: frozenset[str]  # the values that it uses
    mentioned: frozenset[str]  # with its loops' own names, each of which may also be a value's

    @classmethod
    def of(cls, text: Written, known: Iterable[str]) -> Wording:
        if len(text) > MOST_WRITTEN:
            raise text.fault(f"wording is limited to {MOST_WRITTEN:,} characters", "shorten it")
        known = {*known, "outcomes", "zip", "loop"}
        if (braces := re.search(r"\{\{ +(\w+) +\}\}", text)) and braces[1] in known:
            raise _fault(text, 1 + text.count("\n", 0, braces.start()), "braces belong to LaTeX", f"<< {braces[1]} >>")
        tree = _parsed(text, text)
        own = {name.name for name in tree.find_all(nodes.Name) if name.ctx == "store"}
        for node in tree.find_all(nodes.Node):
            _check(node, text, known | own)
        mentioned = frozenset(name.name for name in tree.find_all(nodes.Name))
        return cls(text, mentioned - own, mentioned)

    def render(self, values: Mapping[str, Any], page: Page, letters: Letters) -> str:
        task, used = (self, letters, page.outcomes, page.digits), map(values.get, self.mentioned)
        return recalled(task, used, lambda: self._rendered(values, page, letters), _is_short_text)

    def _rendered(self, values: Mapping[str, Any], page: Page, letters: Letters) -> str:
        template = _template(self, letters)
        names = {**values, "outcomes": page.outcomes, "zip": _zipped, "<page>": page}
        try:
            text = _gathered(template.root_render_func(template.new_context(names, shared=True)))
        except (TemplateError, SolverError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
            reason = re.sub(r"'?(?:betabank[\w.]*\.)?(\w+) object'?", r"a \1", str(error))
            fix = "check its filters, and name any value that must be worked out under `let`"
            raise self.text.fault(f"this wording cannot be shown: {reason}", fix) from None
        if "\n\n\n" in text or "\n\n " in text:
            text = re.sub(r"\s*\n\n\n\s*|(?<=\.svg\)\n\n) +", lambda gap: "\n\n" if "\n" in gap[0] else "", text)
        return re.sub(r"=\s*\\approx", r"\\approx", text).strip() if r"\approx" in text else text.strip()


def _is_short_text(text: str) -> bool:
    """Wording with a picture is worked afresh, since that is what adds the picture to its page."""
    return len(text) < 1000 and "![" not in text


def _gathered(pieces: Iterable[str]) -> str:
    text = ""
    for piece in pieces:
        if len(text := text + piece) > phrases.MOST_CHARACTERS:
            raise SolverError(f"it comes to over {phrases.MOST_CHARACTERS:,} characters")
    return text


def _fault(text: Written, line: int, trouble: str, fix: str) -> InputError:
    return InputError(f"{text.file}:{text.line + line - 1}", trouble, fix)


def _parsed(source: str, text: Written) -> nodes.Template:
    try:
        return _ENVIRONMENT.parse(source)
    except TemplateSyntaxError as error:
        fix = "close each << >> and <% %>, and write \\ll for a much-less-than sign"
        raise _fault(text, error.lineno, f"cannot read this wording: {error.message}", fix) from None
    except RecursionError:
        raise text.fault("this wording nests too deep", "simplify it") from None


def _check(node: nodes.Node, text: Written, known: set[str]) -> None:
    trouble = None
    if isinstance(node, nodes.Name) and node.name not in known:
        trouble = f"unknown name '{node.name}'", nearest(node.name, known)
    elif isinstance(node, nodes.Filter) and node.name not in FILTERS:
        trouble = f"unknown filter '{node.name}'", nearest(node.name, FILTERS)
    elif isinstance(node, nodes.Getattr) and node.attr.startswith("_"):
        trouble = f"wording cannot see '{node.attr}'", "remove it"
    elif not isinstance(node, _ALLOWED) or (
        isinstance(node, nodes.Call) and not (isinstance(node.node, nodes.Name) and node.node.name in CALLABLE)
    ):
        trouble = (
            "wording can only show values, with `if` and `for`",
            "work the value out under `let`, and show its name",
        )
    elif isinstance(node, nodes.For) and (node.recursive or _bound_names(node) & set(CALLABLE)):
        trouble = "a loop cannot call itself or rename a function", "use a plain `for` with another name"
    if trouble:
        raise _fault(text, node.lineno or 1, *trouble)


def _bound_names(loop: nodes.For) -> set[str]:
    return {name.name for name in loop.find_all(nodes.Name) if name.ctx == "store"}


class _Lists(NodeTransformer):
    """Makes a list written in wording the same sort of value as one named under `let`."""

    def visit_List(self, node: nodes.List) -> nodes.Tuple:
        return nodes.Tuple([self.visit(item) for item in node.items], "load", lineno=node.lineno)


@lru_cache(maxsize=4096)
def _template(wording: Wording, letters: Letters) -> Template:
    tree = _parsed(_prepared(wording.text, dict(letters)), wording.text)
    tree = _Lists().visit(tree)
    for loop in list(tree.find_all(nodes.For)):
        loop.iter = nodes.Filter(cast("nodes.Expr", loop.iter), "looped", [], [], None, None, lineno=loop.lineno)
    try:
        template = _ENVIRONMENT.from_string(tree.set_environment(_ENVIRONMENT))  # pyright: ignore[reportArgumentType]
    except (TemplateError, SyntaxError, RecursionError) as error:
        raise wording.text.fault(f"cannot read this wording: {error}", "simplify it") from None
    template.globals = {}  # wording sees none, yet Jinja would list them at each rendering
    return template
