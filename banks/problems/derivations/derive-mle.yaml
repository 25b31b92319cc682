id: derive-mle
title: Deriving the maximum likelihood estimate
topics: [point-estimates, derivations]
difficulty: easy
symbols: [theta]
draw:
  h, t: [[h, t], [n_H, n_T], [s, r], [7, 4], [3, 8], [9, 2], [4, 7], [11, 5], [6, 13], [8, 3], [5, 12], [10, 7]]
let:
  data: tosses(h, t)
text: |
  A coin lands heads with unknown probability $\theta$. The data $D$ are a sequence of independent tosses, with
  $<< h >>$ heads and $<< t >>$ tails. Both outcomes have come up.
parts:
  derivation:
    ask: Derive the maximum likelihood estimate of $\theta$ by setting a derivative to zero.
    answer: mle(data)
    points: 3
    hint: The logarithm of the likelihood has its peak in the same place, and is easier to differentiate.
    solution: |
      $$P(D \mid \theta) = \theta^{<< h >>} (1-\theta)^{<< t >>}$$

      Its logarithm has its peak in the same place.

      $$\ln P(D \mid \theta) = << h >> \ln \theta + << t >> \ln (1-\theta)$$

      $$\frac{d}{d\theta} \ln P(D \mid \theta) = \frac{<< h >>}{\theta} - \frac{<< t >>}{1-\theta} = 0$$

      $$<< h >> (1-\theta) = << t >> \theta$$

      $$\theta = << derivation >>$$

      The derivative falls all the way across the interval, so this is the maximum.
    derivation:
      variable: theta
      counts: [h, t]
      terms:
        P(D|theta): theta^h (1 - theta)^t
        n: h + t
        N: h + t
      or_terms:
        P(D|theta): C(h + t, h) theta^h (1 - theta)^t
      maximises: P(D|theta)
      conclusion: $\hat{\theta}_{\mathrm{MLE}} = << derivation >>$
      checkpoints:
        likelihood:
          name: the likelihood or its logarithm, written out
          reach: {form: powers, of: P(D|theta)}
        derivative:
          name: the derivative, worked out
          reach:
            - {form: formula, of: h/theta - t/(1 - theta)}
            - {form: formula, of: theta^(h - 1) (1 - theta)^(t - 1) (h (1 - theta) - t theta)}
        estimate:
          name: the estimate at which it is zero
          reach: {form: result, of: h/(h + t)}
      mistakes:
        - id: forgets-chain-rule
          name: Forgets the chain rule
          of: h/theta - t/(1 - theta)
          writes: h/theta + t/(1 - theta)
          feedback: Differentiating the second term brings a minus sign, by the chain rule.
        - id: swaps-counts
          name: Swaps the two outcomes
          of: P(D|theta)
          writes: theta^t (1 - theta)^h
          feedback: Heads and tails have changed places. Check which count goes with which factor.
      steps:
        likelihood:
          ask: Give the likelihood.
          line: $$P(D \mid \theta) = \square$$
          answer: likelihood(data, theta)
        derivative:
          ask: Differentiate its logarithm.
          line: $$\frac{d}{d\theta} \ln P(D \mid \theta) = \square$$
          answer: h/theta - t/(1 - theta)
          mistakes:
            - {id: forgets-chain-rule, gives: h/theta + t/(1 - theta), feedback: The chain rule brings a minus sign.}
            - {id: swaps-counts, gives: t/theta - h/(1 - theta), feedback: Heads and tails have changed places.}
        estimate:
          ask: Set the derivative to zero, and solve.
          line: $$\hat{\theta} = \square$$
          answer: mle(data)
examples:
  class:
    given: {h: alpha_H, t: alpha_T}
    expect: {derivation: alpha_H/(alpha_H + alpha_T)}
  letters:
    given: {h: h, t: t}
    expect: {derivation: h/(h + t)}
