id: leaves-as-coins
title: What one case changes
topics: [networks, cpt, concepts]
difficulty: easy
draw:
  shape:
    - '"W->X, X->Y, Y->Z"'
    - '"W->Y, X->Y, Y->Z"'
    - '"W->X, W->Y, X->Z, Y->Z"'
    - '"W->Z, X->Z, Y->Z"'
    - '"W->X, W->Y, W->Z, X->Y"'
    - '"W->X, W->Y, X->Y, Y->Z, W->Z"'
    - '"W->X, X->Y, W->Z, X->Z, Y->Z"'
let:
  network: graph(shape)
  rows: '[2^length(parents(shape, "W")), 2^length(parents(shape, "X")), 2^length(parents(shape, "Y")), 2^length(parents(shape, "Z"))]'
text: |
  Every variable of this network is binary. Each leaf, which is one row of one variable's conditional probability
  table, is treated as a coin with a Beta prior of its own.
  << network >>
parts:
  coins:
    ask: How many coins are there?
    answer: free_parameters(network)
    hint: A variable has one leaf for each setting of its parents.
    mistakes:
      - {id: counts-both-cells, name: Counts every cell, gives: 2 * coins, feedback: The two cells of a row belong to one coin.}
      - {id: one-coin-a-node, name: One coin for each node, gives: 4, feedback: A node has a coin for each setting of its parents.}
      - {id: counts-joint, name: Counts the full joint table, gives: 15, feedback: That is for a table that assumes no independence at all.}
    solution: |
      A variable with $k$ binary parents has $2^k$ leaves. For $W$, $X$, $Y$ and $Z$ in turn, that makes
      $<< rows | join(" + ") >> = << coins >>$.
  touched:
    ask: One complete case is observed. How many of the coins have their distribution changed by it?
    answer: 4
    hint: How many of one variable's leaves can a single case reach?
    mistakes:
      - {id: updates-every-leaf, name: Updates every leaf, gives: coins, feedback: A case reaches only the leaves whose conditions it meets.}
    solution: |
      The case fixes the parents of each variable, so it reaches exactly one leaf of each, and is one toss of that coin.
      With four variables, << touched >> coins are updated. The others keep their priors.
  needs:
    ask: Which of these are assumed when $P(D \mid G)$ is written as a product of one coin's evidence for each leaf?
    choices:
      complete: No case has a missing value.
      independent: The coins' biases are independent before the data.
      uniform: Every coin has a uniform prior.
      reached: Every leaf is reached by at least one case.
      flat: All networks are equally probable before the data.
    answer: '[complete, independent]'
    hint: When does an integral over all the biases split into one integral for each?
    solution: |
      With complete cases, the likelihood is a product with one term for each coin. With independent priors, so is the
      prior, and the integral splits. Any Beta priors will do, and a leaf with no cases has the factor 1. A flat prior over
      networks is needed only to say that $P(D \mid G)$ ranks them as $P(G \mid D)$ does.
examples:
  diamond:
    given: {shape: '"W->X, W->Y, X->Z, Y->Z"'}
    expect: {coins: 1 + 2 + 2 + 4, touched: 4}
