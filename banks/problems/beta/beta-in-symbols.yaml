id: beta-in-symbols
title: The update in general
topics: [beta, point-estimates, symbolic]
difficulty: medium
symbols: [a, b, h, t]
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: |
  A coin's probability of heads, $\theta$, has the prior $<< prior >>$, with $a > 1$ and $b > 1$.
  You see $h$ heads and $t$ tails. Answer in terms of $a$, $b$, $h$ and $t$.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  posterior:
    ask: Give the posterior distribution of $\theta$.
    answer: update(prior, data)
  mle:
    ask: Give the maximum likelihood estimate of $\theta$.
    answer: mle(data)
  map:
    ask: Give the MAP estimate of $\theta$.
    answer: mode(posterior)
  mean:
    ask: Give the posterior mean of $\theta$.
    answer: mean(posterior)
    form: no-special
examples:
  class:
    expect:
      posterior: Beta(a + h, b + t)
      mle: h/(h + t)
      map: (a + h - 1)/(a + b + h + t - 2)
      mean: (a + h)/(a + b + h + t)
