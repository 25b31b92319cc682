id: expected-profit
title: Is the bet worth taking?
topics: [beta, predictive]
difficulty: medium
outcomes: [win, loss]
draw:
  a: 2..5
  b: 2..5
  h: 2..9
  t: 2..9
  prize, stake: [[10, 4], [10, 6], [20, 8], [20, 9], [20, 12], [30, 12], [30, 16], [50, 20], [50, 30]]
require:
  - profit != 0
let:
  prior: Beta(a, b)
  data: tosses(h, t)
text: |
  A game costs \$<< stake >> to play. A win pays \$<< prize >> and a loss pays nothing; the cost is never returned.
  Your prior for the chance of a win is $<< prior >>$. You then watch others play, and see << data >>.
parts:
  chance:
    ask: Find the probability that the next game is a win.
    answer: predictive(update(prior, data), tosses(1, 0))
    points: 2
  profit:
    ask: Find your expected profit on the next game, in dollars. A loss is a negative profit.
    answer: prize*chance - stake
    hint: You pay the cost whatever happens, and get the prize with the probability that you have just found.
    mistakes:
      - id: cost-only-on-a-loss
        name: Pays the cost only on a loss
        gives: prize*chance - stake*(1 - chance)
        feedback: The cost is paid whether you win or lose.
      - id: forgets-the-cost
        gives: prize*chance
        feedback: This is the expected payout. A profit allows for the cost.
    solution: |
      The expected profit is the prize times the probability of a win, less the cost:
      $$<< prize >> \cdot << chance >> - << stake >> = << profit | approx >>.$$
  play:
    ask: If you care only for expected profit, should you play?
    choices: [Yes, No]
    shuffle: false
    answer: if(profit > 0, Yes, No)
    solution: Not playing has a profit of 0, and playing is expected to do << "better" if profit > 0 else "worse" >>.
examples:
  by-hand:
    given: {a: 2, b: 2, h: 3, t: 5, prize: 20, stake: 10}
    expect: {chance: 5/12, profit: -5/3, play: 'No'}
