id: prior-from-variance
title: Matching a mean and a variance
topics: [beta, prior-choice]
difficulty: hard
draw: {a: 1..24, b: 1..24}
require: [a != b]
let:
  m: a/(a + b)
  v: a*b/((a + b)^2 * (a + b + 1))
  rest: 1 - m
text: |
  Across many past batches of seed, the germination rate $\theta$ has had mean $<< m >>$ and variance $<< v >>$.
  ($\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.)
parts:
  prior:
    ask: Find the Beta distribution with this mean and variance.
    answer: beta_from_variance(m, v)
  bound:
    ask: A Beta distribution with this mean can have any positive variance below a certain bound. Find the bound.
    answer: m*(1 - m)
    hint: Keep the mean fixed, and let the sum of the parameters shrink.
    solution: |
      With mean $m$ the variance is $m(1 - m)/(a + b + 1)$, and $a + b$ can be any positive number. As it shrinks to $0$, the variance rises towards
      $$m(1 - m) = << m >> \cdot << rest >> = << bound | approx >>.$$
examples:
  worked:
    given: {a: 2, b: 6}
    expect:
      prior: Beta(2, 6)
      bound: 3/16
