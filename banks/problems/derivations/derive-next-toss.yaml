id: derive-next-toss
title: Predicting the next toss
topics: [beta, predictive, derivations]
difficulty: medium
symbols: [f, alpha, beta, s, t]
let:
  prior: Beta(alpha, beta)
  data: tosses(s, t)
text: |
  A coin's bias $F$ has the prior density $p(f) = f^{\alpha-1}(1-f)^{\beta-1}/B(\alpha, \beta)$, where
  $B(x, y) = \int_0^1 f^{x-1}(1-f)^{y-1} \, df$. The data $d$ are one sequence of tosses, independent given $F$,
  with $s$ heads and $t$ tails.
parts:
  derivation:
    ask: Derive $P(\mathrm{heads} \mid d)$, the chance that the next toss lands heads. Leave no $B$ or $\Gamma$ in it.
    answer: predictive(update(prior, data), tosses(1, 0))
    points: 3
    hint: Average the chance of heads over the posterior, not over the prior.
    solution: |
      Once the bias is known, the data say nothing more about the next toss. So average over the posterior.

      $$P(\mathrm{heads} \mid d) = \int_0^1 f \, p(f \mid d) \, df$$

      $$= \int_0^1 f \cdot \frac{f^{\alpha + s - 1} (1-f)^{\beta + t - 1}}{B(\alpha + s, \beta + t)} \, df$$

      $$= \frac{B(\alpha + s + 1, \beta + t)}{B(\alpha + s, \beta + t)}$$

      $$= << derivation >>$$
    derivation:
      variable: f
      counts: [s, t]
      terms:
        p(f): Beta(alpha, beta)
        P(d|f): f^s (1 - f)^t
        P(heads|f): f
        P(tails|f): 1 - f
        M: s + t
        n: s + t
        N: s + t
      conclusion: $P(\mathrm{heads} \mid d) = << derivation >>$
      checkpoints:
        average:
          name: the chance as an average over the posterior, or as a ratio of two probabilities
          reach:
            - {form: integral, of: P(heads|f) P(f|d)}
            - {form: formula, of: "P(heads, d)/P(d)", beside: P(heads|d)}
        posterior:
          name: the posterior, or the value of the integral
          reach:
            - {form: piece, of: Beta(f; alpha + s, beta + t)}
            - {form: piece, of: B(alpha + s, beta + t)}
            - {form: piece, of: B(alpha + s + 1, beta + t)}
            - {form: piece, of: Gamma(alpha + beta + s + t)}
        simplified:
          name: the result, simplified
          reach: {form: result, of: (alpha + s)/(alpha + beta + s + t)}
      mistakes:
        - id: ignores-data
          name: Ignores the data
          of: P(heads|d)
          writes: E[F]
          feedback: This averages over the prior. After the data, the average is over the posterior.
        - id: mode-for-mean
          name: Mode for mean
          of: P(heads|d)
          writes: (alpha + s - 1)/(alpha + beta + s + t - 2)
          feedback: This is the posterior's mode. A prediction needs its mean.
      steps:
        posterior:
          ask: Give the posterior distribution.
          line: $$F \mid d \sim \square$$
          answer: update(prior, data)
        average:
          ask: Average the chance of heads over the posterior.
          line: $$P(\mathrm{heads} \mid d) = \int_0^1 \square \cdot p(f \mid d) \, df$$
          answer: f
          mistakes:
            - {id: counts-twice, gives: f^s * (1 - f)^t, feedback: The data are already in the posterior.}
            - {id: swaps-counts, gives: 1 - f, feedback: This is the chance of tails.}
        simplified:
          ask: Give the value of that integral.
          line: $$P(\mathrm{heads} \mid d) = \square$$
          answer: mean(derivation_posterior)
          form: no-special
examples:
  tutorial:
    expect:
      derivation: (alpha + s)/(alpha + beta + s + t)
