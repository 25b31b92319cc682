id: network-ordered-search
title: The K2 algorithm
topics: [networks, search]
difficulty: hard
draw:
  source: ["A->B, B->C", "A->B, A->C", "A, B, C, A->C, C->B"]
  data: sample(Leaves(source, [Beta(50, 50), Beta(2, 8), Beta(8, 2), Beta(8, 2), Beta(2, 8)]), 10)
require:
  - min(parameters(counts(data, "A"))) >= 3
  - min(parameters(counts(data, "B"))) >= 2
  - min(parameters(counts(data, "C"))) >= 2
  - network != graph("")
text: |
  Cooper and Herskovits' K2 algorithm takes the nodes in a fixed order, here $A$, $B$, $C$. Each node starts with no
  parents. It is then given whichever earlier node raises its factor of $P(D \mid G)$ most, again and again, until none
  strictly raises it. Edges are never removed or reversed. Every leaf has its own independent $\mathrm{Beta}(1, 1)$ prior.
  << data >>
parts:
  gain:
    ask: By what number is the score multiplied if $B$ is given the parent $A$?
    answer: gain(K2(""), data, "add A->B")
    points: 2
  network:
    ask: Which network does the algorithm return? Break ties as you like.
    answer: ordered_search(K2(""), data, ["A", "B", "C"])
    points: 3
    room: 14
examples:
  cooper-herskovits:
    given:
      source: '"A->B, B->C"'
      data: cases(A=[1, 1, 0, 1, 0, 0, 1, 0, 1, 0], B=[0, 1, 0, 1, 0, 1, 1, 0, 1, 0], C=[0, 1, 1, 1, 0, 1, 1, 0, 1, 0])
    expect:
      gain: 2772/900
      network: graph("A->B, B->C")
