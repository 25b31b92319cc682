id: network-equivalence
title: Networks that data cannot tell apart
topics: [networks, scoring, concepts]
difficulty: medium
draw:
  shape, one, two, three, four:
    - ['"A->B, B->C"', '"C->B, B->A"', '"B->A, B->C"', '"A->B, C->B"', '"A->C, C->B"']
    - ['"B->A, B->C"', '"A->B, B->C"', '"A->B, C->B"', '"A->B, A->C"', '"C->B, B->A"']
    - ['"A->C, C->B"', '"A->C, B->C"', '"C->A, C->B"', '"A->B, B->C"', '"C->A, A->B"']
    - ['"A->B, A->C"', '"B->A, C->A"', '"C->A, A->B"', '"B->A, B->C"', '"B->A, A->C"']
    - ['"A->C, B->C, A->E"', '"A->C, B->C, E->A"', '"C->A, B->C, A->E"', '"A->C, C->B, E->A"', '"C->A, C->B, A->E"']
    - ['"A->B, B->C, C->E"', '"B->A, B->C, C->E"', '"A->B, C->B, C->E"', '"E->C, C->B, B->A"', '"A->B, B->C, E->C"']
    - ['"A->B, B->C, A->C"', '"C->B, B->A, C->A"', '"A->C, B->C"', '"B->A, B->C, A->C"', '"A->B, B->C"']
let:
  network: graph(shape)
  ties: '[equivalent(shape, one), equivalent(shape, two), equivalent(shape, three), equivalent(shape, four)]'
  lists: '[edges(one), edges(two), edges(three), edges(four)]'
  tied: where(lists, ties)
text: |
  Networks on the same binary variables are scored by $P(D \mid G)$, using a BDeu prior with the same equivalent
  sample size for all. Here is one of them.
  << network >>
parts:
  same:
    ask: Which networks, given here by their edges, have the same score as this one on every set of complete cases?
    choices:
      first: << lists[0] | join >>
      second: << lists[1] | join >>
      third: << lists[2] | join >>
      fourth: << lists[3] | join >>
    answer: where([first, second, third, fourth], ties)
    points: 2
    hint: Compare the links, ignoring direction. Then compare the places where two unlinked parents share a child.
    solution: |
      BDeu gives two networks the same score on all data exactly when they are Markov equivalent. That is so when they have
      the same links, ignoring direction, and the same v-structures (two parents of one child, with no link between them).
      <% for edges in tied %><% if loop.first %>This holds for<% else %>, and for<% endif %> the network with << edges >><% endfor %>.
      Each of the others differs in a link or in a v-structure.
  first_edge:
    ask: Hill climbing with this score starts from the network with no edges, and finds that adding $A \to B$ is a best move. What follows?
    choices:
      tie: Adding $B \to A$ is just as good.
      cause: $A$ is more likely to cause $B$ than $B$ is to cause $A$.
      worse: Adding $B \to A$ would lower the score.
      kept: The best network of all contains $A \to B$.
    answer: tie
    hint: Can the data tell apart two networks that each have just one edge, between the same two nodes?
    solution: |
      With one edge there is no v-structure, so the two directions are Markov equivalent and tie. The search must break
      the tie somehow, and the arrow that it picks says nothing about cause.
examples:
  chain:
    given: {shape: '"A->B, B->C"', one: '"C->B, B->A"', two: '"B->A, B->C"', three: '"A->B, C->B"', four: '"A->C, C->B"'}
    expect:
      same: '["first", "second"]'
