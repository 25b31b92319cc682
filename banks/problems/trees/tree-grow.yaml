id: tree-grow
title: Growing a tree to the end
topics: [trees, search]
difficulty: hard
draw:
  # Chances of a cure, in twelfths, for the four groups of patients, one of which is unlike the rest.
  p00, p01, p10, p11: [[1, 2, 4, 11], [1, 4, 2, 11], [1, 8, 11, 10], [1, 11, 8, 10], [2, 1, 11, 3], [2, 11, 1, 3]]
  data: >-
    sample(Leaves("Drug, Diet, Drug->Cured, Diet->Cured", [Beta(200, 200), Beta(200, 200),
    Beta(p00, 12 - p00), Beta(p01, 12 - p01), Beta(p10, 12 - p10), Beta(p11, 12 - p11)]), 16)
require:
  - min(parameters(counts(data, "Cured"))) >= 4
  - action(first) != "stop"
  # With no tie in the first round, the rest of the search cannot depend on which answer was given to it.
  - distinct(gains(model, data, ["split on Drug", "split on Diet"]))
let:
  model: K2(tree("Cured"))
text: |
  A trial records whether each patient had the drug, kept to the diet, and was cured (1 for yes, 0 for no).
  Combinations that are not listed never occurred.
  << data >>
  A tree for *Cured* is grown from a single leaf. Every leaf has its own independent $\mathrm{Beta}(1, 1)$ prior, and a
  tree's score is the product of its leaves' evidences, for the cases in the order seen.
  In each round the search makes the one split, of any leaf on any
  variable, that raises the score most. It stops when no split strictly raises it. Break ties as you like.
parts:
  first:
    ask: What does the search do in its first round?
    answer: greedy_step(model, data)
    points: 2
    room: 10
  final:
    ask: Give the whole tree at which it stops.
    answer: greedy_search(after(model, first), data)
    points: 3
    room: 10
examples:
  trial:
    given:
      {p00: 1, p01: 2, p10: 4, p11: 11,
       data: 'cases(Drug=[0, 0, 1, 1, 1], Diet=[0, 1, 0, 0, 1], Cured=[0, 0, 0, 1, 1], times=[4, 3, 3, 1, 4])'}
    expect:
      first: move("split on Drug")
      final: tree("Cured", "Drug, Diet where Drug=1")
