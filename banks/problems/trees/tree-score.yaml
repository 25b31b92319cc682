id: tree-score
title: A tree-shaped CPT
topics: [trees, cpt, scoring, evidence]
difficulty: medium
outcomes: [click, miss/misses]
draw:
  # The chances of a phone and of night, in percent, send a third of the visitors to each leaf.
  splits, p, q:
    - ["Phone, Night where Phone=1", 67, 50]
    - ["Phone, Night where Phone=0", 33, 50]
    - ["Night, Phone where Night=1", 50, 67]
    - ["Night, Phone where Night=0", 50, 33]
  data: >-
    sample(Leaves("Phone, Night, Phone->Click, Night->Click", [Beta(10*p, 1000 - 10*p), Beta(10*q, 1000 - 10*q),
    Beta(2, 5), Beta(2, 3), Beta(3, 2), Beta(5, 2)]), 12)
  phone: [0, 1]
  night: [0, 1]
require:
  - max(leaf_factors(model, data)) < 1  # no leaf is empty
let:
  shape: tree("Click", splits)
  model: K2(shape)
text: |
  A site records whether each visitor used a phone, came at night, and clicked (1 for yes, 0 for no).
  << data >>
  The chance of a click is given by this tree. Each leaf is a coin with its own independent $\mathrm{Beta}(1, 1)$ prior.
  << shape >>
parts:
  factors:
    ask: For each leaf, find the probability of the clicks and misses that reach it, in the order shown.
    answer: leaf_factors(model, data)
    labels: [leaf 1, leaf 2, leaf 3]
    points: 3
    room: 8
  score:
    ask: Find the tree's score, which is the probability of the whole *Click* row given the other two.
    answer: product(factors)
    hint: The leaves are independent.
    solution: |
      The leaves' priors are independent, so their factors multiply:
      $$<< factors | join(" \\cdot ") >> = << score | approx >>.$$
  next:
    ask: The next visitor has $\mathit{Phone} = << phone >>$ and $\mathit{Night} = << night >>$. Given the data, what is the probability of a click?
    answer: next_case(model, data, cases(Phone=[phone], Night=[night], Click=[1]))
examples:
  site:
    given:
      splits: '"Phone, Night where Phone=1"'
      data: >-
        cases(Phone=[0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1], Night=[0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1],
        Click=[0, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1, 1])
      p: 67
      q: 50
      phone: 0
      night: 1
    expect:
      factors: '[4!/6!, 2!/4!, 4!/5!]'
      score: 1/1800
      next: 2/7
