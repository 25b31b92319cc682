id: plug-in-or-average
title: One value of the bias, or all of them
topics: [beta, evidence, point-estimates]
difficulty: medium
draw:
  a: 1..5
  b: 1..5
  h: 1..4
  t: 1..4
  guess: [1/4, 1/3, 2/3, 3/4, 2/5, 3/5]
require: [h != t, guess != h/(h + t)]
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: |
  A coin has probability of heads $\theta$. The data $D$ are one particular sequence of tosses, holding << data >>.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  fixed:
    ask: Find the likelihood $P(D \mid \theta)$ at $\theta = << guess >>$.
    answer: likelihood(data, guess)
  best:
    ask: Find the largest value that the likelihood takes.
    answer: likelihood(data, mle(data))
  evidence:
    ask: Find the evidence $P(D)$ under the prior $<< prior >>$.
    answer: evidence(prior, data)
closing: The evidence is an average of the likelihood, so no prior can bring it above the likelihood's largest value.
examples:
  worked:
    given: {a: 2, b: 3, h: 2, t: 1, guess: 1/4}
    expect: {fixed: 3/64, best: 4/27, evidence: 3/35}
