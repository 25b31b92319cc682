# Known wrong methods for a coin with a Beta prior. Feedback helps without giving the answer.
# A `when` says only that the mistake cannot be made, as with no data to ignore. It never excuses numbers on which the
# wrong method gives the right answer: those variants are drawn again.

- id: drops-prior
  name: Drops the prior
  feedback: This uses the data alone. The posterior combines the data with the prior that you were given.
  wrong:
    - of: update(Beta(a, b), tosses(h, t))
      when: a != 0 or b != 0
      gives: Beta(h, t)
    - of: update(Beta(a, b), tosses(h, t))
      gives: Beta(h + 1, t + 1)

- id: ignores-data
  name: Ignores the data
  feedback: This is what you believed before the data. Update the prior first.
  wrong:
    - of: update(Beta(a, b), tosses(h, t))
      when: h + t != 0
      gives: Beta(a, b)
    - of: mode(update(Beta(a, b), tosses(h, t)))
      when: h + t != 0
      gives: mode(Beta(a, b))
    - of: mean(update(Beta(a, b), tosses(h, t)))
      when: h + t != 0
      gives: a/(a + b)
    - of: predictive(update(Beta(a, b), tosses(h, t)), tosses(i, j))
      when: h + t != 0
      gives: predictive(Beta(a, b), tosses(i, j))

- id: exponents-for-parameters
  name: Exponents read as parameters
  feedback: Exponents and parameters are mixed up here. In a Beta density, each exponent is one less than its parameter.
  wrong:
    - of: update(Beta(a, b), tosses(h, t))
      gives: Beta(a + h - 1, b + t - 1)
    - of: mle(tosses(h, t))
      gives: (h - 1)/(h + t - 2)
    - of: pdf(Beta(A, B), x)
      gives: x^A * (1 - x)^B / B(A, B)
    - of: likelihood(tosses(h, t), p)
      when: h != 0 and t != 0
      gives: p^(h - 1) * (1 - p)^(t - 1)

- id: swaps-counts
  name: Swaps the two outcomes
  feedback: The two outcomes have changed places. Check which count goes with which parameter.
  wrong:
    - of: update(Beta(a, b), tosses(h, t))
      gives: Beta(a + t, b + h)
    - of: mle(tosses(h, t))
      gives: t/(h + t)
    - of: observed(Beta(a, b), Beta(A, B))
      gives: tosses(B - b, A - a)
    - of: recover_prior(Beta(A, B), tosses(h, t))
      gives: Beta(A - t, B - h)
    - of: evidence(Beta(a, b), tosses(h, t))
      gives: evidence(Beta(a, b), tosses(t, h))
    - of: predictive(Beta(A, B), tosses(h, t))
      gives: predictive(Beta(A, B), tosses(t, h))
    - of: likelihood(tosses(h, t), p)
      gives: p^t * (1 - p)^h
    - of: likelihoods(prior, tosses(h, t))
      gives: likelihoods(prior, tosses(t, h))
    - of: update(Coins(p, w), tosses(h, t))
      gives: update(Coins(p, w), tosses(t, h))
    - of: evidence(Coins(p, w), tosses(h, t))
      gives: evidence(Coins(p, w), tosses(t, h))
    - of: predictive(Coins(p, w), tosses(h, t))
      gives: predictive(Coins(p, w), tosses(t, h))
    - of: evidence(Polynomial(c), tosses(h, t))
      gives: evidence(Polynomial(c), tosses(t, h))
    - of: bayes_factor(Coins(p, w), tosses(h, t))
      gives: bayes_factor(Coins(p, w), tosses(t, h))

- id: swaps-parameters
  name: Parameters in the wrong order
  feedback: The parameters are in the wrong order. The first belongs to the outcome whose chance is being estimated.
  wrong:
    - of: update(Beta(a, b), tosses(h, t))
      gives: Beta(b + t, a + h)
    - of: mode(Beta(A, B))
      gives: mode(Beta(B, A))
    - of: mean(Beta(A, B))
      gives: B/(A + B)
    - of: beta_from_strength(m, s)
      gives: beta_from_strength(1 - m, s)
    - of: beta_from_variance(m, v)
      gives: beta_from_variance(1 - m, v)

- id: total-for-tails
  name: Total for the second count
  feedback: The number of trials stands where only the count of the second outcome belongs.
  wrong:
    - of: update(Beta(a, b), tosses(h, t))
      gives: Beta(a + h, b + h + t)
    - of: observed(Beta(a, b), Beta(A, B))
      gives: tosses(A - a, A + B - a - b)
    - of: recover_prior(Beta(A, B), tosses(h, t))
      gives: Beta(A - h, B - h - t)

- id: counts-twice
  name: Counts the prior or a batch twice
  feedback: Something has been counted twice. The prior and each batch of data enter the posterior once.
  wrong:
    - of: update(Beta(a, b), tosses(h, t))
      when: a != 0 or b != 0
      gives: Beta(2*a + h, 2*b + t)
    - of: update(update(Beta(a, b), tosses(h, t)), tosses(i, j))
      when: h + t != 0
      gives: Beta(a + 2*h + i, b + 2*t + j)
    - of: update(update(Beta(a, b), tosses(h, t)), tosses(i, j))
      when: a != 0 or b != 0
      gives: Beta(2*a + h + i, 2*b + t + j)

- id: forgets-batch
  name: Forgets the first batch
  feedback: The first batch has been lost. The posterior after one batch is the prior for the next.
  wrong:
    - of: update(update(Beta(a, b), tosses(h, t)), tosses(i, j))
      when: h + t != 0
      gives: Beta(a + i, b + j)

- id: mean-for-mode
  name: Mean for mode
  feedback: That is the mean. The MAP estimate is the mode, where the density peaks.
  wrong:
    - of: mode(Beta(A, B))
      gives: A/(A + B)

- id: mode-for-mean
  name: Mode for mean
  feedback: That is the mode, where the density peaks. What is asked is an average over the whole distribution.
  wrong:
    - of: mean(Beta(A, B))
      gives: mode(Beta(A, B))
    - of: predictive(Beta(A, B), tosses(1, 0))
      gives: mode(Beta(A, B))
    - of: predictive(Beta(A, B), tosses(0, 1))
      gives: 1 - mode(Beta(A, B))

- id: mle-for-posterior
  name: MLE for a posterior estimate
  feedback: That is the maximum likelihood estimate, which leaves out the prior. Work from the posterior.
  wrong:
    - of: mode(update(Beta(a, b), tosses(h, t)))
      gives: h/(h + t)
    - of: mean(update(Beta(a, b), tosses(h, t)))
      when: a != 0 or b != 0
      gives: h/(h + t)
    - of: predictive(update(Beta(a, b), tosses(h, t)), tosses(1, 0))
      when: a != 0 or b != 0
      gives: h/(h + t)
    - of: predictive(update(Beta(a, b), tosses(h, t)), tosses(0, 1))
      when: a != 0 or b != 0
      gives: t/(h + t)

- id: half-remembered-mode
  name: Half-remembered mode
  feedback: The formula for the mode is not quite right. Differentiate the log of the density to check what comes off the top and the bottom.
  wrong:
    - of: mode(Beta(A, B))
      gives: (A - 1)/(A + B)
    - of: mode(Beta(A, B))
      gives: (A - 1)/(A + B - 1)
    - of: mode(Beta(A, B))
      gives: A/(A + B - 2)

- id: mode-out-of-range
  name: Mode formula out of its range
  feedback: The usual formula for the mode does not hold when a parameter is below 1. Sketch the density.
  wrong:
    - of: mode(Beta(A, B))
      when: min(A, B) < 1
      gives: (A - 1)/(A + B - 2)

- id: odds-for-probability
  name: Odds for probability
  feedback: That compares one outcome with the other, which gives odds. A probability compares it with the total.
  wrong:
    - of: mle(tosses(h, t))
      gives: h/t
    - of: mean(Beta(A, B))
      gives: A/B
    - of: predictive(Beta(A, B), tosses(1, 0))
      gives: A/B
    - of: mode(Beta(A, B))
      gives: (A - 1)/(B - 1)

- id: variance-slip
  name: Half-remembered variance
  feedback: Check the denominator of the variance. Besides the squared sum of the parameters it has one more factor, which is not that sum itself.
  wrong:
    - of: variance(Beta(A, B))
      gives: A*B/(A + B)^2
    - of: variance(Beta(A, B))
      gives: A*B/(A + B)^3
    - of: sd(Beta(A, B))
      gives: sqrt(A*B/(A + B)^2)
    - of: sd(Beta(A, B))
      gives: sqrt(A*B/(A + B)^3)
    - of: beta_from_variance(m, v)
      gives: beta_from_strength(m, m*(1 - m)/v)

- id: coefficient-in
  name: Count for sequence
  feedback: That is the probability of these counts in any order. One particular sequence needs no binomial or multinomial coefficient.
  wrong:
    - of: evidence(prior, data)
      when: size(data) != 1
      gives: orderings(data) * evidence(prior, data)
    - of: likelihood(data, p)
      when: size(data) != 1
      gives: orderings(data) * likelihood(data, p)
    - of: likelihoods(prior, data)
      when: size(data) != 1
      gives: orderings(data) * likelihoods(prior, data)
    - of: first_head(prior, k)
      when: k != 1
      gives: k * first_head(prior, k)

- id: coefficient-out
  name: Sequence for count
  feedback: That is the probability of one particular order. These counts can come in several orders.
  wrong:
    - of: predictive(prior, data)
      when: size(data) != 1
      gives: predictive(prior, data) / orderings(data)

- id: omits-prior-constant
  name: Omits the prior's constant
  feedback: The prior's normalising constant is missing. Its density is divided by a Beta function, and that stays in the result.
  wrong:
    - of: evidence(Beta(a, b), tosses(h, t))
      gives: B(a + h, b + t)
    - of: predictive(Beta(a, b), tosses(h, t))
      when: h + t != 1
      gives: binomial(h + t, h) * B(a + h, b + t)
    - of: pdf(Beta(A, B), x)
      gives: x^(A - 1) * (1 - x)^(B - 1)

- id: gamma-as-factorial
  name: Γ(m) taken as m!
  feedback: Γ has been read as the factorial of the same number. For a whole number m, Γ(m) is (m − 1)!.
  wrong:
    - of: evidence(Beta(a, b), tosses(h, t))
      when: h + t != 0 and whole(a) and whole(b)
      gives: binomial(a + b, a) / binomial(a + b + h + t, a + h)
    - of: predictive(Beta(a, b), tosses(h, t))
      when: h + t > 1 and whole(a) and whole(b)
      gives: binomial(h + t, h) * binomial(a + b, a) / binomial(a + b + h + t, a + h)
    - of: gamma(x)
      gives: gamma(x + 1)
    - of: B(x, y)
      gives: gamma(x + 1) * gamma(y + 1) / gamma(x + y + 1)

- id: beta-function-upside-down
  name: Beta function upside down
  feedback: The ratio is upside down. In the Beta function, Γ of the sum is the denominator.
  wrong:
    - of: B(x, y)
      gives: 1/B(x, y)
    - of: evidence(Beta(a, b), tosses(h, t))
      when: h + t != 0
      gives: 1/evidence(Beta(a, b), tosses(h, t))

- id: independent-trials
  name: Treats the trials as independent
  feedback: This uses the same chance for every trial. While the bias is unknown, each outcome changes the chance of the next.
  wrong:
    - of: evidence(Beta(a, b), tosses(h, t))
      when: h + t != 0 and h + t != 1
      gives: likelihood(tosses(h, t), a/(a + b))
    - of: first_head(prior, k)
      when: k != 1 and variance(prior) != 0
      gives: likelihood(tosses(1, k - 1), mean(prior))

- id: plugs-in-estimate
  name: Plugs in an estimate
  feedback: This puts one estimate in place of the bias. The bias is uncertain, so average over its whole distribution.
  wrong:
    - of: evidence(Beta(a, b), tosses(h, t))
      when: h + t != 0 and h + t != 1
      gives: likelihood(tosses(h, t), h/(h + t))
    - of: evidence(Beta(a, b), tosses(h, t))
      when: h + t != 0 and h + t != 1
      gives: likelihood(tosses(h, t), (a + h)/(a + b + h + t))
    - of: predictive(Beta(A, B), tosses(h, t))
      when: h + t != 0 and h + t != 1
      gives: binomial(h + t, h) * likelihood(tosses(h, t), A/(A + B))

- id: inverse-off-by-one
  name: Inverse update off by one
  feedback: Each entry is out by one. The update adds counts to parameters, not to exponents, so no 1 comes into it.
  wrong:
    - of: observed(Beta(a, b), Beta(A, B))
      gives: tosses(A - a + 1, B - b + 1)
    - of: observed(Beta(a, b), Beta(A, B))
      gives: tosses(A - a - 1, B - b - 1)
    - of: recover_prior(Beta(A, B), tosses(h, t))
      gives: Beta(A - h + 1, B - t + 1)
    - of: recover_prior(Beta(A, B), tosses(h, t))
      gives: Beta(A - h - 1, B - t - 1)

- id: parameters-for-counts
  name: Posterior's parameters for counts
  feedback: The posterior's parameters hold the prior as well as the data. Take the prior's share off.
  wrong:
    - of: observed(Beta(a, b), Beta(A, B))
      when: a != 0 or b != 0
      gives: tosses(A, B)
    - of: observed(Beta(a, b), Beta(A, B))
      gives: tosses(A - 1, B - 1)

- id: updates-forwards
  name: Adds where it should subtract
  feedback: This runs the update forwards. The posterior already holds the prior and the data, so work backwards from it.
  wrong:
    - of: observed(Beta(a, b), Beta(A, B))
      when: a != 0 or b != 0
      gives: tosses(A + a, B + b)
    - of: recover_prior(posterior, data)
      gives: update(posterior, data)

- id: weight-of-data
  name: The data's weight for the prior's
  feedback: That is the weight on the data. The prior has the rest.
  wrong:
    - of: prior_weight(prior, data)
      gives: 1 - prior_weight(prior, data)
