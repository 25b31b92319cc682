id: derive-map
title: Deriving the MAP estimate
topics: [beta, point-estimates, derivations]
difficulty: medium
symbols: [theta]
draw:
  a, b: [[beta_H, beta_T], [a, b], [alpha, beta], [2, 3], [3, 2], [2, 5], [4, 2], [3, 5], [5, 4], [6, 3], [3, 7]]
  h, t: [[n_H, n_T], [h, t], [s, r], [7, 4], [3, 8], [9, 2], [4, 6], [11, 5], [6, 13], [8, 3], [5, 12], [10, 7]]
let:
  prior: Beta(a, b)
  data: tosses(h, t)
  posterior: update(prior, data)
text: |
  A coin lands heads with unknown probability $\theta$, whose prior $P(\theta)$ is the $<< prior >>$ density, with both
  parameters above 1. The data $D$ are a sequence of tosses, independent given $\theta$, with $<< h >>$ heads and $<< t >>$ tails.
parts:
  derivation:
    ask: Derive the MAP estimate of $\theta$ by setting a derivative to zero.
    answer: mode(posterior)
    points: 3
    hint: Constant factors do not move the posterior's peak, and nor does taking its logarithm.
    solution: |
      $$P(\theta \mid D) \propto P(D \mid \theta) \, P(\theta) \propto \theta^{<< a >> + << h >> - 1} (1-\theta)^{<< b >> + << t >> - 1}$$

      Its logarithm has its peak in the same place, and the constant has no slope.

      $$\frac{d}{d\theta} \ln P(\theta \mid D) = \frac{<< a >> + << h >> - 1}{\theta} - \frac{<< b >> + << t >> - 1}{1-\theta} = 0$$

      $$(<< a >> + << h >> - 1)(1-\theta) = (<< b >> + << t >> - 1) \, \theta$$

      $$\theta = << derivation >>$$

      The derivative falls all the way across the interval, so this is the maximum.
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
      maximises: P(theta|D)
      conclusion: $\hat{\theta}_{\mathrm{MAP}} = << derivation >>$
      checkpoints:
        posterior:
          name: the posterior or its logarithm, written out
          reach:
            - {form: powers, of: P(theta|D)}
            - {form: product, of: P(D|theta) P(theta)}
            - {form: distribution, of: P(theta|D)}
        derivative:
          name: the derivative, worked out
          reach:
            - {form: formula, of: (a + h - 1)/theta - (b + t - 1)/(1 - theta)}
            - {form: formula, of: theta^(a + h - 2) (1 - theta)^(b + t - 2) (a + h - 1 - (a + b + h + t - 2) theta)}
        estimate:
          name: the estimate at which it is zero
          reach: {form: result, of: (a + h - 1)/(a + b + h + t - 2)}
      mistakes:
        - id: forgets-chain-rule
          name: Forgets the chain rule
          of: (a + h - 1)/theta - (b + t - 1)/(1 - theta)
          writes: (a + h - 1)/theta + (b + t - 1)/(1 - theta)
          feedback: Differentiating the second term brings a minus sign, by the chain rule.
        - id: exponents-for-parameters
          name: Exponents read as parameters
          of: P(theta)
          writes: theta^a (1 - theta)^b
          feedback: In a Beta density, each exponent is one less than its parameter.
        - id: drops-prior
          name: Drops the prior
          of: P(theta|D)
          writes: P(D|theta)
          feedback: This uses the data alone. The prior density is a factor too.
      steps:
        posterior:
          ask: Give the posterior distribution.
          line: $$\theta \mid D \sim \square$$
          answer: posterior
        derivative:
          ask: Differentiate the logarithm of its density.
          line: $$\frac{d}{d\theta} \ln P(\theta \mid D) = \square$$
          answer: (a + h - 1)/theta - (b + t - 1)/(1 - theta)
          mistakes:
            - id: forgets-chain-rule
              gives: (a + h - 1)/theta + (b + t - 1)/(1 - theta)
              feedback: The chain rule brings a minus sign.
            - id: exponents-for-parameters
              gives: (a + h)/theta - (b + t)/(1 - theta)
              feedback: In a Beta density, each exponent is one less than its parameter.
        estimate:
          ask: Set the derivative to zero, and solve.
          line: $$\hat{\theta} = \square$$
          answer: mode(posterior)
examples:
  class:
    given: {a: beta_H, b: beta_T, h: alpha_H, t: alpha_T}
    expect: {derivation: (alpha_H + beta_H - 1)/(alpha_H + alpha_T + beta_H + beta_T - 2)}
  letters:
    given: {a: a, b: b, h: h, t: t}
    expect: {derivation: (a + h - 1)/(a + b + h + t - 2)}
