id: cpt-dice
title: Revision and grades
topics: [networks, cpt, dirichlet]
difficulty: medium
outcomes: [fail, pass, distinction]
draw:
  u0: 3..7
  u1: 2..6
  u2: 1..2
  r0: 1..3
  r1: 4..9
  r2: 2..6
  revised: [0, 1]
  cell: 2..3
let:
  data: cases(Revised=[0, 0, 0, 1, 1, 1], Grade=[0, 1, 2, 0, 1, 2], states=[2, 3], times=[u0, u1, u2, r0, r1, r2])
  network: graph("Revised->Grade")
  prior: Dirichlet(cell, cell, cell)
text: |
  A tutor records whether each student revised (1) or not (0), and the grade: fail (0), pass (1) or distinction (2).
  << data >>
  In this network, each row of the conditional probability table (CPT) of *Grade* is a three-sided die with its own
  independent $<< prior >>$ prior. List the grades in the order fail, pass, distinction.
  << network >>
parts:
  posterior:
    ask: Find the posterior for the row $\mathit{Revised} = << revised >>$.
    answer: update(prior, counts(data, leaf("Grade", Revised=revised)))
    points: 2
  row:
    ask: Fill in that row of the CPT with its posterior mean.
    answer: mean(posterior)
    labels: [fail, pass, distinction]
  free:
    ask: How many free parameters has the whole network?
    answer: free_parameters(network, data)
    hint: The chances in each row add up to 1, and both variables have a table.
    mistakes:
      - {id: counts-cells, name: Counts every cell, gives: 8, feedback: Not every cell is free. Each row adds up to 1.}
      - {id: forgets-root, name: Forgets the root, gives: 4, feedback: A variable with no parents has a table too.}
    solution: |
      A row with $r$ states has $r - 1$ free parameters, since its chances add up to 1. *Revised* has one row of two
      states and *Grade* has two rows of three, which makes $1 + 2 \cdot 2 = << free >>$.
examples:
  tutor:
    given: {u0: 5, u1: 3, u2: 1, r0: 1, r1: 7, r2: 4, revised: 1, cell: 2}
    expect:
      posterior: Dirichlet(3, 9, 6)
      row: '[3/18, 9/18, 6/18]'
      free: 5
