id: gamma-poisson-update
title: Calls to a help desk
topics: [gamma-poisson, point-estimates]
difficulty: medium
draw: {shape: 2..9, rate: 2..5, calls: 5..30, hours: 2..8}
let:
  prior: Gamma(shape, rate)
  data: events(calls, hours)
text: |
  Calls reach a help desk as a Poisson process, at an unknown rate of $\lambda$ an hour. The prior for $\lambda$ is $<< prior >>$.
  In << hours >> hours there are << calls >> calls.

  Convention: $\mathrm{Gamma}(k, r)$ has shape $k$ and rate $r$, so its density is proportional to $\lambda^{k-1} e^{-r\lambda}$.
parts:
  posterior:
    ask: Find the posterior distribution of $\lambda$, with its shape and rate.
    answer: update(prior, data)
  mean:
    ask: Find the posterior mean.
    answer: mean(posterior)
  map:
    ask: Find the MAP estimate.
    answer: mode(posterior)
  variance:
    ask: Find the posterior variance.
    answer: variance(posterior)
examples:
  worked:
    given: {shape: 3, rate: 2, calls: 11, hours: 4}
    expect:
      posterior: Gamma(14, 6)
      mean: 7/3
      map: 13/6
      variance: 7/18
