title: Coins and dice
mode: practice
notation: {theta: F, a: alpha, b: beta, h: s, t: t, D: d}
problems:
  - bias-as-random-variable
  - {problem: derive-heads-is-mean, example: tutorial}
  - polynomial-prior
  - {problem: derive-gamma-recursion, example: tutorial}
  - gamma-function-values
  - beta-function-values
  - beta-read-density
  - {problem: derive-beta-mean, example: tutorial}
  - beta-moments
  - polynomial-posterior
  - {problem: derive-evidence, example: tutorial}
  - {problem: derive-posterior, example: tutorial}
  - {problem: derive-next-toss, example: tutorial}
  - beta-evidence
  - loose-notation
  - dirichlet-update
  - dirichlet-conjugacy
  - leaves-as-coins
  - cpt-estimates
  - network-k2-score
  - network-greedy-step
  - tree-best-split
