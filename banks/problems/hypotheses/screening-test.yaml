id: screening-test
title: A screening test
topics: [finite-priors, evidence]
difficulty: easy
outcomes: [positive result, negative result]
draw:
  share: 0.01..0.12 by 0.01
  hit: [0.7, 0.75, 0.8, 0.85, 0.9, 0.92, 0.95, 0.96, 0.98]
  alarm: [0.02, 0.03, 0.04, 0.05, 0.06, 0.08, 0.1, 0.12, 0.15]
# Any nearer to certainty, and a guess would do.
require: [twice < 0.99]
let:
  before: [share, 1 - share]
  rates: [hit, alarm]
text: |
  In a population, << share | percent >> of people have a condition. A test is positive for << hit | percent >> of those
  who have it, and for << alarm | percent >> of those who do not. One person is chosen at random. Repeated tests are independent, given whether the person has the condition.
parts:
  positive:
    ask: Find the probability that this person's test is positive.
    answer: total_probability(before, rates)
  once:
    ask: The test is positive. Find the probability that the person has the condition.
    answer: item(bayes_rule(before, rates, positive), 1)
    solution: |
      By Bayes' rule, divide the probability of having the condition and testing positive by that of testing positive:
      $$\frac{<< share >> \cdot << hit >>}{<< positive | decimal(4) >>} = << once | approx >>.$$
  twice:
    ask: A second test is positive too. Find the probability now.
    answer: item(bayes_rule([once, 1 - once], rates), 1)
    solution: |
      The posterior after one test, $p = << once >>$, is the prior for the next:
      $$\frac{<< hit >>\,p}{<< hit >>\,p + << alarm >>\,(1 - p)} = << twice | approx >>.$$
examples:
  worked:
    given: {share: 0.01, hit: 0.9, alarm: 0.05}
    expect: {positive: 0.0585, once: 2/13, twice: 36/47}
