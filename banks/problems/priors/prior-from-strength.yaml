id: prior-from-strength
title: An expert's opinion as a prior
topics: [beta, prior-choice]
difficulty: easy
outcomes: [response, non-response]
draw:
  m: [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8]
  strength: 20..50 by 10
  h: 2..12
  t: 2..12
let:
  data: tosses(h, t)
text: |
  A doctor expects a share $<< m >>$ of patients to respond to a drug, and holds this view as firmly as if it came from
  << strength >> patients. Model the response rate $\theta$ with a $\mathrm{Beta}(a, b)$ prior whose mean is $<< m >>$ and whose
  strength $a + b$ is << strength >>.
parts:
  prior:
    ask: Find the prior.
    answer: beta_from_strength(m, strength)
  mean:
    ask: A pilot study then has << data >>. Find the posterior mean of $\theta$.
    answer: mean(update(prior, data))
examples:
  worked:
    given: {m: 0.3, strength: 20, h: 6, t: 4}
    expect:
      prior: Beta(6, 14)
      mean: 2/5
