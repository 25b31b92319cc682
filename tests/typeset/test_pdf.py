import struct
from io import BytesIO

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from betabank.typeset import TypesetError
from betabank.typeset.escaping import escape_typst
from betabank.typeset.pdf import require_fonts, to_pdf, to_png
from betabank.typeset.plots import Axis, Curve, Marker, curves_svg
from betabank.typeset.typst import to_typst
from betabank.typeset.typst_maths import typst_maths, widest
from betabank.typeset.word_maths import word_maths
from betabank.typeset.workers import in_parallel
from support.sample_papers import AWKWARD, svg

ATOMS = [
    *"x12,;:!|/()[]'.\"@*-+=<",
    *(r"\theta", r"\Gamma", r"\#", r"\$", r"\&", r"\_", r"\{", r"\}", r"\,", r"\quad", r"\sum", r"\int", r"\log", "{}"),
    *(r"\backslash", r"\mathrm{Beta}", r'\text{a "b" \#c}', r"\ldots", r"\big(", r"\to", r"\mathbb{E}", r"\max"),
]
FORMS = [
    *(
        "{A} {B}",
        "A B",
        r"\frac{A}{B}",
        "{A}^{B}",
        "{A}_{B}",
        r"\sqrt[{A}]{B}",
        r"\left( A \middle| B \right.",
        r"\hat{A}",
    ),
    *(r"\binom{A}{B}", r"\underbrace{A}_{B}", r"\overline{A}", r"\boxed{A}", r"\phantom{A}", r"\dfrac{A}{B}"),
    *(r"\begin{aligned} A &= B \\ &{} A \end{aligned}", r"\begin{cases} A & B \\ {} B \end{cases}", r"\overset{A}{B}"),
]


def filled(form, a, b):
    return "".join({"A": f" {a} ", "B": f" {b} "}.get(character, character) for character in form)


FORMULAS = st.recursive(
    st.sampled_from(ATOMS), lambda inner: st.builds(filled, st.sampled_from(FORMS), inner, inner), max_leaves=8
)


def text_of(pdf):
    return "".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)


def pixels(pdf):
    return bytes(pypdfium2.PdfDocument(pdf)[0].render().buffer)


@settings(max_examples=150)
@given(FORMULAS, st.booleans())
def test_any_formula_that_passes_the_check_can_be_set(latex, display):
    try:
        markup = to_typst(rf"a \[{latex}\] b" if display else rf"a \({latex}\) b")
    except TypesetError:
        return
    assert to_pdf(markup, tagged=False).startswith(b"%PDF")
    assert word_maths(latex, display).startswith("<m:oMath>")


@settings(max_examples=100)
@given(st.lists(FORMULAS, min_size=6, max_size=12), st.booleans())
def test_a_formula_is_no_wider_than_its_estimate(pieces, display):
    try:
        formula = typst_maths(" ".join(pieces), display)
    except TypesetError:
        return
    gap = " " * display
    width = text_of(to_pdf(f"#context str(measure(${gap}{formula}{gap}$).width / text.size)", tagged=False))
    assert float(width) <= 1.05 * widest(formula) + 0.5


def test_the_usual_glyphs_are_neither_seen_nor_copied():
    plain, primed = to_pdf("Paper 7"), to_pdf("#usual-glyphs[$1$]Paper 7")
    assert text_of(primed).strip() == "Paper 7"
    assert pixels(primed) == pixels(plain)


def test_a_plot_set_in_layers_looks_the_same():
    plot = curves_svg([Curve("rising", [0, 1], [0, 2], Marker("top", 1, 2))], Axis("x", 0, 1), Axis("y", 0, 2))
    layered, whole = (to_typst("![plot](p)", {"p": each}) for each in (plot, plot.replace("data-curves", "data-other")))
    assert (layered.count("<svg"), whole.count("<svg")) == (2, 1)
    assert pixels(to_pdf(layered)) == pixels(to_pdf(whole))


def test_plain_text_stays_text():
    assert text_of(to_pdf(escape_typst(AWKWARD))) == AWKWARD


@pytest.mark.parametrize(
    "wording",
    [
        pytest.param("$$x = " + " + ".join([r"\frac{123}{4567}"] * 40) + "$$", id="long-sum"),
        pytest.param(r"$$\frac{" + " + ".join(["12345"] * 30) + "}{2} = 1$$", id="wide-fraction"),
        pytest.param(r"It is $\frac{" + " + ".join(["12345"] * 30) + "}{2}$.", id="wide-inline-fraction"),
        pytest.param(r"It is $\left(" + ", ".join(["12345"] * 30) + r"\right)$.", id="long-inline-list"),
        pytest.param(r"$$\begin{aligned} x &= " + " + ".join(["12345"] * 30) + r"\\ &= 1\end{aligned}$$", id="aligned"),
        pytest.param(r"It is $\frac{1}{" + "7" * 400 + "}$.", id="long-number"),
        pytest.param("|" + " 1234 |" * 40 + "\n|" + "---|" * 40 + "\n|" + " 0 |" * 40, id="wide-table"),
        pytest.param("|" + f" {'1234567890' * 3} |" * 4 + "\n|" + "---|" * 4, id="few-wide-columns"),
        pytest.param("![wide](wide)", id="wide-picture"),
    ],
)
def test_nothing_runs_into_the_margin(wording):
    figures = {"wide": svg("x").replace('"200"', '"2000"')}
    page = pypdfium2.PdfDocument(to_pdf("#set page(width: 500pt, margin: 50pt)\n" + to_typst(wording, figures)))[0]
    edges = [shown.get_bounds() for shown in page.get_objects()]
    assert min(left for left, *_ in edges) > 48
    assert max(right for *_, right, _ in edges) < 452


def test_a_missing_font_is_named_with_the_text_that_needs_it():
    with pytest.raises(TypesetError, match=r"Zoë.*U\+10FFF0[^,]*\n.*install"):
        require_fonts(["Ødegård θ", "Zoë \U0010fff0"])


def test_png_has_the_size_of_the_svg_times_the_scale():
    assert struct.unpack(">II", to_png(svg("x"), scale=2)[16:24]) == (400, 120)


def test_parallel_work_keeps_its_order():
    assert list(in_parallel(abs, range(0, -50, -1))) == list(range(50))
