id: ruled-out-coin
title: A closed mind
topics: [finite-priors, prior-choice, concepts]
difficulty: easy
draw:
  p: [0.1, 0.15, 0.2, 0.25, 0.3, 0.4]
  q: [0.5, 0.6]
  r: [0.75, 0.8, 0.9, 0.95]
  w: [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9]
  h: 2..4
let:
  biases: [p, q, r]
  rest: round(1 - w, 1)
  prior: Coins(biases, [w, rest, 0])
text: |
  Three values are proposed for one coin's probability of heads: << biases >>. An analyst gives them the prior probabilities
  << w >>, << rest >> and 0. The coin then lands heads <% if h == 2 %>twice<% else %><< h >> times<% endif %> running.
parts:
  posterior:
    ask: Find the analyst's posterior probability for each value.
    answer: weights(update(prior, tosses(h, 0)))
    labels: ['<< p >>', '<< q >>', '<< r >>']
  limit:
    ask: The true value is in fact $<< r >>$. After very many tosses, where will the analyst's posterior settle?
    choices:
      low: Almost all on $<< p >>$
      middle: Almost all on $<< q >>$
      high: Almost all on $<< r >>$
      unmoved: Back at the prior
    shuffle: false
    answer: middle
    hint: Follow what Bayes' rule does to each of the three prior probabilities, toss after toss.
    solution: |
      Bayes' rule multiplies each prior probability by a likelihood, so a prior of $0$ stays $0$ whatever is seen. Of the two
      values left, $<< q >>$ explains a large share of heads better, so it takes almost all of the probability.
examples:
  worked:
    given: {p: 0.25, q: 0.5, r: 0.9, w: 0.6, h: 2}
    expect:
      posterior: [3/11, 8/11, 0]
      limit: middle
