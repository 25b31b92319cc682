# Known wrong methods for CPTs, networks, trees and greedy search. Feedback helps without giving the answer.

- id: ignores-parents
  name: Ignores the parents
  feedback: This pools all the cases. Each leaf sees only the cases that meet its own conditions.
  wrong:
    - of: counts(d, at)
      when: length(item(at, 2)) > 0
      gives: counts(d, item(at, 1))
    - of: node_score(m, d, v)
      when: length(leaf_factors(m, d, v)) > 1
      gives: node_score(stripped(m), d, v)
    - of: node_scores(m, d)
      when: structure(stripped(m)) != structure(m)
      gives: node_scores(stripped(m), d)
    - of: evidence(m, d)
      when: is_network(m) and structure(stripped(m)) != structure(m)
      gives: evidence(stripped(m), d)
    - of: next_case(m, d, case)
      when: structure(stripped(m)) != structure(m)
      gives: next_case(stripped(m), d, case)

- id: leaves-without-priors
  name: Drops the leaves' priors
  feedback: This uses the observed shares alone. Each leaf predicts with its posterior mean, which includes its prior.
  wrong:
    - of: next_case(m, d, case)
      gives: fitted_case(m, d, case)

- id: swaps-states
  name: Swaps the two states
  feedback: The two states have changed places. State 1 plays the part of heads, and comes first.
  wrong:
    - of: counts(d, at)
      when: length(counts(d, at)) == 2
      gives: tosses(item(counts(d, at), 2), item(counts(d, at), 1))

- id: joint-for-conditional
  name: Joint for conditional
  feedback: This divides by the number of all the cases. A conditional probability looks only at those that reach its leaf.
  wrong:
    - of: mle(counts(d, at))
      when: length(item(at, 2)) > 0 and length(counts(d, at)) == 2
      gives: item(counts(d, at), 1) / size(d)
    - of: mle(counts(d, at))
      when: length(item(at, 2)) > 0 and length(counts(d, at)) > 2
      gives: parameters(counts(d, at)) / size(d)
    - of: mean(update(Beta(a, b), counts(d, at)))
      when: length(item(at, 2)) > 0
      gives: (a + item(counts(d, at), 1)) / (a + b + size(d))
    - of: mean(update(Dirichlet(a), counts(d, at)))
      when: length(item(at, 2)) > 0
      gives: (a + parameters(counts(d, at))) / (sum(a) + size(d))

- id: ess-not-shared
  name: Equivalent sample size not shared out
  feedback: The priors are too strong. The equivalent sample size is shared among all of a variable's leaves and states.
  wrong:
    - of: leaf_prior(BDeu(g, s), d, at)
      gives: leaf_prior(Leaves(g, s), d, at)
    - of: leaf_prior(BDeu(g, s), d, at)
      when: length(item(leaf_for(K2(g), d, at), 2)) > 0
      gives: leaf_prior(Leaves(g, s / length(counts(d, at))), d, at)
    - of: node_score(BDeu(g, s), d, v)
      gives: node_score(Leaves(g, s), d, v)
    - of: node_score(BDeu(g, s), d, v)
      when: length(leaf_factors(K2(g), d, v)) > 1
      gives: node_score(Leaves(g, s / length(counts(d, v))), d, v)
    - of: leaf_factors(BDeu(g, s), d)
      gives: leaf_factors(Leaves(g, s), d)
    - of: node_scores(BDeu(g, s), d)
      gives: node_scores(Leaves(g, s), d)
    - of: evidence(BDeu(g, s), d)
      gives: evidence(Leaves(g, s), d)
    # Right for a node with no parents, and then reused at every leaf.
    - of: leaf_factors(BDeu(g, s), d)
      when: &joined structure(stripped(K2(g))) != g
      gives: leaf_factors(Leaves(g, s/2), d)
    - of: node_scores(BDeu(g, s), d)
      when: *joined
      gives: node_scores(Leaves(g, s/2), d)
    - of: evidence(BDeu(g, s), d)
      when: *joined
      gives: evidence(Leaves(g, s/2), d)

- id: k2-for-bdeu
  name: K2 for BDeu
  feedback: This puts 1 in every cell, which is the K2 prior. Under BDeu the parameters depend on the number of leaves.
  wrong:
    - of: evidence(BDeu(g, s), d)
      when: length(node_scores(K2(g), d)) > 1 and structure(stripped(K2(g))) != g
      gives: evidence(K2(g), d)

- id: adds-evidences
  name: Adds the factors
  feedback: These factors were added. The leaves are independent, so their evidences multiply.
  wrong:
    - of: node_score(m, d, v)
      when: length(leaf_factors(m, d, v)) > 1
      gives: sum(leaf_factors(m, d, v))
    - of: evidence(m, d)
      when: is_network(m) and length(leaf_factors(m, d)) > 1
      gives: sum(leaf_factors(m, d))
    - of: evidence(m, d)
      when: is_network(m) and length(node_scores(m, d)) > 1
      gives: sum(node_scores(m, d))
    - of: product(node_scores(m, d))
      when: length(node_scores(m, d)) > 1
      gives: sum(node_scores(m, d))
    - of: product(leaf_factors(m, d))
      when: length(leaf_factors(m, d)) > 1
      gives: sum(leaf_factors(m, d))

- id: omits-node
  name: Omits a node
  feedback: A factor is missing. Every node has a score, even one with no parents or no edges at all.
  wrong:
    - of: evidence(m, d)
      when: &several is_network(m) and length(node_scores(m, d)) > 1
      gives: &without-first evidence(m, d) / item(node_scores(m, d), 1)
    - of: evidence(m, d)
      when: *several
      gives: &without-second evidence(m, d) / item(node_scores(m, d), 2)
    - of: evidence(m, d)
      when: *several
      gives: &without-third evidence(m, d) / item(node_scores(m, d), 3)
    - of: product(node_scores(m, d))
      when: *several
      gives: *without-first
    - of: product(node_scores(m, d))
      when: *several
      gives: *without-second
    - of: product(node_scores(m, d))
      when: *several
      gives: *without-third

- id: leaf-coefficient-in
  name: Binomial coefficient at each leaf
  feedback: This counts every ordering of each leaf's cases. A score is the probability of the cases in the order seen.
  wrong:
    - of: node_score(m, d, v)
      gives: node_score(m, d, v) * product(leaf_orderings(m, d, v))
    - of: leaf_factors(m, d)
      gives: leaf_factors(m, d) * leaf_orderings(m, d)
    - of: evidence(m, d)
      when: is_network(m)
      gives: evidence(m, d) * product(leaf_orderings(m, d))

- id: k2-short-factorial
  name: K2 denominator too short
  feedback: Check the factorial underneath. The prior's pseudo-counts make it longer than the number of cases.
  wrong:
    - of: node_score(K2(g), d, v)
      gives: 1 / product(leaf_orderings(K2(g), d, v))
    - of: leaf_factors(K2(g), d)
      gives: 1 / leaf_orderings(K2(g), d)
    - of: evidence(K2(g), d)
      gives: 1 / product(leaf_orderings(K2(g), d))

- id: likelihood-for-score
  name: Best fit for evidence
  feedback: This plugs in each leaf's estimate. The evidence averages over the prior instead.
  wrong:
    - of: evidence(m, d)
      when: is_network(m)
      gives: max_likelihood(m, d)

- id: gain-upside-down
  name: Gain upside down
  feedback: The ratio is upside down. A gain is the score after the move over the score before it.
  wrong:
    - of: gain(m, d, step)
      gives: 1 / gain(m, d, step)
    - of: gains(m, d, steps)
      gives: 1 / gains(m, d, steps)

- id: score-for-gain
  name: Score for gain
  feedback: This is not a ratio of scores. Divide the score after the move by the score before it.
  wrong:
    - of: gain(m, d, step)
      gives: evidence(m, d) * gain(m, d, step)
    - of: gain(m, d, step)
      gives: evidence(m, d) * (gain(m, d, step) - 1)
    - of: gains(m, d, steps)
      gives: scores(m, d, steps)
    - of: gains(m, d, steps)
      gives: scores(m, d, steps) - evidence(m, d)

- id: gain-for-score
  name: Gain for score
  feedback: These are ratios to the current score. The question asks for each structure's whole score.
  wrong:
    - of: scores(m, d, steps)
      gives: gains(m, d, steps)

- id: picks-lowest
  name: Picks the lowest score
  feedback: That move is the worst, not the best. Of two fractions with 1 on top, the smaller denominator is the larger.
  wrong:
    - of: best_move(steps, scored)
      when: min(scored) < max(scored)
      gives: argmin(scored, steps)
    - of: best_move(steps, scored, current)
      when: min(scored) < max(scored)
      gives: argmin(scored, steps)
    - of: greedy_step(m, d)
      when: min(gains(m, d, moves(m, d))) < 1
      gives: argmin(gains(m, d, moves(m, d)), moves(m, d))

- id: moves-without-gain
  name: Moves without a gain
  feedback: Being the best of the moves is not enough. Compare it with the structure that you already have.
  wrong:
    - of: best_move(steps, scored, current)
      when: max(scored) <= current and not any(action(steps) == "stop")
      gives: argmax(scored, steps)
    - of: best_move(steps, scored)
      when: action(best_move(steps, scored)) == "stop"
      gives: argmax(where(scored, action(steps) != "stop"), where(steps, action(steps) != "stop"))

- id: stops-after-one-move
  name: Stops after one move
  feedback: The search is not over. After each move, weigh all the legal moves again.
  wrong:
    - of: greedy_search(m, d)
      when: action(greedy_step(after(m, greedy_step(m, d)), d)) != "stop"
      gives: structure(after(m, greedy_step(m, d)))
