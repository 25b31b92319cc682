id: cpt-empty-row
title: An alarm with two causes
topics: [networks, cpt, bdeu]
difficulty: medium
outcomes: [alarm, quiet night]
draw:
  calm: 12..20
  false_alarms: 1..3
  missed: 1..3
  caught: 4..8
  still: 2..4
  rattled: 1..3
  ess: [4, 16, 24]
let:
  data: >-
    cases(Burglar=[0, 0, 0, 0, 1, 1], Storm=[0, 0, 1, 1, 0, 0], Alarm=[0, 1, 0, 1, 0, 1],
    times=[calm, false_alarms, still, rattled, missed, caught])
  network: graph("Burglar, Storm, Burglar->Alarm, Storm->Alarm")
  model: BDeu(network, ess=ess)
  row: leaf("Alarm", Burglar=1, Storm=0)
text: |
  A security firm logs, for each night, whether there was a burglar, a storm and an alarm (1 for yes, 0 for no).
  Combinations that are not listed never occurred.
  << data >>
  It uses this network, with a BDeu prior whose equivalent sample size is << ess >>: for each variable, that number is
  shared evenly among all the cells of its conditional probability table (CPT).
  << network >>
parts:
  prior:
    ask: What is the prior for the chance of an alarm in any one row of the CPT of *Alarm*?
    answer: leaf_prior(model, data, row)
  posterior:
    ask: Find the posterior for the chance of an alarm on a night with a burglar and no storm.
    answer: update(prior, counts(data, row))
    points: 2
  mean:
    ask: Given the data, what is the probability of an alarm on the next such night?
    answer: mean(posterior)
    solution: The probability of the next outcome is the posterior mean of its chance. << steps >>
  unseen:
    ask: Which of these hold for the row with both a burglar and a storm?
    choices:
      keeps: Its posterior is the same as its prior.
      undefined: Its maximum likelihood estimate does not exist.
      zero: Its maximum likelihood estimate is 0.
      ruins: It makes the evidence for the whole network 0.
      borrows: Its posterior moves towards those of the other rows.
    answer: '[keeps, undefined]'
    hint: How many cases reach this row? Rows share nothing with one another.
    solution: |
      No case reaches this row, and the rows' priors are independent, so nothing updates it: its posterior is its prior,
      and its factor in the evidence is exactly 1. Its likelihood is flat, so no value is the most likely:
      the estimate would be $0/0$.
examples:
  log:
    given: {calm: 15, false_alarms: 1, missed: 2, caught: 7, still: 3, rattled: 2, ess: 16}
    expect:
      prior: Beta(2, 2)
      posterior: Beta(9, 4)
      mean: 9/13
