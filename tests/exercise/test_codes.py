from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from betabank.exercise.bank import load_bank
from betabank.exercise.codes import ALPHABET, is_valid, paper_codes, tidy, with_check
from betabank.exercise.draws import shuffled
from betabank.exercise.errors import InputError
from betabank.exercise.practice_codes import variant_from_code
from betabank.generator.draw import fresh, pinned, variants
from support.banks import BANK, COIN


@given(st.text(ALPHABET, min_size=5, max_size=30))
def test_the_check_catches_every_slip_and_swap(body):
    code = with_check(body)
    slips = {code[:i] + other + code[i + 1 :] for i in range(len(code)) for other in ALPHABET}
    swaps = {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(len(code) - 1)}
    assert [one for one in slips | swaps if is_valid(one)] == [code]


def test_a_papers_code_does_not_depend_on_the_count():
    codes = paper_codes("seed", 5000)
    assert len(set(codes)) == 5000
    assert codes[:30] == paper_codes("seed", 30) != paper_codes("other", 30)
    assert all(is_valid(tidy(f" {code[:3].lower()}-{code[3:]}")) and code[0].isalpha() for code in codes)


@given(st.integers(1, 200), st.integers())
def test_a_shuffle_holds_each_number_once(size, seed):
    assert sorted(shuffled(size, seed)) == list(range(size))


@pytest.mark.parametrize("name", ["beta-update", "beta-more-data"])
def test_a_practice_code_gives_back_its_variant(name):
    problem = BANK.problem(name)
    for issued in [*islice(variants(problem, "1"), 20), pinned(problem, "class")]:
        found = variant_from_code(issued.practice_code.lower(), BANK)
        assert (found.given, found.asked) == (issued.variant.given, issued.variant.asked)


def test_a_code_outlives_new_wording_but_not_new_mathematics(tmp_path):
    def bank(text):
        (tmp_path / "coin.yaml").write_text(text)
        return load_bank([tmp_path])

    issued = fresh(bank(COIN).problem("coin"), seed="1")
    reworded = COIN.replace("You see", "You get").replace("prior", "belief")
    assert variant_from_code(issued.practice_code, bank(reworded)).keys == issued.variant.keys
    for old, new in [("mode(", "mean("), ("a: 2..8", "a: 3..9"), ("Beta(a, b)", "Beta(b, a)")]:
        with pytest.raises(InputError, match="has changed"):
            variant_from_code(issued.practice_code, bank(COIN.replace(old, new)))
    with pytest.raises(InputError, match="--bank"):
        variant_from_code(issued.practice_code, BANK)


@pytest.mark.parametrize("suffix", ["", "-2", " 12"])
def test_a_papers_code_is_refused(suffix):
    with pytest.raises(InputError, match="exam"):
        variant_from_code(paper_codes("1", 1)[0] + suffix, BANK)
