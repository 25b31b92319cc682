id: beta-evidence
title: The probability of the data
topics: [beta, evidence, predictive]
difficulty: medium
draw: {a: 2..12, b: 2..12, h: 1..8, t: 1..8}
require: [h + t <= 10]
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: |
  A coin's probability of heads, $\theta$, has the prior $<< prior >>$. The data $D$ are one particular sequence of
  tosses, holding << data >>.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  evidence:
    ask: Find the evidence $P(D)$, the probability of this sequence in this order.
    answer: evidence(prior, data)
    room: 6
  next:
    ask: Given $D$, find the probability that the next toss lands heads.
    answer: predictive(update(prior, data), tosses(1, 0))
examples:
  class:
    given: {a: 2, b: 3, h: 2, t: 2}
    expect: {evidence: 3/70, next: 4/9}
