id: dirichlet-update
title: Win, draw or lose
topics: [dirichlet, dice, point-estimates]
difficulty: easy
outcomes: [win, draw, loss]
draw: {a1: 2..5, a2: 2..5, a3: 2..5, n1: 1..12, n2: 1..8, n3: 1..12}
let:
  prior: Dirichlet(a1, a2, a3)
  data: faces(n1, n2, n3)
text: |
  A team wins, draws or loses each match with unknown probabilities $(\theta_1, \theta_2, \theta_3)$, whose prior is $<< prior >>$.
  This season it has had << data >>.

  Convention: a Dirichlet density with parameters $a_k$ is proportional to $\prod_k \theta_k^{a_k - 1}$.
parts:
  posterior:
    ask: Find the posterior distribution.
    answer: update(prior, data)
  mean:
    ask: Find the posterior mean of the three probabilities.
    answer: mean(posterior)
    labels: [win, draw, loss]
  map:
    ask: Find their joint MAP estimate.
    answer: mode(posterior)
    labels: [win, draw, loss]
examples:
  worked:
    given: {a1: 2, a2: 3, a3: 2, n1: 5, n2: 1, n3: 3}
    expect:
      posterior: Dirichlet(7, 4, 5)
      mean: [7/16, 1/4, 5/16]
      map: [6/13, 3/13, 4/13]
