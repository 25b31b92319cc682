id: gamma-poisson-predictive
title: Next month's breakdowns
topics: [gamma-poisson, predictive]
difficulty: hard
draw: {shape: 1..4, rate: 2..6, seen: 1..5, months: 2..8, k: 1..3}
let:
  prior: Gamma(shape, rate)
text: |
  A lift breaks down as a Poisson process, at an unknown rate of $\lambda$ a month. The prior for $\lambda$ is $<< prior >>$.
  The last << months >> months had << seen | count("breakdown") >>.

  Convention: $\mathrm{Gamma}(k, r)$ has shape $k$ and rate $r$, so its density is proportional to $\lambda^{k-1} e^{-r\lambda}$.
parts:
  posterior:
    ask: Find the posterior distribution of $\lambda$, with its shape and rate.
    answer: update(prior, events(seen, months))
  quiet:
    ask: Find the probability of no breakdowns next month.
    answer: predictive(posterior, events(0, 1))
  exactly:
    ask: Find the probability of exactly << k | count("breakdown") >> next month.
    answer: predictive(posterior, events(k, 1))
examples:
  worked:
    given: {shape: 2, rate: 2, seen: 1, months: 2, k: 2}
    expect:
      posterior: Gamma(3, 4)
      quiet: 64/125
      exactly: 384/3125
