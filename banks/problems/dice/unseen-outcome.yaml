id: unseen-outcome
title: An outcome not yet seen
topics: [dirichlet, dice, predictive]
difficulty: medium
outcomes: [robin, sparrow, finch, wren]
draw: {n1: 3..20, n2: 2..15, n3: 1..8}
let:
  prior: Dirichlet(1, 1, 1, 1)
  data: faces(n1, n2, n3, 0)
  posterior: update(prior, data)
text: |
  Each bird at a feeder is a robin, a sparrow, a finch or a wren, with unknown probabilities. So far you have seen << data >>.
  Your prior for the four probabilities is the flat one, $<< prior >>$.
parts:
  mle:
    ask: Find the maximum likelihood estimate of the four probabilities.
    answer: mle(data)
    labels: [robin, sparrow, finch, wren]
    mistakes:
      - id: smoothed-shares
        name: Posterior mean for MLE
        gives: mean(posterior)
        feedback: That is the mean of the posterior. The maximum likelihood estimate uses the counts alone.
  robin:
    ask: Find the posterior probability that the next bird is a robin.
    answer: predictive(posterior, faces(1, 0, 0, 0))
  wren:
    ask: Find the posterior probability that the next bird is a wren.
    answer: predictive(posterior, faces(0, 0, 0, 1))
closing: Predicting from a flat prior adds one to every count, which is known as Laplace smoothing. Unlike the maximum likelihood estimate, it never calls an unseen outcome impossible.
examples:
  worked:
    given: {n1: 5, n2: 3, n3: 2}
    expect:
      mle: [0.5, 0.3, 0.2, 0]
      robin: 3/7
      wren: 1/14
