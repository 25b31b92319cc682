id: future-counts
title: The next few patients
topics: [beta, predictive]
difficulty: hard
outcomes: [success, failure]
draw:
  a: 1..5
  b: 1..5
  h: 1..7
  t: 1..7
  m, k: [[3, 1], [3, 2], [4, 1], [4, 3], [5, 2], [5, 3]]
# Any nearer to certainty, and a guess would do.
require: [some < 0.99]
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: |
  An operation succeeds with unknown probability $\theta$, and the prior for $\theta$ is $<< prior >>$. The record so far is << data >>.
  Another << m >> operations are planned.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  posterior:
    ask: Find the posterior distribution of $\theta$.
    answer: update(prior, data)
  exactly:
    ask: Find the probability of exactly << k | count("success") >> among the << m >>, in any order.
    answer: predictive(posterior, tosses(k, m - k))
  some:
    ask: Find the probability of at least one success among the << m >>.
    answer: 1 - predictive(posterior, tosses(0, m))
    hint: The opposite event is a single sequence.
examples:
  worked:
    given: {a: 2, b: 3, h: 3, t: 1, m: 3, k: 2}
    expect:
      posterior: Beta(5, 4)
      exactly: 4/11
      some: 29/33
