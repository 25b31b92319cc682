id: prior-weight
title: Between the prior and the data
topics: [beta, prior-choice, point-estimates]
difficulty: medium
outcomes: [basket, miss]
draw: {a: 2..9, b: 2..9, h: 3..18, t: 3..18}
require: [a*t != b*h]
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: |
  A player scores a free throw with unknown probability $\theta$, and the coach's prior is $<< prior >>$. In practice the player has << data >>.
  The posterior mean can be written as $w \cdot (\text{prior mean}) + (1 - w) \cdot (\text{MLE})$.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  centre:
    ask: Find the prior mean.
    answer: mean(prior)
  mle:
    ask: Find the maximum likelihood estimate (MLE).
    answer: mle(data)
  weight:
    ask: Find the weight $w$.
    answer: prior_weight(prior, data)
  mean:
    ask: Find the posterior mean.
    answer: weight*centre + (1 - weight)*mle
    hint: Combine your three answers as the question describes.
    mistakes:
      - id: weights-exchanged
        gives: (1 - weight)*centre + weight*mle
        feedback: The two weights have changed places. Check which one multiplies the prior mean.
examples:
  worked:
    given: {a: 2, b: 3, h: 9, t: 6}
    expect: {centre: 2/5, mle: 3/5, weight: 1/4, mean: 11/20}
