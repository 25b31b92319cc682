"""Which characters every TeX engine can print with its own fonts, and how."""

_GREEK = (
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon varphi chi "
    "psi omega"
)
_SIGNS = "to leftarrow leftrightarrow Rightarrow approx le ge ne propto sim infty in mid sum prod int surd cdot times"
_COMMANDS = (
    dict(zip("αβγδεζηθικλμνξπρστυφχψω", _GREEK.split(), strict=True))
    | dict(
        zip(
            "ΓΔΘΛΞΠΣΦΨΩ", ["Gamma", "Delta", "Theta", "Lambda", "Xi", "Pi", "Sigma", "Phi", "Psi", "Omega"], strict=True
        )
    )
    | dict(zip("→←↔⇒≈≤≥≠∝∼∞∈∣∑∏∫√⋅×", _SIGNS.split(), strict=True))
)
_MATHS = (
    {sign: f"\\{command}" for sign, command in _COMMANDS.items()}
    | {"−": "-", "′": "'"}
    | {sign: f"{{}}^{{{digit}}}" for sign, digit in zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-", strict=True)}
    | {sign: f"{{}}_{digit}" for sign, digit in zip("₀₁₂₃₄₅₆₇₈₉", "0123456789", strict=True)}
)
_SYMBOLS = str.maketrans(
    {sign: f"\\ensuremath{{{maths}}}" for sign, maths in _MATHS.items()}
    | {"\u200b": r"\allowbreak{}", "\u2009": r"\,", "\u202f": r"\,"}
)
# Latin-1 and Latin Extended-A, less the letters that the T1 encoding has no way to make.
_LATIN = frozenset(map(chr, range(0x17F))) - frozenset("ĦħĸĿŀŉŦŧ") | frozenset("ȘșȚț–—‘’“”„…•€")


def foreign(text: str) -> set[str]:
    """The characters that would need another font."""
    if text.isascii():
        return set()
    return {character for character in set(text) - _LATIN if ord(character) not in _SYMBOLS}


def with_tex_symbols(tex: str) -> str:
    """The source with a command for each Greek letter and sign, since pdfLaTeX does not know them as characters."""
    return tex if tex.isascii() else tex.translate(_SYMBOLS)
