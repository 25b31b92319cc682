title: Midterm practice
mode: practice
problems:
  - beta-conjugacy
  - beta-update
  - beta-recover-data
  - beta-evidence
  - beta-more-data
  - which-coin
  - dirichlet-update
  - network-k2-score
