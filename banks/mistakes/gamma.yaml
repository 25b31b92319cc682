# Known wrong methods for a Poisson rate with a Gamma prior.

- id: rate-for-scale
  name: Rate for scale
  feedback: The second parameter has been treated as a scale. Here it is a rate, which is one over the scale.
  wrong:
    - of: mean(Gamma(k, r))
      gives: k * r
    - of: variance(Gamma(k, r))
      gives: k * r^2
    - of: sd(Gamma(k, r))
      gives: sqrt(k) * r
    - of: mode(Gamma(k, r))
      gives: (k - 1) * r
    - of: update(Gamma(k, r), events(y, e))
      gives: Gamma(k + y, 1/r + e)
    - of: update(Gamma(k, r), events(y, e))
      gives: Gamma(k + y, r/(1 + e*r))

- id: poisson-update-garbled
  name: Poisson update garbled
  feedback: Check what is added to each parameter. One takes the total number of events, and the other the whole exposure.
  wrong:
    - of: update(Gamma(k, r), events(y, e))
      gives: Gamma(k + e, r + y)
    - of: update(Gamma(k, r), events(y, e))
      gives: Gamma(k + y, r + 1)
    - of: update(Gamma(k, r), events(y, e))
      gives: Gamma(k + y/e, r + e)
    - of: update(Gamma(k, r), events(y, e))
      gives: Gamma(k + y - 1, r + e)

- id: poisson-drops-prior
  name: Drops the rate's prior
  feedback: This uses the data alone. The posterior combines the data with the prior that you were given.
  wrong:
    - of: update(Gamma(k, r), events(y, e))
      gives: Gamma(y, e)
    - of: mean(update(Gamma(k, r), events(y, e)))
      gives: y/e
    - of: mode(update(Gamma(k, r), events(y, e)))
      gives: y/e

- id: gamma-mean-and-mode
  name: Gamma's mean and mode confused
  feedback: The mean and the mode are mixed up here. A Gamma density is skewed, so its peak lies below its mean.
  wrong:
    - of: mode(Gamma(k, r))
      gives: k/r
    - of: mean(Gamma(k, r))
      gives: mode(Gamma(k, r))

- id: poisson-plugs-in
  name: Plugs in the mean rate
  feedback: This puts one estimate in place of the rate. The rate is uncertain, so average the Poisson probability over its distribution.
  wrong:
    - of: predictive(Gamma(k, r), data)
      gives: likelihood(data, k/r)
