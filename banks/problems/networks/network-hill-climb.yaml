id: network-hill-climb
title: Hill climbing to the end
topics: [networks, search]
difficulty: hard
draw:
  # The search starts from an edge that the data's source lacks, so that it has some way to go.
  source, start:
    - ["A->B, B->C", "A->C"]
    - ["A->B, B->C", "C->A"]
    - ["A->B, A->C", "B->C"]
    - ["A->B, A->C", "C->B"]
    - ["A, B, C, A->C, C->B", "A->B"]
    - ["A, B, C, A->C, C->B", "B->A"]
  data: sample(Leaves(source, [Beta(50, 50), Beta(15, 85), Beta(85, 15), Beta(85, 15), Beta(15, 85)]), 14)
require:
  - min(parameters(counts(data, "A")) * parameters(counts(data, "B")) * parameters(counts(data, "C"))) > 0
  - action(move) != "stop"
  - action(greedy_step(after(model, move), data)) != "stop"
  # With no tie in the first round, the rest of the search cannot depend on which answer was given to it.
  - length(where(ratios, ratios == max(ratios))) == 1
let:
  size: size(data)
  network: over(start, data)
  model: K2(network)
  ratios: gains(model, data, moves(network))
  first_round: move_sheet(model, data)
  later_rounds: search_sheet(after(model, move), data)
  end: over(final, data)
  # Under K2, the factor of a binary node is always 1 over a whole number.
  alone: 1 / node_scores(K2(""), data)
  on_a: 1 / node_scores(K2("A->B, A->C"), data)
  on_b: 1 / node_scores(K2("B->A, B->C"), data)
  on_c: 1 / node_scores(K2("C->A, C->B"), data)
  on_both: >-
    1 / [node_score(K2("B->A, C->A"), data, "A"), node_score(K2("A->B, C->B"), data, "B"),
    node_score(K2("A->C, B->C"), data, "C")]
text: |
  From << size | count("case") >> of $A$, $B$ and $C$, the K2 factor of each node has been worked out for every set of parents that it
  could have. A network's score $P(D \mid G)$ is the product of its three nodes' factors.

  | Node | No parent | Parent $A$ | Parent $B$ | Parent $C$ | Both others |
  | :-: | :-: | :-: | :-: | :-: | :-: |
  | $A$ | $1/<< alone[0] >>$ | – | $1/<< on_b[0] >>$ | $1/<< on_c[0] >>$ | $1/<< on_both[0] >>$ |
  | $B$ | $1/<< alone[1] >>$ | $1/<< on_a[1] >>$ | – | $1/<< on_c[1] >>$ | $1/<< on_both[1] >>$ |
  | $C$ | $1/<< alone[2] >>$ | $1/<< on_a[2] >>$ | $1/<< on_b[2] >>$ | – | $1/<< on_both[2] >>$ |

  In each round, hill climbing tries adding, removing or reversing one edge, never making a cycle. It makes the best
  move if that strictly raises the score, and otherwise stops. Break ties as you like. It starts from this network.
  << network >>
parts:
  move:
    ask: What does the search do in its first round?
    answer: greedy_step(model, data)
    points: 2
    room: 8
    solution: |
      A move's gain is the new factors of the nodes whose parents change, over their old factors.
      << first_round[1] >>
  final:
    ask: At which network does it stop?
    answer: greedy_search(after(model, move), data)
    points: 3
    room: 12
    solution: |
      After that move, the moves are weighed again.
      <% for round in later_rounds[1:] %><% if not loop.first %> Then they are weighed again.<% endif %>
      << round >><% endfor %>
      << end >>
      <% if final.name == "any_of" %>Breaking ties another way can end elsewhere. Every such end is accepted.<% endif %>
  promise:
    ask: In general, what is sure to be true of the network at which hill climbing stops?
    choices:
      local: No single legal move raises its score.
      best: No network has a higher score.
      anywhere: The search would stop there from any start.
      causal: Its arrows point from causes to effects.
    answer: local
    hint: What exactly has the search checked when it stops?
    solution: |
      The search has looked only at the neighbours of its last network, so it has found a local optimum. A better
      network may lie two or more moves away, and another start may lead to it.
examples:
  cooper-herskovits:
    given:
      source: '"A->B, B->C"'
      start: '"C->A"'
      data: cases(A=[1, 1, 0, 1, 0, 0, 1, 0, 1, 0], B=[0, 1, 0, 1, 0, 1, 1, 0, 1, 0], C=[0, 1, 1, 1, 0, 1, 1, 0, 1, 0])
    expect:
      move: move("add C->B")
      final: graph("C->B, B->A")
