id: tree-or-table
title: A tree against a full table
topics: [trees, scoring, bdeu]
difficulty: hard
draw:
  n000: 1..3
  n001: 0..1
  n010: 1..3
  n011: 0..2
  n100: 1..2
  n101: 1..2
  n110: 0..1
  n111: 2..3
  ess: [8, 16]
let:
  data: >-
    cases(X=[0, 0, 0, 0, 1, 1, 1, 1], Y=[0, 0, 1, 1, 0, 0, 1, 1], Z=[0, 1, 0, 1, 0, 1, 0, 1],
    times=[n000, n001, n010, n011, n100, n101, n110, n111])
  shape: tree("Z", "X, Y where X=1")
  model: BDeu(shape, ess=ess)
text: |
  The tree below says that $Y$ matters to $Z$ only when $X = 1$. A full table would have a leaf for each of the four
  settings of $X$ and $Y$.
  << shape >>
  The leaves' independent Beta priors share an equivalent sample size of << ess >>. Each split divides its share evenly
  between its two branches, and each leaf divides its share evenly between $Z = 1$ and $Z = 0$. These are the cases.
  << data >>
parts:
  prior:
    ask: What is the prior of leaf 1?
    answer: leaf_prior(model, data, leaf("Z", X=0))
  score:
    ask: Find the tree's score, which is the probability of the values of $Z$, in the order seen, given $X$ and $Y$.
    answer: evidence(model, data)
    points: 3
    room: 10
  gain:
    ask: Splitting leaf 1 on $Y$ gives the full table. By what number does that multiply the score?
    answer: gain(model, data, "split on Y where X=0")
    points: 2
examples:
  small:
    given: {n000: 3, n001: 0, n010: 2, n011: 1, n100: 2, n101: 1, n110: 0, n111: 3, ess: 8}
    expect:
      prior: Beta(2, 2)
      score: B(3, 7) / B(2, 2) * B(2, 3) * B(4, 1)
      gain: B(1, 4) * B(2, 3) * B(2, 2) / B(3, 7)
