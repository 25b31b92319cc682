"""How long a derivation takes to mark: ten lines, right and with a slip, and the slowest of some hostile inputs."""

from statistics import median
from time import process_time

from betabank.exercise.bank import load_bank
from betabank.generator.draw import pinned
from betabank.grader.marking import mark_question

TEN_LINES = r"""P(\theta) = \frac{\theta^{\beta_H - 1}(1 - \theta)^{\beta_T - 1}}{B(\beta_H, \beta_T)}
P(D \mid \theta) = \theta^{\alpha_H}(1 - \theta)^{\alpha_T}
P(D) = \int_0^1 P(D \mid \theta) P(\theta) \, d\theta
= \frac{1}{B(\beta_H, \beta_T)} \int_0^1 \theta^{\alpha_H + \beta_H - 1}(1-\theta)^{\alpha_T + \beta_T - 1} d\theta
= \frac{B(\alpha_H + \beta_H, \alpha_T + \beta_T)}{B(\beta_H, \beta_T)}
P(\theta \mid D) = \frac{P(D \mid \theta) P(\theta)}{P(D)}
= \frac{1}{C} \theta^{\alpha_H}(1 - \theta)^{\alpha_T} \theta^{\beta_H - 1}(1 - \theta)^{\beta_T - 1}
= \frac{1}{C} \theta^{\alpha_H + \beta_H - 1}(1-\theta)^{\alpha_T + \beta_T - 1}
C = B(\alpha_H + \beta_H, \alpha_T + \beta_T)
\theta \mid D \sim \mathrm{Beta}(\alpha_H + \beta_H, \alpha_T + \beta_T)"""

HOSTILE = {
    "a tower of powers": "θ = " + "9^" * 190 + "9",
    "deep brackets": "P(D) = " + "(" * 900 + "θ" + ")" * 900,
    "nested integrals": "P(D) = " + "∫_0^θ " * 12 + "θ" + " dθ" * 12,
    "nested means": "P(D) = " + "E[θ + " * 40 + "θ" + "]" * 40,
    "nested derivatives": "P(D) = " + "d/dθ " * 40 + "θ^θ^θ",
    "nested products": "P(D) = " + "∏_i x_i " * 40 + "θ",
    "letters that double": "\n".join(["z_0 = θ + 1", *(f"z_{k + 1} = z_{k} z_{k} + z_{k}" for k in range(57))])
    + "\nP(D) = z_57",
    "sixty wrong integrals": "\n".join(f"P(θ|D) = θ^{k} / ∫_0^1 θ^{k} (1-θ)^α_T dθ" for k in range(60)),
    "sixty wrong equations": "\n".join(f"α_H/θ - {k} α_T/(1-θ)^2 = 0" for k in range(60)),
    "a chain of 2,000 links": "\n".join(["P(D)" + "=θ=1" * 250] * 4),
    "many constants": "\n".join(f"P(θ|D) = c_{k} k_{k} z_{k} θ^{k}" for k in range(60)),
    "a long sum": "\n".join(["P(D) = " + "θ+" * 190 + "θ"] * 25),
    "open braces": "\n".join([r"\underbrace{" * 160] * 5),
    "many integral signs": "\n".join(["∫ " * 990] * 5),
    "many words": "\n".join(["int(beta with parameters " * 79] * 5),
    "spaces": "\n".join(["|" + " " * 1990 + "x"] * 5),
    "a megabyte": "θ = θ\n" * 170_000,
}
PROBLEMS = {"beta-conjugacy": "class", "derive-map": "class", "dirichlet-conjugacy": "letters"}


def seconds(variant, text):
    start = process_time()
    mark_question(variant, {"derivation": text})
    return process_time() - start


def main():
    variants = [pinned(load_bank().problem(name), example).variant for name, example in PROBLEMS.items()]
    print(f"ten lines, the first in a process: {seconds(variants[0], TEN_LINES) * 1000:.0f} ms")
    slipped = TEN_LINES.replace(r"\beta_H - 1", r"\beta_H")
    for what, text in (("right", TEN_LINES), ("with a slip carried through", slipped)):
        print(f"ten lines, {what}: {median(seconds(variants[0], text) for _ in range(21)) * 1000:.0f} ms")
    times = {what: max(seconds(variant, text) for variant in variants) for what, text in HOSTILE.items()}
    slowest = max(times, key=times.get)
    print(f"slowest of {len(times)} hostile inputs ({slowest}): {times[slowest] * 1000:.0f} ms")


if __name__ == "__main__":
    main()
