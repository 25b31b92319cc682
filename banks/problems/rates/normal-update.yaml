id: normal-update
title: Weighing a sample
topics: [normal-normal, point-estimates]
difficulty: medium
draw: {m: 10..20, tau: 2..4, sigma: 2..6, n: 2..9, gap: [-6, -5, -4, -3, 3, 4, 5, 6]}
require: [tau != sigma]
let:
  average: m + gap
  prior: Normal(m, tau^2)
  data: measurements(n, average, sigma^2)
  posterior: update(prior, data)
text: |
  A sample's true mass is $\mu$ milligrams. Your prior for $\mu$ is Normal, with mean << m >> and standard deviation $\tau = << tau >>$.
  Each reading of a balance is $\mu$ plus independent Normal noise, with mean 0 and known standard deviation $\sigma = << sigma >>$.
  The average of << n >> readings is << average >>.
parts:
  variance:
    ask: Find the posterior variance of $\mu$.
    answer: variance(posterior)
    solution: |
      Precisions, which are one over the variances, add. With $n$ readings, the posterior variance is
      $$\left(\frac{1}{\tau^2} + \frac{n}{\sigma^2}\right)^{-1} = \left(\frac{1}{<< tau >>^2} + \frac{<< n >>}{<< sigma >>^2}\right)^{-1} = << variance | approx >>.$$
  mean:
    ask: Find the posterior mean of $\mu$.
    answer: variance * (m/tau^2 + n*average/sigma^2)
    hint: Weight the prior mean and the average reading by their precisions.
    solution: |
      The posterior mean weighs the prior mean $m$ and the average reading $\bar{x}$ by their precisions. With $v$ the posterior variance,
      $$v \left(\frac{m}{\tau^2} + \frac{n\,\bar{x}}{\sigma^2}\right) = << variance >> \left(\frac{<< m >>}{<< tau >>^2} + \frac{<< n >> \cdot << average >>}{<< sigma >>^2}\right) = << mean | approx >>.$$
    mistakes:
      - id: mean-by-sds
        name: Standard deviations for variances
        gives: mean(update(Normal(m, tau), measurements(n, average, sigma)))
        feedback: A standard deviation stands where a variance belongs. The weights are precisions, which are one over the variances.
      - id: mean-of-one-reading
        name: Drops the sample size
        gives: mean(update(prior, measurements(1, average, sigma^2)))
        feedback: This treats the average as one reading. Its precision grows with the number of readings.
      - id: average-reading
        name: Drops the Normal prior
        gives: average
        feedback: That is the average reading, which leaves out the prior.
examples:
  worked:
    given: {m: 10, tau: 2, sigma: 3, n: 4, gap: 3}
    expect: {variance: 36/25, mean: 11.92}
