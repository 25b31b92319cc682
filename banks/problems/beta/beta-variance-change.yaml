id: beta-variance-change
title: Surprising data
topics: [beta, point-estimates, concepts]
difficulty: medium
draw: {a: 1..5, b: 8..24, h: 3..15}
let:
  prior: Beta(a, b)
  data: tosses(h, 0)
text: |
  You expect a coin to favour tails, and give its probability of heads, $\theta$, the prior $<< prior >>$.
  It then lands heads << h >> times running.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  before:
    ask: Find the prior variance of $\theta$.
    answer: variance(prior)
  after:
    ask: Find the posterior variance of $\theta$.
    answer: variance(update(prior, data))
  rule:
    ask: Which of these holds for every Beta prior?
    choices:
      on_average: Averaged over all the data that might be seen, the posterior variance is below the prior variance.
      always: Whatever data are seen, the posterior variance is below the prior variance.
      size_only: The posterior variance depends on the number of tosses, but not on how they land.
      mean_fixed: The variance changes only if the mean does.
    answer: on_average
    hint: Split the prior variance with the law of total variance.
    solution: |
      By the law of total variance, the prior variance is the average posterior variance plus the variance of the posterior
      mean. So the variance falls on average. Data that conflict with the prior can still raise it: ten heads take
      $\mathrm{Beta}(2, 12)$, with variance $2/245$, to $\mathrm{Beta}(12, 12)$, with variance $1/100$.
examples:
  worked:
    given: {a: 2, b: 12, h: 10}
    expect: {before: 2/245, after: 1/100, rule: on_average}
