id: network-equivalence
title: Networks that data cannot tell apart
topics: [networks, scoring, concepts]
difficulty: medium
draw:
  shape, one, two, three, four:
    - ["X->Y, Y->Z", "Z->Y, Y->X", "Y->X, Y->Z", "X->Y, Z->Y", "X->Z, Z->Y"]
    - ["Y->X, Y->Z", "X->Y, Y->Z", "X->Y, Z->Y", "X->Y, X->Z", "Z->Y, Y->X"]
    - ["X->Z, Z->Y", "X->Z, Y->Z", "Z->X, Z->Y", "X->Y, Y->Z", "Z->X, X->Y"]
    - ["X->Y, X->Z", "Y->X, Z->X", "Z->X, X->Y", "Y->X, Y->Z", "Y->X, X->Z"]
    - ["X->Z, Y->Z, X->W", "X->Z, Y->Z, W->X", "Z->X, Y->Z, X->W", "X->Z, Z->Y, W->X", "Z->X, Z->Y, X->W"]
    - ["X->Y, Y->Z, Z->W", "Y->X, Y->Z, Z->W", "X->Y, Z->Y, Z->W", "W->Z, Z->Y, Y->X", "X->Y, Y->Z, W->Z"]
    - ["X->Y, Y->Z, X->Z", "Z->Y, Y->X, Z->X", "X->Z, Y->Z", "Y->X, Y->Z, X->Z", "X->Y, Y->Z"]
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
    ask: Hill climbing with this score starts from the network with no edges, and finds that adding $X \to Y$ is a best move. What follows?
    choices:
      tie: Adding $Y \to X$ is just as good.
      cause: $X$ is more likely to cause $Y$ than $Y$ is to cause $X$.
      worse: Adding $Y \to X$ would lower the score.
      kept: The best network of all contains $X \to Y$.
    answer: tie
    hint: Can the data tell apart two networks that each have just one edge, between the same two nodes?
    solution: |
      With one edge there is no v-structure, so the two directions are Markov equivalent and tie. The search must break
      the tie somehow, and the arrow that it picks says nothing about cause.
examples:
  chain:
    given: {shape: '"X->Y, Y->Z"', one: '"Z->Y, Y->X"', two: '"Y->X, Y->Z"', three: '"X->Y, Z->Y"', four: '"X->Z, Z->Y"'}
    expect:
      same: '["first", "second"]'
