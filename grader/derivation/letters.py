"""The letters that a student brings in: defined, as in n = h + t, or constants that their first use fixes."""

import re
from collections.abc import Iterator, Mapping

from ...notation import Name, Node, Text, Unreadable
from .probe import Probe
from .relations import has_logs, holds, solved
from .setting import Setting
from .terms import LIKELIHOOD, POSTERIOR, PRIOR
from .trees import call, renamed
from .words import LABELS

_PARAMETERS = frozenset({"a", "b", "alpha", "beta"})  # first the prior's, and then the posterior's


class OwnLetters:
    def __init__(self, setting: Setting, probe: Probe, definitions: Mapping[str, Node]) -> None:
        """`definitions` are all those in the working, for a line that says `where A = …` only afterwards."""
        self.setting, self.probe = setting, probe
        lexicon = setting.dialect.lexicon
        self.given = lexicon.symbols | set(lexicon.variables)
        # As a last resort, a and b stand for α and β, which a keyboard lacks.
        latin = {re.sub(r"^(a)lpha|^(b)eta", r"\1\2", name): Name(name) for name in lexicon.symbols}
        self.definitions = {**latin, **definitions}
        self.meanings: dict[str, Node] = {}
        self.prior, self.likelihood = self._term(PRIOR), self._term(LIKELIHOOD)
        self.posterior = self.likelihood and self.prior and setting.dialect.terms.term(POSTERIOR)
        self.customary = dict(setting.letters)
        if self.likelihood:
            log = call("log", setting.objective or self.likelihood)
            self.customary |= {"L": self.likelihood, "l": log, "LL": log, "NLL": call("neg", log)}

    def _term(self, key: str) -> Node | None:
        terms = self.setting.dialect.terms
        return terms.term(key) if key in terms.declared else None

    def is_new(self, name: str) -> bool:
        return name not in self.given and name not in self.meanings and name[0] != "#"

    def can_define(self, name: str) -> bool:
        return self.is_new(name) or name in LABELS or name in _PARAMETERS - self.given

    def new_in(self, tree: Node) -> list[str]:
        return sorted(filter(self.is_new, self.probe.names(tree)))

    def resolved(self, tree: Node) -> Node:
        for name in self.new_in(tree):
            if name in self.customary:
                self.define(name, self.customary[name])
            elif name[0] == "d" and name[1:] in self.meanings:
                self.define(name, self._slope(self.meanings[name[1:]]))
        used = self.probe.names(tree) & self.meanings.keys()
        return renamed(tree, {name: self.meanings[name] for name in used})

    def _slope(self, tree: Node) -> Node:
        return call("slope", tree, Name(self.probe.variables[0]))

    def define(self, name: str, tree: Node) -> None:
        self._bind(name, call("letter", Text(name), tree))

    def _bind(self, name: str, meaning: Node) -> None:
        for other, tree in self.meanings.items():
            if name in self.probe.names(tree):
                self.meanings[other] = renamed(tree, {name: meaning})
        self.meanings[name] = meaning

    def owed(self, name: str, tree: Node) -> tuple[Node, Node] | None:
        """What ought to be equal and is not, if this letter is not free to mean that."""
        if name[0] == "d" and name[1:] in self.meanings:
            pair = self._slope(self.meanings[name[1:]]), tree
        elif f"d{name}" in self.meanings:
            pair = self.meanings[f"d{name}"], self._slope(tree)
        elif name in ("L", "l", "LL") and self.likelihood and self.probe.varies(tree):
            is_log = has_logs(tree)
            meanings = [call("log", one) if is_log else one for one in self._objectives(self.likelihood)]
            meanings += [call("neg", one) for one in meanings if is_log]  # a loss, to be minimised
            return None if any(holds(self.probe, one, "∝", tree) for one in meanings) else (meanings[0], tree)
        else:
            return None
        return None if self.probe.equal(*pair) else pair

    def _objectives(self, likelihood: Node) -> Iterator[Node]:
        yield self.setting.objective or likelihood
        yield likelihood
        if self.prior:
            yield call("*", likelihood, self.prior)

    def settle(self, left: Node, sign: str, right: Node) -> bool:
        """Give new letters the meaning that makes a claim true, if any. Raises Unreadable if they can have none."""
        in_left, in_right = self.new_in(left), self.new_in(right)
        lone = [(name, right, left) for name in in_right if name not in in_left]
        lone += [(name, left, right) for name in in_left if name not in in_right]
        unexplained: list[str] = []
        for name, side, other in lone[:6]:
            if (constant := solved(self.probe, name, side, other)) is None:
                unexplained.append(name)
            elif sign in ("=", "≈") and self.probe.equal(renamed(side, {name: constant}), other):
                self._bind(name, constant)
                return True
        if later := [name for name in unexplained if name in self.definitions]:
            for name in later:
                if name not in self.probe.names(tree := self.resolved(self.definitions[name])):
                    self.define(name, tree)
            return holds(self.probe, self.resolved(left), sign, self.resolved(right))
        if unexplained and self.probe.values(left) and self.probe.values(right):
            known = ", ".join(sorted(self.given))
            raise Unreadable(f"'{unexplained[0][:20]}' has no meaning yet. Define it, or use only {known}.")
        return False
