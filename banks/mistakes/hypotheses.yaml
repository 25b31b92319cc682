# Known wrong methods for weighing hypotheses: which coin, which die, mixtures, odds and Bayes factors.

- id: ignores-base-rates
  name: Ignores base rates
  feedback: This treats the hypotheses as equally probable beforehand. Weigh each likelihood by its prior probability.
  wrong:
    - of: weights(update(prior, data))
      gives: normalised(likelihoods(prior, data))
    - of: bayes_rule(w, L)
      gives: normalised(L)
    - of: bayes_rule(w, L, total)
      gives: normalised(L)
    - of: total_probability(w, likelihoods(prior, data))
      gives: sum(likelihoods(prior, data))/length(w)
    - of: evidence(prior, data)
      when: length(weights(prior)) > 1
      gives: sum(likelihoods(prior, data))/length(weights(prior))
    - of: predictive(update(Coins(p, w), data), next)
      gives: predictive(update(Coins(p), data), next)
    - of: posterior_odds(before, factor)
      gives: factor

- id: likelihood-for-posterior
  name: Likelihood for posterior
  feedback: Those are the probabilities of the data under each hypothesis. What is asked is the probability of each hypothesis given the data.
  wrong:
    - of: weights(update(prior, data))
      gives: likelihoods(prior, data)
    - of: bayes_rule(w, L)
      gives: L
    - of: bayes_rule(w, L, total)
      gives: L

- id: not-normalised
  name: Not normalised
  feedback: Prior times likelihood is only proportional to the posterior. The probabilities must add up to 1.
  wrong:
    - of: weights(update(prior, data))
      gives: weights(prior) * likelihoods(prior, data)
    - of: bayes_rule(w, L)
      gives: w * L
    - of: bayes_rule(w, L, total)
      gives: w * L
    - of: pdf(update(Polynomial(c), data), x)
      gives: pdf(Polynomial(c), x) * likelihood(data, x)

- id: adds-likelihoods
  name: Adds without weights
  feedback: The terms have been added without their weights. Multiply each by the probability of its hypothesis.
  wrong:
    - of: total_probability(w, L)
      when: length(w) > 1
      gives: sum(L)
    - of: evidence(prior, data)
      when: length(weights(prior)) > 1
      gives: sum(likelihoods(prior, data))

- id: keeps-impossible-die
  name: Keeps an impossible die
  feedback: A die that cannot show one of the rolls has been kept. Check each die against the highest roll.
  wrong:
    - of: likelihoods(Dice(s, w), rolls(shown))
      when: min(s) < max(shown)
      gives: s^(-length(shown))
    - of: update(Dice(s, w), rolls(shown))
      when: min(s) < max(shown)
      gives: Dice(s, w / s^length(shown))
    - of: evidence(Dice(s, w), rolls(shown))
      when: min(s) < max(shown)
      gives: sum(w / s^length(shown))

- id: predicts-from-prior
  name: Predicts from the prior weights
  feedback: This uses the probabilities from before the data. Predict with the posterior ones.
  wrong:
    - of: predictive(update(Coins(p, w), data), next)
      gives: predictive(Coins(p, w), next)
    - of: predictive(update(Dice(s, w), data), next)
      gives: predictive(Dice(s, w), next)
    - of: predictive(update(Polynomial(c), data), next)
      gives: predictive(Polynomial(c), next)
    - of: total_probability(weights(update(prior, data)), p)
      gives: total_probability(weights(prior), p)
    - of: total_probability(bayes_rule(w, L), p)
      gives: total_probability(w, p)
    - of: total_probability(bayes_rule(w, L, total), p)
      gives: total_probability(w, p)

- id: predicts-from-best
  name: Predicts from the best hypothesis
  feedback: This uses only the most probable hypothesis. The others are still possible, so average over them all.
  wrong:
    - of: predictive(Coins(p, w), next)
      when: length(w) > 1
      gives: predictive(Coins(where(p, w == max(w))), next)
    - of: predictive(Dice(s, w), next)
      when: length(w) > 1
      gives: predictive(Dice(where(s, w == max(w))), next)
    - of: total_probability(w, p)
      when: length(where(w, w == max(w))) == 1
      gives: sum(where(p, w == max(w)))

- id: fresh-pick-each-trial
  name: A fresh pick for each trial
  feedback: This picks a hypothesis afresh for every trial. One is picked once and gives all of the trials, so they are not independent.
  wrong:
    - of: evidence(Coins(p, w), data)
      when: size(data) > 1 and variance(Coins(p, w)) != 0
      gives: likelihood(data, sum(w * p))
    - of: predictive(Coins(p, w), data)
      when: size(data) > 1 and variance(Coins(p, w)) != 0
      gives: orderings(data) * likelihood(data, sum(w * p))
    - of: total_probability(w, likelihoods(Coins(p, v), data))
      when: size(data) > 1 and variance(Coins(p, v)) != 0
      gives: likelihood(data, sum(w * p))
    - of: evidence(Polynomial(c), data)
      when: size(data) > 1
      gives: likelihood(data, mean(Polynomial(c)))

- id: weights-left-alone
  name: Leaves the weights alone
  feedback: The weights have not moved. The data shift them towards whatever predicted the data best.
  wrong:
    - of: update(Mixture(priors, w), data)
      gives: Mixture(components(update(Mixture(priors, w), data)), w)
    - of: weights(update(Coins(p, w), data))
      gives: w
    - of: weights(update(Dice(s, w), data))
      gives: w
    - of: bayes_rule(w, L)
      gives: w
    - of: bayes_rule(w, L, total)
      gives: w

- id: mixture-variance-within
  name: Mixture variance within components only
  feedback: That averages the components' variances. The gap between their means adds to the spread too.
  wrong:
    - of: variance(Mixture(priors, w))
      gives: sum(w * variances(Mixture(priors, w)))

- id: mixture-unweighted
  name: Mixture without its weights
  feedback: The components have been averaged equally. Use their weights.
  wrong:
    - of: mean(Mixture(priors, w))
      gives: mean(Mixture(priors))
    - of: variance(Mixture(priors, w))
      gives: variance(Mixture(priors))

- id: factor-inverted
  name: Bayes factor upside down
  feedback: The ratio is upside down. The model that it speaks for goes on top.
  wrong:
    - of: bayes_factor(first, second, data)
      gives: bayes_factor(second, first, data)
    - of: bayes_factor(top, bottom)
      gives: bottom/top
    - of: bayes_factor(prior, data)
      gives: item(likelihoods(prior, data), 2)/item(likelihoods(prior, data), 1)
    - of: posterior_odds(before, factor)
      gives: before/factor

- id: odds-inverted
  name: Odds the wrong way round
  feedback: Somewhere the odds are for the other side. Keep the same hypothesis on top throughout.
  wrong:
    - of: odds(p)
      gives: (1 - p)/p
    - of: posterior_odds(before, factor)
      gives: factor/before
    - of: from_odds(x)
      gives: 1/(1 + x)

- id: odds-and-probability
  name: Odds and probability confused
  feedback: Odds and probability are mixed up here. Odds compare for with against; a probability compares for with the total.
  wrong:
    - of: odds(p)
      gives: p
    - of: from_odds(x)
      gives: x
    - of: posterior_odds(odds(p), factor)
      gives: p * factor
    - of: posterior_odds(before, factor)
      gives: from_odds(before * factor)

- id: odds-for-factor
  name: Posterior odds for the Bayes factor
  feedback: That includes the prior odds. The Bayes factor measures only what the data say.
  wrong:
    - of: bayes_factor(Mixture(models, w), data)
      gives: bayes_factor(Mixture(models, w), data) * item(w, 1)/item(w, 2)
    - of: bayes_factor(Coins(p, w), data)
      gives: bayes_factor(Coins(p, w), data) * item(w, 1)/item(w, 2)
    - of: bayes_factor(Dice(s, w), data)
      gives: bayes_factor(Dice(s, w), data) * item(w, 1)/item(w, 2)
