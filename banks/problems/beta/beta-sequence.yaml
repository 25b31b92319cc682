id: beta-sequence
title: A recorded sequence
topics: [beta, point-estimates]
difficulty: easy
draw:
  a: 2..6
  b: 2..6
  n: 8..12
  record: sample("HT", n)
require: ['item(tosses(record), 1) > 0', 'item(tosses(record), 2) > 0']
let:
  prior: Beta(a, b)
text: |
  A drawing pin lands point up (H, for heads) with unknown probability $\theta$, and otherwise point down (T, for tails).
  Your prior for $\theta$ is $<< prior >>$, and you record the sequence **<< record >>**.

  Convention: $\mathrm{Beta}(a, b)$ has density proportional to $\theta^{a-1}(1-\theta)^{b-1}$.
parts:
  counts:
    ask: The posterior depends on the sequence only through two counts. Give them.
    answer: tosses(record)
    hint: The likelihood is a product with one factor for each toss, and the order of the factors does not matter.
    solution: The likelihood is $\theta^{h}(1-\theta)^{t}$ in any order, so only the totals matter. They are << counts >>.
    mistakes:
      - id: counts-reversed
        name: Counts in the wrong order
        gives: tosses(item(tosses(record), 2), item(tosses(record), 1))
        feedback: The two counts have changed places. Heads come first.
  posterior:
    ask: Find the posterior distribution of $\theta$.
    answer: update(prior, counts)
  mean:
    ask: Find the posterior mean of $\theta$.
    answer: mean(posterior)
examples:
  worked:
    given: {a: 2, b: 3, n: 8, record: '"HHTHTHHH"'}
    expect:
      counts: tosses(6, 2)
      posterior: Beta(8, 5)
      mean: 8/13
