id: prior-and-posterior
title: What the prior and the posterior stand for
topics: [beta, concepts, prior-choice]
difficulty: easy
draw: {a: 2..9, b: 2..9, h: 2..20, t: 2..20}
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: |
  Other people's experience with coins of a certain make suggests the prior $<< prior >>$ for the probability of heads, $\theta$.
  You toss one such coin yourself, see << data >>, and apply Bayes' rule.
parts:
  before:
    ask: What does the prior describe?
    choices:
      experience: How plausible each value of $\theta$ was before your own tosses
      fit: How well each value of $\theta$ explains your own tosses
      drift: How $\theta$ changes from one toss to the next
      outcome: How many heads you will see
    answer: experience
    hint: Which of these could be written down before you touch the coin?
    solution: The prior holds what was known beforehand, here from other people's experience. How well each value explains your tosses is the likelihood. The coin has one fixed $\theta$, which does not drift.
  after:
    ask: Which of these are true of your posterior?
    choices:
      both: It depends on the prior and on your tosses.
      reusable: It can serve as the prior for further tosses of this coin.
      replaces: It depends on your tosses alone, since the data replace the prior.
      new_model: It comes from changing the model of how tosses depend on $\theta$.
    answer: [both, reusable]
    hint: Write down Bayes' rule, and see what goes into it and what stays fixed.
    solution: |
      The posterior is proportional to prior times likelihood, so it rests on both, and it is the starting point for any further data.
      Updating shifts weight among the values of $\theta$. The model of a toss given $\theta$ stays as it was.
examples:
  class:
    given: {a: 2, b: 3, h: 2, t: 2}
    expect:
      before: experience
      after: [both, reusable]
