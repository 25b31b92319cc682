from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from betabank.solver import Beta, DecimalNumber, Tosses
from betabank.solver.sharing import remembered, shared


def test_equal_values_of_other_types_stay_apart():
    alike = [Fraction(1), DecimalNumber(1), True, 1.0, (shared(Fraction(1)),), (True,), Beta(1, 1), Tosses(1, 1)]
    spelled = remembered(repr)
    for _ in range(2):
        assert [spelled(shared(value)) for value in alike] == list(map(repr, alike))


def test_work_on_small_values_is_done_once_and_on_large_ones_is_not_kept():
    calls = []
    doubled = remembered(lambda number: calls.append(number) or 2 * number)
    for number in (Fraction(3, 7), Fraction(3, 7), Fraction(10**30), Fraction(10**30)):
        assert doubled(shared(number)) == 2 * number
    assert calls == [Fraction(3, 7), 10**30, 10**30]


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.tuples(st.fractions(max_denominator=4, min_value=-2, max_value=2), st.fractions()), max_size=20))
def test_a_remembered_function_gives_what_it_would_have(pairs):
    difference = remembered(lambda first, second: first - second)
    # Unshared values are freed as the loop goes, so their addresses come round again.
    assert [difference(shared(x), y + 0) for x, y in pairs] == [x - y for x, y in pairs]
