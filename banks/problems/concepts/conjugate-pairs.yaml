id: conjugate-pairs
title: Conjugate or not?
topics: [conjugacy, concepts]
difficulty: medium
draw: {i: 2..12, j: 2..12, k: 2..9}
text: |
  A family of priors is conjugate to a likelihood if every posterior belongs to the family again.
parts:
  pairs:
    ask: Which of these pairs are conjugate?
    choices:
      coin: Beta priors on a coin's probability of heads, with its tosses
      die: Dirichlet priors on the probabilities of a die's faces, with its rolls
      counts: Gamma priors on a Poisson rate, with counts of events
      normal_coin: Normal priors, cut off at 0 and 1, on a coin's probability of heads, with its tosses
      beta_rate: Beta priors on a Poisson rate below 1, with counts of events
    answer: [coin, die, counts]
    hint: Multiply each prior by its likelihood, and see whether the product has the prior's form.
    solution: |
      Beta, Dirichlet and Gamma densities have the same form in their parameter as the likelihoods of tosses, rolls and Poisson counts, so multiplying only changes
      their parameters. A Normal density times $\theta^{h}(1-\theta)^{t}$ is not Normal, and a Beta density times $e^{-\theta}$ is not a Beta.
  kernels:
    ask: For which of these priors on a coin's probability of heads is every posterior a Beta distribution?
    choices:
      powers: $p(\theta) \propto \theta^{<< i >>}(1-\theta)^{<< j >>}$
      flat: $p(\theta) = 1$
      exponential: $p(\theta) \propto \theta^{<< i >>} e^{-<< k >>\theta}$
      sum_of_powers: $p(\theta) \propto << k >> + \theta^{<< j >>}$
    answer: [powers, flat]
    hint: The likelihood adds only powers of the bias and of one minus the bias.
    solution: |
      The likelihood only raises the powers of $\theta$ and $1 - \theta$, so the posterior is a Beta exactly when the prior is one. The product of
      powers is a Beta, and the flat prior is $\mathrm{Beta}(1, 1)$. The other two keep a factor that no Beta density has.
examples:
  worked:
    given: {i: 2, j: 3, k: 2}
    expect:
      pairs: [coin, die, counts]
      kernels: [powers, flat]
