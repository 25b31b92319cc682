id: evidence-in-symbols
title: Likelihood, evidence and prediction in general
topics: [beta, evidence, predictive, symbolic]
difficulty: medium
symbols: [theta, a, b, h, t]
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: |
  A coin's probability of heads, $\theta$, has the prior $<< prior >>$, with density $\theta^{a-1}(1-\theta)^{b-1}/B(a, b)$.
  The data $D$ are one particular sequence, holding $h$ heads and $t$ tails.
parts:
  likelihood:
    ask: Give the likelihood $P(D \mid \theta)$.
    answer: likelihood(data, theta)
    solution: Given $\theta$ the tosses are independent, so each head gives a factor $\theta$ and each tail a factor $1 - \theta$. The likelihood is $<< likelihood >>$.
  evidence:
    ask: Give the evidence $P(D)$. You may use the Beta function $B$.
    answer: evidence(prior, data)
  next:
    ask: Give the probability that the next toss lands heads, given $D$.
    answer: predictive(update(prior, data), tosses(1, 0))
    form: no-special
examples:
  class:
    expect:
      likelihood: theta^h * (1 - theta)^t
      evidence: B(a + h, b + t)/B(a, b)
      next: (a + h)/(a + b + h + t)
