"""The slowest answers that we can think of, through `compare`: python benchmarks/hostile.py"""

import time

from betabank.grader import compare

SHOWN = 8
KEYS = {
    "number": "3/7",
    "expression": "B(alpha+s, beta+t)/B(alpha, beta)",
    "distribution": "Beta(alpha+s, beta+t)",
    "counts": "(28, 37)",
    "vector": "(1/6, 1/3, 1/2)",
    "interval": "(0.157, 0.755)",
}


def filled(piece: str, sign: str = "", last: str = "") -> str:
    """The piece over and over, to the end of the longest line that is read."""
    return sign.join([piece] * ((2000 - len(last)) // len(piece + sign))) + last


def lines(line: str) -> str:
    return "\n".join([line] * 60)


ANSWERS = {
    "tower": "9^9^9^9",
    "exponent": "1e999999999",
    "factorial": "100000000!",
    "symbolic power": "(alpha+beta+1)^99999999",
    "huge binomial": "C(10^4000, 10^3000)",
    "wide binomials": filled("C(16000,8000)", "/"),
    "long binomial": "C(32000,16000)+C(10^400,12)",
    "factorials": filled("1700!", "/"),
    "Beta functions": filled("B(8000,8000)", "+"),
    "coprime fractions": filled("3^9999/7^5900", "-"),
    "roots": filled("sqrt(3^9999)", "+"),
    "many Γ": "+".join(f"Γ({n}/7)" for n in range(1, 200)),
    "negative Γ": "+".join(f"Γ(-{n}.5)" for n in range(1, 48)),
    "tiny Γ": filled("Γ(1/7^5000)", "+"),
    "symbolic Γ": "+".join(f"Γ(α+{n}β)" for n in range(1, 180)),
    "logarithms": filled("ln(1+1/7^5000)", "+"),
    "exponentials": filled("e^(α/7^900)", "*"),
    "symbolic powers": filled("θ^999", "*"),
    "long sum": filled("1", "+"),
    "long product": filled("α"),
    "letters": filled("st"),
    "long chain": filled("1", "="),
    "symbolic chain": filled("α", "="),
    "densities": filled("θ^α", "="),
    "distributions": filled("B(α,β)", "="),
    "labels": filled("p", "=", "=3/7"),
    "words": filled("the", " ", " 3/7"),
    "prose labels": filled("my x", "=", "=3/7"),
    "entries": filled("1", ","),
    "named entries": "(" + ",".join(f"x_{n}={n}" for n in range(1, 200)) + ")",
    "lists": filled("(1,2)", "="),
    "wordy entries": filled("1 a b c d e f g h", ","),
    "brackets": "(" * 999 + "1" + ")" * 999,
    "nested calls": "B(1," * 49 + filled("1", "+")[:1701] + ")" * 49,
    "signs": "-" * 1999 + "1",
    "superscripts": "2" + "²" * 1999,
    "vulgar fractions": "½" * 2000,
    "digits": "7" * 2000,
    "spaced digits": filled("777", " "),
    "quotes": lines('"' + "\\" * 1999),
    "sixty lines": lines(filled("1+")),
    "sixty lines of spaces": lines("1" + " " * 1998 + "+"),
    "sixty lines of letters": lines(filled("st")),
    "sixty lines of digits": lines("7" * 2000),
    "sixty lines of superscripts": lines("²" * 2000),
    "sixty lines of Unicode": lines("".join(map(chr, range(0x4E00, 0x4E00 + 2000)))),
    "thirty densities": "=".join(["θ^α(1-θ)^β"] * 30),
    "thirty constants": "∝".join(["1"] * 30),
    "thirty distributions": "→".join(["B(α+s,β+t)"] * 30),
    "a density beside huge parameters": "θ^3 → Beta(99999, 99999)",
    "densities beside large parameters": "θ^3 = " * 25 + "θ → Beta(3000, 3000)",
    "thirty worded labels": "=".join(["p x y z w v u t s r q p o n m l k j i h g f"] * 30) + "=3/7",
    "entries with steps": filled("h=1=1=1=1=1=1=1=1", ","),
    "many lists": "=".join(["(" + ",".join("1" * 30) + ")"] * 30),
    "labels and a list": filled("p", "=", "=1,2"),
    "scaled list": "(" + filled("1", ",")[:1901] + ")/7",
    "nested margins": "(" * 40 + filled("1", "+")[:1701] + ")" * 40 + "±1",
    "words of forty letters": filled("st" * 20, "+"),
    "stars": lines(filled("**1 ")[:130]),
    "family names": filled("beta", " "),
    "closing words": "3/7 " + filled("mean", " ")[:1990],
    "hedges": filled("1", " or "),
    "eight thousand strangers": lines("".join(map(chr, range(0x4E00, 0x4E00 + 130)))),
    "ten megabytes": "1+" * 5_000_000,
}


def seconds(kind: str, answer: str) -> float:
    start = time.process_time()
    _ = compare(KEYS[kind], answer, kind).reading
    return time.process_time() - start


def main() -> None:
    print(f"first answer with an irrational value, which imports mpmath: {1000 * seconds('number', 'Γ(1/3)'):.1f} ms")
    # The least of three is the answer's own cost; the first try also fills caches.
    tries = {(name, kind): [seconds(kind, text) for _ in range(3)] for name, text in ANSWERS.items() for kind in KEYS}
    for name, kind in sorted(tries, key=lambda case: -min(tries[case]))[:SHOWN]:
        print(f"{name}, as {kind}: {1000 * min(tries[name, kind]):.1f} ms")
    name, kind = max(tries, key=lambda case: tries[case][0])
    print(f"slowest first try of {len(tries)} ({name}, as {kind}): {1000 * tries[name, kind][0]:.1f} ms")


if __name__ == "__main__":
    main()
