id: beta-recover-data
title: From prior and posterior to the data
topics: [beta, inverse-update]
difficulty: easy
draw: {a: 2..9, b: 2..9, h: 3..40, t: 3..40}
let:
  prior: Beta(a, b)
  posterior: update(prior, tosses(h, t))
text: |
  A colleague began with the prior $<< prior >>$ for a coin's probability of heads, $\theta$. After tossing the coin
  for a while, she reports the posterior $<< posterior >>$.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  counts:
    ask: How many heads and how many tails did she see?
    answer: observed(prior, posterior)
examples:
  class:
    given: {a: 2, b: 3, h: 28, t: 37}
    expect:
      counts: tosses(28, 37)
