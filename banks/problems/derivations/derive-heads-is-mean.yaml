id: derive-heads-is-mean
title: The chance of heads under any prior
topics: [any-prior, predictive, derivations]
difficulty: easy
symbols: [f]
text: |
  A coin's bias is a random variable $F$ with values from 0 to 1. Its density $p(f)$ may have any shape.
  When $F$ takes the value $f$, a toss lands heads with that probability.
parts:
  derivation:
    ask: Show that $P(\mathrm{heads}) = E[F]$.
    answer: '"E[F]"'
    points: 3
    room: 7
    hint: Condition on the value of $F$, and average over all its values.
    solution: |
      By the law of total probability,

      $$P(\mathrm{heads}) = \int_0^1 P(\mathrm{heads} \mid F = f) \, p(f) \, df$$

      A coin whose bias is known lands heads with that probability.

      $$= \int_0^1 f \, p(f) \, df$$

      This integral is the definition of the mean.

      $$= E[F]$$
    derivation:
      variable: f
      terms:
        p(f): any density
        P(heads|f): f
        P(tails|f): 1 - f
      conclusion: $P(\mathrm{heads}) = E[F]$
      checkpoints:
        average:
          name: the chance of heads as an average over the bias
          reach:
            - {form: integral, of: P(heads|f) p(f), beside: P(heads)}
            - {form: integral, of: P(tails|f) p(f), beside: P(tails)}
        given:
          name: the chance of heads when the bias is known
          after: average
          reach:
            - {form: integral, of: f p(f)}
            - {form: integral, of: (1 - f) p(f)}
            - {form: formula, of: f, beside: P(heads|f)}
        mean:
          name: the last step, to the mean
          after: average
          reach: {form: result, of: "E[F]"}
      steps:
        given:
          ask: Give the chance of heads when the bias is known.
          line: $$P(\mathrm{heads} \mid F = f) = \square$$
          answer: f
          mistakes:
            - {id: fair-coin, gives: 1/2, feedback: The coin need not be fair.}
            - {id: swaps-counts, gives: 1 - f, feedback: This is the chance of tails.}
        average:
          ask: Average over the bias, with what you have just found.
          line: $$P(\mathrm{heads}) = \int_0^1 \square \cdot p(f) \, df = E[F]$$
          answer: derivation_given
          points: 2
          mistakes:
            - {id: no-weight, gives: 1, feedback: A density alone integrates to 1.}
            - {id: squares-bias, gives: f^2, feedback: There is one toss here.}
examples:
  tutorial: {}
