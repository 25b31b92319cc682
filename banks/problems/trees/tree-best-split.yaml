id: tree-best-split
title: Choosing a split
topics: [trees, search]
difficulty: medium
draw:
  source: ["W, X, Y, W->Z", "W, X, Y, X->Z", "W, X, Y, Y->Z"]
  data: sample(Leaves(source, [Beta(50, 50), Beta(50, 50), Beta(50, 50), Beta(2, 6), Beta(6, 2)]), 10)
require:
  - min(parameters(counts(data, "Z"))) >= 3
let:
  model: K2(tree("Z"))
  options: moves(model, data, ["split on W", "split on X", "split on Y"])
  work: move_sheet(model, data, options)
text: |
  A tree is to be grown that predicts $Z$ from $W$, $X$ and $Y$.
  << data >>
  Every leaf is a coin with its own independent $\mathrm{Beta}(1, 1)$ prior. A tree's score is the probability of the
  values of $Z$, in the order shown, given the other variables. The tree starts as a single leaf.
parts:
  now:
    ask: Find the score of the single leaf.
    answer: evidence(model, data)
  scores:
    ask: Find the score of the tree after one split, on each variable in turn.
    answer: '[evidence(K2(tree("Z", "W")), data), evidence(K2(tree("Z", "X")), data), evidence(K2(tree("Z", "Y")), data)]'
    labels: [split on $W$, split on $X$, split on $Y$]
    points: 3
    room: 10
    solution: |
      A split replaces the leaf with two, each with the evidence for its own cases.
      << work[0] >>
      Each new tree's score is the product of its two leaves' factors.

      <% for (step, new, old, ratio), score in zip(work[1].rows, scores) %>- << step | capitalize >>: $<< new | join(" \\cdot ") >> = << score | approx >>$.
      <% endfor %>
  move:
    ask: Greedy search makes the best split if it strictly raises the score, and otherwise stops. What does it do? If splits tie, give any one.
    answer: best_move(options, scores, now)
    room: 0
examples:
  clear:
    given:
      source: '"W, X, Y, X->Z"'
      data: >-
        cases(W=[0, 1, 0, 1, 0, 1, 0, 1, 0, 1], X=[0, 0, 0, 0, 0, 1, 1, 1, 1, 1], Y=[1, 1, 0, 0, 1, 1, 1, 0, 1, 1],
        Z=[0, 0, 0, 0, 1, 1, 1, 1, 1, 1])
    expect:
      now: 6! * 4! / 11!
      scores: '[(3! * 2! / 6!)^2, 4!/6! * 5!/6!, 2!/4! * 5! * 2! / 8!]'
      move: move("split on X")
