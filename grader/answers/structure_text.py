"""What students type for graphs, moves and trees, reduced to one letter a word so that a short pattern can match it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from unicodedata import normalize

from ...notation import Unreadable
from ...solver.cases import folded
from ...solver.trees import Split

MOST_CHARACTERS = 2_000

_EDGE = r"(?:directed |new )?(?:edge|arc|arrow|link)"
_STRUCTURE = r"(?:current |same )?(?:graph|network|tree|structure)"
# A variable is N and a state is D. An empty letter marks what carries no meaning.
_PHRASES = {
    ">": r"(?:[-−–—=]{1,3} ?>|[→⟶⇒➔➜➝➞⇾↦]️?|\\(?:to|(?:long)?rightarrow|mapsto)(?![a-z]))",
    "<": r"(?:< ?[-−–—]{1,3}|[←⟵⇐]|\\(?:gets|(?:long)?leftarrow)(?![a-z]))",
    "w": r"\||\\mid(?![a-z])",
    "E": r"∅|ø|\\?\{ ?\\?\}|\\(?:emptyset|varnothing)(?![a-z])",
    ";": r";|\n|\\\\|\.(?![0-9])",
    ",": r",|\\?&|∧|\\(?:land|wedge)(?![a-z])",
    "=": r"==?|(?:is|equals)(?= [0-9])",
    ":": ":",
    "": r"[ \t\r$(){}\[\]\"'“”‘’`]|\\[ ,;!(){}\[\]]|\\(?:text\w*|math(?:rm|it|sf|bf)|q?quad|left|right)(?![a-z])",
}
_WORDS = {
    "I": rf"(?:is |stays |left )?(?:isolated|alone|unconnected|disconnected|on its own|by itself)|has no {_EDGE}s?",
    "E": rf"(?:graph with )?no {_EDGE}s?(?: at all)?|(?:empty|edgeless)(?: graph| network)?",
    "L": r"no splits?|do(?:es)?(?: not|n['’]?t) split|(?:just )?(?:a single|single|one) leaf",
    "Z": r"none",
    "S": r"(?:stop|halt|terminate)s?(?: here| search(?:ing)?| the search)?|stays?(?: put)?"
    r"|(?:(?:do|does|adds?) )?nothing|no (?:edge|parent) is added"
    rf"|local (?:optimum|maximum)|(?:makes? )?no (?:move|change|gain|improvement)|keeps? the {_STRUCTURE}",
    "+": r"(?:is )?added|(?:add|insert|draw|connect)(?:s|ing)?",
    "-": r"(?:is )?(?:removed|deleted)|(?:remov|delet)(?:es?|ing)|del|drop(?:s|ping)?",
    "R": r"(?:is )?(?:reversed|flipped)|revers(?:es?|ing)|flip(?:s|ping)?|invert(?:s|ing)?",
    "X": r"(?:replace|change|turn)s?",
    "P": r"split(?:s|ting)?",
    "M": r"makes?",
    "p": r"(?:as )?(?:a )?parent of",
    "g": r"to get|giving|so that it becomes|with|into",
    "t": rf"to(?! the {_STRUCTURE})",
    "f": rf"from(?! the {_STRUCTURE})",
    "o": r"on|by|using",
    "w": r"where|when|if|at|in|under|for|given",
    ";": r"(?:and )?then",
    ",": r"and",
    "": rf"(?:an? )?{_EDGE}s?|the|direction of|leaf|branch|node|root|variable|attribute|first|only"
    rf"|(?:to|from) the {_STRUCTURE}|it|we|(?:greedy )?search|algorithm|hill[ -]climbing|will|would|should",
}
_LETTERS = [*_PHRASES, *_WORDS]
_MEANING = re.compile(
    "|".join([f"({phrase})" for phrase in _PHRASES.values()] + [rf"((?:{words})(?!\w))" for words in _WORDS.values()]),
    re.IGNORECASE,
)
_NAME = re.compile(r"[^\W\d_](?:_\{[^\W_]+\}|\w)*")
_STATE = re.compile(r"1?[0-9](?![\w]|\.[0-9])")
_LABEL = re.compile(
    r"[\s$]*(?:the )?(?:(?:final|best|next|first|resulting) )?"
    r"(?:graph|network|dag|structure|edges|move|tree|answer|g\*?|e)"
    r"[\s$]{0,2}?(?:=|:|(?<= )is(?= )|(?<= )are(?= ))(?![>=]| ?[0-9])",
    re.IGNORECASE,
)
_PAIR = r"""\( ?["']?\w+["']? ?, ?["']?\w+["']? ?\)"""
_PAIRS = re.compile(rf"[A-Za-z =:]*[\[{{]?(?:\s*{_PAIR},?)+[\]}}]?\.?")
_BULLET = re.compile(r"^ *(?:[-*•]|[0-9]{1,2}[.)]) ", re.MULTILINE)
_WHERE = "(?P<where>N=D(?:,?N=D)*)"
_SPLITS = (
    re.compile(f"(?:Pw|P?o?)(?P<on>N)(?:,?[wo]*{_WHERE})?"),  # split on Y where X = 1
    re.compile(f"P[wo]*{_WHERE},?o(?P<on>N)"),  # split the leaf X = 1 on Y
    re.compile(f"w*{_WHERE}[,:]?Po?(?P<on>N)"),  # where X = 1, split on Y
)


@dataclass(frozen=True, slots=True)
class Sentence:
    letters: str
    meanings: tuple[str, ...]  # for each letter: the variable or state that it stands for

    def part(self, span: tuple[int, int]) -> Sentence:
        return Sentence(self.letters[slice(*span)], self.meanings[slice(*span)])

    def pieces(self, separator: str) -> list[Sentence]:
        cuts = [0, *(end for found in re.finditer(separator, self.letters) for end in found.span()), len(self.letters)]
        return [self.part((start, end)) for start, end in zip(cuts[::2], cuts[1::2], strict=True) if start < end]

    def every(self, letter: str) -> list[str]:
        return [meaning for found, meaning in zip(self.letters, self.meanings, strict=True) if found == letter]

    def split(self) -> Split | None:
        """The variable and the leaf that it names, if it is one split."""
        found = next(filter(None, (form.fullmatch(self.letters) for form in _SPLITS)), None)
        if not found:
            return None
        where = self.part(found.span("where"))
        return self.meanings[found.start("on")], tuple(zip(where.every("N"), map(int, where.every("D")), strict=True))

    def edges(self) -> list[tuple[str, str]]:
        """Those that its arrows, and its "to"s, join."""
        names = self.meanings
        return [
            (names[at + 1], names[at - 1]) if letter == "<" else (names[at - 1], names[at + 1])
            for at, letter in enumerate(self.letters)
            if letter in "<>t" and self.letters[at - 1 : at] == self.letters[at + 1 : at + 2] == "N"
        ]


def pairs_as_edges(typed: str) -> str:
    """{(A, B), (B, C)} with arrows. Beside an arrow or a "to", as in A -> (B, C), a pair is no edge."""
    if len(typed) > MOST_CHARACTERS or not _PAIRS.fullmatch(typed.strip()) or re.search(r"(?i)\b(to|from)\b", typed):
        return typed
    return re.sub(_PAIR, lambda pair: pair[0].replace(",", "→"), typed)


def without_bullets(typed: str) -> str:
    return _BULLET.sub(lambda bullet: " " * len(bullet[0]), typed)


def read_sentence(typed: str, variables: Sequence[str], advice: str) -> Sentence:
    """With no variables given, any word that means nothing else is one."""
    if len(typed) > MOST_CHARACTERS:
        raise Unreadable(f"This is over {MOST_CHARACTERS:,} characters long. {advice}", MOST_CHARACTERS)
    # One character for one, so that a place in the text is a place in what was typed.
    text = "".join(plain if len(plain := normalize("NFKC", letter)) == 1 else letter for letter in typed)
    known = {folded(name): name for name in variables}
    found: list[tuple[str, str]] = []
    at = label.end() if (label := _LABEL.match(text)) else 0
    while at < len(text):
        word, meant = _NAME.match(text, at), _MEANING.match(text, at)
        name = re.sub("[{}]", "", word[0]) if word else ""
        if meant and name not in variables:
            letter, meaning, end = _LETTERS[(meant.lastindex or 1) - 1], "", meant.end()
        elif word and (folded(name) in known or (not known and name.isascii())):
            letter, meaning, end = "N", known.get(folded(name), name), word.end()
        elif state := _STATE.match(text, at):
            letter, meaning, end = "D", state[0], state.end()
        else:
            raise Unreadable(f"{_trouble(name or text[at], variables)} {advice}", at)
        found += [(letter, meaning)] * bool(letter)
        at = end
    sentence = Sentence("".join(letter for letter, _ in found), tuple(meaning for _, meaning in found))
    core = re.search("[^,;](?:.*[^,;])?", sentence.letters)
    return sentence.part(core.span() if core else (0, 0))


def _trouble(word: str, variables: Sequence[str]) -> str:
    if word.casefold() in ("or", "either", "maybe", "perhaps", "?", "/"):
        return "Give one answer only. Where several tie, any one of them will do."
    if word[0].isalpha() and variables:
        return f"'{word[:30]}' is not one of the variables, which are {', '.join(sorted(variables))}."
    return f"'{word[:30]}' has no meaning here."
