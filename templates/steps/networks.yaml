# Worked steps for CPTs, networks and trees. A sheet is shown as a table of leaves, counts, priors and factors.

- of: counts(data, at)
  when: length(result) == 2
  let:
    where: leaf(at)
    name: leaf(item(where, 1))
    ones: item(result, 1)
    zeros: item(result, 2)
    used: size(result)
    total: size(data)
  hint: Keep only the cases that reach this leaf, then count each state of the variable among them.
  text: |
    <% if where.given %>Of the << total | count("case") >>, the leaf << where >> gets << used >>.
    Among these,<% else %>Among all << total | count("case") >>,<% endif %>
    << name >> is 1 in << ones | count("case") >> and 0 in << zeros | count("case") >>.

- of: counts(data, at)
  let:
    where: leaf(at)
    name: leaf(item(where, 1))
    each: parameters(result)
    used: size(result)
    total: size(data)
  hint: Keep only the cases that reach this leaf, then count each state of the variable among them.
  text: |
    Of the << total | count("case") >>, the leaf << where >> gets << used >>. Among these, << name >> is
    <% for times in each %><% if loop.last %>and <% endif %><< loop.index0 >> in << times | count("case") >><< "." if loop.last else ", " >><% endfor %>

- of: leaf_prior(BDeu(shape, ess), data, at)
  let:
    where: leaf_for(BDeu(shape, ess), data, at)
    states: length(result)
    each: item(result, 1)
    shares: ess / (each * states)
  hint: Share the equivalent sample size evenly among the variable's leaves, and then among the states at each leaf.
  text: |
    The equivalent sample size is shared out evenly. The leaf << where >> gets
    <% if shares == 1 %>all<% else %>$1/<< shares >>$<% endif %> of it, for its << states >> states, so each
    parameter is $\frac{<< ess >>}{<< shares >> \cdot << states >>} = << each >>$ and the leaf's prior is << result >>.

- of: leaf_prior(model, data, at)
  let:
    where: leaf_for(model, data, at)
  hint: Each leaf is a coin or die of its own, with its own prior.
  text: The leaf << where >> has the prior << result >>.

- of: leaf_for(model, data, at)
  hint: Follow the structure, and ignore the variables that it does not test.
  text: Such a case reaches the leaf << result >>.

- of: leaf_factors(model, data)
  let:
    sheet: leaf_sheet(model, data)
  hint: &one-coin Treat each leaf as a coin or die of its own. Count the cases that reach it, and find their evidence.
  text: &factors |
    A leaf's factor is the evidence for its own cases, in the order seen.
    << sheet >>

- of: leaf_factors(model, data, node)
  let:
    sheet: leaf_sheet(model, data, node)
  hint: *one-coin
  text: *factors

- of: node_score(model, data, node)
  let:
    sheet: leaf_sheet(model, data, node)
    factors: leaf_factors(model, data, node)
    name: leaf(node)
  hint: *one-coin
  text: |
    Each leaf of << name >> contributes the evidence for its own cases.
    << sheet >>
    <% if factors | length == 1 %>There is only one leaf, so the score of << name >> is $<< result | approx >>$.
    <% else %>The score of << name >> is their product, $<< factors | join(" \\cdot ") >> = << result | approx >>$.<% endif %>

- of: node_scores(model, data)
  let:
    sheet: leaf_sheet(model, data)
  hint: A node's score is the product of the evidences of its leaves, one for each setting of its parents.
  text: |
    Each leaf contributes the evidence for its own cases.
    << sheet >>
    <% if sheet.families | length == result | length %>A node's factor is the product of its leaves' factors.

    <% for family, factors, score in zip(sheet.families, sheet.family_factors, result) %>- $<< family[0].leaf.variable >>$: $<% if factors | length > 1 %><< factors | join(" \\cdot ") >> = <% endif %><< score >>$
    <% endfor %><% else %>Their product is $<< result[0] | approx >>$.<% endif %>

- of: evidence(model, data)
  when: is_network(model) and size(data) <= 100 and free_parameters(model, data) <= 16
  let:
    sheet: leaf_sheet(model, data)
    factors: leaf_factors(model, data)
  hint: &product The leaves' priors are independent, so the evidence is a product with one factor for each leaf.
  text: |
    The leaves' priors are independent, so each leaf contributes the evidence for its own cases.
    << sheet >>
    <% if factors | length == 1 %>With a single leaf, that is the score: $<< result | approx >>$.
    <% else %>The score is their product:
    $$<< factors | join(" \\cdot ") >> = << result | approx >>.$$<% endif %>

- of: evidence(model, data)
  when: is_network(model)
  let:
    scored: node_scores(model, data)
  hint: *product
  text: |
    Each node's score is the product of the evidences of its leaves, and the whole score is the product over the nodes:
    $$<% for score in scored %><% if not loop.first %> \cdot <% endif %>(<< score | decimal(5) >>)<% endfor %> = << result | approx >>.$$

- of: max_likelihood(shape, data)
  when: size(data) <= 100 and free_parameters(shape, data) <= 16
  let:
    sheet: leaf_sheet(K2(shape), data)
  hint: Set each leaf to the shares that its own cases show, then multiply the probabilities of all the cases.
  text: |
    Each leaf's observed shares are raised to the powers of their counts:
    $$<% for one in sheet.leaves %><% for times in one.counts.arguments if times %>\left(\frac{<< times >>}{<< one.size >>}\right)^{<< times >>}<% endfor %><% endfor %> = << result | approx >>.$$

- of: update(model, data)
  when: is_network(model)
  let:
    places: leaves(model, data)
  hint: Update each leaf's prior with the counts of the cases that reach it, and no others.
  text: |
    Each leaf is updated with the counts of its own cases.

    | Leaf | Posterior |
    | :-- | :-: |
    <% for place, posterior in zip(places, result.priors) %>| << place >> | << posterior >> |
    <% endfor %>

- of: next_case(model, data, case)
  let:
    rows: case_sheet(model, data, case)
  hint: Find the leaves that this case reaches. Each predicts with its own posterior mean.
  text: |
    The case reaches <% if rows | length == 1 %>one leaf, which predicts<% else %>one leaf of each variable, and each predicts<% endif %>
    with its posterior mean: the count of the state plus its prior parameter, over the leaf's cases plus all its parameters.

    | Leaf | State | Probability |
    | :-- | :-: | :-: |
    <% for place, state, seen, extra, cases, strength, chance in rows %>| << place >> | << state >> | $(<< seen >> + << extra | bracketed >>) / (<< cases >> + << strength | bracketed >>)$ |
    <% endfor %>

    <% if rows | length > 1 %>The leaves are still independent after the data, so these multiply:
    $$<% for row in rows %><% if not loop.first %> \cdot <% endif %><< row[6] >><% endfor %> = << result | approx >>.$$<% else %>So the probability is $<< result | approx >>$.<% endif %>

- of: gain(model, data, step)
  let:
    work: move_sheet(model, data, [step])
  hint: &cancel Only the leaves that a move replaces matter. Every other factor cancels from the ratio.
  text: &gains |
    Only the factors that change are needed, since the rest cancel.
    << work[0] >>
    A move's gain is the new factors over those that they replace.
    << work[1] >>

- of: gains(model, data, steps)
  let:
    work: move_sheet(model, data, steps)
  hint: *cancel
  text: *gains

- of: scores(model, data, steps)
  let:
    work: move_sheet(model, data, steps)
    now: evidence(model, data)
  hint: Start from the current score, and replace only the factors that each move changes.
  text: |
    A move multiplies the score by its gain, which is the new factors over those that they replace.
    << work[0] >>
    << work[1] >>
    The current score is $<< now | approx >>$, and multiplying it by each gain gives
    $$<< result | approx >>.$$

- of: best_move(steps, scored, current)
  let:
    top: max(scored)
    gains: top > current
    best: where(steps, scored == top)
  hint: &strict Take the move with the highest score, but only if it beats staying where you are.
  text: &best |
    <% if gains %>The largest of these is $<< top | approx >>$, which beats $<< current | approx >>$, the value for staying put.
    <% if best | length > 1 %>There is a tie, so any of these is right: << best | listed("or") >>.<% else %>So the move is to << result >>.<% endif %>
    <% else %>None of these beats $<< current | approx >>$, the value for staying put. A move needs a strict gain, so the search stops.<% endif %>

- of: best_move(steps, scored)
  let:
    top: max(scored)
    current: item(where(scored, action(steps) == "stop"), 1)
    gains: top > current
    best: where(steps, scored == top)
  hint: *strict
  text: *best

- of: greedy_step(model, data)
  let:
    work: move_sheet(model, data)
  hint: List the legal moves, and work out what each multiplies the score by.
  text: *gains

- of: greedy_search(model, data)
  let:
    work: search_sheet(model, data)
    end: over(result, data)
  hint: In each round, find what every legal move multiplies the score by. Stop when no move has a gain above 1.
  text: &search |
    These are all the factors that the search needs.
    << work[0] >>
    A move's gain is the new factors over those that they replace.
    <% for round in work[1:] %><% if not loop.first and round.rows %> Then the moves are weighed again.<% endif %>
    << round >><% endfor %>
    << end >>
    <% if result.name == "any_of" %>Breaking ties another way can end elsewhere. Every such end is accepted.<% endif %>

- of: ordered_search(model, data, order)
  let:
    work: search_sheet(model, data, order)
    end: over(result, data)
  hint: &in-turn Take the nodes in turn. Give each the best parent from those before it, for as long as its score rises.
  text: *search

- of: ordered_search(model, data, order, most)
  let:
    work: search_sheet(model, data, order, most)
    end: over(result, data)
  hint: *in-turn
  text: *search
