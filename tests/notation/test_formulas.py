"""The author's dialect, and how values are printed."""

from fractions import Fraction

import pytest

from betabank.notation import Unreadable, compiled, decimal_text, parse_formula, to_latex, to_text, to_unicode


def value(text, **names):
    return compiled(parse_formula(text))(names)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.1 + 0.2", Fraction(3, 10)),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("2^-1", Fraction(1, 2)),
        ("12/2/3", 2),
        ("5 - 2 - 1", 2),
        ("2*3!", 12),
        ("1+-2", -1),
        ("010", 10),
        (r"\frac{1}{2} × Γ(5)", 12),
        ("[1,234]", (1, 234)),
        ("1 < 2 < 2", False),
        ("not 1 > 2 and 2 > 3 or 1 == 1", True),
    ],
)
def test_precedence_is_the_usual_one(text, expected):
    assert value(text) == expected


def test_a_whole_word_is_one_name():
    assert value("2ab + α_H", ab=Fraction(3), alpha_H=Fraction(1)) == 7


@pytest.mark.parametrize(
    ("text", "at", "said"),
    [
        ("Beta(2, 3", 4, "never closed"),
        ("a = b", 2, "write =="),
        ("1/2a", 3, "two readings"),
        ("f(x=1, x=2)", 7, "given twice"),
        ("K2('A->B')", 3, "double quotes"),
        ("a.__class__", 1, "cannot stand here"),
    ],
)
def test_a_slip_is_placed_and_explained(text, at, said):
    with pytest.raises(Unreadable, match=said) as caught:
        parse_formula(text)
    assert caught.value.at == at


@pytest.mark.parametrize(
    ("text", "plain", "unicode", "latex"),
    [
        ("((a))-(b-1)", "a - (b - 1)", "a − (b − 1)", "a - (b - 1)"),
        ("(theta^2)*(1/2)", "theta^2*(1/2)", "θ²·(1/2)", r"\theta^{2} \cdot \frac{1}{2}"),
        ("gamma(alpha_H)", "gamma(alpha_H)", "Γ(α_H)", r"\Gamma(\alpha_{H})"),
        ("(-2)^n", "(-2)^n", "(−2)^n", "(-2)^{n}"),
    ],
)
def test_printing(text, plain, unicode, latex):
    tree = parse_formula(text)
    assert (to_text(tree), to_unicode(tree), to_latex(tree)) == (plain, unicode, latex)


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (Fraction(3, 7), "0.429"),
        (Fraction(1, 2), "0.5"),
        (Fraction(5001, 10000), "0.500"),
        (Fraction(9996, 10000), "1.00"),
        (Fraction(-5, 16), "-0.313"),
        (Fraction(1, 2**2000), "8.71e-603"),
    ],
    ids=lambda part: str(part)[:12],
)
def test_three_significant_digits(number, text):
    assert decimal_text(number, 3) == text
