"""Papers made by hand, with every kind of part, for the tests of the document formats."""

from fractions import Fraction

from betabank.exercise.asked import Asked, Choice
from betabank.exercise.paper import Paper, PaperPart, PaperSet, Question, Student

AWKWARD = r"""A&B <i> "q" } ~ # $x$ *b* _c_ \d @e #read("x") ../x 50% [f](g)"""


def svg(words):
    text = f'<rect width="200" height="60" fill="#def"/><text x="10" y="35" font-size="14">{words}</text>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="200" height="60">{text}</svg>'


def part(letter, ask, asked=Asked("number"), **fields):  # noqa: B008
    usual = {
        "id": f"part{letter}",
        "points": Fraction(2),
        "instruction": "Give a fraction, or a decimal to 3 significant digits.",
        "room": 3,
        "key": Fraction(86753, 99991),
        "answer": "86753/99991",
        "shown_answer": r"SECRETSHOWN $\frac{86753}{99991}$",
        "solution": r"SECRETWORKING $$\frac{A-1}{A+B-2} = \frac{86754-1}{99991}.$$",
        "wrong": (),
    }
    return PaperPart(letter=letter, ask=ask, asked=asked, **usual | fields)


def questions(number, code):
    choices = (Choice("same", "It stays the same."), Choice("rises", r"It rises to $\frac{1}{2}$."))
    first = Question(
        1,
        "coin",
        "A bent coin",
        f"{code}-1",
        f"PRAC{number}",
        rf"A coin's bias $\theta$ has the prior $\mathrm{{Beta}}({number + 1}, 3)$. It costs $5 or $10.",
        (
            part("a", "Find the MAP estimate."),
            part("b", "How many of each were seen?", Asked("counts", labels=("head/heads", "tails"))),
            part("c", "What happens to the mean?", Asked("choice", choices=choices), room=0, instruction="Tick one."),
        ),
        {"plot-1": svg("SECRETPLOT"), "unused": svg("SECRETUNUSED")},
        "SECRETCLOSING\n\n![SECRETALT](plot-1)",
    )
    second = Question(
        2,
        "network",
        "Two switches",
        f"{code}-2",
        None,
        "The cases are:\n\n| $A$ | $P(B|A)$ |\n|---|---|\n| 0 | 0.25 |\n| 1 | 0.75 |\n\n![An arrow from A to B](net-1)",
        (part("a", r"Show that $$\int_0^1 \theta\,d\theta = \frac12.$$", Asked("derivation"), room=8),),
        {"net-1": svg("A to B")},
        "",
    )
    return first, second


def paper_set(count=2, *, names=(), title="Midterm practice", size="a4"):
    papers = tuple(
        Paper(k, f"K7Q{k:03}", Student(f"00{k}", names[k - 1]) if names else None, questions(k, f"K7Q{k:03}"))
        for k in range(1, (len(names) or count) + 1)
    )
    return PaperSet("abc", title, "STAT 201", "Answer **all** questions.", "practice", size, papers)
