import pytest

from betabank.typeset.text import maths_to_text, to_text


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac{3}{7} \approx 0.429", "3/7 ≈ 0.429"),
        (r"\frac{a-1}{a+b-2}", "(a − 1)/(a + b − 2)"),
        (r"\frac{1}{2a}", "1/(2a)"),
        (r"\frac{1}{ab^2}", "1/(ab²)"),
        (r"\frac{1}{a^2 b}", "1/(a²b)"),
        (r"\frac{5!}{2!3!}", "5!/(2!3!)"),
        (r"\frac{1}{\Gamma(a)\Gamma(b)}", "1/(Γ(a)Γ(b))"),
        (r"\frac{1}{\mathrm{B}(2, 3)}\theta", "(1/B(2, 3))θ"),
        (r"\frac{\frac{1}{2}}{\frac{3}{4}}", "(1/2)/(3/4)"),
        (r"\left(\frac{1}{2}\right)^{10}", "(1/2)¹⁰"),
        (r"{-2}^2", "(−2)²"),
        (r"\theta^{h}(1-\theta)^{t+1}", "θʰ(1 − θ)ᵗ⁺¹"),
        (r"\theta^{\alpha_H - 1}", "θ^(α_H−1)"),
        (r"\alpha_H^2 x_1", "α_H²x₁"),
        (r"2.23 \times 10^{-9}", "2.23 × 10⁻⁹"),
        (r"P(D \mid \theta)", "P(D | θ)"),
        (r"\binom{5}{2}\sqrt{a+b}", "C(5, 2)√(a + b)"),
        (r"\int_0^1 \log x \, dx", "∫₀¹ log x dx"),
        (r"\begin{aligned} ab &= c \\ &= d \end{aligned}", "ab = c\n   = d"),
    ],
)
def test_maths_reads_one_way(latex, text):
    assert maths_to_text(latex) == text


def test_a_displayed_formula_has_its_own_line():
    assert to_text("It is $$x = 1,$$ so *stop*.\n\n$$y$$\n\nEnd") == "It is\n    x = 1,\nso stop.\n\n    y\n\nEnd"


def test_tables_line_up_even_with_wide_letters():
    assert to_text("| a | b |\n|:--|--:|\n| 李明 | 1 |\n| c | 10 |").split("\n")[2:] == ["  李明   1", "  c     10"]


def test_a_picture_is_its_alternative_text():
    assert to_text("![An arrow from A to B](net)") == "[Picture: An arrow from A to B]"
