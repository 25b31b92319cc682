"""Our Jinja layouts, and an instructor's overrides of them."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path, PurePosixPath
from traceback import extract_tb
from typing import Any, cast

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from .. import templates as shipped
from .errors import TypesetError
from .escaping import curled, escape_latex, escape_markdown, escape_typst, typst_string
from .html import stylesheet, to_html
from .markdown import NO_FIGURES

# Braces belong to LaTeX.
DELIMITERS: Mapping[str, Any] = {
    "variable_start_string": "<<",
    "variable_end_string": ">>",
    "block_start_string": "<%",
    "block_end_string": "%>",
    "comment_start_string": "<#",
    "comment_end_string": "#>",
}
_JINJA = re.compile("<<.*?>>|<%.*?%>|<#.*?#>")
_LONG_WORD = re.compile(r"\S{20}(?=\S{8})")
_ESCAPES: Mapping[str, Callable[[str], str]] = {
    ".typ": escape_typst,
    ".md": escape_markdown,
    ".tex": escape_latex,
    ".txt": str,
}


@cache
def environment(templates: Path | None = None, suffix: str = ".html") -> Environment:
    """The environment for layouts whose names end in `suffix`. A file in `templates` replaces ours of the same name.

    Every value is escaped for the layout's language (HTML's, unless it is Typst, Markdown, LaTeX or plain text).
    """
    if templates is not None and not templates.is_dir():
        raise TypesetError(str(templates), "there is no such folder", "give --templates a folder of layouts")
    escape = _ESCAPES.get(suffix)

    @lru_cache(maxsize=1024)
    def safe(text: str) -> Markup:
        return Markup((escape or str)(text))

    def escaped(value: object) -> Markup:
        return value if isinstance(value, Markup) else safe(str(value))

    # The sandbox doubles the time that a layout takes, and only other people's layouts need it.
    made = (ImmutableSandboxedEnvironment if templates else Environment)(
        loader=FileSystemLoader([*([templates] if templates else []), str(files(shipped))]),
        undefined=StrictUndefined,
        autoescape=True,
        finalize=escaped if escape else None,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        **DELIMITERS,
    )
    made.filters.update(
        wording=_typst_wording if suffix == ".typ" else _html_wording,
        quoted=_quoted,
        breakable=_breakable,
        curled=curled,
    )
    cast(dict[str, object], made.globals).update(stylesheet=lambda: Markup(stylesheet()))
    return made


def _html_wording(text: str, figures: Mapping[str, str] = NO_FIGURES, inline: bool = False) -> Markup:
    return Markup(to_html(text, figures, inline=inline))


def _typst_wording(text: str, figures: Mapping[str, str] = NO_FIGURES, inline: bool = False) -> Markup:
    from .typst import to_typst

    return Markup(to_typst(text, figures, inline=inline))


def _breakable(text: str) -> str:
    """The text with places to break the line at inside very long words, such as exact fractions."""
    return _LONG_WORD.sub("\\g<0>\u200b", text)


def _quoted(text: object) -> Markup:
    return Markup(typst_string(str(text)))


def origin(line: str, templates: Path, suffix: str) -> str | None:
    """The file and line of the override that a line of output came from, if one did."""
    for path in sorted(templates.rglob(f"*{suffix}")):
        for number, written in enumerate(path.read_text(encoding="utf-8", errors="replace").splitlines(), 1):
            fixed = _JINJA.split(written.strip())
            if "".join(fixed) and re.fullmatch(".*".join(map(re.escape, fixed)), line.strip()):
                return f"{path}:{number}"
    return None


def render(name: str, templates: Path | None = None, /, **values: object) -> str:
    """The layout `name`, such as "papers/paper.typ", filled in. A fault in an override names its file and line."""
    try:
        return environment(templates, PurePosixPath(name).suffix).get_template(name).render(values)
    except TypesetError:
        raise
    except TemplateSyntaxError as error:
        fix = "mend the layout: values go in << >>, and statements in <% %>"
        raise TypesetError(f"{error.filename}:{error.lineno}", str(error.message), fix) from None
    except Exception as error:
        if templates is None:
            raise
        if isinstance(error, UnicodeDecodeError):
            raise TypesetError(str(templates), "a layout here is not UTF-8 text", "save it as UTF-8") from None
        frames = [frame for frame in extract_tb(error.__traceback__) if Path(frame.filename).is_relative_to(templates)]
        if not frames:
            raise
        fix = f"mend the layout; the values it is given are: {', '.join(sorted(values))}"
        raise TypesetError(f"{frames[-1].filename}:{frames[-1].lineno}", str(error), fix) from None
