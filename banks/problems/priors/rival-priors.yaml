id: rival-priors
title: A sceptic and an enthusiast
topics: [beta, prior-choice]
difficulty: medium
outcomes: [cure, failure]
draw: {a: 2..4, b: 7..12, c: 7..9, h: 3..15, t: 3..15}
let:
  low: Beta(a, b)
  high: Beta(c, a + b - c)
  data: tosses(h, t)
require: [a + b - c >= 2]
text: |
  Two researchers disagree about a treatment's cure rate, $\theta$. The sceptic's prior is $<< low >>$, and the
  enthusiast's is $<< high >>$. Both then see the same << data >>.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  sceptic:
    ask: Find the sceptic's posterior mean.
    answer: mean(update(low, data))
  enthusiast:
    ask: Find the enthusiast's posterior mean.
    answer: mean(update(high, data))
  needed:
    ask: With how many patients in all, whatever their outcomes, would the two posterior means be exactly $0.01$ apart?
    answer: 100*(c - a) - (a + b)
    hint: Subtract one posterior mean from the other, leaving the counts as letters.
    solution: |
      The priors have the same strength, so after $n$ patients with $h$ cures the gap between the means is
      $$\frac{<< c >> + h}{<< a >> + << b >> + n} - \frac{<< a >> + h}{<< a >> + << b >> + n} = \frac{<< c >> - << a >>}{<< a >> + << b >> + n}.$$
      This is $0.01$ when $n = << needed >>$. Shared data wear down a disagreement between priors.
    mistakes:
      - id: counts-imaginary-patients
        name: Counts the prior as patients
        gives: 100*(c - a)
        feedback: That is the sum of a posterior's parameters, which holds the prior's strength as well as the patients.
examples:
  worked:
    given: {a: 2, b: 8, c: 8, h: 7, t: 3}
    expect: {sceptic: 9/20, enthusiast: 3/4, needed: 590}
