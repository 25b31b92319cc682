id: beta-batches
title: A trial in two stages
topics: [beta, concepts]
difficulty: easy
outcomes: [recovery, relapse]
draw: {a: 2..5, b: 2..5, h: 2..9, t: 2..9, h2: 3..15, t2: 3..15}
let:
  prior: Beta(a, b)
  early: tosses(h, t)
  late: tosses(h2, t2)
text: |
  Each patient on a new drug either recovers, with unknown probability $\theta$, or relapses. The prior for $\theta$ is $<< prior >>$.
  The first stage of a trial has << early >>. The second stage, with new patients, has << late >>.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  first:
    ask: Find the posterior after the first stage.
    answer: update(prior, early)
  second:
    ask: Find the posterior after both stages.
    answer: update(first, late)
  order:
    ask: Had the same two stages been run in the opposite order, what would the final posterior be?
    choices:
      same: Exactly the same
      recent: Closer to the results of whichever stage came last
      earliest: Closer to the results of whichever stage came first
      wider: Centred in the same place, but wider
    answer: same
    hint: Write the final parameters as sums.
    solution: Each final parameter is the prior's plus the two stages' counts, and a sum does not depend on its order. The posterior is exactly the same.
examples:
  worked:
    given: {a: 2, b: 3, h: 3, t: 2, h2: 4, t2: 7}
    expect:
      first: Beta(5, 5)
      second: Beta(9, 12)
      order: same
