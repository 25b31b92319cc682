"""The solver's values as trees, ready to print or to evaluate."""

from fractions import Fraction
from functools import partial, reduce

from ..solver.values import DecimalNumber, Symbolic, Term, Value
from .decimals import decimal_places, shortest
from .tree import Call, Name, Node, Number, Text

_FUNCTIONS = {"beta": "B", "factorial": "!"}
_ONE = Number(Fraction(1))
# The call that holds a term's own spelling.
SPELLED = "spelled"


def tree_of(value: Value, digits: int | None = None) -> Node:
    """A tree that evaluates to the value. With `digits`, numbers that are not whole are rounded."""
    if isinstance(value, Node):
        return value
    if isinstance(value, bool):
        return Call(SPELLED, (Text(str(value).lower()),))
    if isinstance(value, str):
        return Text(value)
    if isinstance(value, tuple):
        entries: tuple[Value, ...] = value  # pyright: ignore[reportUnknownVariableType]
        return Call("list", tuple(tree_of(entry, digits) for entry in entries))
    if isinstance(value, Term):
        if (spelling := value.spelling()) is not None:
            return Call(SPELLED, (Text(spelling),))
        return Call(value.name, tuple(tree_of(argument, digits) for argument in value.arguments))
    if isinstance(value, Fraction | int):
        return _signed(shortest(value, digits)) if digits and value.denominator > 1 else _rational(value)
    if isinstance(value, float):
        return _signed(shortest(value, digits) if digits else Number(DecimalNumber(repr(float(value)))))
    return _signed(shortest(value, digits)) if digits and value.is_number else _symbolic(value)


def _signed(number: Number) -> Node:
    if number.value.numerator >= 0:
        return number
    return Call("neg", (Number(type(number.value)(-number.value), number.figures, number.place),))


def _rational(value: Fraction | int) -> Node:
    if isinstance(value, DecimalNumber) and decimal_places(value) is not None:
        return _signed(Number(value))
    node: Node = Number(Fraction(abs(value.numerator)))
    if value.denominator > 1:
        node = Call("/", (node, Number(Fraction(value.denominator))))
    return Call("neg", (node,)) if value.numerator < 0 else node


def _symbolic(value: Symbolic) -> Node:
    if value.is_Symbol:
        return Name(value.name)
    if value.is_Rational:
        return _rational(Fraction(int(value.p), int(value.q)))
    if value.is_Float:
        return tree_of(float(value))
    if value.is_Add:
        return _sum(value)
    if value.is_Mul or (value.is_Pow and _is_negative(value.exp)):
        return _product(value)
    if value.is_Pow:
        base = _symbolic(value.base)
        return Call("sqrt", (base,)) if value.exp * 2 == 1 else Call("^", (base, _symbolic(value.exp)))
    name = type(value).__name__
    arguments = tuple(map(_symbolic, value.args))
    if name == "RisingFactorial":
        return Call("/", (Call("gamma", (Call("+", arguments),)), Call("gamma", arguments[:1])))
    return Call("exp", (_ONE,)) if name == "Exp1" else Call(_FUNCTIONS.get(name, name.lower()), arguments)


def _is_negative(term: Symbolic) -> bool:
    return bool(term.as_coeff_Mul()[0] < 0)


def _sum(value: Symbolic) -> Node:
    # People write 1 - θ, not -θ + 1.
    terms: list[Symbolic] = value.as_ordered_terms()
    first = next((term for term in terms if not _is_negative(term)), terms[0])
    node = _symbolic(first)
    for term in terms:
        if term is not first:
            node = Call("-", (node, _symbolic(-term))) if _is_negative(term) else Call("+", (node, _symbolic(term)))
    return node


def _product(value: Symbolic) -> Node:
    if _is_negative(value):
        return Call("neg", (_symbolic(-value),))
    above: list[Node] = []
    below: list[Node] = []
    for factor in value.as_ordered_factors():
        if factor.is_Rational:
            above += [Number(Fraction(int(factor.p)))] * (factor.p != 1)
            below += [Number(Fraction(int(factor.q)))] * (factor.q != 1)
        elif factor.is_Pow and _is_negative(factor.exp):
            below.append(_symbolic(factor.base**-factor.exp))
        else:
            above.append(_symbolic(factor))
    multiplied = partial(reduce, _times)
    top = multiplied(above or [_ONE])
    return Call("/", (top, multiplied(below))) if below else top


def _times(left: Node, right: Node) -> Node:
    return Call("*", (left, right))
