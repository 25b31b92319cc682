id: beta-possible-posteriors
title: Which posteriors can arise?
topics: [beta, inverse-update, concepts]
difficulty: medium
draw: {a: 3..9, b: 3..9, h: 2..12, t: 2..12, drop: 1..2, first: [0, 1]}
let:
  prior: Beta(a, b)
  ordinary: Beta(a + h, b + t)
  one_sided: if(first == 1, Beta(a, b + h + t), Beta(a + h + t, b))
  fallen: if(first == 1, Beta(a + h + 3, b - drop), Beta(a - drop, b + t + 3))
  fractional: Beta(a + t + 1/2, b + h + 1/2)
text: |
  A coin's probability of heads, $\theta$, has the prior $<< prior >>$. It is tossed some number of times, and the
  prior is updated by Bayes' rule.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  possible:
    ask: Which of these could be the posterior?
    choices:
      both_rise: $<< ordinary >>$
      one_rises: $<< one_sided >>$
      one_falls: $<< fallen >>$
      halves: $<< fractional >>$
    answer: [both_rise, one_rises]
    hint: For each one, work out what the counts of heads and tails would have to be.
    solution: |
      The counts are the rises in the two parameters, and counts are whole numbers from $0$ up. So $<< ordinary >>$ can arise,
      and so can $<< one_sided >>$, if every toss lands the same way. But $<< fallen >>$ needs a negative count, and
      $<< fractional >>$ needs half a toss.
examples:
  worked:
    given: {a: 3, b: 4, h: 5, t: 2, drop: 1, first: 1}
    expect:
      possible: [both_rise, one_rises]
