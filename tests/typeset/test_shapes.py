"""Converting by shape must give just what converting directly does."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from betabank.typeset import TypesetError, commonmark, html, latex, typst, word
from betabank.typeset.markdown import write
from betabank.typeset.shapes import by_shape

WRITERS = [html._Html(False), html._Html(True), typst._Typst(), latex._Latex(), word._Word(), commonmark._CommonMark()]
PIECES = [
    *(
        "N",
        "N.N",
        " N heads",
        "\n",
        "\n\n",
        "N. ",
        "\nN) ",
        "- ",
        "*",
        "_",
        "{",
        "}",
        "$",
        "$$",
        "&#N;",
        "&#xN;",
        "`N`",
    ),
    *(r"$x^N$", r"$x^ N$", r"$x^{N}_{N}$", r"$\fracN$", r"$\frac N N$", r"$\frac{N}N$", r"$$\frac{N}{N.N} N{,}N$$"),
    *(r"$\sqrt[N]{N}$", r"$\mathbf{N}$", r"$\text{N a}$", r"$\hspace{N.Nem}$", r"$N N$", r"$\hat N$", r"$\mathrm{N}$"),
    *(r"$\begin{aligned}N&=N\\N\end{aligned}$", "![N](plot-N)", "[a](https://example.org/N)", "| N |\n|---|\n| N |\n"),
]
NUMBERS = st.sampled_from(["0", "1", "2", "12", "007", "65", "730000037", "730000137", "12345678901234567890"])


def outcome(convert, text):
    try:
        return convert(text)
    except TypesetError as error:
        return str(error)


@pytest.mark.parametrize("writer", WRITERS, ids=lambda writer: type(writer).__name__)
@settings(max_examples=120)
@given(pieces=st.lists(st.sampled_from(PIECES), max_size=5), data=st.data())
def test_by_shape_equals_direct_conversion(writer, pieces, data):
    direct = partial(write, writer=writer)
    first, *rest = "".join(pieces).split("N")
    text = first + "".join(data.draw(NUMBERS) + piece for piece in rest)
    assert outcome(by_shape(direct), text) == outcome(direct, text)


def test_variants_are_converted_once():
    seen = []
    convert = by_shape(lambda text: seen.append(text) or text.upper())
    assert [convert(f"{n} heads in {{{n + 1}}}") for n in (9, 10)] == ["9 HEADS IN {10}", "10 HEADS IN {11}"]
    assert len(seen) == 1
