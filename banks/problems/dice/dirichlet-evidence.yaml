id: dirichlet-evidence
title: Drinks at a stall
topics: [dirichlet, dice, evidence]
difficulty: hard
outcomes: [tea, coffee, juice]
draw: {a1: 1..6, a2: 1..6, a3: 1..6, n1: 1..3, n2: 1..3, n3: 1..2}
require: [n1 + n2 + n3 <= 6]
let:
  prior: Dirichlet(a1, a2, a3)
  data: faces(n1, n2, n3)
  n: n1 + n2 + n3
text: |
  Each customer at a stall buys a tea, a coffee or a juice, with unknown probabilities $(\theta_1, \theta_2, \theta_3)$ whose prior is $<< prior >>$.
  The first << n >> customers buy << data >>.

  Convention: a Dirichlet density with parameters $a_k$ is proportional to $\prod_k \theta_k^{a_k - 1}$.
parts:
  sequence:
    ask: Find the prior probability of one particular sequence with these counts.
    answer: evidence(prior, data)
    room: 6
  count:
    ask: Find the prior probability of these counts in any order.
    answer: orderings(data) * sequence
    mistakes:
      - id: one-order-only
        gives: sequence
        feedback: That is the probability of one particular order. These counts can come in several orders.
  next:
    ask: Given these sales, find the probability that the next customer buys a coffee.
    answer: predictive(update(prior, data), faces(0, 1, 0))
examples:
  worked:
    given: {a1: 1, a2: 2, a3: 4, n1: 2, n2: 1, n3: 1}
    expect: {sequence: 1/315, count: 4/105, next: 3/11}
