id: dirichlet-marginal
title: One face of a die
topics: [dirichlet, dice, predictive]
difficulty: medium
outcomes: [even roll, odd roll]
draw: {a1: 2..9, a2: 2..9, a3: 2..9, a4: 2..9, face: 1..4}
let:
  belief: Dirichlet(a1, a2, a3, a4)
text: |
  A four-sided die shows 1, 2, 3 or 4 with unknown probabilities $(\theta_1, \theta_2, \theta_3, \theta_4)$. Your belief about them is $<< belief >>$.

  Convention: a Dirichlet density with parameters $a_k$ is proportional to $\prod_k \theta_k^{a_k - 1}$.
parts:
  single:
    ask: Find the marginal distribution of $\theta_{<< face >>}$.
    answer: marginal(belief, face)
  even:
    ask: Find the distribution of $\theta_2 + \theta_4$, the probability of an even number.
    answer: marginal(belief, [2, 4])
  twice:
    ask: Find the probability that the next two rolls are both even.
    answer: predictive(even, tosses(2, 0))
examples:
  worked:
    given: {a1: 2, a2: 3, a3: 4, a4: 5, face: 2}
    expect:
      single: Beta(3, 11)
      even: Beta(8, 6)
      twice: 12/35
