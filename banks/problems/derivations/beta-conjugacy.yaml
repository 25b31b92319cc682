id: beta-conjugacy
title: Why the posterior is a Beta too
topics: [beta, conjugacy, derivations]
difficulty: medium
symbols: [theta]
draw:
  a, b: [[beta_H, beta_T], [a, b], [alpha, beta], [u, v], [2, 3], [3, 2], [2, 5], [4, 2], [3, 5], [5, 4], [6, 3], [3, 7]]
  h, t: [[n_H, n_T], [h, t], [s, r], [7, 4], [3, 8], [9, 2], [4, 6], [11, 5], [6, 13], [8, 3], [5, 12], [10, 7]]
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: |
  A coin lands heads with unknown probability $\theta$, whose prior $P(\theta)$ is the $<< prior >>$ density.
  The data $D$ are a sequence of tosses, independent given $\theta$, with $<< h >>$ heads and $<< t >>$ tails.
parts:
  derivation:
    ask: Show that the posterior $P(\theta \mid D)$ is again a Beta density, and find its parameters.
    answer: update(prior, data)
    points: 3
    hint:
      - Write down the likelihood of the data, and multiply it by the prior density.
      - Factors that are free of $\theta$ can be dropped. Gather the powers that remain, and compare them with a Beta density.
    solution: |
      By Bayes' rule, the posterior is proportional to likelihood times prior.

      $$P(\theta \mid D) \propto P(D \mid \theta) \, P(\theta)$$

      $$= \theta^{<< h >>} (1-\theta)^{<< t >>} \cdot \frac{\theta^{<< a >> - 1} (1-\theta)^{<< b >> - 1}}{B(<< a >>, << b >>)}$$

      Drop the constant and gather the powers.

      $$\propto \theta^{<< a >> + << h >> - 1} (1-\theta)^{<< b >> + << t >> - 1}$$

      In a Beta density, each parameter is one more than its exponent.

      $$\theta \mid D \sim << derivation >>$$
    derivation:
      variable: theta
      counts: [h, t]
      terms:
        P(theta): Beta(a, b)
        P(D|theta): theta^h (1 - theta)^t
        n: h + t
        N: h + t
      or_terms:
        P(D|theta): C(h + t, h) theta^h (1 - theta)^t
      conclusion: $\theta \mid D \sim << derivation >>$
      checkpoints:
        product:
          name: the likelihood, multiplied by the prior
          reach:
            - {form: product, of: P(D|theta) P(theta)}
            - {form: powers, of: P(D|theta)}
        kernel:
          name: the product with its powers gathered
          reach:
            - {form: powers, of: P(theta|D)}
            - {form: powers, of: theta^(a + h - 1)}
        family:
          name: the posterior, named with its parameters
          reach:
            - {form: distribution, of: P(theta|D)}
            - {form: result, of: "theta^(a + h - 1) (1 - theta)^(b + t - 1)/B(a + h, b + t)"}
      mistakes:
        - id: drops-prior
          name: Drops the prior
          of: P(theta|D)
          writes: P(D|theta)
          feedback: This uses the data alone. The prior density is a factor too.
        - id: exponents-for-parameters
          name: Exponents read as parameters
          of: P(theta)
          writes: theta^a (1 - theta)^b
          feedback: In a Beta density, each exponent is one less than its parameter.
        - id: exponents-for-parameters
          name: Exponents read as parameters
          of: P(theta|D)
          writes: Beta(a + h - 1, b + t - 1)
          feedback: In a Beta density, each exponent is one less than its parameter.
        - id: swaps-counts
          name: Swaps the two outcomes
          of: P(D|theta)
          writes: theta^t (1 - theta)^h
          feedback: Heads and tails have changed places. Check which count goes with which factor.
        - id: multiplies-exponents
          name: Multiplies the exponents
          of: P(theta|D)
          writes: theta^(h (a - 1)) (1 - theta)^(t (b - 1))
          feedback: When powers of the same base are multiplied, their exponents add.
      steps:
        likelihood:
          ask: Give the likelihood.
          line: $$P(D \mid \theta) = \square$$
          answer: likelihood(data, theta)
          mistakes:
            - {id: adds-tosses, gives: h*theta + t*(1 - theta), feedback: Chances of independent tosses multiply.}
        kernel:
          ask: Multiply by the prior, gather the powers, and leave out every factor that is free of $\theta$.
          line: $$P(\theta \mid D) \propto \square$$
          answer: theta^(a + h - 1) * (1 - theta)^(b + t - 1)
          mistakes:
            - id: exponents-for-parameters
              gives: theta^(a + h) * (1 - theta)^(b + t)
              feedback: In a Beta density, each exponent is one less than its parameter.
            - id: multiplies-exponents
              gives: theta^(h*(a - 1)) * (1 - theta)^(t*(b - 1))
              feedback: When powers of the same base are multiplied, their exponents add.
        family:
          ask: Name the distribution that has this kernel.
          line: $$\theta \mid D \sim \square$$
          answer: update(prior, data)
  mean:
    ask: Give the posterior mean of $\theta$.
    answer: mean(derivation)
    form: no-special
examples:
  class:
    given: {a: beta_H, b: beta_T, h: alpha_H, t: alpha_T}
    expect:
      derivation: Beta(alpha_H + beta_H, alpha_T + beta_T)
      mean: (alpha_H + beta_H)/(alpha_H + beta_H + alpha_T + beta_T)
  numbers:
    given: {a: 2, b: 3, h: 7, t: 4}
    expect: {derivation: Beta(9, 7), mean: 9/16}
