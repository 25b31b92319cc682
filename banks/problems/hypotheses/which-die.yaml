id: which-die
title: Which die?
topics: [finite-priors, dice, predictive]
difficulty: medium
draw:
  small, middle, large: [[4, 6, 8], [4, 6, 12], [4, 8, 12], [6, 8, 12], [6, 10, 20], [4, 10, 20]]
  i: 1..4
  j: 1..4
  k: 1..4
  beyond: 1..2
  y: 1..4
let:
  x: small + beyond
  sides: [small, middle, large]
  prior: Dice(sides, [i, j, k])
text: |
  A box holds << i | count("die") >> with << small >> sides, << j | count("die") >> with << middle >> sides and << k | count("die") >> with << large >> sides.
  Each is fair, and numbered from 1 up. A friend picks one die at random and rolls it twice, getting << x >> and then << y >>.
parts:
  posterior:
    ask: Find the posterior probability of each kind of die.
    answer: weights(update(prior, rolls(x, y)))
    labels: ['<< small >> sides', '<< middle >> sides', '<< large >> sides']
  next:
    ask: Find the probability that a third roll of the same die shows 1.
    answer: total_probability(posterior, 1/sides)
examples:
  worked:
    given: {small: 4, middle: 6, large: 8, i: 2, j: 1, k: 1, beyond: 1, y: 3}
    expect:
      posterior: [0, 16/25, 9/25]
      next: 91/600
