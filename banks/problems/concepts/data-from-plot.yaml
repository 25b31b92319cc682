id: data-from-plot
title: What was seen?
topics: [beta, plots, inverse-update, concepts]
difficulty: medium
draw: {a: 2..6, h: 4..9, t: 1..3, which: 1..4}
require: [h - t >= 3]
let:
  prior: Beta(a, a)
  few_heads: tosses(t, h)
  few_tails: tosses(h, t)
  many_heads: tosses(10*h, 10*t)
  many_tails: tosses(10*t, 10*h)
  data: item([few_heads, few_tails, many_heads, many_tails], which)
  posterior: update(prior, data)
  curves: [prior, posterior]
  labels: '["prior", "posterior"]'
  peak: mode(posterior)
text: |
  The plot shows the prior $<< prior >>$ for a coin's probability of heads, $\theta$, and the posterior after some tosses.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.

  << densities(curves, labels) >>
parts:
  seen:
    ask: Which data were seen?
    choices:
      short_low: << few_heads >>
      short_high: << few_tails >>
      long_high: << many_heads >>
      long_low: << many_tails >>
    answer: item([short_low, short_high, long_high, long_low], which)
    hint: The direction of the shift tells you which outcome was commoner, and the narrowing how many tosses there were.
    solution: |
      The posterior has moved towards <% if which == 2 or which == 3 %>heads<% else %>tails<% endif %>, and it is
      <% if which > 2 %>far narrower than the prior, which takes many tosses<% else %>only somewhat narrower than the prior, so there were few tosses<% endif %>.
      With << data >> it is $<< posterior >>$, which peaks at $<< peak | decimal(2) >>$ as the plot does.
examples:
  worked:
    given: {a: 3, h: 7, t: 2, which: 3}
    expect: {seen: long_high}
