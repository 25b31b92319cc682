id: tree-grow
title: Growing a tree to the end
topics: [trees, search]
difficulty: hard
draw:
  well00: 0..4
  well01: 0..4
  well10: 0..4
  well11: 0..4
  ill00, ill01, ill10, ill11: [[4, 3, 3, 0], [3, 0, 4, 3], [0, 3, 2, 4], [3, 4, 0, 2], [1, 0, 0, 4], [0, 4, 1, 0], [4, 0, 0, 1], [0, 1, 3, 0]]
require:
  - min(ill + well) >= 2
  - max(ill + well) <= 5
  - action(first) != "stop"
  # With no tie in the first round, the rest of the search cannot depend on which answer was given to it.
  - distinct(gains(model, data, ["split on Drug", "split on Diet"]))
let:
  ill: '[ill00, ill01, ill10, ill11]'
  well: '[well00, well01, well10, well11]'
  data: >-
    cases(Drug=[0, 0, 0, 0, 1, 1, 1, 1], Diet=[0, 0, 1, 1, 0, 0, 1, 1], Cured=[0, 1, 0, 1, 0, 1, 0, 1],
    times=[ill00, well00, ill01, well01, ill10, well10, ill11, well11])
  model: K2(tree("Cured"))
text: |
  A trial records whether each patient had the drug, kept to the diet, and was cured (1 for yes, 0 for no).
  << data >>
  A tree for *Cured* is grown from a single leaf. Every leaf has its own independent $\mathrm{Beta}(1, 1)$ prior, and a
  tree's score is the product of its leaves' evidences. In each round the search makes the one split, of any leaf on any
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
    given: {ill00: 4, ill01: 3, ill10: 3, ill11: 0, well00: 0, well01: 0, well10: 1, well11: 4}
    expect:
      first: move("split on Drug")
      final: tree("Cured", "Drug, Diet where Drug=1")
