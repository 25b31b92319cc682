id: bias-as-random-variable
title: The bias as a random variable
topics: [any-prior, concepts]
difficulty: medium
draw:
  m: 0.15..0.85 by 0.01
  x: 0.1..0.9 by 0.1
  h: 2..4
require: [m != x]
let:
  data: tosses(h, 1)
text: |
  A coin's probability of heads is a random variable $\theta$, with values in $[0, 1]$ and a density $p(\theta)$. All that you know of
  the density is that its mean is $<< m >>$. Given $\theta$, tosses are independent.
parts:
  heads:
    ask: Find the probability that the first toss lands heads.
    answer: m
    hint: Condition on the bias, and use the law of total probability.
    solution: |
      By the law of total probability, whatever the shape of the density,
      $$P(\text{heads}) = \int_0^1 P(\text{heads} \mid \theta)\,p(\theta)\,\mathrm{d}\theta = \int_0^1 \theta\,p(\theta)\,\mathrm{d}\theta = \mathrm{E}[\theta] = << m >>.$$
    room: 2
    mistakes:
      - id: assumes-fair
        name: Assumes a fair coin
        gives: 1/2
        feedback: Not knowing the bias does not make the coin fair. Use what you are told about its density.
  point:
    ask: Find the probability that $\theta$ is exactly $<< x >>$.
    answer: 0
    hint: A probability is an area under the density.
    solution: A probability is an area under the density, and the area over a single point is $0$.
    room: 2
  sequence:
    ask: Which of these is the probability of << h >> heads followed by one tail?
    choices:
      averaged: $\mathrm{E}\left[\theta^{<< h >>}(1-\theta)\right]$
      plugged: $\mathrm{E}[\theta]^{<< h >>}\,(1 - \mathrm{E}[\theta])$
      split: $\mathrm{E}\left[\theta^{<< h >>}\right] \mathrm{E}[1-\theta]$
      summed: $\mathrm{E}\left[<< h >>\theta + (1-\theta)\right]$
    answer: averaged
    hint: First find the probability given the bias.
    solution: Given $\theta$ the sequence has probability $\theta^{<< h >>}(1-\theta)$, and the law of total probability averages that whole product. The average cannot be split, because all of the tosses share one $\theta$.
examples:
  worked:
    given: {m: 0.35, x: 0.5, h: 2}
    expect: {heads: 0.35, point: 0, sequence: averaged}
