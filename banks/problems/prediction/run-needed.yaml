id: run-needed
title: How long a run is needed?
topics: [beta, predictive, point-estimates]
difficulty: hard
outcomes: [success, failure]
draw:
  a: 2..15
  b: 3..15
  target: [0.8, 0.85, 0.9, 0.95, 0.96, 0.98]
require: ['target*(b - 1)/(1 - target) > a']
let:
  prior: Beta(a, b)
  for_mean: target*b/(1 - target) - a
  for_map: target*(b - 1)/(1 - target) - (a - 1)
text: |
  A valve passes a test with unknown probability $\theta$, and the prior for $\theta$ is $<< prior >>$. It is tested $n$ times, and passes every time.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  next:
    ask: Find the least $n$ for which the probability of passing the next test is at least $<< target >>$.
    answer: -floor(-for_mean)
    hint: Write the posterior after a run of passes, and set its mean at or above the target.
    solution: |
      The posterior is $\mathrm{Beta}(<< a >> + n,\ << b >>)$, and the probability of passing next is its mean. So we need
      $$\frac{<< a >> + n}{<< a >> + << b >> + n} \ge << target >>, \qquad \text{that is,} \quad n \ge << for_mean >>.$$
      The least such whole number is $<< next >>$.
    mistakes:
      - id: run-for-map
        name: Run for the mode
        gives: -floor(-for_map)
        feedback: That run brings the mode to the target. The chance of the next pass is an average over the posterior.
  map:
    ask: Find the least $n$ for which the MAP estimate of $\theta$ is at least $<< target >>$.
    answer: -floor(-for_map)
    hint: Set the mode of the same posterior at or above the target.
    solution: |
      The MAP estimate is the mode of the same posterior, so we need
      $$\frac{<< a >> + n - 1}{<< a >> + << b >> + n - 2} \ge << target >>, \qquad \text{that is,} \quad n \ge << for_map >>.$$
      The least such whole number is $<< map >>$.
    mistakes:
      - id: run-for-mean
        name: Run for the mean
        gives: -floor(-for_mean)
        feedback: That run brings the mean to the target. The MAP estimate is the mode.
examples:
  worked:
    given: {a: 2, b: 3, target: 0.9}
    expect: {next: 25, map: 17}
