id: derive-evidence
title: The probability of the data
topics: [beta, evidence, derivations]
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
    ask: Write $P(d)$ as an average over the prior, and from that derive it in terms of $B$.
    answer: evidence(prior, data)
    points: 3
    hint: Average the probability of the data, for a known bias, over the prior.
    solution: |
      By the law of total probability,

      $$P(d) = \int_0^1 P(d \mid f) \, p(f) \, df$$

      $$= E[F^{s} (1-F)^{t}]$$

      Put in the density and gather the powers.

      $$= \frac{1}{B(\alpha, \beta)} \int_0^1 f^{\alpha + s - 1} (1-f)^{\beta + t - 1} \, df$$

      This is another Beta integral.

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
      conclusion: $P(d) = E[F^{s} (1-F)^{t}] = << derivation >>$
      checkpoints:
        average:
          name: the likelihood, averaged over the prior
          reach:
            - {form: integral, of: P(d|f) p(f)}
            - {form: product, of: P(d|f) p(f)}
        kernel:
          name: the integrand, written out
          reach:
            - {form: powers, of: P(f|d)}
            - {form: integral, of: f^(alpha + s - 1) (1 - f)^(beta + t - 1)}
            - {form: piece, of: Beta(f; alpha + s, beta + t)}
        value:
          name: the result in terms of the Beta function
          after: average
          reach: {form: result, of: "B(alpha + s, beta + t)/B(alpha, beta)"}
      mistakes:
        - id: omits-prior-constant
          name: Omits the prior's constant
          of: P(d)
          writes: B(alpha + s, beta + t)
          feedback: The prior density's own constant has been lost.
        - id: exponents-for-parameters
          name: Exponents read as parameters
          of: P(d)
          writes: B(alpha + s - 1, beta + t - 1)/B(alpha, beta)
          feedback: In a Beta integral, each argument is one more than its exponent.
        - id: coefficient-in
          name: Counts the orderings
          of: P(d|f)
          writes: C(s + t, s) f^s (1 - f)^t
          feedback: The data are one sequence, so no binomial coefficient belongs here.
      steps:
        average:
          ask: Average the probability of the data over the prior.
          line: $$P(d) = \int_0^1 \square \cdot p(f) \, df$$
          answer: likelihood(data, f)
        kernel:
          ask: Put in the density, and gather the powers.
          line: $$P(d) = \frac{1}{B(\alpha, \beta)} \int_0^1 \square \, df$$
          answer: f^(alpha + s - 1) * (1 - f)^(beta + t - 1)
          mistakes:
            - id: exponents-for-parameters
              gives: f^(alpha + s) * (1 - f)^(beta + t)
              feedback: In a Beta density, each exponent is one less than its parameter.
            - id: swaps-counts
              gives: f^(alpha + t - 1) * (1 - f)^(beta + s - 1)
              feedback: Heads and tails have changed places. Check which count goes with which factor.
            - id: multiplies-exponents
              gives: f^(s*(alpha - 1)) * (1 - f)^(t*(beta - 1))
              feedback: When powers of the same base are multiplied, their exponents add.
        value:
          ask: Give the result in terms of $B$.
          line: $$P(d) = \square$$
          answer: evidence(prior, data)
examples:
  tutorial:
    expect:
      derivation: B(alpha + s, beta + t)/B(alpha, beta)
