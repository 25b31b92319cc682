id: tail-probability
title: Is the new drug good enough?
topics: [beta, tails]
difficulty: medium
outcomes: [success, failure]
draw:
  a: 2..6
  b: 1..2
  h: 2..9
  t: 1..2
  x: 0.4..0.85 by 0.05
# Any nearer to certainty, and a guess would do.
require: [b + t <= 3, better > 0.02, better < 0.98]
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: |
  The standard treatment succeeds with probability $<< x >>$. A new drug succeeds with unknown probability $\theta$, whose prior is $<< prior >>$.
  A small trial of the new drug has << data >>.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  posterior:
    ask: Find the posterior distribution of $\theta$.
    answer: update(prior, data)
  better:
    ask: By integrating its density, find the posterior probability that $\theta > << x >>$.
    answer: tail(posterior, x)
    room: 8
closing: << plot(prior, data) >>
examples:
  worked:
    given: {a: 1, b: 1, h: 2, t: 1, x: 0.5}
    expect:
      posterior: Beta(3, 2)
      better: 11/16
