"""The examples in the docs run, page by page, in an empty folder."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from support.command import betabank

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def examples(page):
    fences = FENCE.findall(page.read_text(encoding="utf-8"))
    return [(language, title, body) for language, title, body in fences if title or language in ("console", "pycon")]


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, title, body in examples(page):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(body, encoding="utf-8")
        elif language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.MULTILINE):
                run(command, shown)
        else:
            test = doctest.DocTestParser().get_doctest(body, names, page.name, str(page), 0)
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            assert doctest.DocTestRunner(optionflags=flags).run(test, clear_globs=False).failed == 0
            names = test.globs


def run(command, shown):
    program, *arguments = shlex.split(command, comments=True)
    assert program == "betabank"
    ran = betabank(*arguments)
    assert ran.status != 2 or "fix:" in shown, ran.err
    printed = " ".join((ran.out + ran.err).split())
    for piece in re.split(r"\n|\.\.\.", shown):
        _, found, printed = printed.partition(" ".join(piece.split())) if piece.strip() else ("", "-", printed)
        assert found, f"{command}\ndid not print: {piece}\nbut:\n{ran.out}{ran.err}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", text):
        assert (page.parent / target).exists(), target
