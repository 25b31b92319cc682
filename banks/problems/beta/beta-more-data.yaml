id: beta-more-data
title: The same prior with more data
topics: [beta, point-estimates]
difficulty: medium
draw: {a: 2..9, b: 2..9, h: 1..12, t: 1..12}
# The limit must differ from the prior's mean and mode, which are among the choices.
require: [a*t != b*h, (a - 1)*t != (b - 1)*h]
let:
  prior: Beta(a, b)
  data: tosses(h, t)
  tenfold: tosses(10*h, 10*t)
  hundredfold: tosses(100*h, 100*t)
  observed_share: mle(data)
  first_map: mode(update(prior, data))
text: |
  A coin's probability of heads, $\theta$, has the prior $<< prior >>$. A short experiment gave << data >>.
  Suppose that it had run for longer, with heads and tails in the same proportion.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  map10:
    ask: Starting from the prior, find the MAP estimate of $\theta$ after << tenfold >>.
    answer: mode(update(prior, tenfold))
    digits: 4
  map100:
    ask: Starting from the prior again, find the MAP estimate after << hundredfold >>.
    answer: mode(update(prior, hundredfold))
    digits: 5
  limit:
    ask: As the data keep growing in this proportion, what does the MAP estimate approach?
    choices:
      likelihood_peak: The maximum likelihood estimate
      prior_peak: The mode of the prior
      prior_centre: The mean of the prior
      halfway: The point halfway between the prior's mode and the maximum likelihood estimate
    answer: likelihood_peak
    hint: Divide the top and bottom of the MAP estimate by the number of tosses.
    solution: |
      With $k$ times the data, the MAP estimate is
      $$\frac{a + k h - 1}{a + b + k(h + t) - 2} \to \frac{h}{h + t} \quad \text{as } k \to \infty,$$
      because the prior's terms stay fixed while the counts grow. The limit is the maximum likelihood estimate, which is
      $<< observed_share | approx >>$ at every size. The short experiment alone had the MAP estimate $<< first_map | approx >>$.
closing: << convergence(prior, data) >>
examples:
  class:
    given: {a: 2, b: 3, h: 2, t: 2}
    expect: {map10: 21/43, map100: 201/403, limit: likelihood_peak}
