id: network-greedy-step
title: One step of hill climbing
topics: [networks, search]
difficulty: hard
draw:
  source: ["A->B, B->C", "A->B, A->C", "A, B, C, A->C, C->B"]
  data: sample(Leaves(source, [Beta(50, 50), Beta(2, 4), Beta(4, 2), Beta(2, 4), Beta(4, 2)]), 10)
require:
  - min(parameters(counts(data, "A"))) >= 3
  - min(parameters(counts(data, "B"))) >= 2
  - min(parameters(counts(data, "C"))) >= 2
let:
  network: over("A->B", data)
  model: K2(network)
  options: moves(network, data, ["add A->C", "add B->C", "remove A->B", "reverse A->B"])
text: |
  Hill climbing is looking for a network for these ten cases.
  << data >>
  Its score is $P(D \mid G)$ under the K2 prior, in which every leaf has its own independent $\mathrm{Beta}(1, 1)$ prior.
  It has reached the network below, and in this step it considers only four moves: << options >>.
  << network >>
parts:
  gains:
    ask: Find each move's gain, which is the score after the move divided by the score now.
    answer: gains(model, data, options)
    labels: ['add $A \to C$', 'add $B \to C$', 'remove $A \to B$', 'reverse $A \to B$']
    points: 4
    room: 14
  move:
    ask: The search makes the best of these moves if it strictly raises the score, and otherwise stops. What does it do? If moves tie, give any one.
    answer: best_move(options, gains, 1)
    room: 0
examples:
  cooper-herskovits:
    given:
      source: '"A->B, B->C"'
      data: cases(A=[1, 1, 0, 1, 0, 0, 1, 0, 1, 0], B=[0, 1, 0, 1, 0, 1, 1, 0, 1, 0], C=[0, 1, 1, 1, 0, 1, 1, 0, 1, 0])
    expect:
      gains: '[2310/1800, 2310/180, 900/2772, 1]'
      move: move("add B->C")
