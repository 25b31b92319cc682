id: beta-one-sided-data
title: A spotless inspection
topics: [beta, point-estimates]
difficulty: hard
outcomes: [faulty part, sound part]
draw:
  a: [1/4, 1/3, 1/2, 2/3, 3/4, 1/5, 2/5, 3/5]
  b: [1/4, 1/3, 1/2, 2/3, 3/4, 1/5, 2/5, 3/5]
  n: 3..30
let:
  prior: Beta(a, b)
  data: tosses(0, n)
text: |
  A machine makes a faulty part with unknown probability $\theta$, and the prior for $\theta$ is $<< prior >>$.
  An inspector checks << n >> parts and finds every one of them sound.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  posterior:
    ask: Find the posterior distribution of $\theta$.
    answer: update(prior, data)
  map:
    ask: Find the MAP estimate, the point of $[0, 1]$ towards which the posterior density is highest.
    answer: mode(posterior)
  next:
    ask: Find the probability that the next part is faulty.
    answer: predictive(posterior, tosses(1, 0))
closing: << plot(prior, data) >>
examples:
  jeffreys:
    given: {a: 1/2, b: 1/2, n: 3}
    expect:
      posterior: Beta(1/2, 7/2)
      map: 0
      next: 1/8
