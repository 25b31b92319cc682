id: next-outcome
title: Predicting the next visitor
topics: [beta, predictive]
difficulty: easy
outcomes: [sale, departure]
draw: {a: 2..5, b: 4..12, h: 1..9, t: 5..20}
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: |
  Each visit to a web shop ends in a sale, with unknown probability $\theta$, or else in a departure. The prior for $\theta$ is $<< prior >>$.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  before:
    ask: Find the probability that the first visit ends in a sale.
    answer: predictive(prior, tosses(1, 0))
  posterior:
    ask: The first day brings << data >>. Find the posterior distribution of $\theta$.
    answer: update(prior, data)
  after:
    ask: Find the probability that the next visit ends in a sale.
    answer: predictive(posterior, tosses(1, 0))
  both:
    ask: Find the probability that the next two visits both end in sales.
    answer: predictive(posterior, tosses(2, 0))
examples:
  worked:
    given: {a: 2, b: 6, h: 3, t: 7}
    expect:
      before: 1/4
      posterior: Beta(5, 13)
      after: 5/18
      both: 5/57
