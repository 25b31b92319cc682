id: first-head
title: Waiting for a head
topics: [beta, predictive, evidence]
difficulty: medium
draw: {a: 1..15, b: 2..18, k: 3..6}
let:
  prior: Beta(a, b)
  wait: k - 1
text: |
  A coin's probability of heads, $\theta$, has the prior $<< prior >>$. You toss it until the first head appears.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  chance:
    ask: Find the probability that the first head comes on toss << k >>.
    answer: first_head(prior, k)
  posterior:
    ask: It does come on toss << k >>. Find the posterior distribution of $\theta$.
    answer: update(prior, tosses(1, wait))
  stopping:
    ask: A friend with the same prior decided in advance to make exactly << k >> tosses, and saw the same sequence. How does her posterior compare with yours?
    choices:
      same: It is the same.
      higher: Hers has the higher mean.
      lower: Hers has the lower mean.
      narrower: Hers has the same mean, but is narrower.
    answer: same
    hint: Write down each person's likelihood as a function of the bias.
    solution: Both likelihoods are $\theta(1-\theta)^{<< wait >>}$. The posterior depends on the data only through the likelihood, so the reason for stopping makes no difference.
examples:
  worked:
    given: {a: 2, b: 3, k: 3}
    expect:
      chance: 4/35
      posterior: Beta(3, 5)
      stopping: same
