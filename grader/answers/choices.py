"""Answers that pick from a list: by letter, or by the words of the choice."""

import re
from string import ascii_uppercase

from ...exercise.asked import Asked
from ...notation import Unreadable, to_text
from ...notation.statements import check_answer_size
from ...notation.tokens import folded
from ...solver import Value
from ...solver.scalars import is_list
from .kind import DIFFERENT, EXACT, Kind, Match, Reading, SimpleReading, options

_LABEL = re.compile(
    r"(?:(?:the|my) )?(?:(?:correct|right|final) )?(?:answers?|ans|options?|choices?)(?: ?[:=] ?| is | are | )"
    r"|i (?:choose|chose|pick|think it's|think it is|think) |it(?:'s| is) |both |only "
)
_REMARK = re.compile(r" (?:(?:is|are) (?:correct|right|true)|only)$|!$")
_LETTER = re.compile(r"(?:(?:option|choice|letter) )?[(\[]?([a-z])[)\].:]?")
_BETWEEN = re.compile(r" ?(?:[,;&+、]|\band\b)[ ,]*(?:and )?")
_FONT = re.compile(r"\\(?:text|textbf|mathrm|mathbf|boxed)\{([^{}]*)\}")
_NONE = ("none", "none of them", "none of these", "none of the above")
_ALL = ("all", "all of them", "all of these", "all of the above")


def _tidy(text: str) -> str:
    plain = re.sub(r'[$*`"“”\u200b\ufeff]', "", _FONT.sub(r"\1", folded(text))).replace("’", "'")
    return " ".join(plain.casefold().split()).removesuffix(".")


def _by_words(typed: str, asked: Asked) -> set[int]:
    spellings = (
        (choice.text, *(() if isinstance(choice.value, str) else (to_text(choice.value),))) for choice in asked.choices
    )
    squeezed = typed.replace(" ", "")
    return {place for place, texts in enumerate(spellings) if squeezed in (_tidy(t).replace(" ", "") for t in texts)}


def _picked(typed: str, asked: Asked) -> int | None:
    """The place of the one choice that this names."""
    first, _, rest = typed.partition(" ")
    letter = _LETTER.fullmatch(typed) or _LETTER.fullmatch(first)
    places = _by_words(typed, asked)
    place = ord(letter[1]) - ord("a") if letter else len(asked.choices)
    words = (rest, rest.lstrip("-–— "), rest.removeprefix("(").removesuffix(")"))
    if (
        letter
        and place < len(asked.choices)
        and (letter.string == typed or any(place in _by_words(text, asked) for text in words))
    ):
        places.add(place)
    if len(places) > 1:
        raise Unreadable("This could mean two choices. Type its letter in brackets, as in (A).", 0)
    return places.pop() if places else None


def _last_letter(asked: Asked) -> str:
    return ascii_uppercase[len(asked.choices) - 1]


def _reading(value: Value, places: list[int]) -> Reading:
    letters = ", ".join(ascii_uppercase[place] for place in places) or "none"
    return SimpleReading(value, letters, rf"\text{{{letters}}}")


def _unlabelled(text: str) -> str:
    check_answer_size(text)
    typed = _REMARK.sub("", _tidy(text))
    return typed[label.end() :] if (label := _LABEL.match(typed)) else typed


class ChoiceKind(Kind):
    def read(self, text: str, asked: Asked) -> Reading:
        typed = _unlabelled(text)
        place = _picked(_tidy(text), asked)
        if place is None and (place := _picked(typed, asked)) is None:
            raise Unreadable(f"Type one letter, from A to {_last_letter(asked)}.", 0)
        return _reading(asked.choices[place].value, [place])

    def match(self, reading: Reading, key: Value, asked: Asked) -> Match:
        return EXACT if self.passes(reading.value, key, asked) else DIFFERENT

    def places(self, key: Value, asked: Asked) -> list[int]:
        return [place for place, choice in enumerate(asked.choices) if choice.value in options(key)]

    def plain(self, key: Value, asked: Asked) -> str:
        return self.letters(self.places(key, asked)[:1], asked)

    def letters(self, places: list[int], asked: Asked) -> str:
        """In brackets where a bare letter is also the text of a choice."""
        clash = any(len(_tidy(choice.text)) == 1 and _tidy(choice.text).isalpha() for choice in asked.choices)
        return ", ".join(f"({ascii_uppercase[place]})" if clash else ascii_uppercase[place] for place in places)

    def described(self, key: Value, asked: Asked) -> list[str]:
        return [f"({ascii_uppercase[place]}) {asked.choices[place].text}" for place in self.places(key, asked)]

    def shown(self, key: Value, asked: Asked) -> str:
        return " or ".join(self.described(key, asked))

    def instruction(self, key: Value, asked: Asked) -> str:
        return "One letter."

    def sample(self, key: Value, asked: Asked) -> str:
        return "Z"  # any letter on offer would be the key, or rule one out


class ChoicesKind(ChoiceKind):
    def read(self, text: str, asked: Asked) -> Reading:
        typed = _unlabelled(text.replace("\n", ","))
        if (only := _picked(_tidy(text), asked)) is not None or (only := _picked(typed, asked)) is not None:
            places = [only]
        elif typed in _NONE:
            places = []
        elif typed in _ALL:
            places = list(range(len(asked.choices)))
        else:
            places = self._several(typed.strip(", "), asked)
        return _reading(tuple(asked.choices[place].value for place in places), places)

    def _several(self, typed: str, asked: Asked) -> list[int]:
        bare = typed.strip("()[]{}")
        for pieces in (_BETWEEN.split(typed), _BETWEEN.split(bare), typed.split(), list(bare)):
            if 0 < len(pieces) <= len(asked.choices):
                places = {place for piece in pieces if (place := _picked(piece, asked)) is not None}
                if len(places) == len(pieces):
                    return sorted(places)
        raise Unreadable(f"Type letters from A to {_last_letter(asked)}, each once, with commas; or type none.", 0)

    def passes(self, wrong: Value, key: Value, asked: Asked) -> bool:
        return is_list(wrong) and is_list(key) and set(wrong) == set(key)

    def places(self, key: Value, asked: Asked) -> list[int]:
        ticked = options(key)[0]
        return [place for place, choice in enumerate(asked.choices) if is_list(ticked) and choice.value in ticked]

    def plain(self, key: Value, asked: Asked) -> str:
        return self.letters(self.places(key, asked), asked) or "none"

    def shown(self, key: Value, asked: Asked) -> str:
        return "; ".join(text.removesuffix(".") for text in self.described(key, asked)) or "None of them"

    def instruction(self, key: Value, asked: Asked) -> str:
        return "Every letter that applies, or “none”."

    def sample(self, key: Value, asked: Asked) -> str:
        return "Y, Z"
