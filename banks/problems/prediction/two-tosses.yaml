id: two-tosses
title: Two tosses of one coin
topics: [beta, predictive, concepts]
difficulty: easy
draw: {a: 2..35, b: 2..35}
let:
  prior: Beta(a, b)
text: |
  A coin's probability of heads, $\theta$, has the prior $<< prior >>$. It is tossed twice. Given $\theta$, the tosses are independent.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  first:
    ask: Find the probability that the first toss lands heads.
    answer: predictive(prior, tosses(1, 0))
  second:
    ask: Find the probability that the second lands heads, given that the first did.
    answer: predictive(update(prior, tosses(1, 0)), tosses(1, 0))
  both:
    ask: Find the probability that both land heads.
    answer: first * second
    hint: Use the chain rule.
    solution: |
      By the chain rule, the probability of two heads is that of the first times that of the second given the first:
      $$<< first >> \cdot << second >> = << both | approx >>.$$
      This is more than the square of the first. While $\theta$ is unknown the tosses are dependent, because each one tells you about $\theta$.
    mistakes:
      - id: squares-first
        name: Squares the first chance
        gives: first^2
        feedback: This treats the tosses as independent. They are independent only when the bias is given.
examples:
  worked:
    given: {a: 2, b: 5}
    expect: {first: 2/7, second: 3/8, both: 3/28}
