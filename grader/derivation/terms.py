"""A problem's own terms. The author gives the prior and each event's chance; the laws of probability give the rest."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ...notation import Name, Node, Text, Unreadable
from .trees import ONE, ZERO, call, is_call, product, renamed, total

# What stands in the key of a term, such as "•|D", for the variable, the data, and one toss among the data.
VARIABLE, DATA, TOSS = "•", "D", "toss"
PRIOR, LIKELIHOOD, POSTERIOR = f"{VARIABLE}|", f"{DATA}|{VARIABLE}", f"{VARIABLE}|{DATA}"
OUTCOME = Name("x_i")


def key_of(events: Iterable[str], given: Iterable[str] = ()) -> str:
    return f"{','.join(sorted(set(events)))}|{','.join(sorted(set(given)))}"


def events_in(key: str) -> tuple[frozenset[str], frozenset[str]]:
    events, given = (frozenset(side.split(",")) - {""} for side in key.split("|"))
    return events, given


def beta_function(parameters: Sequence[Node]) -> Node:
    if len(parameters) == 2:
        return call("B", *parameters)
    return call("/", product(call("gamma", one) for one in parameters), call("gamma", total(parameters)))


def density(places: Sequence[Node], parameters: Sequence[Node]) -> Node:
    """Beta at one place, or Dirichlet at several."""
    shares = places if len(places) > 1 else (places[0], call("-", ONE, places[0]))
    if len(shares) != len(parameters):
        raise Unreadable(f"This distribution takes {len(shares)} parameters here.")
    kernel = product(call("^", x, call("-", power, ONE)) for x, power in zip(shares, parameters, strict=True))
    family = Text("Beta" if len(shares) == 2 else "Dirichlet")
    return call("density", family, *parameters, call("/", kernel, beta_function(parameters)))


def any_density(variable: Node) -> Node:
    """A mixture with hidden weights and shapes, so that each test world has another density, and none is a Beta."""
    first, second, *shapes = (Name(f"#{index}") for index in range(5))
    left = density([variable], [shapes[0], call("*", shapes[1], shapes[2])])
    right = density([variable], [call("+", shapes[1], shapes[0]), shapes[2]])
    return call("/", call("+", call("*", first, left), call("*", second, right)), call("+", first, second))


@dataclass(frozen=True, eq=False)
class Terms:
    variables: tuple[str, ...]  # several are a die's probabilities, which sum to 1
    upper: Node = ONE  # the variable runs from 0 to here
    declared: Mapping[str, Node] = field(default_factory=dict[str, Node])  # by key
    tosses: tuple[Node, ...] = ()  # how many heads and tails the data hold
    _made: dict[str, Node] = field(default_factory=dict[str, Node])

    @property
    def places(self) -> list[Node]:
        return [Name(name) for name in self.variables]

    def term(self, key: str) -> Node:
        if key not in self._made:
            self._made[key] = call("term", Text(key), self.declared.get(key) or self._derived(*events_in(key)))
        return self._made[key]

    def _derived(self, events: frozenset[str], given: frozenset[str]) -> Node:
        if VARIABLE in given and events and VARIABLE not in events:
            # Events are independent, given the variable.
            if len(events) > 1 or len(given) > 1:
                return product(self.term(key_of([event], [VARIABLE])) for event in sorted(events))
            if TOSS in events and self.tosses:
                heads = self.places[0]
                return call("*", call("^", heads, OUTCOME), call("^", call("-", ONE, heads), call("-", ONE, OUTCOME)))
        elif given and events.isdisjoint(given):
            return call("/", self.term(key_of(events | given)), self.term(key_of(given)))
        elif not given and VARIABLE not in events:
            return self.over_all(self.term(key_of(events | {VARIABLE})))
        elif not given and len(events) > 1:
            return call("*", self.term(key_of(events - {VARIABLE}, [VARIABLE])), self.term(PRIOR))
        raise Unreadable("This probability has no meaning in this problem. Use the question's own terms.")

    def over_all(self, body: Node) -> Node:
        """The integral over every value of the variable."""
        if len(self.variables) == 1:
            return call("integral", body, self.places[0], ZERO, self.upper)
        # Each face takes a share of what the faces before it have left, which turns the simplex into a cube.
        shares = [Name(f"#share {name}") for name in self.variables[:-1]]
        left = [product(call("-", ONE, share) for share in shares[:index]) for index in range(len(self.variables))]
        places = [*(call("*", *pair) for pair in zip(left, shares, strict=False)), left[-1]]
        body = product([renamed(body, dict(zip(self.variables, places, strict=True))), *left[1:-1]])
        for share in reversed(shares):
            body = call("integral", body, share, ZERO, ONE)
        return body

    def mean(self, inside: Node, given: Iterable[str]) -> Node:
        # Notes write E[P(θ|D)] for the mean of the distribution.
        if is_call(inside, "density") or any(inside is self._made.get(key) for key in (PRIOR, POSTERIOR)):
            return call("mean", inside, self.over_all(call("*", self.places[0], inside)))
        return call("mean", inside, self.over_all(call("*", inside, self.term(key_of([VARIABLE], given)))))
