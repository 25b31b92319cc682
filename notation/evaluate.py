"""A tree as a function of its names."""

from collections.abc import Callable, Mapping

from ..solver import OPERATIONS
from ..solver.sharing import shared
from ..solver.values import Value
from .tree import ARITHMETIC, Call, Name, Node, Number, Text, Unreadable, left_spine

type Compiled = Callable[[Mapping[str, Value]], Value]
type Functions = Mapping[str, Callable[..., Value]]


def compiled(node: Node, functions: Functions = OPERATIONS) -> Compiled:
    """Closures that evaluate the tree. Nothing but `functions` can be called; `if`, `and` and `or` stop early."""
    if isinstance(node, Number | Text):
        constant = shared(node.value)
        return lambda _: constant
    if isinstance(node, Name):
        name = node.name
        return lambda names: names[name]
    if node.name in ARITHMETIC:
        return _chain(node, functions)
    arguments = [compiled(argument, functions) for argument in node.arguments]
    if (node.name, len(arguments)) in (("if", 3), ("and", 2), ("or", 2)) and not node.keywords:
        return _lazy(node.name, arguments, functions)
    return _call(node, arguments, functions)


def _lazy(name: str, arguments: list[Compiled], functions: Functions) -> Compiled:
    first, *others = arguments

    def run(names: Mapping[str, Value]) -> Value:
        condition = first(names)
        if name == "if" and isinstance(condition, bool):
            return others[0 if condition else 1](names)
        if name != "if" and condition is (name == "or"):
            return condition
        return functions[name](condition, *[other(names) for other in others])

    return run


def _call(node: Call, arguments: list[Compiled], functions: Functions) -> Compiled:
    if node.name not in functions:
        raise Unreadable(f"'{node.name}' is not a function. For a product, write {node.name}*(...).", node.at)
    function = functions[node.name]
    if node.keywords:
        keywords = [(keyword, compiled(value, functions)) for keyword, value in node.keywords]
        return lambda names: function(
            *[argument(names) for argument in arguments], **{keyword: value(names) for keyword, value in keywords}
        )
    match arguments:
        case [only]:
            return lambda names: function(only(names))
        case [first, second]:
            return lambda names: function(first(names), second(names))
        case _:
            return lambda names: function(*[argument(names) for argument in arguments])


def _chain(node: Call, functions: Functions) -> Compiled:
    start, calls = left_spine(node)
    first = compiled(start, functions)
    steps = [(functions[call.name], compiled(call.arguments[1], functions)) for call in calls]

    def run(names: Mapping[str, Value]) -> Value:
        value = first(names)
        for function, operand in steps:
            value = function(value, operand(names))
        return value

    return run
