"""Markdown to each format: what counts as maths, what stays text, and what is refused."""

from html import unescape
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given
from hypothesis import strategies as st

from betabank.typeset import TypesetError
from betabank.typeset.commonmark import to_commonmark
from betabank.typeset.escaping import escape_markdown, one_line
from betabank.typeset.html import check_wording, to_html
from betabank.typeset.latex import to_latex
from betabank.typeset.typst import to_typst
from betabank.typeset.word import to_word

FIGURES = {"plot-12": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'}
FORMATS = {
    "html": lambda text: to_html(text, FIGURES),
    "mathjax": lambda text: to_html(text, FIGURES, mathjax=True),
    "typst": lambda text: to_typst(text, FIGURES),
    "latex": lambda text: to_latex(text, FIGURES, lambda name, _: name),
    "word": lambda text: to_word(text, FIGURES, lambda _, alternative: alternative, "Normal"),
    "markdown": lambda text: to_commonmark(text, FIGURES, lambda name, _: name),
    "check": lambda text: check_wording(text, FIGURES),
}


@pytest.mark.parametrize(
    ("text", "html"),
    [
        pytest.param("$x$ and $y$", r"\(x\) and \(y\)", id="dollars"),
        pytest.param("$5 or $10", "$5 or $10", id="money"),
        pytest.param("from $5 to 6$7", "from $5 to 6$7", id="digit-after"),
        pytest.param(r"\$x\$", "$x$", id="escaped"),
        pytest.param(r"\(x\) \[y\]", r"\(x\) \[y\]", id="brackets"),
        pytest.param("so $$a\n- b$$", r"so \[a - b\]", id="minus-is-no-list"),
        pytest.param("$a*b*c_1$ *d*", r"\(a*b*c_1\) <em>d</em>", id="stars"),
        pytest.param("**$x$** is", r"<strong>\(x\)</strong> is", id="bold-maths"),
        pytest.param("`$x$`", "<code>$x$</code>", id="code"),
        pytest.param("$a<b$", r"\(a\lt b\)", id="less-than"),
        pytest.param("<script>x</script>", "&lt;script&gt;x&lt;/script&gt;", id="raw-html"),
        pytest.param("[a](javascript:x) [b](file:///x)", "a b", id="odd-links"),
        pytest.param("[a](https://example.org/7)", '<a href="https://example.org/7">a</a>', id="link"),
        pytest.param("&#11808;7&#11809;", "7", id="spelt-marks"),
    ],
)
def test_reading(text, html):
    assert to_html(text, inline=True, mathjax=True) == html


def test_a_bar_in_maths_does_not_end_a_cell():
    table = fromstring(to_html("| $P(a|b)$ | c |\n|---|--:|\n| 1 | 2 |", mathjax=True))
    assert [cell.text for cell in table.iter("th")] == [r"\(P(a|b)\)", "c"]


def test_mathml_is_well_formed_xml():
    page = fromstring(to_html(r"$\log x + \frac{3}{7}$"))
    assert [number.text for number in page.iterfind(".//{*}mfrac/{*}mn")] == ["3", "7"]


def test_a_caller_chooses_where_pictures_are():
    html = to_html('![3 "heads"](plot-12)', FIGURES, inline=True, source=lambda name, _: f"files/{name}.png")
    assert html == '<img src="files/plot-12.png" alt="3 &quot;heads&quot;"/>'


@pytest.mark.parametrize("convert", FORMATS.values(), ids=FORMATS)
@pytest.mark.parametrize(
    ("text", "named"),
    [
        (r"$\fraq{1}{2}$", r"\fraq"),
        (r"$\frac{1}{$", r"\frac{1}{"),
        (r"$50% of x$", "%"),
        (r"$\input{notes.tex}$", r"\input"),
        (r"$\providecommand{\input}[1]{}\input{notes.tex}$", r"\providecommand"),
        (r"$^^5cinput{notes.tex}$", "^^"),
        ("![a](notes.png)", "no such picture"),
        ("![a](https://example.org/a.png)", "no such picture"),
    ],
)
def test_every_format_refuses_the_same_faults(convert, text, named):
    with pytest.raises(TypesetError) as refusal:
        convert(text)
    assert named in str(refusal.value)


def test_tex_commands_outside_maths_are_text():
    assert FORMATS["latex"](r"\input{x} 5%") == r"\textbackslash{}input\{x\} 5\%"


def test_markdown_files_hold_no_html_and_only_dollar_maths():
    written = FORMATS["markdown"](r"<img src=x> \(a<b\) ![c][d]" + "\n\n[d]: https://example.org/a.png")
    assert written.startswith(r"\<img src=x\> $a< b$ !&#91;c&#93;")


@given(st.text(alphabet=st.sampled_from([*"ab1. -+=:!()[]<>&#$*_`~\\|{}\"'\n;"]), max_size=20))
def test_escaped_text_reads_back_as_itself(text):
    assert unescape(to_html(escape_markdown(text), inline=True)) == one_line(text).strip()
