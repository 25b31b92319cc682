id: network-legal-moves
title: The neighbours of a network
topics: [networks, search, concepts]
difficulty: easy
draw:
  shape:
    - '"W->X, X->Y, W->Y, Y->Z"'
    - '"W->X, X->Y, Y->Z, W->Z"'
    - '"W->X, X->Y, X->Z, Y->Z"'
    - '"W->X, X->Y, Y->Z, W->Y, X->Z"'
    - '"W->X, X->Y, Y->Z, W->Z, X->Z"'
    - '"W->X, X->Y, W->Z, X->Z"'
    - '"W->X, X->Y, Z->W, Z->X"'
    - '"W->X, X->Y, W->Y, Z->W"'
    - '"W->X, X->Y, W->Y, X->Z"'
    - '"W->X, X->Y, W->Y, Z->X"'
    - '"W->X, X->Y, W->Z, Z->Y, X->Z"'
    - '"W->X, X->Y, Z->X, Z->Y"'
let:
  network: graph(shape)
  options: moves(network)
  additions: where(options, action(options) == "add")
  reversals: where(options, action(options) == "reverse")
  edges: length(where(options, action(options) == "remove"))
text: |
  Hill climbing moves from a network to a neighbour by adding, removing or reversing one edge. A move that would make
  a directed cycle is not legal. The search has reached this network.
  << network >>
parts:
  add:
    ask: How many legal moves add an edge? Count the two directions separately.
    answer: length(additions)
    hint: An edge from one node to another makes a cycle exactly when a directed path already leads back.
    mistakes:
      - id: adds-cycles
        name: Allows cycles
        gives: 12 - 2 * edges
        feedback: Some of these edges would close a directed cycle.
    solution: |
      A new edge joins two nodes that are not yet joined, and it is legal unless a directed path already leads from its
      head to its tail. That leaves << add | count("move") >>: << additions >>.
  reverse:
    ask: How many legal moves reverse an edge?
    answer: length(reversals)
    hint: Look for an edge whose two ends are also joined by a longer directed path.
    mistakes:
      - id: reverses-into-cycle
        name: Allows cycles
        gives: edges
        feedback: Reversing an edge can close a directed cycle, too.
    solution: |
      An edge can be reversed unless a longer directed path also leads from its tail to its head. That leaves
      << reverse | count("move") >>: << reversals >>.
  rescore:
    ask: The score is a product with one factor for each node. Which factors must be worked out afresh if $X \to Y$ is removed?
    choices:
      head: Only that of $Y$.
      tail: Only that of $X$.
      both: Those of $X$ and $Y$.
      every: Those of all four nodes.
    answer: head
    hint: What does a node's factor depend on?
    solution: |
      A node's factor depends only on its own column and those of its parents. Only $Y$ has a new set of parents, so only
      its factor changes. This is what makes each step of the search cheap.
examples:
  triangle:
    given: {shape: '"W->X, X->Y, W->Y, Y->Z"'}
    expect: {add: 2, reverse: 3}
