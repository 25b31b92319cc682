id: beta-improper-prior
title: Haldane's prior
topics: [beta, prior-choice, concepts]
difficulty: hard
draw: {h: 2..40, t: 2..40}
let:
  prior: Beta(0, 0)
  data: tosses(h, t)
text: |
  Haldane's prior for a coin's probability of heads is $p(\theta) \propto \theta^{-1}(1-\theta)^{-1}$ on $(0, 1)$.
  You use it, and see << data >>.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  posterior:
    ask: Find the posterior distribution of $\theta$.
    answer: update(prior, data)
    solution: |
      Haldane's prior has the form of a Beta density with both parameters $0$.

      << steps >>
  mean:
    ask: Find the posterior mean.
    answer: mean(posterior)
  limits:
    ask: Which of these are true of Haldane's prior?
    choices:
      improper: No constant can make it integrate to $1$.
      needs_both: The posterior is a distribution only once both a head and a tail have been seen.
      flat: It gives the same density to every value of $\theta$.
      factor: It can be compared with a fair coin by a Bayes factor.
    answer: [improper, needs_both]
    hint: Try to integrate the prior near 0. Then do the same for the posterior after tails alone.
    solution: |
      The integral of $\theta^{-1}$ diverges at $0$, so the prior is improper, and it is far from flat. One head cancels that
      factor and one tail cancels the other, so both are needed. With no normalising constant there is no evidence $P(D)$,
      and so no Bayes factor.
examples:
  worked:
    given: {h: 7, t: 3}
    expect:
      posterior: Beta(7, 3)
      mean: 7/10
      limits: [improper, needs_both]
