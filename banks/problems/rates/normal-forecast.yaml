id: normal-forecast
title: The mean, and the next reading
topics: [normal-normal, predictive, intervals]
difficulty: medium
draw: {m: 30..70, tau: 2..6, sigma: 3..9}
require: [tau != sigma]
let:
  posterior: Normal(m, tau^2)
text: |
  After some tests, the posterior for a machine's mean fill $\mu$, in millilitres, is Normal with mean << m >> and standard deviation << tau >>.
  Each bottle's fill is Normal about $\mu$, with known standard deviation << sigma >>. A standard Normal lies within $\pm 1.645$ with probability $0.90$,
  and within $\pm 1.960$ with probability $0.95$.
parts:
  interval:
    ask: Find the $95\%$ credible interval for $\mu$ with equal tails.
    answer: interval(posterior, 0.95)
  bottle:
    ask: Find the distribution of the next bottle's fill. Write it as $\mathrm{Normal}(\text{mean}, \text{variance})$.
    answer: forecast(posterior, sigma^2)
examples:
  worked:
    given: {m: 50, tau: 3, sigma: 4}
    expect:
      interval: [44.1201, 55.8799]
      bottle: Normal(50, 25)
