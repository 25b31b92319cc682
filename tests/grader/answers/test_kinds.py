"""Each kind of answer, as a problem asks for it. The spellings are model-labelled."""

from fractions import Fraction

import pytest

from betabank.exercise.asked import Asked, Choice
from betabank.generator.draw import variants
from betabank.grader.answers import KINDS, Agreement
from betabank.grader.marking import mark_question
from betabank.notation import Unreadable
from betabank.solver import OPERATIONS, AnyOf
from support.banks import BANK

TYPED_KINDS = ("number", "counts", "vector", "interval", "distribution", "expression", "choice", "choices")
VERDICTS = dict(zip(Agreement, ("incorrect", "imprecise", "correct", "correct"), strict=True))


def verdict(asked, key, typed):
    kind = KINDS[asked.kind]
    try:
        return VERDICTS[kind.agree(kind.read(typed, asked), key, asked).agreement]
    except Unreadable:
        return "invalid"


def check(asked, key, **spellings):
    """Each keyword is a verdict, and lists its spellings with ¦ between."""
    cases = [(typed.strip(), wanted) for wanted, texts in spellings.items() for typed in texts.split("¦")]
    assert [(typed, verdict(asked, key, typed)) for typed, _ in cases] == cases


def fractions(text):
    return tuple(map(Fraction, text.split()))


def listed(kind, *labels):
    return Asked(kind, symbols=frozenset(), labels=labels)


def test_entries_named_by_words():
    check(
        listed("vector", "win", "draw", "loss"),
        fractions("11/29 6/29 12/29"),
        correct="""Loss: 12/29; Win: 11/29; Draw: 6/29 ¦ W=0.379, D=0.207, L=0.414 ¦ 37.9% win, 20.7% draw, 41.4% loss
            ¦ E[θ_loss|D] = 12/29, E[θ_draw|D] = 6/29, E[θ_win|D] = 11/29 ¦ 11/29 for win, 6/29 for draw, 12/29 for loss
            ¦ (loss, win, draw) = (12/29, 11/29, 6/29) ¦ 11/29 (0.379), 6/29 (0.207), 12/29 (0.414) ¦ (11,6,12)/29""",
        incorrect="""P(loss)=11/29, P(draw)=6/29, P(win)=12/29 ¦ (loss, draw, win) = (11/29, 6/29, 12/29) ¦ 11, 6, 12
            ¦ chance of a loss: 11/29, chance of a draw: 6/29, chance of a win: 12/29""",
        invalid="""P(not win)=11/29, P(not draw)=6/29, P(not loss)=12/29 ¦ cat 11/29, dog 6/29, cow 12/29
            ¦ 1-P(win)=11/29, 1-P(draw)=6/29, 1-P(loss)=12/29 ¦ loss 11/29, 6/29, 12/29""",
    )


def test_entries_named_by_letters():
    check(
        listed("vector", "split on $X$", "split on $Y$", "split on $Z$"),
        fractions("21/100 1/4 1/5"),
        correct="""Z: .2, X: .21, Y: .25 ¦ P(D|X)=0.21, P(D|Y)=0.25, P(D|Z)=0.2 ¦ X 0.21 Y 0.25 Z 0.2
            ¦ split on Y = 1/4, split on X = 0.21, split on Z = 20% ¦ 0.3 x 0.7, 0.5 x 0.5, 0.4 x 0.5""",
        incorrect="P(D|Y)=0.21, P(D|X)=0.25, P(D|Z)=0.2",
        invalid="X: .21, X: .25, Z: .2",
    )


def test_entries_named_by_numbers():
    check(
        listed("vector", "4 sides", "6 sides", "12 sides"),
        fractions("0 4/7 3/7"),
        correct="d4: 0, d6: 4/7, d12: 3/7 ¦ 4-sided: 0, 6-sided: .571, 12-sided: .429 ¦ 12: 3/7, 6: 4/7, 4: 0",
        incorrect="d4: 0, d12: 4/7, d6: 3/7 ¦ 0.001, 4/7, 3/7 ¦ 4/7, 3/7",
        imprecise="0, 0.57, 0.429",
    )
    check(
        listed("vector", "0.2", "0.5"),
        fractions("6/31 25/31"),
        correct="θ=0.5: 25/31, θ=0.2: 6/31 ¦ P(θ=0.2|D)=6/31, P(θ=0.5|D)=25/31 ¦ 0.2: 6/31, 0.5: 25/31",
        incorrect="θ=0.5: 6/31, θ=0.2: 25/31",
    )


def test_entries_named_by_moves():
    check(
        listed("vector", r"add $A \to C$", r"reverse $A \to B$"),
        fractions("33/14 35/32"),
        correct="add A->C: 33/14, reverse A->B: 35/32 ¦ reverse A→B = 35/32, add A→C = 33/14",
        incorrect="reverse A->B: 33/14, add A->C: 35/32",
        invalid="add C->A: 33/14, reverse B->A: 35/32",
    )


def test_counts_with_their_own_names():
    check(
        listed("counts", "late day/late days", "punctual day/punctual days"),
        fractions("2 8"),
        correct="2 late days, 8 punctual days ¦ 8 punctual and 2 late ¦ late: 2, punctual: 8 ¦ 2 late days out of 10",
        incorrect="8 late, 2 punctual ¦ 2 late days out of 8",
        invalid="2 late days, 8 days",
    )


def test_an_interval_of_floats():
    check(
        listed("interval"),
        (44.240216092759674, 67.75978390724032),  # 56 ± 6 z, where z = 1.959963985 in any table
        correct="44.24 ml to 67.76 ml ¦ [44.2, 67.8] ml ¦ 56 ± 11.76 ¦ 56 +/- 1.96*6 ¦ 44.24-67.76",
        incorrect="56 ± 6 ¦ 56 ± 1.645*6 ¦ [44.1, 67.8]",
        imprecise="[44, 68]",
    )


def choosing(kind, *texts):
    return Asked(kind, choices=tuple(Choice(f"choice {place}", text) for place, text in enumerate(texts)))


def test_one_choice():
    check(
        choosing("choice", "60 heads and 30 tails", "6 heads and 3 tails", "$3/7$"),
        "choice 0",
        correct=r"""a ¦ (a) ¦ A) ¦ Option A ¦ The answer is A. ¦ I choose A ¦ It’s A ¦ A - 60 heads and 30 tails ¦ **A**
            ¦ A (60 heads and 30 tails) ¦ 60 heads and 30 tails ¦ Ａ ¦ \boxed{A} ¦ "A" ¦ A is correct""",
        incorrect="B ¦ (c) ¦ 6 heads and 3 tails ¦ 3/7",
        invalid="A or B ¦ A, B ¦ AB ¦ not A ¦ D ¦ 1 ¦ A? ¦ A) 6 heads and 3 tails ¦ a lot of heads ¦ A is wrong",
    )


def test_a_letter_that_is_also_another_choice_s_text():
    check(choosing("choice", "$B$", "$A$"), "choice 0", correct="(A)", incorrect="(B)", invalid="A ¦ B")


def test_several_choices():
    asked = choosing("choices", "one", "two", "three", "four", "five")
    check(
        asked,
        ("choice 2", "choice 3", "choice 4"),
        correct="cde ¦ E C D ¦ C,D and E ¦ (c), (d), (e) ¦ {C,D,E} ¦ C\nD\nE ¦ options C, D and E ¦ C, D, E only",
        incorrect="C, D ¦ B, C, D, E ¦ none ¦ all of the above",
        invalid="C, D or E ¦ C, D, E, F ¦ C, D, not E ¦ C, C, D, E ¦ all but A and B",
    )
    check(asked, (), correct="None. ¦ none of these", incorrect="A")


@pytest.mark.parametrize(
    ("form", "right", "unfinished"),
    [
        ("lowest-terms", "1/60 ¦ 2/120 = 1/60", "2/120 ¦ 0.0167 ¦ B(3,4)"),
        ("evaluated", "2/120 ¦ 0.0167 ¦ B(3,4) = 1/60", "B(3,4) ¦ 1/(6*10) ¦ B(9,9)"),
        ("no-special", "1/(6*10)", "B(3,4) ¦ 2!3!/6! ¦ 1/(4 C(6,2))"),
        ("no-beta", "Γ(3)Γ(4)/Γ(7)", "B(3,4)"),
    ],
)
def test_typing_the_question_back_earns_nothing(form, right, unfinished):
    check(Asked("number", form=form), Fraction(1, 60), correct=right, invalid=unfinished)


def test_a_problem_s_symbols_are_the_only_ones():
    asked = Asked("expression", symbols=frozenset("ab"))
    key = KINDS["expression"].read("a/(a+b)", asked).as_key
    check(asked, key, correct="α/(α+β) = a/(a+b) ¦ (c) a/(a+b)", incorrect="(b) a/(a+b)", invalid="α/(α+β) ¦ a/n")


def test_a_course_s_letters_fix_the_order_of_parameters():
    asked = Asked("distribution", symbols=frozenset(), parameters=(("beta_H", 0), ("beta_T", 1)))
    check(asked, OPERATIONS["Beta"](*fractions("4 5")), correct="Beta(β_T=5, β_H=4)", incorrect="Beta(β_T=4, β_H=5)")


def test_either_of_tied_keys_is_right():
    check(Asked("number"), AnyOf(fractions("1/3 2/3")), correct="1/3 ¦ 0.667", incorrect="1/2", invalid="1/3 or 2/3")


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        ("number", "0.43 ≈ 3/7", Fraction(3, 7)),
        ("number", "4/9 = 3/7", None),
        ("counts", "5 tails in 17 tosses", fractions("12 5")),
        ("distribution", "∝ p^2 (1-p)^6", OPERATIONS["Beta"](*fractions("3 7"))),
        ("distribution", "∝ λ^4 e^(-2λ)", OPERATIONS["Gamma"](*fractions("5 2"))),
        ("distribution", "N(1, sd=3)", OPERATIONS["Normal"](*fractions("1 9"))),
        ("distribution", "Beta(-1, 2)", None),
    ],
)
def test_what_later_parts_follow_from(kind, typed, value):
    assert KINDS[kind].read(typed, listed(kind)).value == value


@pytest.mark.parametrize("name", sorted(BANK.problem_files))
def test_each_part_s_answer_is_right_as_shown_and_its_sample_is_not(name):
    variant = next(variants(BANK.problem(name), "kinds")).variant
    for part, asked in variant.asked.items():
        if asked.kind not in TYPED_KINDS:
            continue
        kind, key = KINDS[asked.kind], variant.keys[part]
        for typed in spellings(kind, key, asked):
            assert mark_question(variant, {part: typed})[part].verdict == "correct", typed
        assert verdict(asked, key, kind.sample(key, asked)) != "correct"
        assert kind.instruction(key, asked)


def spellings(kind, key, asked):
    yield kind.plain(key, asked)
    if asked.kind == "choice":
        yield kind.described(key, asked)[0]
    elif asked.kind != "choices" and not isinstance(key, AnyOf):
        yield f"The answer is {kind.shown(key, asked)}."
    if asked.kind == "vector" and asked.labels and not isinstance(key, AnyOf):
        entries = kind.plain(key, asked)[1:-1].split(", ")
        yield "; ".join(reversed([f"{label}: {entry}" for label, entry in zip(asked.labels, entries, strict=True)]))
