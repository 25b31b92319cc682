id: cpt-estimates
title: Rain and the bus
topics: [networks, cpt, point-estimates]
difficulty: easy
outcomes: [late day, punctual day]
draw:
  dry_punctual: 6..14
  dry_late: 1..5
  wet_punctual: 1..6
  wet_late: 3..9
  rain: [0, 1]
  a: 2..4
  b: 2..5
let:
  data: cases(Rain=[0, 0, 1, 1], Late=[0, 1, 0, 1], times=[dry_punctual, dry_late, wet_punctual, wet_late])
  days: size(data)
  network: graph("Rain->Late")
  prior: Beta(a, b)
text: |
  On each of << days >> days, a commuter noted whether it rained and whether the bus was late (1 for yes, 0 for no).
  << data >>
  She models the days with this network.
  << network >>
  Each row of the conditional probability table (CPT) of *Late* is a coin of its own, independent of the other row.
  Let $\theta$ be the chance that the bus is late when $\mathit{Rain} = << rain >>$. Its prior is $<< prior >>$.
parts:
  counts:
    ask: How many late days and how many punctual days bear on $\theta$?
    answer: counts(data, leaf("Late", Rain=rain))
  mle:
    ask: Find the maximum likelihood estimate of $\theta$.
    answer: mle(counts)
  posterior:
    ask: Find the posterior distribution of $\theta$.
    answer: update(prior, counts)
  next:
    ask: Tomorrow, $\mathit{Rain} = << rain >>$. Given the data, what is the probability that the bus is late?
    answer: mean(posterior)
    solution: The probability of the next outcome is the posterior mean of $\theta$. << steps >>
closing: << plot(prior, counts) >>
examples:
  wet:
    given: {dry_punctual: 9, dry_late: 2, wet_punctual: 3, wet_late: 7, rain: 1, a: 2, b: 4}
    expect:
      counts: tosses(7, 3)
      mle: 7/10
      posterior: Beta(9, 7)
      next: 9/16
