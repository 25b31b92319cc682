id: network-compare
title: Is there an edge?
topics: [networks, scoring, bayes-factors]
difficulty: medium
draw:
  n00: 2..5
  n01: 0..3
  n10: 0..3
  n11: 2..5
  belief: [1/5, 1/4, 1/3, 2/3]
require:
  - n00 + n01 + n10 + n11 <= 12
  - n01 + n10 > 0
let:
  data: cases(Ad=[0, 0, 1, 1], Sale=[0, 1, 0, 1], times=[n00, n01, n10, n11])
  doubt: 1 - belief
  prior_odds: belief / doubt
  odds_after: prior_odds * factor
text: |
  A shop records whether each visitor saw an advertisement and whether a sale followed (1 for yes, 0 for no).
  << data >>
  It compares two networks: $G_1$ has the edge $\mathit{Ad} \to \mathit{Sale}$, and $G_0$ has no edge. In both, every
  leaf has its own independent $\mathrm{Beta}(1, 1)$ prior (the K2 prior). Before the data $D$,
  $P(G_1) = << belief >>$ and $P(G_0) = << doubt >>$. Evidences are for the visitors in the order in which they came.
parts:
  joined:
    ask: Find $P(D \mid G_1)$.
    answer: evidence(K2("Ad->Sale"), data)
    points: 2
  apart:
    ask: Find $P(D \mid G_0)$.
    answer: evidence(K2(""), data)
  factor:
    ask: Find the Bayes factor in favour of $G_1$.
    answer: joined / apart
    hint: A Bayes factor is a ratio of evidences, with the favoured model on top.
    solution: |
      The Bayes factor is the ratio of the two evidences:
      $$\frac{P(D \mid G_1)}{P(D \mid G_0)} = << joined >> \div << apart >> = << factor | approx >>.$$
    mistakes:
      - id: factor-for-other-graph
        name: Bayes factor upside down
        gives: apart / joined
        feedback: This favours the other network. The one that is named goes on top.
      - id: structure-odds-for-factor
        name: Posterior odds for Bayes factor
        gives: belief * joined / (doubt * apart)
        feedback: These are the posterior odds. A Bayes factor leaves out the prior over structures.
  probability:
    ask: Find $P(G_1 \mid D)$.
    answer: belief * factor / (belief * factor + doubt)
    hint: Posterior odds are prior odds times the Bayes factor.
    mistakes:
      - id: flat-structure-prior
        name: Ignores the prior over structures
        gives: factor / (factor + 1)
        feedback: This treats the two networks as equally likely before the data.
      - id: structure-odds-for-probability
        name: Odds for probability
        gives: belief * factor / doubt
        feedback: These are the posterior odds. Turn them into a probability.
    solution: |
      The posterior odds of $G_1$ are its prior odds times the Bayes factor, which is
      $<< prior_odds >> \cdot << factor >> = << odds_after >>$. As a probability,
      $$P(G_1 \mid D) = << odds_after >> \div \left(1 + << odds_after >>\right) = << probability | approx >>.$$
examples:
  shop:
    given: {n00: 4, n01: 1, n10: 1, n11: 3, belief: 1/4}
    expect:
      joined: 4! * 5! / 10! * 4!/6! * 3!/5!
      apart: (4! * 5! / 10!)^2
      factor: 21/10
      probability: 7/17
