title: Class exercises on the Beta distribution
mode: practice
notation: {a: beta_H, b: beta_T, h: alpha_H, t: alpha_T}
problems:
  - {problem: beta-conjugacy, example: class}
  - {problem: beta-in-symbols, example: class}
  - {problem: beta-update, example: class}
  - {problem: beta-more-data, example: class}
  - {problem: beta-recover-data, example: class}
  - {problem: prior-and-posterior, example: class}
  - {problem: derive-mle, example: class}
  - {problem: derive-map, example: class}
