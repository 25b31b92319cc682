id: loose-notation
title: Reading shorthand with care
topics: [beta, concepts, evidence]
difficulty: medium
draw: {a: 2..8, b: 2..8, h: 2..9, t: 2..9}
let:
  data: tosses(h, t)
  A: a + h
  S: b + t
text: |
  A coin's probability of heads, $\theta$, has a Beta prior, and the data $D$ are a sequence holding << data >>. A student sums up the analysis in shorthand:
  $$\text{Prior} = B(<< a >>, << b >>), \qquad \text{Likelihood} = \frac{B(<< A >>, << S >>)}{B(<< a >>, << b >>)}, \qquad \text{Posterior} = B(<< A >>, << S >>).$$
  Strictly, $B$ is the Beta function.
parts:
  prior:
    ask: What, strictly, is $B(<< a >>, << b >>)$?
    choices:
      constant: The number that normalises the prior density
      distribution: The prior distribution of $\theta$
      first_toss: The probability that the first toss lands heads
      peak: The height of the prior density at its mode
    answer: constant
    hint: Write out the integral that defines the Beta function. Does the bias remain in it?
    solution: $B(<< a >>, << b >>)$ is an integral over $\theta$, and so a number. The prior is the distribution $\mathrm{Beta}(<< a >>, << b >>)$, whose density has that number as its denominator.
  ratio:
    ask: What, strictly, is the ratio that the student calls the likelihood?
    choices:
      marginal: The evidence $P(D)$ for this sequence
      function: The likelihood $P(D \mid \theta)$, as a function of $\theta$
      highest: The likelihood at the maximum likelihood estimate
      counts: The probability of these counts in any order
    answer: marginal
    hint: Does the ratio depend on the bias? Does it depend on the prior?
    solution: The likelihood is $\theta^{h}(1-\theta)^{t}$, a function of $\theta$ with no prior in it. The ratio is its average over the prior, the evidence or marginal likelihood of the ordered sequence.
  expectation:
    ask: The student goes on to write $\mathrm{E}[P(\theta \mid D)]$ for the posterior mean. What should it be?
    choices:
      of_bias: $\mathrm{E}[\theta \mid D]$
      of_data: $\mathrm{E}[D \mid \theta]$
      of_likelihood: $\mathrm{E}[P(D \mid \theta)]$
      of_prior: $\mathrm{E}[\theta]$
    answer: of_bias
    hint: Which random quantity is being averaged, and what is held fixed?
    solution: The posterior mean averages $\theta$ itself, given the data, so it is $\mathrm{E}[\theta \mid D] = \int_0^1 \theta\,p(\theta \mid D)\,\mathrm{d}\theta$. The density supplies the weights; it is not what is averaged.
examples:
  class:
    given: {a: 2, b: 3, h: 2, t: 2}
    expect: {prior: constant, ratio: marginal, expectation: of_bias}
