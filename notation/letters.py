"""The letters of symbols, by name and as they are printed."""

import re

GREEK: dict[str, str] = dict(
    zip(
        "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi chi psi "  # noqa: SIM905
        "omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega".split(),
        "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ",
        strict=True,
    )
)
_NUMBERED = re.compile(r"([A-Za-z]+?)(\d+)")


def symbol_latex(name: str) -> str:
    """`alpha_H` as `\\alpha_{H}`, and `a1` as `a_{1}`. A longer word is set upright."""
    letter, _, subscript = name.partition("_")
    if not subscript and (numbered := _NUMBERED.fullmatch(name)):
        letter, subscript = numbered.groups()
    return f"{_word_latex(letter)}_{{{_word_latex(subscript)}}}" if subscript else _word_latex(letter)


def _word_latex(word: str) -> str:
    if word in GREEK:
        return f"\\{word}"
    return word if len(word) == 1 or word.isdigit() else "\\mathrm{" + word.replace("_", "\\_") + "}"


def symbol_unicode(name: str) -> str:
    return "_".join(GREEK.get(part, part) for part in name.split("_"))


def is_symbol_name(name: str) -> bool:
    """Whether a name is one Latin or Greek letter, with or without a subscript."""
    letter = name.partition("_")[0].rstrip("0123456789")
    return letter in GREEK or (len(letter) == 1 and letter.isascii() and letter.isalpha())
