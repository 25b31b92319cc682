"""A distribution given by its density, or by the kernel of one."""

import math
from collections.abc import Callable, Container, Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from typing import NamedTuple

from ...notation import Call, Name, Node, Unreadable, names_in, parse_formula, tree_of, walk
from ...notation.bounded import Estimate, Evaluator
from ...notation.parser import OPEN_DIVISION
from ...notation.statements import Run
from ...notation.student import StudentParser
from ...notation.tokens import CLOSING
from ...notation.vocabulary import Vocabulary, parts_of, vocabulary
from ...solver import Value
from .amounts import parsed
from .kind import DIFFERENT, EXACT, Agreement, Match
from .points import BIASES, VARIABLE, Samples, columns_of, key_evaluator, same_samples, sampled, values_of

_DENSITIES = {
    "Beta": parse_formula("x^(a - 1) * (1 - x)^(b - 1) / B(a, b)"),
    "Gamma": parse_formula("b^a * x^(a - 1) * exp(-b*x) / gamma(a)"),
    "Normal": parse_formula("exp(-(x - a)^2 / (2*b)) / sqrt(2*pi*b)"),
}
_FACE = parse_formula("x^(a - 1) / gamma(a)")
# The log of each density is u*f(x) + v*g(x) and a constant: here are f and g, and the parameters for u and v.
_LOG_LINEAR: dict[str, tuple[Callable[[float], tuple[float, float]], Callable[[float, float], tuple[float, float]]]] = {
    "Beta": (lambda x: (math.log(x), math.log(1 - x)), lambda u, v: (u + 1, v + 1)),
    "Gamma": (lambda x: (math.log(x), -x), lambda u, v: (u + 1, v)),
    "Normal": (lambda x: (x, -x * x / 2), lambda u, v: (u / v, 1 / v) if v > 1e-9 else (0, 0)),
}
_USUAL_VARIABLES = ("theta", "f", "F", "p", "x", "q", "lambda", "mu")
_NO_CONSTANT = Match(
    Agreement.DIFFERENT,
    "The shape is right, but a density needs its normalising constant. Put that in, or write ∝ before the kernel.",
)


class Density(NamedTuple):
    node: Node
    heights: Samples
    shape: Samples  # each height over the height elsewhere, which no constant factor changes
    proportional: bool
    faces: int  # how many numbered variables it has, as a die's density does


class _DensityParser(StudentParser):
    """`1/B(6, 3) θ^5 (1 - θ)^2` is a density only if the division ends with the constant."""

    is_after_divisor = False

    def ends_division(self, divisor: Node) -> bool:
        self.is_after_divisor = True
        return self.tokens[self.index - 1].kind in CLOSING and not self._varies(divisor)

    def beside(self, left: Node) -> Node:
        at, follows_constant, self.is_after_divisor = self.token.at, self.is_after_divisor, False
        node = super().beside(left)
        if follows_constant and isinstance(node, Call) and not self._varies(node.arguments[1]):  # Γ(9)/Γ(6)Γ(3)
            raise Unreadable(OPEN_DIVISION, at)
        return node

    def _varies(self, node: Node) -> bool:
        return any(_is_free(name, self.vocabulary.symbols.values()) for name in names_in(node))


def _is_free(name: str, symbols: Container[str]) -> bool:
    """Whether this letter could be the density's variable."""
    return name not in symbols or parts_of(name)[0] in BIASES


def read_density(run: Run, known: Vocabulary, evaluator: Evaluator, *, proportional: bool) -> Density:
    symbols = frozenset(known.symbols.values())
    node = parsed(run, vocabulary(symbols, any_letter=True), evaluator, _DensityParser)
    if not names_in(node) and any(token.text == "pi" for token in run.tokens):  # many courses call the bias π
        node = parsed(run, vocabulary(symbols | {"pi"}, any_letter=True), evaluator)
    names = names_in(node)
    free = sorted(name for name in names if _is_free(name, symbols))
    numbered = {name: parts_of(name)[1] for name in free if parts_of(name)[1].isdigit()}
    if len(numbered) > 1:
        variables = {name: VARIABLE + number for name, number in numbered.items()}
    else:
        variables = dict.fromkeys([*(name for name in _USUAL_VARIABLES if name in free), *free][:1], VARIABLE)
    for part in walk(node):
        if isinstance(part, Name) and part.name not in variables:
            known.symbol(*parts_of(part.name), part.at)
    heights, shape = _measured(node, variables, evaluator)
    if not names and not proportional and heights[0] != Estimate(Fraction(1)):
        raise Unreadable("This is a number. Name the distribution with its parameters, or give its density.", run.at)
    return Density(node, heights, shape, proportional, len(variables) * (len(variables) > 1))


def _measured(node: Node, variables: Mapping[str, str], evaluator: Evaluator) -> tuple[Samples, Samples]:
    columns = columns_of(names_in(node)) | {name: values_of(role) for name, role in variables.items()}
    heights = sampled(node, columns, evaluator)
    moved = {name: columns[name][1:] + columns[name][:1] for name in variables}
    if len(columns) == len(variables):
        elsewhere = heights[1:] + heights[:1]
    else:
        elsewhere = sampled(node, columns | moved, evaluator)
    return heights, tuple(_ratio(top, bottom, evaluator) for top, bottom in zip(heights, elsewhere, strict=True))


def _ratio(top: Estimate | None, bottom: Estimate | None, evaluator: Evaluator) -> Estimate | None:
    if not top or not bottom or top.value <= 0 or bottom.value <= 0:
        return None
    value = evaluator.arithmetic("/", top.value, bottom.value)
    if not isinstance(value, Fraction):
        value = top.value / bottom.value
    return Estimate(value, value / 10**29 if top.error or bottom.error else Fraction(0))


def _filled(template: Node, **parts: Node) -> Node:
    if isinstance(template, Call):
        return Call(template.name, tuple(_filled(argument, **parts) for argument in template.arguments))
    return parts[template.name] if isinstance(template, Name) else template


def _joined(sign: str, nodes: list[Node]) -> Node:
    return reduce(lambda left, right: Call(sign, (left, right)), nodes)


def _key_densities(family: str, parameters: list[Node], faces: int) -> list[Node]:
    """A die's density may be written in all its chances, or with the last as what the others leave."""
    if not faces:
        template = _DENSITIES.get(family)
        return [_filled(template, x=Name(VARIABLE), a=parameters[0], b=parameters[1])] if template else []
    if family not in ("Beta", "Dirichlet"):
        return []
    chances: list[Node] = [Name(f"{VARIABLE}{face + 1}") for face in range(len(parameters))]
    left_over = _joined("-", [tree_of(Fraction(1)), *chances[:-1]])
    constant = Call("gamma", (_joined("+", parameters),))
    return [
        _joined("*", [constant, *(_filled(_FACE, x=x, a=a) for x, a in zip(row, parameters, strict=True))])
        for row in (chances, [*chances[:-1], left_over])
    ]


def _own_measures(node: Node, evaluator: Evaluator) -> tuple[Samples, Samples]:
    try:
        return _measured(node, {name: name for name in names_in(node) if name.startswith(VARIABLE)}, evaluator)
    except Unreadable:  # an improper distribution has no density
        return (None,), (None,)


@lru_cache(maxsize=256)
def _key_measures(node: Node) -> tuple[Samples, Samples]:
    return _own_measures(node, key_evaluator())


def match_density(
    density: Density, family: str, parameters: tuple[Value, ...], evaluator: Evaluator | None = None
) -> Match:
    """With an evaluator, the parameters are a student's own, and are held to its limits."""
    for node in _key_densities(family, list(map(tree_of, parameters)), density.faces):
        heights, shape = _own_measures(node, evaluator) if evaluator else _key_measures(node)
        if same_samples(density.heights, heights):
            return EXACT
        if same_samples(density.shape, shape):
            return EXACT if density.proportional else _NO_CONSTANT
    return DIFFERENT


def identified(density: Density) -> tuple[str, tuple[Value, ...]] | None:
    """The family and numeric parameters that have this shape, for later parts to follow through from."""
    heights = [height.value for height in density.heights[:3] if height and height.value > 0]
    if len(heights) < 3 or density.faces:
        return None
    y0, y1, y2 = (math.log(height.numerator) - math.log(height.denominator) for height in heights)
    evaluator = Evaluator()
    for family, (basis, parameters_for) in _LOG_LINEAR.items():
        (f0, g0), (f1, g1), (f2, g2) = (basis(float(x)) for x in values_of(VARIABLE)[:3])
        determinant = (f1 - f0) * (g2 - g0) - (f2 - f0) * (g1 - g0)
        u = ((y1 - y0) * (g2 - g0) - (y2 - y0) * (g1 - g0)) / determinant
        v = ((f1 - f0) * (y2 - y0) - (f2 - f0) * (y1 - y0)) / determinant
        parameters = tuple(Fraction(guess).limit_denominator(1000) for guess in parameters_for(u, v))
        if match_density(density._replace(proportional=True), family, parameters, evaluator) == EXACT:
            return family, parameters
    return None
