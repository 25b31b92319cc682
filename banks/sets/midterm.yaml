title: Midterm practice
mode: practice
problems:
  - beta-update
  - beta-recover-data
  - beta-evidence
  - beta-more-data
  - beta-conjugacy
  - which-coin
  - dirichlet-update
  - network-k2-score
