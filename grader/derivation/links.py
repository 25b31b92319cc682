"""Judges each link of each chain: right, wrong, or following from an earlier slip."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise, product

from ...exercise.mistakes import Mistake
from ...notation import Name, Node, Unreadable
from .chains import Chain, Piece, Working
from .letters import OwnLetters
from .probe import Probe
from .relations import holds, same_roots, same_stray_roots
from .report import Status
from .setting import Setting
from .slips import MOST_CARRIED, Slip, described, follows, named, versions
from .terms import PRIOR
from .trees import call, is_call, is_number, outline, renamed, written
from .words import OPERATORS
from .work import VISIT, TooMuchWork, spend

MARKED = ("=", "≈", "∝", "~", "is")
_NO_RELATION = "This line claims nothing. Join it to another with =, ∝ or ~."
_OTHER_ROOT = "This equation does not have the same solution between 0 and 1 as the line before it."


@dataclass(frozen=True, slots=True)
class Link:
    line: int
    left: Node
    sign: str
    right: Node
    status: Status
    is_equation: bool = False  # it is being solved, and so is not true for every value of the variable
    note: str = ""
    mistakes: tuple[Mistake, ...] = ()


@dataclass(slots=True)
class Judged:
    links: list[Link] = field(default_factory=list[Link])
    goals: set[int] = field(default_factory=set[int])  # the links that only announce what will be shown
    slips: list[Slip] = field(default_factory=list[Slip])
    unread: dict[int, str] = field(default_factory=dict[int, str])


@dataclass(slots=True)
class _Place:
    """How far a chain has come."""

    last: list[Node]  # the readings of the last side
    head: Node
    sound: Node | None = None  # the last side before a slip, while the chain is astray
    is_loose: bool = False  # whether a ∝ has come since the head
    has_gap: bool = False  # whether the side before could not be read
    is_first: bool = True


def judged(working: Working, setting: Setting, probe: Probe) -> Judged:
    judge = _Judge(working, setting, probe)
    # In the order of the lines, since a letter may be defined between two lines of one chain.
    steps = [(index, step) for index, chain in enumerate(working.chains) for step in range(len(chain.pieces))]
    places: dict[int, _Place | None] = {}
    for index, step in sorted(steps, key=lambda pair: working.chains[pair[0]].pieces[pair[1]].line):
        places[index] = judge.advanced(working.chains[index], step, places.get(index))
    return judge.found


def _is_talk(piece: Piece) -> bool:
    """Whether a side is words, a named distribution of the data, or part of the rule ∫u dv = uv − ∫v du."""
    kinds, texts = [token.kind for token in piece.tokens], "".join(token.text for token in piece.tokens)
    if piece.sign == "~" and (kinds[:1] == ["command"] or texts.startswith("binomial")):
        return True
    if kinds == ["d", "/", "d", "name"]:  # `d/dθ = …` names the derivative of the line above
        return True
    if "∫" in kinds and ("udv" in texts or "vdu" in texts):
        return True
    return not kinds or (kinds[0] == "prose" and OPERATORS.isdisjoint(kinds) and "function" not in kinds)


class _Judge:
    def __init__(self, working: Working, setting: Setting, probe: Probe) -> None:
        self.setting, self.probe = setting, probe
        self.found = Judged(unread=dict(working.unread))
        self.variable = Name(probe.variables[0])
        self.letters = OwnLetters(setting, probe, dict(self._definitions(working)))
        self.astray: list[Node] = []  # what a student who has slipped would set to zero
        self.conditional = {piece.line for chain in working.chains for piece in self._conditions(chain)}
        self.main: _Place | None = None  # where the last chain ended that did not define a letter
        self.uncited: _Place | None = None  # the same, passing over any fact that was only cited
        self.count = 0

    def _definitions(self, working: Working) -> Iterator[tuple[str, Node]]:
        for first, second, *_ in (chain.pieces for chain in reversed(working.chains) if chain.pieces[1:]):
            if [token.kind for token in first.tokens] == ["name"] and second.sign == "=":
                with suppress(Unreadable, RecursionError):
                    dialect = self.setting.dialect
                    yield from dialect.by_face(first.tokens[0].text, next(dialect.readings(second.tokens)))

    def _conditions(self, chain: Chain) -> Iterator[Piece]:
        """`at t = 0` and `as t → ∞`, beside which a claim is not meant for every value of the variable."""
        yield from (piece for piece in chain.pieces if [token.kind for token in piece.tokens] == ["∞"])
        for left, right in pairwise(chain.pieces) if self.setting.objective is None else ():
            is_variable = [token.text for token in left.tokens] == [self.variable.name]
            if is_variable and [token.kind for token in right.tokens] == ["number"]:
                yield right

    def advanced(self, chain: Chain, step: int, place: _Place | None) -> _Place | None:
        """Judge one more piece of a chain."""
        piece, following = chain.pieces[step], next(iter(chain.pieces[step + 1 : step + 2]), None)
        if len(chain.pieces) == 1 and chain.is_alone and not chain.is_aside and len(piece.tokens) > 2:
            self.found.unread.setdefault(piece.line, _NO_RELATION)
        if piece.sign not in MARKED:
            place = None
            if following is None or following.sign not in MARKED:
                return None
        count = len(self.found.links)
        is_citing = chain.is_cited and piece.line == chain.pieces[0].line
        follows_citing = chain.is_cited and not is_citing and chain.pieces[step - 1].line == chain.pieces[0].line
        try:
            place = self._step(place, piece, following, follows_citing)
        except (Unreadable, RecursionError) as trouble:
            if piece.is_firm:
                message = (trouble if isinstance(trouble, Unreadable) else TooMuchWork()).message
                self.found.unread.setdefault(piece.line, message)
                place = place and replace(place, has_gap=True)
        if place and not isinstance(place.head, Name) and not chain.is_aside:
            self.main, self.uncited = place, self.uncited if is_citing else place
        if chain.is_goal and len(chain.pieces) == 2:
            self.found.goals.update(range(count, len(self.found.links)))
        return place

    def _step(self, place: _Place | None, piece: Piece, following: Piece | None, follows_citing: bool) -> _Place | None:
        if _is_talk(piece) or (place and place.head == Name("v") and piece.tokens[0].kind == "∫"):
            if place and place.head != Name("v"):
                place.has_gap = True
            return place
        if place is None and following and following.sign == "~" and _is_talk(following):
            return None
        readings = self._readings(piece)
        if place and not place.is_first and (follows_citing or isinstance(place.head, Name)):
            place = self._resumed(piece, readings, place)
        if place is None:
            if following and following.sign == "~" and isinstance(readings[0], Name):
                if readings[0].name not in self.setting.dialect.lexicon.aliases:
                    return None
                readings = [*filter(None, [self.letters.posterior]), self.setting.dialect.terms.term(PRIOR)]
            return _Place(readings, readings[0])
        sign = "∝" if place.has_gap and piece.sign == "=" and self.probe.varies(readings[0]) else piece.sign
        link = self._defining(place, piece, readings[0]) or self._true(place, piece.line, sign, readings)
        if link is None:
            left, right = self.letters.resolved(place.last[0]), self.letters.resolved(readings[0])
            if self._is_remark(place, piece, left, right):
                is_passing = not (place.is_first or place.has_gap) and (piece.sign == "is" or not piece.is_firm)
                return place if is_passing else _Place(readings, readings[0])
            link = self._false(place, piece.line, left, sign, right)
        self.found.links.append(link)
        if link.status == "right":
            place.sound = None
        elif place.sound is None:
            place.sound = link.left
        place.head = link.left if place.is_first else place.head
        place.last, place.has_gap, place.is_first = [link.right], False, False
        place.is_loose |= sign not in ("=", "≈")
        return place

    def _resumed(self, piece: Piece, readings: list[Node], place: _Place) -> _Place:
        """After `let A = …` or `using …`, a line that begins with a sign may go on from the chain before."""
        probe, rights = self.probe, [self.letters.resolved(tree) for tree in readings]
        is_definition, has_new = isinstance(place.head, Name), bool(self.letters.new_in(rights[0]))
        if is_definition and has_new:
            return place
        for one in filter(None, (place, self.main, self.uncited)):
            if one is not place and outline(one.last[0]) == outline(rights[0]):
                continue  # nobody goes back to a chain only to repeat its last side
            if any(holds(probe, one.last[0], "∝" if has_new else piece.sign, right) for right in rights):
                return one
        # A wrong line is charged to the chain that it looks like.
        is_unlike = bool(self.letters.new_in(place.last[0])) or probe.varies(place.last[0]) != probe.varies(rights[0])
        return self.uncited if self.uncited and is_unlike and not is_definition else place

    def _readings(self, piece: Piece) -> list[Node]:
        spend(10 * VISIT * len(piece.tokens))
        self.count += 1
        trees = list(self.setting.dialect.readings(piece.tokens))
        # The word "const" is another constant each time.
        fresh = {"const": Name(f"const {self.count}")}
        return [renamed(tree, fresh) if "const" in self.probe.names(tree) else tree for tree in trees]

    def _defining(self, place: _Place, piece: Piece, right: Node) -> Link | None:
        letter = place.last[0]
        if not (place.is_first and isinstance(letter, Name) and self.letters.can_define(letter.name)):
            return None
        if piece.sign != "=" or letter.name in self.probe.names(right):
            return None
        if letter.name in self.probe.names(right := self.letters.resolved(right)):
            return None
        owed = self.letters.owed(letter.name, right)
        # A letter that is not free keeps its true meaning, so that lines which put the slip right are right.
        for name, tree in self.setting.dialect.by_face(letter.name, owed[0] if owed and owed[1] is right else right):
            self.letters.define(name, tree)
        if owed is None:
            return Link(piece.line, letter, "=", right, "right")
        return replace(self._slipped(piece.line, owed[0], "=", owed[1]), right=right)

    def _true(self, place: _Place, line: int, sign: str, readings: list[Node]) -> Link | None:
        probe, resolved = self.probe, self.letters.resolved
        lefts, rights = [resolved(tree) for tree in place.last], [resolved(tree) for tree in readings]
        for left, right in product(lefts, rights):
            # After a slip, a line that agrees with the sound working before it has put the slip right.
            if place.sound and holds(probe, place.sound, "is" if place.is_loose else sign, right):
                return Link(line, place.sound, sign, right, "right")
            if holds(probe, left, sign, right):
                return Link(line, left, sign, right, "follows" if place.sound else "right")
        # In `A ∝ B = C`, aligned under A, the last sign may speak of A.
        for right in rights if place.is_loose else ():
            if holds(probe, resolved(place.head), sign, right):
                return Link(line, resolved(place.head), sign, right, "right")
        # "This gives Beta(…)" may sum up all the lines before it, and not only the last.
        posterior = self.letters.posterior if sign == "is" and not place.is_first else None
        if posterior and is_call(rights[0], "density") and holds(probe, posterior, sign, rights[0]):
            return Link(line, posterior, sign, rights[0], "right")
        for left, right in product(lefts, rights):
            if self._is_equation(place, left, sign, right) and self._solves(left, right):
                return Link(line, left, sign, right, "right", is_equation=True)
        if sign == "=" and self._holds_at_peak(lefts[0], rights[0]):
            return Link(line, lefts[0], sign, rights[0], "follows" if place.sound else "right")
        if line not in self.conditional and self.letters.settle(lefts[0], sign, rights[0]):
            return Link(line, resolved(lefts[0]), sign, resolved(rights[0]), "follows" if place.sound else "right")
        return None

    def _is_equation(self, place: _Place, left: Node, sign: str, right: Node) -> bool:
        if self.setting.objective is None or sign not in ("=", "≈") or not self.probe.varies(call("-", left, right)):
            return False
        if is_number(left, 0) or is_number(right, 0) or self.variable in (left, right):
            return True
        sides = (self.letters.resolved(place.head), right)
        return not any(is_call(part, "term", "slope", "log") for side in sides for part in written(side))

    def _peak(self, objective: Node) -> Node:
        return call("peak", call("log", objective), self.variable)

    def _holds_at_peak(self, left: Node, right: Node) -> bool:
        """Whether the estimate has been put into a formula, as in the test of a second derivative."""
        objective, probe = self.setting.objective, self.probe
        if objective is None or not probe.varies(left) or probe.varies(right) or is_number(right, 0):
            return False
        return probe.equal(call("at", left, self.variable, self._peak(objective)), right)

    def _aim(self, objective: Node) -> Node:
        return call("slope", call("log", objective), self.variable)

    def _solves(self, left: Node, right: Node) -> bool:
        assert self.setting.objective is not None
        aim = self._aim(self.setting.objective)
        if left == self.variable and not self.probe.varies(right):
            return holds(self.probe, self._peak(self.setting.objective), "=", right)
        # Sides that both vanish there are a derivative being rewritten, and must be equal everywhere.
        is_rewriting = not is_number(right, 0) and not is_number(left, 0) and same_roots(self.probe, aim, left)
        return not is_rewriting and same_roots(self.probe, aim, call("-", left, right))

    def _is_remark(self, place: _Place, piece: Piece, left: Node, right: Node) -> bool:
        """Whether a false claim was not meant as one, like `F = f`, `a = 1` or `θ = 0`."""
        is_meant = piece.is_firm or (piece.may_conclude and self._is_result(right))
        if not is_meant or place.has_gap or piece.line in self.conditional:
            return True
        if piece.sign == "is" and is_call(right, "density") and not is_call(left, "term"):
            return self.setting.objective is not None or not self.probe.varies(left)
        if not isinstance(left, Name):
            return False
        if self.setting.objective is None:
            return place.is_first
        return is_number(right, 0) or is_number(right, 1) if left == self.variable else not self.probe.varies(right)

    def _is_result(self, named: Node) -> bool:
        """Whether a distribution that is only mentioned can be nothing but the student's answer."""
        letters = self.letters
        is_asked = any(way.form == "distribution" for way in self.setting.checkpoints[-1].ways)
        is_factor = any(one and self.probe.proportional(one, named) for one in (letters.prior, letters.likelihood))
        return is_asked and not is_factor and not letters.new_in(named)

    def _false(self, place: _Place, line: int, left: Node, sign: str, right: Node) -> Link:
        probe, gap = self.probe, call("-", left, right)
        if not self._is_equation(place, left, sign, right):
            return self._slipped(line, left, sign, right)
        if any(same_stray_roots(probe, one, gap) for one in self.astray[-2 * MOST_CARRIED :]):
            return Link(line, left, sign, right, "follows", is_equation=True)
        if not (place.is_first or is_number(right, 0)):
            return self._slipped(line, left, sign, right)
        self.astray.append(gap)
        if follows(probe, left, sign, right, self.found.slips):
            return Link(line, left, sign, right, "follows", is_equation=True)
        return Link(line, left, sign, right, "wrong", is_equation=True, note=_OTHER_ROOT)

    def _slipped(self, line: int, left: Node, sign: str, right: Node) -> Link:
        """A false claim that two sides are alike for every value of the variable."""
        probe, slips, objective = self.probe, self.found.slips, self.setting.objective
        has_constant = probe.varies(left) and bool(self.letters.new_in(call("-", left, right)))
        is_following = follows(probe, left, "∝" if has_constant else sign, right, slips)
        slip = Slip(right, left) if is_call(right, "term") and not is_call(left, "term") else Slip(left, right)
        if probe.values(slip.right) and probe.values(slip.wrong):
            slips.append(slip)
            if objective and probe.varies(slip.wrong):
                # A wrong derivative is set to zero itself; anything else is differentiated first.
                self.astray += [slip.wrong] * bool(any(probe.roots(slip.right)))
                self.astray += versions(probe, self._aim(objective), [slip])
        if is_following:
            return Link(line, left, sign, right, "follows")
        mistakes = named(probe, slip.right, sign, slip.wrong, self.setting.slips)
        note = mistakes[0].feedback if mistakes else described(probe, left, sign, right)
        return Link(line, left, sign, right, "wrong", note=note, mistakes=mistakes)
