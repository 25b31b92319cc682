id: network-fit-or-evidence
title: Best fit or best evidence
topics: [networks, scoring, concepts]
difficulty: medium
draw:
  n00: 1..4
  n01: 1..4
  n10: 1..4
  n11: 1..4
require:
  - n00 * n11 != n01 * n10
  - n00 + n01 + n10 + n11 <= 11
let:
  data: cases(X=[0, 0, 1, 1], Y=[0, 1, 0, 1], times=[n00, n01, n10, n11])
  joined: leaf_sheet(K2("X->Y"), data, "Y")
  apart: leaf_sheet(K2(""), data, "Y")
text: |
  Two networks are fitted to these cases: $G_0$ has no edge, and $G_1$ has the edge $X \to Y$.
  << data >>
parts:
  fit:
    ask: Set every leaf to its maximum likelihood estimate. How many times as probable are the cases under $G_1$ as under $G_0$?
    answer: max_likelihood("X->Y", data) / max_likelihood("", data)
    points: 2
    solution: |
      Each leaf contributes its observed shares, raised to the powers of their counts. The factor of $X$ is the same in
      both networks and cancels, which leaves those of $Y$.

      <% for number, sheet in zip([1, 0], [joined, apart]) %>- In $G_<< number >>$: $<% for one in sheet.leaves %><% for times in one.counts.arguments %>\left(\frac{<< times >>}{<< one.size >>}\right)^<< times >><% endfor %><% endfor %>$
      <% endfor %>

      The first over the second is $<< fit | approx >>$.
  evidence:
    ask: Give every leaf an independent $\mathrm{Beta}(1, 1)$ prior instead. Find $P(D \mid G_1) / P(D \mid G_0)$.
    answer: gain(K2(""), data, "add X->Y")
    points: 2
  why:
    ask: Why is a search for structure guided by the evidence, and not by the maximised likelihood?
    choices:
      always: Adding an edge never lowers the maximised likelihood.
      factorises: The maximised likelihood does not factorise over the nodes.
      larger: The evidence is always the larger of the two.
      prior: The evidence does not depend on the leaves' priors.
    answer: always
    hint: Can the network with the edge imitate the one without it?
    solution: |
      A network with one more edge can copy the old one by giving its new leaves equal chances, so its best fit is never
      worse. The evidence averages over the prior, so each extra leaf has a price, and an edge raises the score only if the
      data pay it.
examples:
  weak:
    given: {n00: 3, n01: 2, n10: 1, n11: 2}
    expect:
      fit: (3/5)^3 * (2/5)^2 * (1/3) * (2/3)^2 * 2^8
      evidence: (3! * 2! / 6!) * (2!/4!) / (4! * 4! / 9!)
