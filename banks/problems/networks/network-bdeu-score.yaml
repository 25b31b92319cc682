id: network-bdeu-score
title: Scoring a network with BDeu
topics: [networks, scoring, bdeu, evidence]
difficulty: medium
draw:
  data: sample(Leaves("X->F", [Beta(90, 90), Beta(30, 70), Beta(70, 30)]), 8)
  ess: [4, 8]
require:
  - min(parameters(counts(data, "X"))) >= 2
  - min(parameters(counts(data, "F"))) >= 2
let:
  network: graph("X->F")
  model: BDeu(network, ess=ess)
  half: ess / 2
  quarter: ess / 4
text: |
  A bank records whether each of eight cards was used abroad ($X = 1$) and whether it was used
  fraudulently ($F = 1$).
  << data >>
  Use the BDeu prior with an equivalent sample size of << ess >>: for each variable, that number is shared evenly among
  all the cells of its conditional probability table, and the rows are independent. Scores are probabilities of the
  data $D$ in the order shown, not logarithms. The network $G$ is
  << network >>
parts:
  root:
    ask: Find the factor that $X$ contributes to $P(D \mid G)$.
    answer: node_score(model, data, "X")
    solution: The table of $X$ has two cells, so each gets $<< ess >>/2 = << half >>$. << steps >>
  child:
    ask: Find the factor that $F$ contributes.
    answer: node_score(model, data, "F")
    points: 2
    solution: The table of $F$ has four cells, so each gets $<< ess >>/4 = << quarter >>$. << steps >>
  score:
    ask: Find $P(D \mid G)$.
    answer: root * child
    hint: The evidence factorises over the nodes.
    solution: |
      The score is the product over the nodes:
      $$P(D \mid G) = << root >> \cdot << child >> = << score | approx >>.$$
    mistakes:
      - {id: adds-nodes, name: Adds the factors, gives: root + child, feedback: "The nodes' factors multiply."}
  turned:
    ask: The arrow is turned round, and the prior is again BDeu with the same equivalent sample size. What happens to the score?
    choices:
      same: It stays the same, whatever the data.
      cause: It rises if $F$ is really the cause of $X$, and otherwise falls.
      counts: It rises or falls, depending on which variable has more 1s.
      inverse: It becomes its reciprocal.
    answer: same
    hint: Which joint distributions can each of the two networks represent?
    solution: |
      The two networks are Markov equivalent: each can represent every joint distribution of $X$ and $F$. BDeu gives
      them the same prior over those distributions, and so the same score on any data. The direction that a search
      picks between them says nothing about cause. K2 does not have this property.
examples:
  neapolitan:
    given:
      data: cases(X=[0, 0, 0, 0, 0, 1, 1, 1], F=[0, 0, 0, 0, 1, 0, 1, 1])
      ess: 4
    expect:
      root: B(5, 7) / B(2, 2)
      child: B(2, 5) * B(3, 2)
      score: 1/138600
