id: network-k2-score
title: Scoring a network with K2
topics: [networks, scoring, evidence]
difficulty: medium
draw:
  shape: ["A->B, B->C", "A->B, A->C", "A, B, A->C, B->C", "A, B, C, B->A, B->C"]
  data: sample(BDeu(shape, ess=8), 10)
require:
  - min(parameters(counts(data, "A"))) >= 2
  - min(parameters(counts(data, "B"))) >= 2
  - min(parameters(counts(data, "C"))) >= 2
let:
  network: over(shape, data)
  model: K2(network)
text: |
  The data $D$ are ten complete cases of three binary variables.
  << data >>
  Score the network $G$ below with the K2 prior: every leaf (one variable, for one setting of its parents) is a coin
  with its own independent $\mathrm{Beta}(1, 1)$ prior. Scores are probabilities of the cases in the order shown, not
  logarithms.
  << network >>
parts:
  nodes:
    ask: Find the factor that each node contributes to $P(D \mid G)$.
    answer: node_scores(model, data)
    labels: [$A$, $B$, $C$]
    points: 3
    room: 10
  score:
    ask: Find $P(D \mid G)$.
    answer: product(nodes)
    hint: The evidence factorises over the nodes.
    solution: |
      The score is the product over the nodes:
      $$P(D \mid G) = << nodes | join(" \\cdot ") >> = << score | approx >>.$$
examples:
  cooper-herskovits:
    given:
      shape: '"A->B, B->C"'
      data: cases(A=[1, 1, 0, 1, 0, 0, 1, 0, 1, 0], B=[0, 1, 0, 1, 0, 1, 1, 0, 1, 0], C=[0, 1, 1, 1, 0, 1, 1, 0, 1, 0])
    expect:
      nodes: '[5! * 5! / 11!, (4!/6!)^2, 5!/6! * 4!/6!]'
      score: 1/449064000
