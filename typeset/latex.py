"""Markdown to LaTeX. Maths stays as its author wrote it, once it is known to hold nothing but maths."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from .escaping import escape_latex
from .markdown import Writer, figure, with_pictures, write
from .mathml import to_mathml
from .shapes import by_shape

_OWN_DISPLAY = tuple(
    rf"\begin{{{name}{star}}}" for name in ("align", "gather", "equation", "multline") for star in ("", "*")
)


class _Latex(Writer):
    def __init__(self) -> None:
        self.around = {
            "em": (r"\emph{", "}"),
            "strong": (r"\textbf{", "}"),
            "paragraph": ("", ""),
            "heading": (r"\textbf{", "}"),
            "blockquote": ("\\begin{quote}\n", "\n\\end{quote}"),
            "hardbreak": (r"\newline ", ""),
            "hr": (r"\hrulefill", ""),
        }

    def text(self, text: str) -> str:
        return escape_latex(text)

    def maths(self, latex: str, display: bool) -> str:
        to_mathml(latex, display)
        if latex.startswith(_OWN_DISPLAY):
            return latex
        return rf"\displayed{{{latex}}}" if display else rf"\({latex}\)"

    def code(self, text: str, block: bool) -> str:
        return r"\texttt{" + r"\newline ".join(map(escape_latex, text.split("\n"))) + "}"

    def link(self, inner: str, address: str) -> str:
        return rf"{inner} (\texttt{{{escape_latex(address)}}})"

    def listing(self, items: Sequence[str], start: int | None) -> str:
        name = "itemize" if start is None else "enumerate"
        labels = ("" if start is None else f"[{start + index}.]" for index in range(len(items)))
        lines = "".join(f"\\item{label} {item}\n" for label, item in zip(labels, items, strict=True))
        return f"\\begin{{{name}}}\n{lines}\\end{{{name}}}"

    def table(self, rows: Sequence[Sequence[str]], aligns: Sequence[str]) -> str:
        head, *body = (" & ".join(row) + " \\\\\n" for row in rows)
        columns = "".join(align[0] for align in aligns)
        lines = f"\\toprule\n{head}\\midrule\n{''.join(body)}\\bottomrule"
        return f"\\fitted{{\\begin{{tabular}}{{{columns}}}\n{lines}\n\\end{{tabular}}}}"


_converted = by_shape(partial(write, writer=_Latex()))


def to_latex(text: str, figures: Mapping[str, str], source: Callable[[str, str], str]) -> str:
    r"""LaTeX that calls on \displayed and \fitted. `source(name, svg)` gives the file that holds a picture."""

    def picture(name: str, alternative: str) -> str:
        return rf"\pictured{{{source(name, figure(figures, name))}}}{{{escape_latex(alternative)}}}"

    return with_pictures(_converted(text), picture)
