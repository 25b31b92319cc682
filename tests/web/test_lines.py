"""A derivation's lines are typeset as they were typed, with nothing worked out."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html

from betabank.generator.draw import pinned
from betabank.grader.derivation.echo import echoed
from betabank.grader.derivation.setting import setting_of
from betabank.web.markup import working_html
from support.banks import BANK

VARIANT = pinned(BANK.problem("beta-conjugacy"), "numbers").variant


@pytest.mark.parametrize(
    ("line", "stretches"),
    [
        pytest.param("P(theta|D) ∝ P(D|θ)", [r"P(\theta\midD)", r"\proptoP(D\mid\theta)"], id="terms-stay-terms"),
        pytest.param("= theta^(7+2-1)", [r"=\theta^{7+2-1}"], id="nothing-is-added-up"),
        pytest.param("theta^7+2", [r"\theta^{7}+2"], id="a-power-shows-where-it-ends"),
        pytest.param("x^-(a+1) y^-2", ["x^{-(a+1)}y^{-2}"], id="signed-powers"),
        pytest.param(r"$$\frac{1}{\Gamma(2)}$$", [r"\frac{1}{\Gamma(2)}"], id="latex"),
        pytest.param("so x = sqrt(2)", ["so", "x", r"=\sqrt{2}"], id="words-and-maths"),
        pytest.param("A prior's constant", ["Aprior'sconstant"], id="words-alone"),
        pytest.param("theta^(7", ["theta^(7"], id="unfinished"),
    ],
)
def test_echo(line, stretches):
    found = echoed(line, setting_of(VARIANT, "derivation").dialect.lexicon)
    assert [stretch.text.replace(" ", "") for stretch in found] == stretches


PIECES = [*"()[]{}^_=∝|,'\"$%#&\\ \n", "theta", "P(", r"\frac", "sqrt", "so", "<script>", r"\text{<b>}", "2", "∫"]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=20))
def test_any_text_can_be_shown_and_stays_text(text):
    shown = html.fromstring(working_html(VARIANT, "derivation", text))
    assert shown.xpath("//script | //div//b") == []


@pytest.mark.parametrize("line", ["(" * 999, "x" + "^x" * 700, "x^(" * 19 + "2" + ")" * 19, "1+" * 9000], ids=len)
def test_a_runaway_line_is_shown_all_the_same(line):
    assert len(html.fromstring(working_html(VARIANT, "derivation", line))) == 1
