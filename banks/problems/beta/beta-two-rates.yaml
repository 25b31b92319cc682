id: beta-two-rates
title: Two buttons
topics: [beta, point-estimates, predictive]
difficulty: medium
outcomes: [click, miss/misses]
draw:
  a: 2..3
  b: 5..9
  # The new button has the better record, from far fewer visitors.
  n1, h1: [[3, 2], [4, 3], [5, 3], [5, 4], [6, 4], [7, 5]]
  n2: [40, 50, 60]
  h2: 14..22
require:
  - new != old
let:
  prior: Beta(a, b)
  first: tosses(h1, n1 - h1)
  second: tosses(h2, n2 - h2)
text: |
  A shop tests two buttons. Each has its own click rate, and the two rates have independent $<< prior >>$ priors.

  | Button | Visitors | Clicks |
  |---|---|---|
  | new | << n1 >> | << h1 >> |
  | old | << n2 >> | << h2 >> |
parts:
  new:
    ask: Find the posterior mean of the new button's click rate.
    answer: mean(update(prior, first))
  old:
    ask: Find the posterior mean of the old button's click rate.
    answer: mean(update(prior, second))
  pick:
    ask: Given the data, which button is the next visitor more likely to click, if shown it?
    choices:
      fresh: The new one.
      stale: The old one.
    shuffle: false
    answer: if(new > old, fresh, stale)
    hint: What is the probability of a click on the next visit, in terms of the posterior?
    solution: |
      The probability of the next click is the posterior mean: $<< new | approx >>$ for the new button, and
      $<< old | approx >>$ for the old. The new button has the higher share of clicks, but it rests on few visitors, so
      the prior pulls it down <% if new > old %>a long way, though not below the old one<% else %>below the old one<% endif %>.
examples:
  by-hand:
    given: {a: 2, b: 8, n1: 3, h1: 2, n2: 40, h2: 16}
    expect: {new: 4/13, old: 9/25, pick: stale}
