# Known wrong methods for a Normal mean with a Normal prior.

- id: normal-sd-for-variance
  name: Standard deviations for variances
  feedback: A standard deviation stands where a variance belongs. The weights are precisions, which are one over the variances.
  wrong:
    - of: update(Normal(m, v), measurements(n, x, s))
      gives: update(Normal(m, sqrt(v)), measurements(n, x, sqrt(s)))
    - of: prior_weight(Normal(m, v), measurements(n, x, s))
      gives: prior_weight(Normal(m, sqrt(v)), measurements(n, x, sqrt(s)))
    - of: forecast(Normal(m, v), s)
      gives: Normal(m, v + sqrt(s))

- id: normal-drops-n
  name: Drops the sample size
  feedback: This treats the sample mean as one measurement. Its precision grows with the number of measurements.
  wrong:
    - of: update(Normal(m, v), measurements(n, x, s))
      gives: update(Normal(m, v), measurements(1, x, s))
    - of: prior_weight(Normal(m, v), measurements(n, x, s))
      gives: prior_weight(Normal(m, v), measurements(1, x, s))

- id: normal-drops-prior
  name: Drops the Normal prior
  feedback: This uses the data alone. The posterior combines the data with the prior that you were given.
  wrong:
    - of: update(Normal(m, v), measurements(n, x, s))
      gives: Normal(x, s/n)

- id: forecast-one-source
  name: Forecast with one source of spread
  feedback: A new measurement is uncertain for two reasons, and only one is counted here. The mean is unknown, and the measurement scatters about it.
  wrong:
    - of: forecast(Normal(m, v), s)
      gives: Normal(m, v)
    - of: forecast(Normal(m, v), s)
      gives: Normal(m, s)
