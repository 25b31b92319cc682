"""What may stand before an answer and be passed over. A label must not hide a doubt, a denial or a second answer."""

import re
from itertools import pairwise

from .letters import GREEK
from .tokens import CLOSING, NAMES, OPENING, Token, closing_index, spaced_out, split
from .tree import Unreadable
from .vocabulary import OF_ONE, OF_TWO, Vocabulary


def words_in(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"[\w\\]+", text))


FAMILIES = {
    spelling: family
    for family, spellings in {
        "Beta": "beta be b",
        "Dirichlet": "dirichlet dir dirich",
        "Gamma": "gamma ga gam",
        "Normal": "normal n norm gaussian",
        "Uniform": "uniform unif u",
        "Binomial": "binomial bin",
        "Bernoulli": "bernoulli bern",
        "Poisson": "poisson pois",
    }.items()
    for spelling in spellings.split()
}
_CALLED = frozenset({*OF_ONE, *OF_TWO, *FAMILIES})
DOUBTS = words_in(
    """or not no never nor neither either isn isnt aren cannot cant don dont doesn wasn won non except but unless
    maybe perhaps possibly probably might could may guess unsure if else otherwise versus vs instead rather
    alternatively wrong incorrect false untrue than less more greater
    smaller larger bigger above below under least between within
    beyond exceeds unlike unequal differs different other anything everything something almost nearly near close
    twice double half minus plus negative opposite complement inverse reciprocal bound limit
    doubt doubtful unlikely impossible deny reject dunno idk hardly barely neq wouldn shouldn couldn didn aint
    most outside excluding without reverse reversed swapped backwards
    import return print def eval exec
    nicht kein keine oder vielleicht pas ou peut quizás talvez não niet inte ikke nie forse oppure"""
)
# Any other command might be a relation or strike the label out.
_LABEL_COMMANDS = words_in(
    r"""\hat \widehat \bar \overline \tilde \widetilde \vec \dot \star \ell \underset \mathop \argmax \lim \therefore
    \cap \E \P \Var \Prob \top \ddot \check \stackrel \overset \circ \varrho \varpi \N \R"""
)
# Words after which a number or a formula describes the answer: `mode of Beta(4, 5)`, `after 20 tosses`.
_CONNECTORS = words_in("of after with in for given from and part question exercise face toss coin die model next")
_IDIOM = re.compile(
    r"(?:(?:probability|chance) (?:of|that) (?:getting |seeing |\w+ (?=[<>]))?|(?<!at )\b(?=most )|best (?=guess))"
    r"(?P<idiom>(?:no|at least|at most|(?:more|fewer|less) than)(?= \w)|[<>]=? [\d.]+"
    r"|most(?= likely| probable)|guess)"
)
_ESTIMATES = words_in("map mle mean mode answer")
_EVENTS = ("P", "p", "Pr", "Prob", "E")
_OPERATORS = frozenset({"+", "-", "*", "/", "^", "!", "frac", "binom", "√", "%"})
_MARKS = frozenset({"_", "|", "'", "∫", "∑", "∏", "∂", "∞", "#", "∴", "\u0302", "\u0303", "\u0304"})
_ALLOWED = NAMES | _OPERATORS | _MARKS | CLOSING | {*OPENING, "number", ",", "."}
_CONSTANT_MATHS = words_in("e pi ln log exp sqrt")
_COMMA = frozenset({",", ";"})


def is_bare_label(tokens: list[Token], vocabulary: Vocabulary) -> bool:
    """Whether this is one name, such as `θ_MAP`, or an unknown function's value, such as `p(θ)`."""
    head = tokens[0]
    if head.kind not in NAMES:
        return False
    rest = 1
    if len(tokens) > 2 and tokens[1].kind == "_":
        rest = closing_index(tokens, 2) + 1
    if head.text == "sigma" and "sigma" not in vocabulary.letters and spaced_out(tokens[rest:]) in ("^ 2", "^ { 2 }"):
        return True
    if rest >= len(tokens):
        return vocabulary.first_piece(head.text) == head.text and head.text.lower() != "uniform"
    if head.text in vocabulary.letters or head.text.lower() in OF_ONE or tokens[rest].kind not in OPENING:
        return False
    inside = tokens[rest + 1 : -1]
    # f(1-f) is a density and B(4, 5) a value.
    computed = any(token.text == head.text for token in inside) or (
        head.text.lower() in _CALLED and split(inside, _COMMA)[1]
    )
    return closing_index(tokens, rest) == len(tokens) - 1 and not computed


def is_foreign(tokens: list[Token], vocabulary: Vocabulary) -> bool:
    """Whether this holds a name or a mark that no value could, so that it is no value gone wrong."""
    for index, token in enumerate(tokens):
        if token.kind in ("command", "|", "∫", "∴", "\u0302", "'"):
            return True
        if token.kind in NAMES and token.text not in vocabulary.letters and token.text not in _CONSTANT_MATHS:
            called = token.text.lower() in _CALLED and index + 1 < len(tokens) and tokens[index + 1].kind in OPENING
            subscript = vocabulary.letters and any(before.kind == "_" for before in tokens[max(index - 2, 0) : index])
            if not called and not subscript:
                return True
    return False


def check_label(tokens: list[Token], sign: Token) -> None:
    """Raise Unreadable unless the tokens before this sign only name the answer."""
    if _is_code(tokens, sign):
        raise Unreadable("This looks like program code. Type the value alone.", tokens[0].at)
    for token, strays in ((tokens[0], "^_|,/*"), (tokens[-1], "^_|+-/!")):
        if token.kind in set(strays):
            raise Unreadable("A sign is left over here. Remove it, or finish the step.", token.at)
    phrases = _phrases(_without_idiom(tokens))
    if tokens[0].kind in ("∫", "∑", "∏"):
        return
    worded = any(map(_is_prose, phrases)) or (len(phrases) > 1 and len(phrases[-1]) == 1)
    for index, phrase in enumerate(phrases):
        if index and phrases[index - 1][-1].text.lower() in _CONNECTORS and not _is_fractional(phrase):
            continue
        if phrase[-1].kind == "%" and len(phrase) == 2 and _names_an_interval(phrases[index + 1 :]):
            continue
        remark = phrase[0].text.lower() in _ESTIMATES and _is_number(phrase[1:])
        if remark or _is_number(phrase) or ((worded or phrase[-1].kind == ",") and _is_formula(phrase)):
            raise Unreadable("This looks like a second answer. Give only one.", phrase[0].at)


def _without_idiom(tokens: list[Token]) -> list[Token]:
    """Without the words of `most likely` or `the chance of no heads`, which cast no doubt on the answer."""
    words = spaced_out(tokens).lower()
    if not (found := _IDIOM.search(words)):
        return tokens
    start = words.count(" ", 0, found.start("idiom"))
    return tokens[:start] + tokens[start + len(found["idiom"].split()) :]


def _is_code(tokens: list[Token], sign: Token) -> bool:
    head = tokens[0]
    dotted = any(
        _is_word(owner) and dot.kind == "." and _is_word(member) and not member.spaced
        for owner, dot, member in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )
    return dotted or head.kind == "!" or (sign.kind, head.kind, head.text) == (":", "word", "lambda")


def _phrases(tokens: list[Token]) -> list[list[Token]]:
    """The label cut where words or values stand side by side."""
    phrases: list[list[Token]] = [[]]
    index = 0
    while index < len(tokens):
        token, before = tokens[index], tokens[index - 1] if index else None
        last = closing_index(tokens, index) if token.kind in OPENING else index
        group = tokens[index : last + 1]
        # An event may be anything: P(not A or θ < 0.5).
        event = token.kind in OPENING and before is not None and before.text in _EVENTS
        if not event:
            _check_words(group, bracketed=token.kind in OPENING and not token.spaced)
        if before and _stand_apart(before, token) and not event:
            phrases.append([])
        phrases[-1] += group
        index = last + 1
    return phrases


def _check_words(tokens: list[Token], *, bracketed: bool) -> None:
    for token in tokens:
        if token.text.lower() in DOUBTS:
            raise Unreadable(f"Give one definite answer, without '{token.text}'.", token.at)
        if token.kind == "newline":
            raise Unreadable("Give one answer, on one line.", token.at)
        allowed = token.kind in _ALLOWED or token.text in _LABEL_COMMANDS
        if not allowed and not (bracketed and token.kind in ("=", ";", "…", ":")):
            raise Unreadable(f"'{token.text[:20]}' cannot stand in a label. Type the answer alone.", token.at)


def _stand_apart(before: Token, token: Token) -> bool:
    if before.kind in (",", ".", "|") or token.kind == "|":
        return True
    ends = before.kind in NAMES or before.kind in CLOSING or before.kind in ("number", "%", "!")
    if not ends:
        return False
    if _is_word(token):
        return True
    starts = token.kind in NAMES or token.kind in OPENING or token.kind in ("number", "frac", "command")
    return token.spaced and (starts or (_is_word(before) and token.kind in ("-", "+") and before.text.isupper()))


def _is_word(token: Token) -> bool:
    return token.kind == "word" and len(token.text) > 1 and token.text not in GREEK and token.text.lower() not in OF_ONE


def _is_prose(phrase: list[Token]) -> bool:
    """Whether this is a word, or a name such as `P(D)` or `θ̂`, that could begin a label of its own."""
    head = phrase[0]
    named = (_is_word(head) and head.text.lower() not in _CALLED) or head.text in (r"\hat", r"\widehat")
    return (named or _holds_event(phrase)) and not _is_formula(phrase)


def _holds_event(phrase: list[Token]) -> bool:
    return any(head.text in _EVENTS and opening.kind in OPENING for head, opening in pairwise(phrase))


def _is_number(phrase: list[Token]) -> bool:
    has_digits = any(token.kind == "number" for token in phrase)
    return has_digits and not any(token.kind in NAMES or token.kind == "∫" for token in phrase)


def _is_fractional(phrase: list[Token]) -> bool:
    return _is_number(phrase) and not (phrase[0].text.isdigit() and all(token.kind == "," for token in phrase[1:]))


def _is_formula(phrase: list[Token]) -> bool:
    """Whether this could be an answer in symbols."""
    if _holds_event(phrase):
        return False
    if phrase[0].text.lower() in _CALLED and len(phrase) > 1 and phrase[1].kind in OPENING:
        return True
    runs, signs = split(phrase, _OPERATORS)
    hyphenated = all(sign.kind == "-" and not sign.spaced for sign in signs) and any(map(_is_word, runs[-1]))
    return bool(signs) and not hyphenated


def _names_an_interval(phrases: list[list[Token]]) -> bool:
    return any(token.text.lower() in ("interval", "ci", "cri") for phrase in phrases for token in phrase)
