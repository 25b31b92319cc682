id: dirichlet-conditional
title: Getting to work
topics: [dice, dirichlet, predictive]
difficulty: medium
outcomes: [bus rider, cyclist, driver, walker]
draw:
  a: 2..4
  n1: 3..9
  n2: 1..7
  n3: 4..12
  n4: 1..7
require:
  - n2 != n4
let:
  prior: Dirichlet(a, a, a, a)
  data: faces(n1, n2, n3, n4)
  shares: mean(posterior)
  cycles: item(shares, 2)
  walks: item(shares, 4)
text: |
  Everyone in a town gets to work by bus, by bicycle, by car or on foot. The four shares, in that order, have the prior
  $<< prior >>$. A survey finds << data >>.
parts:
  posterior:
    ask: Find the posterior distribution of the shares.
    answer: update(prior, data)
  active:
    ask: Find the probability that the next person asked cycles or walks.
    answer: cycles + walks
    solution: |
      Each answer has its posterior mean as its probability, and the two cannot both happen:
      $$<< cycles >> + << walks >> = << active | approx >>.$$
  walker:
    ask: The next person says that they cycle or walk. What is the probability that they walk?
    answer: walks / active
    hint: Condition on the event whose probability you have just found.
    mistakes:
      - id: forgets-to-condition
        gives: walks
        feedback: This ignores what the person said. Only two answers are still possible.
    solution: |
      Divide the probability of walking by that of cycling or walking:
      $$<< walks >> \div << active >> = << walker | approx >>.$$
examples:
  by-hand:
    given: {a: 2, n1: 5, n2: 3, n3: 8, n4: 4}
    expect:
      posterior: Dirichlet(7, 5, 10, 6)
      active: 11/28
      walker: 6/11
