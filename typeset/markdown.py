"""Our Markdown: CommonMark with pipe tables and maths, without raw HTML or pictures from outside."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from .errors import TypesetError

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

MOST_COLUMNS = 40
MOST_CELLS = 5_000
MOST_NESTING = 12
_TABLE_MARKS = {"tr_open": "r", "th_open": "c", "td_open": "c"}

NO_FIGURES: Mapping[str, str] = MappingProxyType({})

# No formula holds a blank line. A closing $ has no space before it and no digit after it: "$5 or $10" is money.
_SPAN = re.compile(
    r"""(?<!`)(?P<ticks>`++)(?:(?!\n\s*\n).)+?(?<!`)(?P=ticks)(?!`)
    | \$\$(?P<display>(?:\\.|(?!\n\s*\n)[^\\$])++)\$\$
    | \\\[(?P<bracketed>(?:\\[^\[\]]|\\\[(?<=\\\\\[)|(?!\n\s*\n)[^\\])++)\\\]
    | \\\((?P<parenthesised>(?:\\[^()]|(?!\n\s*\n)[^\\])++)\\\)
    | \$(?!\s)(?P<inline>(?:\\.|(?!\n\s*\n)[^\\$])++)(?<!\s)\$(?![0-9])
    | \\.""",
    re.VERBOSE | re.DOTALL,
)
# Maths is lifted out before Markdown is read, so that a | or a leading minus in a formula means nothing to Markdown.
# It stands between two punctuation marks that no writer uses, so that emphasis treats it as it would treat dollars.
_LIFTED = re.compile("\u2e20([0-9]+)\u2e21")
_RESERVED = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\u2e20\u2e21\ud800-\udfff\ufffe\uffff]")
_ADDRESS = re.compile(r"https?://|mailto:")


class Formula(NamedTuple):
    latex: str
    display: bool
    source: str  # as written, delimiters and all


def replace_maths(text: str, replace: Callable[[Formula], str]) -> str:
    """The text with each formula, delimiters and all, replaced."""

    def replaced(span: re.Match[str]) -> str:
        if span.lastgroup in (None, "ticks"):
            return span[0]
        return replace(Formula(span[span.lastgroup].strip(), span.lastgroup in ("display", "bracketed"), span[0]))

    return _SPAN.sub(replaced, text)


class Writer(ABC):
    """How one format writes each thing that Markdown can say. Arguments named `inner` are already written."""

    @abstractmethod
    def text(self, text: str) -> str: ...
    @abstractmethod
    def maths(self, latex: str, display: bool) -> str: ...
    @abstractmethod
    def code(self, text: str, block: bool) -> str: ...
    @abstractmethod
    def link(self, inner: str, address: str) -> str: ...
    @abstractmethod
    def listing(self, items: Sequence[str], start: int | None) -> str: ...
    @abstractmethod
    def table(self, rows: Sequence[Sequence[str]], aligns: Sequence[str]) -> str:
        """The first row is the header. Each column is aligned left, center or right."""

    # What goes before and after each of: em, strong, paragraph, heading, blockquote, hardbreak, hr.
    around: Mapping[str, tuple[str, str]]
    between_blocks = "\n\n"

    def wrapped(self, kind: str, inner: str) -> str:
        before, after = self.around[kind]
        return before + inner + after

    def kept_with_next(self, paragraph: str) -> str:
        """A paragraph that leads into a table or a picture, and should be on its page."""
        return paragraph


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return True  # links and pictures are both judged when they are written

        def normalizeLink(self, url: str) -> str:
            return super().normalizeLink(url) if _ADDRESS.match(url) else url

    return Parser("commonmark", {"html": False}).enable("table").disable(["code", "reference"])


def write(text: str, writer: Writer, *, inline: bool = False) -> str:
    """The text in a writer's format, with a mark for each picture that `with_pictures` fills.

    With `inline`, a text of one paragraph is written without what would make it a block.
    """
    from markdown_it.tree import SyntaxTreeNode

    formulas: list[Formula] = []

    def lift(formula: Formula) -> str:
        formulas.append(formula)
        return f"\u2e20{len(formulas) - 1}\u2e21"

    tokens = _parser().parse(replace_maths(_RESERVED.sub(" ", text), lift))
    _refuse_vast(tokens, text)
    blocks = SyntaxTreeNode(tokens).children
    walk = _Walk(writer, formulas)
    return walk.tight(blocks) if inline else walk.blocks(blocks)


def _refuse_vast(tokens: Sequence[Token], text: str) -> None:
    """A few thousand characters can spell a table or a nest that no typesetter could finish."""
    kinds = "".join(_TABLE_MARKS.get(token.type, "") for token in tokens)
    if "c" * (MOST_COLUMNS + 1) in kinds or len(kinds) > MOST_CELLS:
        trouble = f"a table has over {MOST_COLUMNS} columns or {MOST_CELLS:,} cells"
        raise TypesetError(" ".join(text[:40].split()), trouble, "show less of it")
    if any(one.level > MOST_NESTING for token in tokens for one in (token, *(token.children or ()))):
        raise TypesetError(" ".join(text[:40].split()), "lists, quotations or emphasis nest too deep", "flatten them")


def with_pictures(written: str, picture: Callable[[str, str], str]) -> str:
    """Fill each picture's mark with `picture(name, alternative text)`."""
    if "\0" not in written:
        return written
    pieces = written.split("\0")
    pieces[1::2] = (picture(*mark.split("\1")) for mark in pieces[1::2])
    return "".join(pieces)


def figure(figures: Mapping[str, str], name: str) -> str:
    """The SVG of a picture. A name is never taken for a file or an address."""
    if name not in figures:
        fix = "remove it: wording can show only the pictures that betabank draws, such as a plot or a network"
        raise TypesetError(f"![...]({name})", "there is no such picture", fix)
    return figures[name]


def _is_picture(node: SyntaxTreeNode) -> bool:
    return node.type == "paragraph" and [child.type for child in node.children[0].children] == ["image"]


class _Walk:
    def __init__(self, writer: Writer, formulas: Sequence[Formula]) -> None:
        self.writer, self.formulas = writer, formulas

    def blocks(self, nodes: Sequence[SyntaxTreeNode]) -> str:
        written = list(map(self.node, nodes))
        for index, (node, following) in enumerate(pairwise(nodes)):
            if (
                node.type == "paragraph"
                and not _is_picture(node)
                and (following.type == "table" or _is_picture(following))
            ):
                written[index] = self.writer.kept_with_next(written[index])
        return self.writer.between_blocks.join(written)

    def tight(self, nodes: Sequence[SyntaxTreeNode]) -> str:
        return self.inside(nodes[0]) if [node.type for node in nodes] == ["paragraph"] else self.blocks(nodes)

    def inside(self, node: SyntaxTreeNode) -> str:
        return "".join(map(self.node, node.children))

    def node(self, node: SyntaxTreeNode) -> str:
        writer = self.writer
        match node.type:
            case "inline":
                return "".join(self.runs(node.children))
            case "text" | "text_special" | "softbreak":
                return "".join(self.runs([node]))
            case "code_inline" | "fence":
                return writer.code(self.as_written(node.content).rstrip("\n"), node.type == "fence")
            case "link":
                address, inner = str(node.attrs["href"]), self.inside(node)
                return writer.link(inner, address) if _ADDRESS.match(address) else inner
            case "image":
                return f"\0{self.as_written(str(node.attrs['src']))}\1{self.alternative(node)}\0"
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return writer.listing([self.tight(item.children) for item in node.children], start)
            case "table":
                rows = [row.children for section in node.children for row in section.children]
                aligns = [str(cell.attrs.get("style", ":center")).partition(":")[2] for cell in rows[0]]
                return writer.table([[self.inside(cell) for cell in row] for row in rows], aligns)
            case kind:
                return writer.wrapped(kind, self.blocks(node.children) if kind == "blockquote" else self.inside(node))

    def runs(self, nodes: Sequence[SyntaxTreeNode]) -> Iterator[str]:
        """Neighbouring words are written as one run, which makes shorter markup."""
        words = ""
        for node in nodes:
            if node.type in ("text", "text_special", "softbreak"):
                words += node.content or " " * (node.type == "softbreak")
            else:
                yield from self.words(words)
                yield self.node(node)
                words = ""
        yield from self.words(words)

    def words(self, text: str) -> Iterator[str]:
        for index, piece in enumerate(_LIFTED.split(text)):
            if index % 2 and int(piece) < len(self.formulas):
                yield self.writer.maths(*self.formulas[int(piece)][:2])
            elif piece:
                yield self.writer.text(piece)

    def as_written(self, text: str) -> str:
        return self.restored(text, lambda formula: formula.source)

    def alternative(self, image: SyntaxTreeNode) -> str:
        words = "".join(node.content or " " * node.type.endswith("break") for node in image.walk() if not node.children)
        return self.restored(words, lambda formula: formula.latex)

    def restored(self, text: str, shown: Callable[[Formula], str]) -> str:
        # A character reference can spell the marks, so the number between them may be no formula's.
        return _LIFTED.sub(lambda mark: "".join(map(shown, self.formulas[int(mark[1]) :][:1])), text)
