id: network-xor
title: Two switches and a lamp
topics: [networks, search, concepts]
difficulty: medium
draw:
  n00: 2..3
  n01: 2..3
  n10: 2..3
  n11: 2..3
  agree: [0, 1]
require:
  - action(move) == "stop"
let:
  data: cases(X=[0, 0, 1, 1], Y=[0, 1, 0, 1], Z=[agree, 1 - agree, 1 - agree, agree], times=[n00, n01, n10, n11])
  options: moves("", data, ["add X->Z", "add Y->Z"])
  by_x: leaf_sheet(K2("X->Z"), data, "Z")
  by_y: leaf_sheet(K2("Y->Z"), data, "Z")
text: |
  A stair lamp $Z$ is worked by two switches, $X$ and $Y$. These states were seen.
  << data >>
  A greedy search chooses the parents of $Z$. It starts with none, and adds one parent at a time, but only if that
  strictly raises the factor that $Z$ contributes to $P(D \mid G)$, the probability of the cases in the order seen.
  Every leaf has its own independent
  $\mathrm{Beta}(1, 1)$ prior (the K2 prior).
parts:
  alone:
    ask: Find the factor of $Z$ with no parents.
    answer: node_score(K2(""), data, "Z")
    room: 3
  single:
    ask: Find the factor of $Z$ with $X$ as its only parent, and with $Y$ as its only parent.
    answer: '[node_score(K2("X->Z"), data, "Z"), node_score(K2("Y->Z"), data, "Z")]'
    labels: [with $X$, with $Y$]
    points: 2
    hint: With one parent, $Z$ has two leaves. Multiply their evidences.
    solution: |
      With one parent there are two leaves, whose factors multiply.
      << by_x >>
      So with $X$ the factor is $<< by_x.factors | join(" \\cdot ") >> = << single[0] | approx >>$.
      << by_y >>
      With $Y$ it is $<< by_y.factors | join(" \\cdot ") >> = << single[1] | approx >>$.
  both:
    ask: Find the factor of $Z$ with both parents.
    answer: node_score(K2("X->Z, Y->Z"), data, "Z")
    room: 3
  move:
    ask: What does the search do first? If moves tie, give any one.
    answer: best_move(options, single, alone)
    room: 0
closing: |
  The switches together fix the lamp, and the factor with both parents is far the largest. But neither switch says much
  about the lamp by itself, so the first step towards that network lowers the score, and a greedy search never takes it.
  It stalls at a local optimum.
examples:
  xor:
    given: {n00: 2, n01: 2, n10: 2, n11: 2, agree: 0}
    expect:
      alone: 1/630
      single: '[1/900, 1/900]'
      both: 1/81
      move: move("stop")
