id: beta-moments
title: Moments of a Beta distribution
topics: [beta, special-functions, symbolic]
difficulty: hard
symbols: [a, b]
draw:
  i, j: [[1, 2], [2, 1], [1, 3], [3, 1]]
let:
  prior: Beta(a, b)
text: |
  Let $\theta$ have the $<< prior >>$ distribution, with density $\theta^{a-1}(1-\theta)^{b-1}/B(a, b)$. Answer in terms of $a$ and $b$.
parts:
  mean:
    ask: Find $\mathrm{E}[\theta]$.
    answer: mean(prior)
    form: no-special
    solution: |
      Multiplying the density by $\theta$ raises its first exponent by one. Then $\Gamma(x + 1) = x\,\Gamma(x)$ gives
      $$\mathrm{E}[\theta] = \frac{B(a + 1, b)}{B(a, b)} = \frac{\Gamma(a + 1)}{\Gamma(a)} \cdot \frac{\Gamma(a + b)}{\Gamma(a + b + 1)} = << mean >>.$$
  square:
    ask: Find $\mathrm{E}[\theta^2]$.
    answer: evidence(prior, tosses(2, 0))
    form: no-special
    solution: |
      In the same way, with two steps of the recurrence,
      $$\mathrm{E}[\theta^2] = \frac{B(a + 2, b)}{B(a, b)} = << square >>.$$
  mixed:
    ask: Find $\mathrm{E}\left[\theta<% if i != 1 %>^<< i >><% endif %>(1-\theta)<% if j != 1 %>^<< j >><% endif %>\right]$.
    answer: evidence(prior, tosses(i, j))
    form: no-special
    solution: |
      Each factor of $\theta$ raises the first argument of $B$, and each factor of $1 - \theta$ the second:
      $$\frac{B(a + << i >>,\ b + << j >>)}{B(a, b)} = << mixed >>.$$
examples:
  worked:
    given: {i: 1, j: 1}
    expect:
      mean: a/(a + b)
      square: a*(a + 1)/((a + b)*(a + b + 1))
      mixed: a*b/((a + b)*(a + b + 1))
