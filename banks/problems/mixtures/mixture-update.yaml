id: mixture-update
title: Two kinds of supplier
topics: [mixtures, beta, predictive]
difficulty: hard
outcomes: [late delivery, punctual delivery]
draw:
  a: 1..3
  b: 4..6
  c: 4..6
  e: 1..3
  w: [1/4, 1/3, 2/3, 3/4, 2/5, 3/5, 4/5]
  h, t: [[1, 2], [2, 1], [1, 3], [3, 1]]
let:
  good: Beta(a, b)
  poor: Beta(c, e)
  rest: 1 - w
  prior: Mixture([good, poor], [w, rest])
  data: tosses(h, t)
  good_after: update(good, data)
  poor_after: update(poor, data)
  rates: [mean(good_after), mean(poor_after)]
text: |
  A supplier delivers late with unknown probability $\theta$. With probability $<< w >>$ it is a good supplier, and then $\theta \sim << good >>$.
  Otherwise it is a poor one, and $\theta \sim << poor >>$. The data $D$ are one particular sequence, holding << data >>.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  evidences:
    ask: Find the probability of this sequence, in this order, for each kind of supplier.
    answer: likelihoods(prior, data)
    labels: [good, poor]
    room: 7
  weights:
    ask: Find the posterior probability of each kind.
    answer: bayes_rule([w, rest], evidences)
    labels: [good, poor]
  next:
    ask: Find the probability that the next delivery is late.
    answer: total_probability(weights, rates)
    solution: |
      Each component learns from the data too, and becomes $<< good_after >>$ or $<< poor_after >>$. Its mean is its probability
      of a late delivery. Weigh these by the posterior probabilities of the two kinds, and add:
      $$<% for x, y in zip(weights, rates) %><< x >> \cdot << y >><% if not loop.last %> + <% endif %><% endfor %> = << next | approx >>.$$
    mistakes:
      - id: components-not-updated
        gives: total_probability(weights, [a/(a + b), c/(c + e)])
        feedback: The weights have been updated but the components have not. Each Beta learns from the data too.
closing: << plot(prior, data) >>
examples:
  worked:
    given: {a: 2, b: 4, c: 4, e: 2, w: 1/4, h: 2, t: 1}
    expect:
      evidences: [1/14, 5/42]
      weights: [1/6, 5/6]
      next: 17/27
