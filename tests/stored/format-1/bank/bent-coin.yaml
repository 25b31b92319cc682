id: bent-coin
title: A bent coin
topics: [beta]
draw: {a: 2..8, b: 2..8, h: 1..20, t: 1..20}
require: [h + t <= 30]
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: Your prior is $\theta \sim << prior >>$, and you see << data >>.
parts:
  posterior:
    ask: Find the posterior distribution.
    answer: update(prior, data)
    points: 2
  next:
    ask: Find the probability that the next toss lands heads.
    answer: predictive(posterior, tosses(1, 0))
    mistakes:
      - {id: tails-for-heads, gives: 1 - next, credit: 1/2, feedback: That is the probability of tails.}
closing: << plot(prior, data) >>
examples:
  small:
    given: {a: 2, b: 3, h: 4, t: 1}
    expect: {posterior: "Beta(6, 4)", next: 3/5}
