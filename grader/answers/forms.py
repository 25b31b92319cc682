"""The forms that a part can demand, so that typing the question back earns nothing."""

from collections.abc import Iterable
from math import gcd

from ...exercise.asked import Asked, Form
from ...notation import Call, Node, Number, Unreadable, names_in, walk
from ...solver import DecimalNumber

FORM_ADVICE: dict[Form, str] = {
    "lowest-terms": "Give a whole number or a fraction in lowest terms.",
    "evaluated": "Work it out to one fraction or decimal.",
    "no-special": "Simplify until no Γ, B, factorial or binomial coefficient is left.",
    "no-beta": "Write it without the Beta function B.",
}
_SPECIAL = frozenset({"gamma", "B", "!", "binomial"})


def has_form(node: Node, form: Form) -> bool:
    if form in ("no-special", "no-beta") or names_in(node):
        banned = {"B"} if form == "no-beta" else _SPECIAL
        return not any(isinstance(part, Call) and part.name in banned for part in walk(node))
    node = _unsigned(node)
    if isinstance(node, Number):
        return form == "evaluated" or _is_whole(node)
    if not isinstance(node, Call) or node.name != "/":
        return False
    top, bottom = _unsigned(node.arguments[0]), node.arguments[1]
    if not (isinstance(top, Number) and isinstance(bottom, Number) and _is_whole(top) and _is_whole(bottom)):
        return False
    return form == "evaluated" or (gcd(top.value.numerator, bottom.value.numerator) == 1 and bottom.value > 1)


def _unsigned(node: Node) -> Node:
    return node.arguments[0] if isinstance(node, Call) and node.name == "neg" else node


def _is_whole(number: Number) -> bool:
    return number.value.denominator == 1 and not isinstance(number.value, DecimalNumber)


def require_form(links: Iterable[Node], asked: Asked, at: int) -> None:
    """Refuse before comparing, so that the refusal does not tell whether the value is right."""
    if asked.form and not any(has_form(node, asked.form) for node in links):
        raise Unreadable(FORM_ADVICE[asked.form], at)
