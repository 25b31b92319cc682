id: which-coin
title: Which coin?
topics: [finite-priors, evidence, predictive]
difficulty: medium
draw:
  p: 0.1..0.3 by 0.1
  q: 0.4..0.6 by 0.1
  r: 0.7..0.9 by 0.1
  i: 1..6
  j: 1..6
  h, t: [[1, 2], [2, 1], [1, 3], [3, 1]]
require: [i + j < 10]
let:
  k: 10 - i - j
  biases: [p, q, r]
  prior: Coins(biases, [i, j, k])
  shares: weights(prior)
  data: tosses(h, t)
text: |
  A bag holds 10 coins that look alike: << i >> of type X, << j >> of type Y and << k >> of type Z. The three types land heads
  with probabilities << biases >>. You draw one coin at random and keep it. Tossing it gives $D$, one particular sequence holding << data >>.
parts:
  likelihoods:
    ask: Find the probability of this sequence, in this order, for each type of coin.
    answer: likelihoods(prior, data)
    labels: [X, Y, Z]
  evidence:
    ask: Find $P(D)$.
    answer: total_probability(shares, likelihoods)
  posterior:
    ask: Find the posterior probability of each type.
    answer: bayes_rule(shares, likelihoods, evidence)
    labels: [X, Y, Z]
  next:
    ask: Find the probability that the next toss of the same coin lands heads.
    answer: total_probability(posterior, biases)
examples:
  worked:
    given: {p: 0.2, q: 0.5, r: 0.9, i: 5, j: 3, h: 2, t: 1}
    expect:
      likelihoods: [0.032, 0.125, 0.081]
      evidence: 0.0697
      posterior: [160/697, 375/697, 162/697]
      next: 3653/6970
