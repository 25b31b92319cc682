id: beta-update
title: Updating a Beta prior
topics: [beta, point-estimates]
difficulty: easy
draw: {a: 2..8, b: 2..8, h: 1..20, t: 1..20}
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: |
  A coin lands heads with unknown probability $\theta$, and your prior for $\theta$ is $<< prior >>$.
  You toss the coin and see << data >>.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  posterior:
    ask: Find the posterior distribution of $\theta$.
    answer: update(prior, data)
  mle:
    ask: Find the maximum likelihood estimate (MLE) of $\theta$.
    answer: mle(data)
    mistakes:
      - id: map-for-mle
        name: MAP estimate for MLE
        gives: (a + h - 1)/(a + b + h + t - 2)
        feedback: That is the peak of the posterior. The maximum likelihood estimate uses the data alone.
      - id: mean-for-mle
        name: Posterior mean for MLE
        gives: (a + h)/(a + b + h + t)
        feedback: That is the mean of the posterior. The maximum likelihood estimate uses the data alone.
  map:
    ask: Find the maximum a posteriori (MAP) estimate of $\theta$.
    answer: mode(posterior)
closing: << plot(prior, data) >>
examples:
  class:
    given: {a: 2, b: 3, h: 2, t: 2}
    expect:
      posterior: Beta(4, 5)
      mle: 1/2
      map: 3/7
