"""The words that students put around a value. Only listed words are passed over: any other might change the sense."""

import re

from .labels import DOUBTS, FAMILIES, words_in
from .tokens import CLOSING, NAMES, Token, spaced_out, split
from .tree import Unreadable

RELATIONS = frozenset({"=", "≈", "~", "∝", ":", "→", "∈"})
CONTINUING = RELATIONS | {"newline", "+", "-", "*", "/", ",", ";"}
VALUE_ENDS = CLOSING | {"number", "%", "!", "…"}


def _signs(spellings: dict[str, str]) -> dict[str, list[tuple[list[str], str]]]:
    """Each phrase with its sign, by first word, the longest first."""
    table: dict[str, list[tuple[list[str], str]]] = {}
    phrases = [(phrase.split(), sign) for sign, phrases in spellings.items() for phrase in phrases.split("|")]
    for words, sign in sorted(phrases, key=lambda pair: -len(pair[0])):
        table.setdefault(words[0], []).append((words, sign))
    return table


_PHRASES = _signs(
    {
        "=": "is|are|equals|equal to|would be|will be|should be|must be|becomes|it ' s|that ' s|there ' s"
        "|answer ' s|we get|we obtain|we find|gives|gives us|yields|with probability"
        "|comes to|comes out to|comes out as|works out to|works out as|simplifies to|reduces to|rounds to",
        "≈": "about|approx|approx .|approximately|roughly|around|circa|ca .",
        "~": "follows|distributed as",
        "∝": "proportional to|propto|prop to",
        "%": "percent|per cent|pct",
        "/": "over|out of|divided by",
        "*": "times|multiplied by",
        "^": "to the power of|to the power",
        "frac": "frac|dfrac",
    }
)
# After a value these lead to the same value in another form: `10/24, which is 5/12`.
_SEQUELS = _signs({"→": "which gives|gives us|which|that is|i . e .|i . e|ie|so|thus|hence|therefore|giving|gives"})
_QUANTITIES = words_in(
    """answer ans final result solution map mle posterior mean mode estimate estimated probability prob chance evidence
    variance bayes factor score value marginal likelihood predictive maximum posteriori distribution density bias
    expected expectation odds counts data interval credible"""
)
# Words that may stand before a value with no sign between: `the posterior Beta(4, 5)`.
_OPENERS = _QUANTITIES | words_in(
    """the an so thus hence therefore then we it its my our get got gets have has find found obtain need needs which
    gives exactly just observed saw see there were was think believe calculated computed you at must seen"""
)
_BEFORE_OF = words_in("number no probability chance estimate value factor consists")
_CLOSERS = _QUANTITIES | words_in(
    """the my is was were exactly exact rounded truncated approx approximately about recurring repeating distributed
    observed respectively simplified nats"""
)
_SMALL_NUMBER = r"(\d\d?|one|two|three|four|five|six)"
_ASIDE = re.compile(
    rf"""(,\ )?(?P<open>\(\ )?(
        ((rounded|correct|truncated)\ )?(to\ )?{_SMALL_NUMBER}[ ]
            (sf|dp|s\ \.\ f|d\ \.\ p|sig\w*\ (\.\ )?(fig|digit)\w*|decimal(s|\ places?)|digits|places)(\ \.)?
        |(chance|probability)\ of\ (getting\ )?(heads|tails|success|a\ head|a\ tail)
        |in\ favou?r\ of\ \w+(\ (_\ )?\d)?|in\ lowest\ terms|by\ (symmetry|conjugacy)
        |((for|where|with|if|on|when)\ )?(0\ <=?\ \w+\ <=?\ 1|\w+\ (∈|in)\ [\[(]\ 0\ ,\ 1\ [\])])
        |(for|where|if)\ \w+(\ ,\ \w+)+\ >\ 1|(for|where)\ \w+\ between\ 0\ and\ 1
        |(for|where)\ \w+(\ ,\ \w+)*\ >=?\ 0|on\ [\[(]\ 0\ ,\ 1\ [\])]
    )(?(open)\ \))(\ [,;]?\ ?(and\ )?0\ (otherwise|elsewhere))?""",
    re.VERBOSE | re.IGNORECASE,
)
_LONGEST_ASIDE = 16  # tokens


def _is_opener(token: Token, following: Token) -> bool:
    """Whether this word may be passed over on the way to a value."""
    word, next_word = token.text.lower(), following.text.lower()
    if following.kind in ("-", "+"):  # `MAP - 3/7` may use the dash as a colon
        return False
    if word in ("mean", "mode", "variance", "map") and len(next_word) > 1 and next_word in FAMILIES:
        return False  # this asks us to do the work
    if word == "a":
        is_family = following.kind == "word" and following.text[0].isupper() and len(next_word) > 2
        return following.kind == "number" or next_word in _QUANTITIES or (is_family and next_word in FAMILIES)
    return word in _OPENERS or (word == "i" and next_word in _OPENERS)


def openers(tokens: list[Token]) -> int:
    """How many tokens lead up to the value."""
    count = 0
    while count < len(tokens) - 1:
        token, following = tokens[count], tokens[count + 1]
        if token.kind != "word":
            break
        word = token.text.lower()
        if following.text == "of" and word in _BEFORE_OF:
            count += 2
        elif word == "no" and [token.text for token in tokens[count + 1 : count + 3]] == [".", "of"]:
            count += 3
        elif word in _OPENERS and following.kind in (",", "."):
            count += 2
        elif following.spaced and (_is_opener(token, following) or (word in _OPENERS and _is_sign(tokens, count + 1))):
            count += 1
        else:
            break
    return count if count < len(tokens) else 0


def _is_sign(tokens: list[Token], index: int) -> bool:
    return tokens[index].kind == "-" and index + 1 < len(tokens) and not tokens[index + 1].spaced


def without_remarks(tokens: list[Token]) -> list[Token]:
    """Without a closing `(3 s.f.)`, `for 0 < θ < 1` or `is the MAP`."""
    if not any(token.kind in ("<", "<=", "∈", ".") or _is_long_word(token) for token in tokens[-_LONGEST_ASIDE:]):
        return tokens
    return _without_closers(_without_aside(tokens))


def _without_aside(tokens: list[Token]) -> list[Token]:
    for start in range(max(1, len(tokens) - _LONGEST_ASIDE), len(tokens)):
        first = tokens[start]
        apart = (first.spaced or first.kind in (",", "(")) and tokens[start - 1].kind not in CONTINUING
        if apart and _ASIDE.fullmatch(spaced_out(tokens[start:])):
            return tokens if tokens[-1].text.lower() in DOUBTS - {"otherwise"} else tokens[:start]
    return tokens


def _is_long_word(token: Token) -> bool:
    return token.kind == "word" and len(token.text) > 1


def _without_closers(tokens: list[Token]) -> list[Token]:
    bracketed = tokens[-1].kind == ")"
    end = start = len(tokens) - bracketed
    while start and (tokens[start - 1].text.lower() in _CLOSERS or (bracketed and tokens[start - 1].kind == ".")):
        start -= 1
    if start == end or start <= bracketed or (bracketed and tokens[start - 1].kind != "("):
        return tokens
    start -= bracketed
    if tokens[start - 1].kind in ("=", ",") and start > 1:
        start -= 1
    elif not tokens[start].spaced or tokens[start].text == "the":  # `2/3 the mean` is a product
        return tokens
    return tokens[:start] if tokens[start - 1].kind in VALUE_ENDS | NAMES else tokens


def with_signs(tokens: list[Token]) -> list[Token]:
    """With `is`, `about` and their like turned into signs."""
    signed: list[Token] = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        length, sign = _phrase_at(tokens, index, signed) if token.kind == "word" else (1, "")
        if sign in RELATIONS and len(signed) > 1 and signed[-1].kind == "," and signed[-2].kind in VALUE_ENDS:
            signed.pop()
        signed.append(token._replace(kind=sign) if sign else token)
        index += length
    if any(token.kind == "/" and token.text.isalpha() for token in signed):
        _check_spoken_division(signed)
    return signed


def _check_spoken_division(tokens: list[Token]) -> None:
    """`a + h over n` is said for both (a + h)/n and a + h/n."""
    for link in split(tokens, RELATIONS | {","})[0]:
        signs = split(link[bool(link) and link[0].kind == "-" :], frozenset("+-/"))[1]
        spoken = [sign for sign in signs if sign.text.isalpha()]
        if spoken and any(sign.kind != "/" for sign in signs):
            raise Unreadable("This has two readings. Use / with brackets, as in (a + b)/c.", spoken[0].at)


def _is_plain_word(word: str, before: Token | None, after: Token | None) -> bool:
    """Whether a word that is elsewhere a sign is none here: `14 times`, `the posterior over θ`."""
    if word == "times":
        return after is None or after.text in (",", "and", "with")
    if word == "over":
        return before is not None and before.text.lower() in ("posterior", "prior", "distribution", "density")
    return word == "with" and before is not None and before.kind in VALUE_ENDS


def _phrase_at(tokens: list[Token], index: int, before: list[Token]) -> tuple[int, str]:
    word = tokens[index].text.lower()
    last = before[-1].kind if before else ""
    following = tokens[index + 1].kind if index + 1 < len(tokens) else ""
    if word == "choose" and following != "(" and last not in ("", "number"):
        return 1, word
    if word == "in" and last == following == "number" and len(tokens) == index + 2:  # 1 in 2772
        return 1, "" if len(before) > 1 and before[-2].kind == "/" else "/"
    if _is_plain_word(word, before[-1] if before else None, tokens[index + 1] if following else None):
        return 1, ""
    phrases = _PHRASES.get(word, [])
    if word in _SEQUELS and before and before[-2 if last == "," and len(before) > 1 else -1].kind in VALUE_ENDS:
        phrases = _SEQUELS[word]
    for words, sign in phrases:
        if [token.text.lower() for token in tokens[index : index + len(words)]] == words:
            return len(words), sign
    return 1, ""
