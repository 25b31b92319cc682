id: match-densities
title: Matching curves to parameters
topics: [beta, plots, concepts]
difficulty: easy
draw:
  a: 2..9
  b: 2..9
  times: 3..6
  order: [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]]
require: ['abs(a - b) >= 3']
let:
  weak: Beta(a, b)
  mirrored: Beta(b, a)
  strong: Beta(times*a, times*b)
  curves: item([weak, mirrored, strong], order)
  labels: '["Curve A", "Curve B", "Curve C"]'
  centre: a/(a + b)
text: |
  The plot shows the densities of three Beta distributions.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.

  << densities(curves, labels) >>
parts:
  weak_curve:
    ask: Which curve is $<< weak >>$?
    choices: {first: Curve A, second: Curve B, third: Curve C}
    shuffle: false
    answer: item(where([first, second, third], order == 1), 1)
    hint: The ratio of the parameters says where a curve sits, and their sum how narrow it is.
    solution: |
      The mean of $<< weak >>$ is $<< centre | approx >>$, and two curves sit near there. It is the wider of the two, because its
      parameters have the smaller sum. The narrower is $<< strong >>$, and the curve on the other side is $<< mirrored >>$.
  most_data:
    ask: All three are posteriors from the flat prior $\mathrm{Beta}(1, 1)$. Which rests on the most tosses?
    choices: {first: Curve A, second: Curve B, third: Curve C}
    shuffle: false
    answer: item(where([first, second, third], order == 3), 1)
    hint: What happens to a posterior as the tosses mount up?
    solution: Each toss adds one to the sum of the parameters, and a larger sum makes the density narrower and taller. So it is the tallest curve, $<< strong >>$.
examples:
  worked:
    given: {a: 2, b: 6, times: 4, order: [3, 1, 2]}
    expect: {weak_curve: second, most_data: first}
