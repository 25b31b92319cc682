"""Evaluates the trees of one derivation at fixed test points."""

import math
import operator
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...exercise.draws import chance
from ...notation import Call, Name, Node, Number, Text
from . import calculus
from .trees import BINDERS, WRAPPERS, bound, call, derivative, factors, free_names, is_call, rewritten, summands
from .work import VISIT, spend

WORLDS = 3  # sets of values for the symbols
POINTS = 3  # values of the variable in each
TOLERANCE = 1e-8
_COMPILING = 4 * VISIT
_NO_VALUE = (ArithmeticError, ValueError)


@lru_cache(maxsize=1024)
def _share(*seed: object) -> float:
    return chance(10**9, "derivation", *seed) / 10**9


class Point(dict[str, float]):
    """Every name has a value. None is whole, and all exceed 2, so that the integrals of the subject exist."""

    def __init__(self, world: int) -> None:
        self.world = world

    def __missing__(self, name: str) -> float:
        self[name] = 2.1 + 2.8 * _share(name, self.world)
        return self[name]


type Run = Callable[[Point], float]
type Values = tuple[float, ...]  # world by world; empty if the tree has no value


class Program(NamedTuple):
    run: Run
    cost: int
    node: Node  # kept alive, since programs are found by its identity


def _beta(a: float, b: float) -> float:
    if min(a, b) <= 0:
        raise ArithmeticError
    return math.exp(math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b))


_OF_TWO: dict[str, Callable[[float, float], float]] = {
    "+": float.__add__,
    "-": float.__sub__,
    "*": float.__mul__,
    "/": float.__truediv__,
    "^": math.pow,
    "B": _beta,
    "binomial": lambda n, k: 1 / ((n + 1) * _beta(k + 1, n - k + 1)),
}
_OF_ONE: dict[str, calculus.Function] = {
    "neg": float.__neg__,
    "sqrt": math.sqrt,
    "log": math.log,
    "exp": math.exp,
    "gamma": math.gamma,
    "!": lambda x: math.gamma(x + 1),
}
_CONSTANTS = {"pi": math.pi, "infinity": math.inf}


def close(one: float, other: float, scale: float = 0) -> bool:
    return abs(one - other) <= TOLERANCE * max(abs(one), abs(other), scale)


def _points(variables: Sequence[str]) -> list[Point]:
    points = [Point(world) for world in range(WORLDS) for _ in range(POINTS)]
    for index, point in enumerate(points):
        if len(variables) == 1:
            point[variables[0]] = 0.08 + 0.3 * (index % POINTS) + 0.2 * _share(index)
        else:
            weights = [0.2 + _share(index, face) for face in range(len(variables))]
            point.update({name: weight / sum(weights) for name, weight in zip(variables, weights, strict=True)})
    return points


class Probe:
    def __init__(self, variables: Sequence[str]) -> None:
        self.variables = tuple(variables)
        self.points = _points(variables)
        self._programs: dict[int, Program] = {}
        self._values: dict[int, Values] = {}
        self._names: dict[int, frozenset[str]] = {}
        self._named: list[Node] = []

    def names(self, node: Node) -> frozenset[str]:
        if id(node) not in self._names:
            self._named.append(node)
        return free_names(node, self._names)

    def varies(self, node: Node) -> bool:
        """Whether the variable is free in it."""
        return not self.names(node).isdisjoint(self.variables)

    def cost(self, node: Node) -> int:
        """How large the tree is, written out in full."""
        return self._program(node).cost

    def values(self, node: Node) -> Values:
        spend(3 * VISIT)
        if id(node) not in self._values:
            run, cost, _ = self._program(node)
            spend(cost * len(self.points))
            try:
                values = tuple([run(point) for point in self.points])
            except _NO_VALUE:
                values = ()
            self._values[id(node)] = values if all(map(math.isfinite, values)) else ()
        return self._values[id(node)]

    def equal(self, left: Node, right: Node) -> bool:
        ones, others = self.values(left), self.values(right)
        if not (ones and others):
            return False
        if all(map(close, ones, others, strict=False)):
            return True
        return (not any(ones) and self._cancels(right)) or (not any(others) and self._cancels(left))

    def _cancels(self, node: Node) -> bool:
        """Whether it is zero but for rounding error, which must be judged by the size of the terms that left it."""
        for factor, power in factors(node):
            terms = [self.values(term) for term, _ in summands(factor)]
            sizes = [sum(map(abs, column)) for column in zip(*terms, strict=False)]
            if (
                power > 0
                and sizes
                and all(close(value, 0, size) for value, size in zip(self.values(factor), sizes, strict=False))
            ):
                return True
        return False

    def proportional(self, left: Node, right: Node) -> bool:
        """Whether their ratio is free of the variable."""
        ones, others = self.values(left), self.values(right)
        if not (ones and others and all(ones) and all(others)):
            return False
        ratios = [one / other for one, other in zip(ones, others, strict=True)]
        return all(close(ratio, ratios[index - index % POINTS]) for index, ratio in enumerate(ratios))

    def parallel(self, left: Node, right: Node) -> bool:
        """Whether their difference is free of the variable."""
        gaps, sizes = self.values(call("-", left, right)), self.values(left)
        return bool(gaps) and all(close(gap, gaps[i - i % POINTS], abs(sizes[i])) for i, gap in enumerate(gaps))

    def roots(self, node: Node, grid: Sequence[float] = calculus.INSIDE) -> list[list[float]]:
        """In each world, where the tree is zero."""
        program, found = self._program(node), list[list[float]]()
        for world in range(WORLDS):
            try:
                found.append(self._roots(program, Point(world), self.variables[0], grid))
            except _NO_VALUE:
                found.append([])
        return found

    def _roots(self, program: Program, point: Point, name: str, grid: Sequence[float]) -> list[float]:
        def function(x: float) -> float:
            spend(program.cost + 5)
            point[name] = x
            return program.run(point)

        return calculus.roots(function, grid)

    def _program(self, node: Node) -> Program:
        if id(node) not in self._programs:
            spend(_COMPILING)
            self._programs[id(node)] = Program(*self._compiled(node), node)
        return self._programs[id(node)]

    def _compiled(self, node: Node) -> tuple[Run, int]:
        if isinstance(node, Number):
            number = float(node.value) if abs(node.value) < 1e300 else math.nan
            return lambda _: number, 1
        if isinstance(node, Name):
            return operator.itemgetter(node.name), 1
        if isinstance(node, Text):
            return lambda _: math.nan, 1
        if node.name in WRAPPERS:
            return self._program(node.arguments[-1])[:2]
        if node.name == "slope":
            return self._program(derivative(node.arguments[0], bound(node)))[:2]
        if node.name in BINDERS:
            return self._bound(node)
        programs = [self._program(argument) for argument in node.arguments]
        cost = sum(program.cost for program in programs) + (9 if node.name in ("B", "binomial") else 1)
        match [program.run for program in programs]:
            case [first, second]:
                of_two = _OF_TWO[node.name]
                return lambda point: of_two(first(point), second(point)), cost
            case [only]:
                of_one = _OF_ONE[node.name]
                return lambda point: of_one(only(point)), cost
            case _:
                return lambda _: _CONSTANTS[node.name], cost

    def _hoisted(self, body: Node, name: str) -> tuple[Node, dict[str, Program]]:
        """The body with a name in place of each part that does not change as `name` does, and those parts."""
        steady: dict[str, Program] = {}

        def replacement(node: Node) -> Node | None:
            if isinstance(node, Call) and name not in self.names(node):
                steady[key := f"#{id(node)}"] = self._program(node)
                return Name(key)
            return node if is_call(node, "slope", *BINDERS) else None

        return rewritten(body, replacement), steady

    def _bound(self, node: Call) -> tuple[Run, int]:
        """An integral, an `at` or a peak, worked once for each value of its free names."""
        name, names = bound(node), sorted(self.names(node))
        tree, steady = self._hoisted(node.arguments[0], name)
        body = self._program(tree)
        slope = self._program(call("slope", tree, Name(name))) if is_call(node, "peak") else body
        limits = [self._program(limit) for limit in node.arguments[2:]]
        known: dict[Values, float] = {}

        def worked(outer: Point) -> float:
            spend(40 + 2 * body.cost + sum(one.cost for one in (*limits, *steady.values())))
            ends, point, run = [limit.run(outer) for limit in limits], Point(outer.world), body.run
            point.update(outer)
            point.update({key: program.run(outer) for key, program in steady.items()})

            def function(x: float) -> float:
                point[name] = x
                return run(point)

            match ends:
                case [low, high]:
                    return calculus.integral(function, low, high, body.cost)
                case [place]:
                    return calculus.limit(function, place)
                case _:
                    return max(self._roots(slope, point, name, calculus.INSIDE), key=function)

        def remembered(point: Point) -> float:
            if (key := tuple([point[one] for one in names])) not in known:
                known[key] = worked(point)
            return known[key]

        return remembered, 5 + len(names)
