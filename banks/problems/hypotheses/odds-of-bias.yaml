id: odds-of-bias
title: Odds on a loaded coin
topics: [bayes-factors, finite-priors]
difficulty: medium
draw:
  p: [2/3, 3/4, 4/5, 3/5]
  i: 1..5
  j: 3..15
  h: 2..4
  t: 1..2
require: [i < j]
let:
  prior: Coins([p, 1/2], [i, j])
  data: tosses(h, t)
text: |
  A drawer holds << i | count("loaded coin") >> and << j | count("fair coin") >>. A loaded coin lands heads with probability $<< p >>$.
  One coin is taken at random, and tossing it gives << data >>. Give odds as one number, so that odds of 3 to 2 are $3/2$.
parts:
  before:
    ask: Find the prior odds that the coin is loaded.
    answer: odds(i/(i + j))
  factor:
    ask: Find the Bayes factor for a loaded coin against a fair one.
    answer: bayes_factor(prior, data)
  after:
    ask: Find the posterior odds that the coin is loaded.
    answer: posterior_odds(before, factor)
  probability:
    ask: Find the posterior probability that the coin is loaded.
    answer: from_odds(after)
examples:
  worked:
    given: {p: 3/4, i: 1, j: 4, h: 3, t: 1}
    expect: {before: 1/4, factor: 27/16, after: 27/64, probability: 27/91}
