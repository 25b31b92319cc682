id: derive-posterior
title: The posterior by Bayes' rule
topics: [beta, conjugacy, evidence, derivations]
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
    ask: Derive the posterior density $p(f \mid d)$ by Bayes' rule, with its constant, and name the distribution.
    answer: update(prior, data)
    points: 4
    hint: The denominator is the integral of the numerator.
    solution: |
      $$p(f \mid d) = \frac{P(d \mid f) \, p(f)}{P(d)}$$

      The denominator is the integral of the numerator, and the prior's constant cancels.

      $$= \frac{f^{\alpha + s - 1} (1-f)^{\beta + t - 1}}{\int_0^1 u^{\alpha + s - 1} (1-u)^{\beta + t - 1} \, du}$$

      $$= \frac{f^{\alpha + s - 1} (1-f)^{\beta + t - 1}}{B(\alpha + s, \beta + t)}$$

      $$F \mid d \sim << derivation >>$$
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
      conclusion: $F \mid d \sim << derivation >>$
      checkpoints:
        rule:
          name: the likelihood, multiplied by the prior
          reach:
            - {form: product, of: P(d|f) p(f)}
            - {form: powers, of: P(d|f)}
        kernel:
          name: the product with its powers gathered
          after: rule
          reach: {form: powers, of: P(f|d)}
        constant:
          name: the constant that makes it a density
          after: rule
          reach:
            - {form: piece, of: B(alpha + s, beta + t)}
            - {form: piece, of: Gamma(alpha + beta + s + t)}
        family:
          name: the posterior, named with its parameters
          reach: {form: distribution, of: P(f|d)}
      mistakes:
        - id: exponents-for-parameters
          name: Exponents read as parameters
          of: p(f)
          writes: f^alpha (1 - f)^beta
          feedback: In a Beta density, each exponent is one less than its parameter.
        - id: swaps-counts
          name: Swaps the two outcomes
          of: P(d|f)
          writes: f^t (1 - f)^s
          feedback: Heads and tails have changed places. Check which count goes with which factor.
      steps:
        rule:
          ask: Fill in the likelihood.
          line: $$p(f \mid d) = \frac{\square \cdot p(f)}{P(d)}$$
          answer: likelihood(data, f)
        density:
          ask: Gather the powers, and give the density with its constant, in terms of $B$.
          line: $$p(f \mid d) = \square$$
          answer: pdf(update(prior, data), f)
          points: 2
        family:
          ask: Name the distribution.
          line: $$F \mid d \sim \square$$
          answer: update(prior, data)
examples:
  tutorial:
    expect:
      derivation: Beta(alpha + s, beta + t)
