id: dirichlet-recover-counts
title: The survey behind a posterior
topics: [dirichlet, dice, inverse-update]
difficulty: easy
outcomes: [walker, cyclist, driver]
draw: {a1: 2..6, a2: 2..6, a3: 2..6, n1: 2..20, n2: 2..20, n3: 2..20}
let:
  prior: Dirichlet(a1, a2, a3)
  posterior: update(prior, faces(n1, n2, n3))
text: |
  A town models the shares $(\theta_1, \theta_2, \theta_3)$ of its commuters who walk, cycle and drive. A survey turned the prior $<< prior >>$
  into the posterior $<< posterior >>$.

  Convention: a Dirichlet density with parameters $a_k$ is proportional to $\prod_k \theta_k^{a_k - 1}$.
parts:
  counts:
    ask: How many walkers, cyclists and drivers were in the survey?
    answer: observed(prior, posterior)
  mle:
    ask: Find the maximum likelihood estimate of the three shares.
    answer: mle(counts)
    labels: [walk, cycle, drive]
    mistakes:
      - id: shares-of-posterior
        name: Posterior mean for MLE
        gives: mean(posterior)
        feedback: That is the mean of the posterior. The maximum likelihood estimate uses the counts alone.
examples:
  worked:
    given: {a1: 2, a2: 3, a3: 4, n1: 7, n2: 3, n3: 10}
    expect:
      counts: faces(7, 3, 10)
      mle: [0.35, 0.15, 0.5]
