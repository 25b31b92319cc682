id: fair-or-not
title: Is the coin fair?
topics: [bayes-factors, beta, evidence]
difficulty: hard
draw:
  a: 2..7
  h: 1..7
  t: 1..7
  doubt: [0.1, 0.2, 0.25, 0.3, 0.4, 0.6, 0.75]
require: [h != t, h + t <= 9]
let:
  open: Beta(a, a)
  data: tosses(h, t)
  before: odds(doubt)
text: |
  There are two models for a coin's probability of heads. Model $M_0$ says that $\theta = 1/2$ exactly. Model $M_1$ gives $\theta$
  the prior $<< open >>$, and has prior probability $<< doubt >>$. The data $D$ are one particular sequence, holding << data >>.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  fair:
    ask: Find $P(D \mid M_0)$, for the sequence in its order.
    answer: evidence(Coins([1/2]), data)
  free:
    ask: Find $P(D \mid M_1)$, for the sequence in its order.
    answer: evidence(open, data)
  factor:
    ask: Find the Bayes factor for $M_1$ against $M_0$.
    answer: bayes_factor(free, fair)
    mistakes:
      - id: factor-with-prior-odds
        name: Posterior odds for the Bayes factor
        gives: before * free/fair
        feedback: That includes the prior odds. The Bayes factor measures only what the data say.
  probability:
    ask: Find the posterior probability of $M_1$.
    answer: from_odds(posterior_odds(before, factor))
examples:
  worked:
    given: {a: 2, h: 4, t: 1, doubt: 0.2}
    expect: {fair: 1/32, free: 1/28, factor: 8/7, probability: 2/9}
