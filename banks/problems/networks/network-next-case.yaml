id: network-next-case
title: The next patient
topics: [networks, cpt, predictive]
difficulty: medium
outcomes: [one, zero]
draw:
  data: sample(Leaves("Flu->Fever, Flu->Cough", [Beta(30, 30), Beta(6, 24), Beta(24, 6), Beta(9, 21), Beta(21, 9)]), 12)
  fever, cough: [[1, 1], [1, 0], [0, 1]]
require:
  - min(parameters(counts(data, "Flu"))) >= 3
  - distinct(parameters(counts(data, "Flu")))
let:
  network: graph("Flu->Fever, Flu->Cough")
  ill: cases(Flu=[1], Fever=[fever], Cough=[cough])
  well: cases(Flu=[0], Fever=[fever], Cough=[cough])
text: |
  A clinic has complete records of twelve patients (1 for present, 0 for absent).
  << data >>
  In the network below, every row of every conditional probability table has its own independent
  $\mathrm{Beta}(1, 1)$ prior. Give probabilities for the next patient, given the records.
  << network >>
parts:
  ill_joint:
    ask: Find $P(\mathit{Flu} = 1, \mathit{Fever} = << fever >>, \mathit{Cough} = << cough >>)$.
    answer: next_case(K2(network), data, ill)
    points: 2
  well_joint:
    ask: Find $P(\mathit{Flu} = 0, \mathit{Fever} = << fever >>, \mathit{Cough} = << cough >>)$.
    answer: next_case(K2(network), data, well)
    points: 2
  diagnosis:
    ask: The patient has $\mathit{Fever} = << fever >>$ and $\mathit{Cough} = << cough >>$. What is the probability of flu?
    answer: ill_joint / (ill_joint + well_joint)
    hint: Condition on the symptoms, using the two joint probabilities that you have.
    mistakes:
      - id: odds-of-flu
        name: Odds for probability
        gives: ill_joint / well_joint
        feedback: These are the odds. Divide by the total probability of these symptoms.
      - id: joint-for-diagnosis
        name: Joint for conditional
        gives: ill_joint
        feedback: This is the joint probability. The symptoms have been seen, so condition on them.
    solution: |
      The two cases above are the only ones with these symptoms, so the first is divided by their sum:
      $$<< ill_joint >> \div \left(<< ill_joint >> + << well_joint >>\right) = << diagnosis | approx >>.$$
examples:
  clinic:
    given:
      data: >-
        cases(Flu=[1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0], Fever=[1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0],
        Cough=[1, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 0])
      fever: 1
      cough: 1
    expect:
      ill_joint: 6/14 * 5/7 * 4/7
      well_joint: 8/14 * 2/9 * 3/9
      diagnosis: 405/503
