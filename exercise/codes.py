"""Short codes to copy from paper: blind to case, and with a last character that catches any one slip or swap."""

from .draws import chance

# No vowels, so no words or dates, and none of B, G, L, S or Z, which handwriting turns into digits. Its size is prime.
DIGITS, LETTERS = "23456789", "CDFHJKMNPQRTVWX"
ALPHABET = DIGITS + LETTERS
BASE = len(ALPHABET)
PAPER_CODE_LENGTH = 6


def spelled(number: int, length: int = 1) -> str:
    """A number in the alphabet, least digit first."""
    text = ""
    while number or len(text) < length:
        number, digit = divmod(number, BASE)
        text += ALPHABET[digit]
    return text


def number_in(text: str) -> int:
    return sum(ALPHABET.index(character) * BASE**place for place, character in enumerate(text))


def with_check(body: str) -> str:
    # Weights run from 2, as the check character's own is -1 and no two neighbours may share one.
    total = sum((2 + place % (BASE - 3)) * ALPHABET.index(character) for place, character in enumerate(body))
    return body + ALPHABET[total % BASE]


def tidy(code: str) -> str:
    return "".join(character for character in code.upper() if character.isalnum())


def is_valid(code: str) -> bool:
    """Whether a tidied code has been copied rightly."""
    return len(code) >= PAPER_CODE_LENGTH and set(code) <= set(ALPHABET) and with_check(code[:-1]) == code


def paper_codes(seed: str, count: int) -> list[str]:
    """Distinct codes that say nothing of the seed. Each starts with a letter, so that spreadsheets keep it as text."""
    codes: dict[str, None] = {}
    rest = PAPER_CODE_LENGTH - 2
    tries = 0
    while len(codes) < count:
        number, first = divmod(chance(len(LETTERS) * BASE**rest, seed, "code", tries), len(LETTERS))
        codes[with_check(LETTERS[first] + spelled(number, rest))] = None
        tries += 1
    return list(codes)
