id: one-coin-or-two
title: Keeping the coin, or putting it back
topics: [finite-priors, any-prior, predictive]
difficulty: medium
draw:
  p: 0.1..0.4 by 0.1
  q: 0.6..0.9 by 0.1
  i: 1..9
  j: 1..9
require: [i != j]
let:
  prior: Coins([p, q], [i, j])
text: |
  A purse holds << i | count("coin") >> with probability of heads $<< p >>$ and << j | count("coin") >> with probability of heads $<< q >>$.
  A coin is drawn at random and tossed.
parts:
  heads:
    ask: Find the probability that it lands heads.
    answer: predictive(prior, tosses(1, 0))
  kept:
    ask: Find the probability of two heads, if the same coin is tossed twice.
    answer: predictive(prior, tosses(2, 0))
  replaced:
    ask: Find the probability of two heads, if the coin is put back and a fresh draw is made for the second toss.
    answer: heads^2
    hint: Does the first toss tell you anything about the second coin?
    solution: |
      With a fresh draw the first toss says nothing about the second, so the two are independent:
      $$\left(<< heads >>\right)^2 = << replaced | approx >>.$$
      Keeping the coin gives $\mathrm{E}[\theta^2]$ and replacing it gives $\mathrm{E}[\theta]^2$. They differ by the variance of $\theta$.
    mistakes:
      - id: same-coin-assumed
        gives: kept
        feedback: That is for one coin tossed twice. After a fresh draw, the first toss says nothing about the second.
examples:
  worked:
    given: {p: 0.2, q: 0.6, i: 3, j: 1}
    expect: {heads: 0.3, kept: 0.12, replaced: 0.09}
