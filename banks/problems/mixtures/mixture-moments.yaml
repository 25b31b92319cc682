id: mixture-moments
title: Pooling two opinions
topics: [mixtures, beta, any-prior]
difficulty: hard
draw:
  a: 1..4
  c: 3..10
  strength: 5..12
  w: [1/4, 1/3, 2/3, 3/4, 1/5, 2/5, 3/5, 4/5]
require: [c - a >= 2, c < strength]
let:
  low: Beta(a, strength - a)
  high: Beta(c, strength - c)
  rest: 1 - w
  prior: Mixture([low, high], [w, rest])
text: |
  Two experts give the priors $<< low >>$ and $<< high >>$ for a coin's probability of heads, $\theta$. Your prior is the mixture that gives the first
  the weight $<< w >>$ and the second $<< rest >>$.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  mean:
    ask: Find the mean of $\theta$ under your prior.
    answer: mean(prior)
  variance:
    ask: Find the variance of $\theta$ under your prior.
    answer: variance(prior)
    room: 8
examples:
  worked:
    given: {a: 2, c: 4, strength: 6, w: 1/4}
    expect: {mean: 7/12, variance: 53/1008}
