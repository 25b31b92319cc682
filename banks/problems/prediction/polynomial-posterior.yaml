id: polynomial-posterior
title: Bayes' rule without conjugacy
topics: [any-prior, evidence, symbolic]
difficulty: hard
symbols: [theta]
draw:
  u: 1..12
  v: 1..12
  h, t: [[1, 2], [2, 1], [3, 1], [1, 3]]
require: [denominator(u/v) == v]  # or two draws would give the same density
let:
  prior: Polynomial(u, v)
  density: pdf(prior, theta)
  data: tosses(h, t)
  kernel: likelihood(data, theta)
  longer: evidence(prior, tosses(h + 1, t))
text: |
  A coin's probability of heads, $\theta$, has the prior density $p(\theta) = << density >>$ on $[0, 1]$.
  The data $D$ are one particular sequence of tosses, holding << data >>.
parts:
  evidence:
    ask: Find $P(D)$, the probability of this sequence in this order.
    answer: evidence(prior, data)
    digits: exact
    room: 8
  posterior:
    ask: Give the posterior density $p(\theta \mid D)$ as a formula in $\theta$, with its constant.
    answer: kernel * density / evidence
    hint: Bayes' rule holds for densities too.
    solution: |
      By Bayes' rule, the posterior is the likelihood times the prior, divided by the evidence:
      $$p(\theta \mid D) = \frac{\theta^{h}(1-\theta)^{t}\,p(\theta)}{P(D)} = << posterior >>.$$
    mistakes:
      - id: density-not-normalised
        name: Posterior density not normalised
        gives: kernel * density
        feedback: Likelihood times prior is only proportional to the posterior. A density must integrate to 1.
  next:
    ask: Given $D$, find the probability that the next toss lands heads.
    answer: longer / evidence
    hint: Find the probability of the same sequence followed by one more head, and condition on the data.
    solution: |
      The sequence followed by one more head has probability $\mathrm{E}\left[\theta^{h + 1}(1-\theta)^{t}\right] = << longer >>$, by the
      same kind of integral. Conditioning on $D$ gives the posterior mean,
      $$<< longer >> \div << evidence >> = << next | approx >>.$$
examples:
  worked:
    given: {u: 1, v: 2, h: 2, t: 1}
    expect:
      evidence: 11/120
      posterior: 60*theta^2*(1 - theta)*(1 + 2*theta)/11
      next: 7/11
