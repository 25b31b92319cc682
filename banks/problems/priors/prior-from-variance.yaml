id: prior-from-variance
title: Matching a mean and a variance
topics: [beta, prior-choice]
difficulty: hard
draw:
  m: 0.2..0.9 by 0.01
  strength: [4, 9, 19, 24, 39, 49, 99]  # one more than each divides a power of ten, so the variance is a short decimal
let:
  v: decimals(m*(1 - m)/(strength + 1))
  rest: decimals(1 - m)
text: |
  Across many past batches of seed, the germination rate $\theta$ has had mean $<< m >>$ and variance $<< v >>$.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  prior:
    ask: Find the Beta distribution with this mean and variance.
    answer: beta_from_variance(m, v)
  bound:
    ask: A Beta distribution with this mean can have any positive variance below a certain bound. Find the bound.
    answer: decimals(m*(1 - m))
    hint: Keep the mean fixed, and let the sum of the parameters shrink.
    solution: |
      With mean $m$ the variance is $m(1 - m)/(a + b + 1)$, and $a + b$ can be any positive number. As it shrinks to $0$, the variance rises towards
      $$m(1 - m) = << m >> \cdot << rest >> = << bound | approx >>.$$
examples:
  worked:
    given: {m: 0.25, strength: 24}
    expect:
      prior: Beta(6, 18)
      bound: 3/16
