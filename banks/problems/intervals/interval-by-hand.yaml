id: interval-by-hand
title: An unbroken run
topics: [beta, intervals]
difficulty: medium
outcomes: [successful launch, failure]
draw:
  a: 2..9
  h: 2..18
  level: [0.8, 0.9, 0.95]
let:
  prior: Beta(a, 1)
  data: tosses(h, 0)
text: |
  A rocket launches successfully with unknown probability $\theta$, and the prior for $\theta$ is $<< prior >>$. Its first << h >> launches all succeed.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  posterior:
    ask: Find the posterior distribution of $\theta$.
    answer: update(prior, data)
  median:
    ask: Find the posterior median.
    answer: median(posterior)
  interval:
    ask: Find the << level | percent >> credible interval for $\theta$ with equal tails.
    answer: interval(posterior, level)
    digits: 4
examples:
  worked:
    given: {a: 1, h: 4, level: 0.95}
    expect:
      posterior: Beta(5, 1)
      median: 0.870551
      interval: [0.478176, 0.994949]
