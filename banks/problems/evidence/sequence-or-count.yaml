id: sequence-or-count
title: A sequence, or a count
topics: [beta, evidence]
difficulty: medium
outcomes: [pass, failure]
draw: {a: 1..10, b: 2..10, h: 1..5, t: 1..5}
require: [h + t > 2, h + t <= 7]
let:
  prior: Beta(a, b)
  data: tosses(h, t)
  n: h + t
text: |
  A circuit board passes inspection with unknown probability $\theta$, and the prior for $\theta$ is $<< prior >>$. You inspect << n >> boards.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  sequence:
    ask: Find the probability of << h | count("pass") >> followed by << t | count("failure") >>, in that order.
    answer: evidence(prior, data)
  count:
    ask: Find the probability of << data >> in any order.
    answer: orderings(data) * sequence
    mistakes:
      - id: one-order-only
        gives: sequence
        feedback: That is the probability of one particular order. These counts can come in several orders.
  posteriors:
    ask: One inspector is told the whole sequence, and another only the counts. How do their posteriors for $\theta$ compare?
    choices:
      same: They are the same.
      sharper: The first inspector's is narrower.
      shifted: They are equally wide, but have different means.
      depends: It depends on whether the passes came early or late.
    answer: same
    hint: Which factors of the likelihood depend on the bias?
    solution: The two likelihoods differ by a factor that does not involve $\theta$. It multiplies the evidence too, so it cancels in Bayes' rule and the posteriors are the same.
examples:
  worked:
    given: {a: 2, b: 3, h: 2, t: 1}
    expect: {sequence: 3/35, count: 9/35, posteriors: same}
