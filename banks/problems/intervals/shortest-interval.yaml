id: shortest-interval
title: Two kinds of credible interval
topics: [beta, intervals]
difficulty: hard
outcomes: [side effect, clear case]
draw:
  b: 2..10
  t: 3..40
  level: [0.8, 0.9, 0.95, 0.99]
let:
  prior: Beta(1, b)
  data: tosses(0, t)
text: |
  A vaccine causes a side effect with unknown probability $\theta$, and the prior for $\theta$ is $<< prior >>$. None of << t >> volunteers has the side effect.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  posterior:
    ask: Find the posterior distribution of $\theta$.
    answer: update(prior, data)
  equal:
    ask: Find the << level | percent >> credible interval for $\theta$ with equal tails.
    answer: interval(posterior, level)
  shortest:
    ask: Find the shortest << level | percent >> credible interval.
    answer: shortest_interval(posterior, level)
examples:
  worked:
    given: {b: 1, t: 4, level: 0.95}
    expect:
      posterior: Beta(1, 5)
      equal: [0.00505076, 0.521824]
      shortest: [0, 0.450720]
