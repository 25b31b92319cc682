"""What we print reads back as the same value, and a changed value does not."""

from decimal import ROUND_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import pytest
import sympy
from hypothesis import assume, given
from hypothesis import strategies as st

from betabank.exercise.asked import Asked
from betabank.grader import compare
from betabank.grader.answers import KINDS, Agreement
from betabank.notation import Call, Name, Number, compiled, decimal_text, parse_formula, to_latex, to_text, to_unicode
from betabank.solver import OPERATIONS, SolverError

PRINTERS = pytest.mark.parametrize("show", [to_text, to_unicode, to_latex], ids=["text", "unicode", "latex"])
SYMBOLS = ("a", "h", "beta", "alpha_H", "theta")

scales = st.sampled_from([0, 0, 0, 3, -3, -9, 25, -400]).map(lambda power: Fraction(10) ** power)
sizes = st.builds(lambda top, bottom, scale: Fraction(top, bottom) * scale, *[st.integers(1, 10**6)] * 2, scales)
numbers = st.builds(lambda size, sign: size * sign, sizes, st.sampled_from([1, -1]))
parameters = st.builds(Fraction, st.integers(1, 400), st.integers(1, 4))
distributions = st.one_of(
    *(st.builds(OPERATIONS[name], parameters, parameters) for name in ("Beta", "Gamma", "Normal")),
    st.lists(parameters, min_size=3, max_size=6).map(lambda entries: OPERATIONS["Dirichlet"](*entries)),
)
wholes = st.integers(1, 12).map(lambda whole: Number(Fraction(whole)))


def operations(operands):
    return st.one_of(
        st.builds(Call, st.sampled_from("+-*/"), st.tuples(operands, operands)),
        st.builds(Call, st.just("neg"), st.tuples(operands)),
        st.builds(Call, st.just("^"), st.tuples(operands, st.sampled_from([Number(Fraction(n)) for n in (2, 3)]))),
    )


letters = st.sampled_from(SYMBOLS).map(Name)
positives = letters | wholes | st.builds(Call, st.just("+"), st.tuples(letters, letters | wholes))
specials = st.one_of(
    st.builds(Call, st.sampled_from(["gamma", "sqrt"]), st.tuples(positives)),
    st.builds(Call, st.just("B"), st.tuples(positives, positives)),
    st.builds(Call, st.just("^"), st.tuples(st.just(Name("theta")), positives)),
)
arithmetic = st.recursive(wholes, operations, max_leaves=10)
algebra = st.recursive(wholes | letters, operations, max_leaves=8)
formulas = algebra | st.builds(Call, st.sampled_from("*/"), st.tuples(algebra, specials))


def agreement(kind, typed, key):
    asked = Asked(kind, symbols=frozenset(SYMBOLS if kind == "expression" else ()))
    return KINDS[kind].agree(KINDS[kind].read(typed, asked), key, asked).agreement


def value_of(tree):
    """By the solver, which shares no arithmetic with the reader of answers."""
    try:
        return compiled(tree)(dict(zip(SYMBOLS, map(Fraction, ("3", "5", "7", "11", "2/13")), strict=True)))
    except SolverError:
        return assume(False)


@PRINTERS
@given(number=numbers)
def test_a_number_reads_back_and_its_neighbour_does_not(show, number):
    assert agreement("number", show(number), number) is Agreement.EXACT
    assert agreement("number", show(number * (1 + Fraction(1, 10**40 + 7))), number) is Agreement.DIFFERENT
    assert agreement("number", show(-number), number) is Agreement.DIFFERENT


@PRINTERS
@given(number=numbers, digits=st.integers(3, 12))
def test_a_rounded_number_is_accepted(show, number, digits):
    assume(number.denominator > 1)
    assert agreement("number", show(number, digits), number) >= Agreement.ROUNDED


@given(number=numbers, digits=st.integers(1, 12), rule=st.sampled_from([ROUND_HALF_UP, ROUND_DOWN]))
def test_digits_by_the_decimal_module_agree_and_two_units_off_do_not(number, digits, rule):
    context = Context(digits, rule)
    near = context.divide(*map(Decimal, number.as_integer_ratio()))
    assume(number.denominator > 1 and near != number)
    wanted = Agreement.ROUNDED if digits >= 3 else Agreement.IMPRECISE
    assert agreement("number", f"{near:.{digits - 1}e}", number) is wanted
    if digits > 1:
        for step in (context.next_plus, context.next_minus):
            assert agreement("number", f"{step(step(near)):.{digits - 1}e}", number) is Agreement.DIFFERENT
    if rule == ROUND_HALF_UP:
        assert Decimal(decimal_text(number, digits)) == near


@PRINTERS
@given(tree=arithmetic)
def test_arithmetic_keeps_the_brackets_it_needs(show, tree):
    value = value_of(tree)
    assert agreement("number", show(tree), value) is Agreement.EXACT
    assert agreement("number", show(tree), value + Fraction(1, 10**9)) < Agreement.ROUNDED


@given(tree=formulas)
def test_an_author_can_type_what_is_printed(tree):
    assert value_of(parse_formula(to_text(tree))) == value_of(tree)


@PRINTERS
@given(tree=formulas)
def test_a_formula_reads_back_and_a_changed_one_does_not(show, tree):
    assume(value_of(tree) != 0)
    assert agreement("expression", show(tree), tree) is Agreement.EXACT
    for change in ("1000001/1000000", "(a + 1)/a", "h/beta"):
        assert agreement("expression", show(Call("*", (tree, parse_formula(change)))), tree) is Agreement.DIFFERENT


@given(tree=algebra)
def test_sympy_s_rearrangement_is_the_same_formula(tree):
    value_of(tree)
    formula = sympy.sympify(compiled(tree)({name: sympy.Symbol(name, positive=True) for name in SYMBOLS}))
    for rearranged in (sympy.expand(formula), sympy.together(formula)):
        typed = str(rearranged)
        assume(len(typed) < 400)
        assert compare(to_text(tree), typed, "expression").verdict == "correct"


@PRINTERS
@given(distribution=distributions)
def test_a_distribution_reads_back_and_a_changed_one_does_not(show, distribution):
    assert agreement("distribution", show(distribution), distribution) is Agreement.EXACT
    *rest, last = distribution.arguments
    changed = OPERATIONS[distribution.name](*rest, last + Fraction(1, 7))
    assert agreement("distribution", show(changed), distribution) is Agreement.DIFFERENT


@given(a=st.integers(1, 60), b=st.integers(2, 60), letter=st.sampled_from("θpxfq"))
def test_a_beta_density_is_its_distribution(a, b, letter):
    constant = sympy.factorial(a + b - 1) / (sympy.factorial(a - 1) * sympy.factorial(b - 1))
    kernel = f"{letter}^{a - 1} (1-{letter})^{b - 1}"
    verdicts = [
        compare(f"Beta({a}, {b})", typed, "distribution").verdict
        for typed in (f"{constant}{kernel}", f"∝ {kernel}", f"{constant + 1}{kernel}", f"∝ {letter}*{kernel}")
    ]
    assert verdicts == ["correct", "correct", "incorrect", "incorrect"]


@PRINTERS
@given(entries=st.lists(numbers, min_size=2, max_size=8).map(tuple))
def test_a_list_reads_back_in_its_order(show, entries):
    assert agreement("vector", show(entries), entries) is Agreement.EXACT
    if entries != entries[::-1]:
        assume(all(entry.denominator > 1 for entry in entries))
        assert agreement("vector", show(entries[::-1]), entries) is Agreement.DIFFERENT
