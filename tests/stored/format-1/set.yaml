title: Stored quiz
mode: practice
notation: {theta: p}
credits: {follow-through: 3/4}
problems:
  - bent-coin
  - {problem: beta-update, example: class, points: 6}
  - beta-conjugacy
  - dirichlet-update
  - network-greedy-step
