id: beta-recover-prior
title: The prior behind a report
topics: [beta, inverse-update]
difficulty: easy
outcomes: [success, failure]
draw: {a: 2..12, b: 2..12, h: 4..30, t: 4..30}
let:
  data: tosses(h, t)
  posterior: update(Beta(a, b), data)
text: |
  A report on a treatment lists << data >>, and gives $<< posterior >>$ as the posterior for the probability of success, $\theta$.
  It says that the prior was a Beta distribution, but not which.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  prior:
    ask: Find the prior.
    answer: recover_prior(posterior, data)
  expected:
    ask: What probability of success did the authors give the first patient, before any data?
    answer: predictive(prior, tosses(1, 0))
examples:
  worked:
    given: {a: 3, b: 7, h: 12, t: 8}
    expect:
      prior: Beta(3, 7)
      expected: 3/10
