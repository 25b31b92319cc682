id: polynomial-prior
title: A prior that is not a Beta
topics: [any-prior, predictive]
difficulty: medium
draw: {u: 1..15, v: 2..20, k: 2..5}
let:
  coefficients: if(range(0, k) == 0, u, if(range(0, k) == k, v, 0))
  above: k + 1
  twice_above: k + 2
text: |
  A coin's probability of heads, $\theta$, has the prior density $p(\theta) = c\,(<< u >> + << v >>\theta^{<< k >>})$ on $[0, 1]$, where $c$ is a constant.
parts:
  constant:
    ask: Find $c$.
    answer: normaliser(coefficients)
  heads:
    ask: Find the probability that a toss lands heads.
    answer: constant * (u/2 + v/twice_above)
    hint: Given the bias, the chance of heads is the bias itself. Average that over the density.
    solution: |
      Given $\theta$, heads has probability $\theta$. By the law of total probability, $P(\text{heads}) = \mathrm{E}[\theta]$, whatever the prior:
      $$\int_0^1 \theta\,p(\theta)\,\mathrm{d}\theta = << constant >> \left(\frac{<< u >>}{2} + \frac{<< v >>}{<< twice_above >>}\right) = << heads | approx >>.$$
    mistakes:
      - id: constant-dropped
        name: Drops the density's constant
        gives: u/2 + v/twice_above
        feedback: The density's constant has been left out of the integral.
  favours_tails:
    ask: Find the probability that the coin favours tails, $P(\theta < 1/2)$.
    answer: constant * (u/2 + v/(above * 2^above))
    hint: Integrate the density over that range.
    solution: |
      This is a statement about $\theta$ and not about a toss, so integrate the density itself:
      $$\int_0^{1/2} p(\theta)\,\mathrm{d}\theta = << constant >> \left(\frac{<< u >>}{2} + \frac{<< v >>}{<< above >> \cdot 2^{<< above >>}}\right) = << favours_tails | approx >>.$$
    mistakes:
      - id: toss-for-bias
        name: A toss for the bias
        gives: 1 - heads
        feedback: That is the probability that a toss lands tails. What is asked is the probability that the bias lies in a range.
examples:
  worked:
    given: {u: 1, v: 3, k: 2}
    expect: {constant: 1/2, heads: 5/8, favours_tails: 5/16}
