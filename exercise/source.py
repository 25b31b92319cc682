"""Reads a YAML file into a model, keeping every scalar as it was typed and the line that it is on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self

import yaml
from msgspec import inspect

from .decoding import text_of
from .errors import InputError, nearest

MOST_BYTES = 500_000
MOST_DEPTH = 20
MOST_NODES = 50_000  # counted with aliases expanded


class Written(str):
    """Text from a file, which knows where it stands."""

    file: str = ""
    line: int = 0

    @classmethod
    def at(cls, text: str, file: str, line: int = 0) -> Self:
        written = cls(text)
        written.file, written.line = file, line
        return written

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    def fault(self, trouble: str, fix: str) -> InputError:
        return InputError(self.place, trouble, fix)


class Expression(Written):
    """A formula. YAML takes `[1, 2]` for a list of its own, which is put back as it was written."""


@dataclass(frozen=True)
class Source:
    name: str
    text: str

    @classmethod
    def of(cls, path: Path) -> Source:
        try:
            with path.open("rb") as file:
                data = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise InputError(path, f"cannot be read ({error.strerror})", "check the path") from None
        if len(data) > MOST_BYTES:
            raise InputError(path, f"is over the limit of {MOST_BYTES:,} bytes", "keep one problem in each file")
        if (text := text_of(data)) is None:
            raise InputError(path, "is not text", "save it as UTF-8")
        return cls(str(path), text)

    @cached_property
    def root(self) -> yaml.Node:
        loader: Any = yaml.CBaseLoader
        try:
            self._refuse_deep(yaml.parse(self.text, loader))  # pyright: ignore[reportUnknownMemberType, reportUnknownArgumentType]
            root = yaml.compose(self.text, loader)  # pyright: ignore[reportUnknownMemberType]
        except yaml.MarkedYAMLError as error:
            line, repair = _yaml_repair(error, self.text.splitlines())
            raise InputError(f"{self.name}:{line}", f"not valid YAML: {error.problem}", repair) from None
        except yaml.YAMLError as error:
            raise InputError(self.name, f"not valid YAML: {error}", "remove the control character") from None
        if root is None:
            raise InputError(self.name, "is empty", "`betabank new NAME` writes a problem and a set to start from")
        return root

    def _refuse_deep(self, events: Iterator[yaml.Event]) -> None:
        # The composer recurses in C, where too deep a file ends the process.
        depth = 0
        for event in events:
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MOST_DEPTH:
                raise InputError(self.name, f"nests over {MOST_DEPTH} deep", "flatten it")

    @property
    def keys(self) -> list[str]:
        """The top level's keys, which say what sort of file this is."""
        return [str(key.value) for key, _ in self.root.value] if isinstance(self.root, yaml.MappingNode) else []

    def read[T](self, model: type[T]) -> T:
        return _Reader(self).value(self.root, _shape(model), "the file")


_BACKSLASHES = "put text with backslashes in 'single quotes', or in a block after `|`"
# Between double quotes, YAML reads the start of \theta as a tab, and that of \beta as a backspace.
_EATEN_COMMAND = re.compile(r"(?<!\\)(?:\\\\)*(\\(?:[abefrtvLP][a-z]+|n(?:u|eq?|ot)\b))")


def _yaml_repair(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The line to mend, which is often before the one on which YAML gave up, and how."""
    said = f"{error.context} {error.problem}"
    mark = error.context_mark if re.search("flow|simple key|quoted scalar", said) else error.problem_mark
    line = mark.line + 1 if mark else 1
    if "escape" in said:
        return line, _BACKSLASHES
    if "another document" in said:
        return line, "keep one problem or set in each file"
    here, before = ("".join(lines[at - 1 : at]) for at in (line, line - 1))
    if odd := [at for at, text in enumerate(lines[:line], 1) if re.match(r" *(?:\w+:|-)?\xa0|```", text)]:
        is_fence = lines[odd[0] - 1].startswith("```")
        return odd[
            0
        ], "remove the lines of ```" if is_fence else "retype the no-break spaces, which come with pasted text"
    if re.match(r" *\t", here):
        return line, "indent with spaces, not tabs"
    for at, text in ((line, here), (line - 1, before)):
        if slip := re.match(r"\s*(\w+)(?: *= *|:(?=\S))(.{0,40})", text):
            return at, f"write `{slip[1]}: {slip[2]}`, with a colon and a space"
    if "flow" not in said and re.match(r"""\s*(?:- )?\w+: +(?:[-*&!%@`"\[{]|[^'{].*: )""", here):
        return line, "put the value in 'single quotes', or in a block after `|`"
    return line, "check the indentation, and put text that holds `: ` or brackets in 'single quotes'"


_shape = cache(inspect.type_info)
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


class _Reader:
    """Follows a model's fields through the nodes, which plain loading would strip of their lines and raw text."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.left = MOST_NODES

    def written(self, node: yaml.Node, text: str, sort: type[Written] = Written) -> Written:
        block = isinstance(node, yaml.ScalarNode) and node.style in ("|", ">")
        return sort.at(text, self.source.name, node.start_mark.line + 1 + block)

    def fault(self, node: yaml.Node, trouble: str, fix: str) -> InputError:
        return self.written(node, "").fault(trouble, fix)

    def count(self, node: yaml.Node, depth: int = 0) -> None:
        self.left -= 1 + len(node.value) // 100
        if self.left < 0 or depth > MOST_DEPTH:
            raise self.fault(node, "the file's aliases repeat too much", "write the values out without & and *")

    def value(self, node: yaml.Node, shape: inspect.Type, name: str) -> Any:
        self.count(node)
        match shape:
            case inspect.Metadata(extra={"or_words": True}) if isinstance(node, yaml.SequenceNode):
                return {word: word for word in (self.scalar(item, inspect.StrType(), name) for item in node.value)}
            case inspect.Metadata():
                return self.value(node, shape.type, name)
            case inspect.UnionType(types=[inspect.LiteralType() as one, inspect.LiteralType() as other]):
                return self.scalar(node, inspect.LiteralType((*one.values, *other.values)), name)
            case inspect.UnionType():
                return self.value(node, shape.types[0], name)
            case inspect.StructType():
                return self.struct(node, shape, name)
            case inspect.DictType():
                return {key: self.value(item, shape.value_type, key) for key, item in self.entries(node, name)}
            case inspect.VarTupleType():
                items = self.items(node) if isinstance(node, yaml.SequenceNode) else [node] if node.value else []
                return tuple(self.value(item, shape.item_type, name) for item in items)
            case inspect.CustomType() if shape.cls is Expression:
                return self.written(node, self.formula(node, name), Expression)
            case _:
                return self.scalar(node, shape, name)

    def scalar(self, node: yaml.Node, shape: inspect.Type, name: str) -> Any:
        if not isinstance(node, yaml.ScalarNode):
            raise self.fault(node, f"'{name}' takes one value, not a list or a mapping", "put it in 'single quotes'")
        text = node.value.strip()
        self.refuse_lost_text(node)
        match shape:
            case inspect.IntType():
                if not re.fullmatch("[0-9]{1,6}", text) or not (shape.ge or 0) <= int(text) <= (shape.le or 0):
                    raise self.fault(node, f"'{name}' is '{text}'", f"use a whole number from {shape.ge} to {shape.le}")
                return int(text)
            case inspect.BoolType() | inspect.LiteralType():
                known = {str(v): v for v in shape.values} if isinstance(shape, inspect.LiteralType) else _TRUTH
                if text.casefold() not in known:
                    raise self.fault(node, f"'{name}' cannot be '{text}'", nearest(text, known))
                return known[text.casefold()]
            case _:
                return self.written(node, text)

    def refuse_lost_text(self, node: yaml.ScalarNode) -> None:
        """YAML drops these without a word, and the paper would be printed with a hole in it."""
        start, end = node.start_mark, node.end_mark
        if node.style == '"' and (eaten := _EATEN_COMMAND.search(self.source.text, start.index, end.index)):
            raise self.fault(node, f"double quotes turn {eaten[1][:20]} into a control character", _BACKSLASHES)
        if not node.style and (comment := re.match(r" (#[0-9]+)", self.source.text[end.index : end.index + 12])):
            raise self.fault(node, f"'{comment[1]}' starts a comment", "put the text in 'single quotes'")

    def formula(self, node: yaml.Node, name: str, depth: int = 0) -> str:
        self.count(node, depth)
        if isinstance(node, yaml.SequenceNode):
            return f"[{', '.join(self.formula(item, name, depth + 1) for item in node.value)}]"
        if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
            raise self.fault(node, f"'{name}' needs a formula", f"write one on the same line, as in `{name}: h + t`")
        # Double quotes in a list are the formula's own: ["A->B", ""].
        return f'"{node.value}"' if depth and node.style == '"' else node.value.strip()

    def struct(self, node: yaml.Node, shape: inspect.StructType, name: str) -> Any:
        fields = {field.encode_name: field for field in shape.fields}
        if isinstance(node, yaml.ScalarNode) and (shorthand := getattr(shape.cls, "shorthand", None)):
            return shape.cls(**{shorthand: self.value(node, fields[shorthand].type, name)})
        found: dict[str, Any] = {}
        for key, item in self.entries(node, name):
            if key not in fields:
                raise key.fault(f"unknown key '{key}'", nearest(key, fields))
            found[fields[key].name] = self.value(item, fields[key].type, key)
        if missing := [key for key, field in fields.items() if field.required and field.name not in found]:
            place = name if isinstance(name, Written) else self.written(node, name)
            raise place.fault(f"{_called(name)} has no '{missing[0]}'", f"add a line `{missing[0]}: ...`")
        return shape.cls(**found)

    def entries(self, node: yaml.Node, name: str) -> Iterator[tuple[Written, yaml.Node]]:
        if node.value == "":
            return
        if not isinstance(node, yaml.MappingNode):
            is_list = isinstance(node, yaml.SequenceNode)
            fix = (
                "give each entry a name and a colon, in place of its dash"
                if is_list
                else "put a space after each colon"
            )
            raise self.fault(node, f"{_called(name)} must hold `name: value` lines", fix)
        pairs: list[tuple[yaml.Node, yaml.Node]] = []
        for key, item in node.value:
            if node.flow_style and pairs and _is_cut(pairs[-1][1]) and item.value == "":
                pairs[-1] = pairs[-1][0], _joined(pairs[-1][1], key)
            elif node.flow_style and item.value == "" and not getattr(item, "style", ""):
                fix = "write `name: value`, and put text that holds a comma in 'single quotes'"
                raise self.fault(key, f"'{str(key.value)[:40]}' has no value", fix)
            else:
                pairs.append((key, item))
        seen: dict[str, int] = {}
        for key, item in pairs:
            word: Written = self.scalar(key, inspect.StrType(), "a key")
            if word in seen:
                raise word.fault(f"duplicate key '{word}', first on line {seen[word]}", "rename or remove one of them")
            seen[word] = word.line
            yield word, item

    def items(self, node: yaml.SequenceNode) -> list[yaml.Node]:
        items: list[yaml.Node] = []
        for item in node.value:
            items.append(_joined(items.pop(), item) if node.flow_style and items and _is_cut(items[-1]) else item)
        return items


def _called(name: str) -> str:
    return f"'{name}'" if isinstance(name, Written) else name


def _is_cut(node: yaml.Node) -> bool:
    """Between braces YAML cuts `Beta(4, 5)` at its comma."""
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value.count("(") > node.value.count(")")


def _joined(start: yaml.Node, rest: yaml.Node) -> yaml.Node:
    return yaml.ScalarNode(start.tag, f"{start.value}, {rest.value}", start.start_mark, rest.end_mark)
