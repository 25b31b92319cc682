title: Coins and dice
mode: practice
notation: {theta: F, a: alpha, b: beta, h: s, t: t, D: d}
problems:
  - bias-as-random-variable
  - polynomial-prior
  - gamma-function-values
  - beta-function-values
  - beta-read-density
  - beta-moments
  - polynomial-posterior
  - evidence-in-symbols
  - beta-evidence
  - loose-notation
  - dirichlet-update
  - leaves-as-coins
  - cpt-estimates
  - network-k2-score
  - network-greedy-step
  - tree-best-split
