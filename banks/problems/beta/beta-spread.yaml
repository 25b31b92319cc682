id: beta-spread
title: How sure is a click rate?
topics: [beta, point-estimates]
difficulty: medium
outcomes: [click, miss]
draw: {a: 2..4, b: 5..10, h: 1..8, t: 4..16}
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: |
  Each showing of an advert is a click, with unknown probability $\theta$, or else a miss. Similar adverts suggest the
  prior $<< prior >>$. This one has had << data >>.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  posterior:
    ask: Find the posterior distribution of $\theta$.
    answer: update(prior, data)
  mean:
    ask: Find the posterior mean.
    answer: mean(posterior)
  variance:
    ask: Find the posterior variance.
    answer: variance(posterior)
  sd:
    ask: Find the posterior standard deviation.
    answer: sqrt(variance)
    hint: The variance is in squared units.
    solution: The standard deviation is the square root of the variance, $\sqrt{<< variance >>} \approx << sd | decimal(3) >>$.
    mistakes:
      - id: variance-for-sd
        name: Variance for standard deviation
        gives: variance
        feedback: That is the variance. The standard deviation is in the same units as the click rate.
closing: << plot(prior, data) >>
examples:
  worked:
    given: {a: 2, b: 8, h: 3, t: 7}
    expect:
      posterior: Beta(5, 15)
      mean: 1/4
      variance: 1/112
      sd: sqrt(1/112)
