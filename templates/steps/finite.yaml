# Worked steps for priors over a few coins or dice.

# With many hypotheses, a line for each would bury the method.
- of: likelihoods(prior, data)
  when: length(weights(prior)) > 12
  hint: Take each hypothesis in turn.
  text: Find the probability of the data under each hypothesis in turn.

- of: update(prior, data)
  when: length(weights(prior)) > 12
  let:
    total: evidence(prior, data)
  hint: For each hypothesis multiply the prior by the likelihood, then scale the products to add up to 1.
  text: Multiply each prior probability by its likelihood, and divide by the sum of the products, $<< total | approx >>$.

- of: evidence(prior, data)
  when: length(weights(prior)) > 12
  hint: Use the law of total probability over the hypotheses.
  text: Weigh each likelihood by the probability of its hypothesis, and add. The sum is $<< result | approx >>$.

- of: predictive(prior, data)
  when: length(weights(prior)) > 12
  hint: Find the probability under each hypothesis, then average with the hypotheses' current probabilities.
  text: Weigh the probability under each hypothesis by that hypothesis's current probability, and add. The sum is $<< result | approx >>$.

- of: mean(prior)
  when: length(weights(prior)) > 12
  hint: Weigh each possible value by its probability.
  text: Weigh each possible value by its probability, and add. The mean is $<< result | approx >>$.

- of: likelihoods(Coins(p, w), tosses(h, t))
  let:
    q: decimals(1 - p)
    values: decimals(result)
  hint: Take each hypothesis in turn. Given its bias, the trials are independent.
  text: |
    Given the bias $\theta$, the trials are independent, so the sequence has probability $\theta^{h}(1-\theta)^{t}$:

    <% for x, y, value in zip(p, q, values) %>
    - for $\theta = << x >>$, it is $\left(<< x >>\right)^{<< h >>}\left(<< y >>\right)^{<< t >>} = << value | approx >>$
    <% endfor %>

- of: likelihoods(Dice(s, w), rolls(shown))
  let:
    n: length(shown)
    top: max(shown)
  hint: Take each die in turn. Could it have shown these numbers at all?
  text: |
    A fair die with $s$ sides gives each roll the probability $1/s$, unless it cannot show the highest roll, $<< top >>$:

    <% for sides, value in zip(s, result) %>
    - with << sides >> sides, <% if value == 0 %>the rolls are impossible, so the likelihood is $0$<% else %>the likelihood is $(1/<< sides >>)^{<< n >>} = << value | approx >>$<% endif %>

    <% endfor %>

- of: update(Coins(p, w), data)
  let:
    L: likelihoods(Coins(p, w), data)
    joint: w * likelihoods(Coins(p, w), data)
    kernel: likelihood(data, theta)
    before: decimals(w)
    total: decimals(evidence(Coins(p, w), data))
    after: weights(update(Coins(p, w), data))
  hint: For each hypothesis multiply the prior by the likelihood, then scale the products to add up to 1.
  text: |
    Multiply each prior probability by the likelihood $<< kernel >>$, and divide by the sum of
    the products, $<< total | approx >>$.

    | $\theta$ | Prior | Likelihood | Product | Posterior |
    |:-:|:-:|:-:|:-:|:-:|
    <% for x, prior, likelihood, product, posterior in zip(p, before, L, joint, after) -%>
    | $<< x >>$ | $<< prior >>$ | $<< likelihood | decimal(4) >>$ | $<< product | decimal(4) >>$ | $<< posterior | decimal(4) >>$ |
    <% endfor %>

- of: update(Dice(s, w), data)
  let:
    L: likelihoods(Dice(s, w), data)
    joint: w * likelihoods(Dice(s, w), data)
    total: evidence(Dice(s, w), data)
    after: weights(update(Dice(s, w), data))
  hint: For each die multiply the prior by the likelihood, then scale the products to add up to 1.
  text: |
    A die with $s$ sides gives each roll the probability $1/s$, or $0$ if the roll is above $s$. Multiply each prior
    probability by the likelihood, and divide by the sum of the products, $<< total | approx >>$.

    | Sides | Prior | Likelihood | Product | Posterior |
    |:-:|:-:|:-:|:-:|:-:|
    <% for x, prior, likelihood, product, posterior in zip(s, w, L, joint, after) -%>
    | $<< x >>$ | $<< prior >>$ | $<< likelihood >>$ | $<< product >>$ | $<< posterior | approx >>$ |
    <% endfor %>

- of: weights(update(prior, data))
  hint: The posterior probabilities are the products of prior and likelihood, scaled to add up to 1.
  text: |
    So the posterior probabilities are $<< result | approx >>$.

- of: evidence(Coins(p, w), tosses(h, t))
  when: length(p) == 1
  let:
    x: item(p, 1)
    y: 1 - item(p, 1)
  hint: This model fixes the bias, so its trials are independent.
  text: |
    This model fixes $\theta = << x >>$, so the trials are independent and the sequence has probability
    $$\theta^{h}(1-\theta)^{t} = \left(<< x >>\right)^{<< h >>}\left(<< y >>\right)^{<< t >>} = << result | approx >>.$$

- of: evidence(Coins(p, w), data)
  let:
    L: likelihoods(Coins(p, w), data)
  hint: Use the law of total probability over the hypotheses.
  text: |
    By the law of total probability, weigh each likelihood $\theta^{h}(1-\theta)^{t}$ by the probability of its hypothesis, and add:
    $$<% for x, y in zip(w, L) %><< x >> \cdot << y | decimal(4) >><% if not loop.last %> + <% endif %><% endfor %> = << result | approx >>.$$

- of: evidence(Dice(s, w), data)
  let:
    L: likelihoods(Dice(s, w), data)
  hint: Use the law of total probability over the dice. Some may be unable to show these numbers.
  text: |
    By the law of total probability, weigh each die's likelihood by the probability of that die, and add. A die with too
    few sides has likelihood $0$.
    $$<% for x, y in zip(w, L) %><< x >> \cdot << y >><% if not loop.last %> + <% endif %><% endfor %> = << result | approx >>.$$

- of: predictive(Coins(p, w), tosses(h, 0))
  hint: Find the probability under each hypothesis, then average with the hypotheses' current probabilities.
  text: |
    Given the bias, the probability of << h | count(outcomes[0]) >><% if h != 1 %> running<% endif %> is $\theta<% if h != 1 %>^{<< h >>}<% endif %>$. Weigh each bias by its current probability, and add:
    $$<% for x, y in zip(w, p) %><< x >> \cdot <% if h != 1 %><< y | bracketed >>^{<< h >>}<% else %><< y >><% endif %><% if not loop.last %> + <% endif %><% endfor %> = << result | approx >>.$$

- of: predictive(Coins(p, w), data)
  let:
    L: orderings(data) * likelihoods(Coins(p, w), data)
  hint: Find the probability under each hypothesis, then average with the hypotheses' current probabilities.
  text: |
    Find the probability of << data >> under each hypothesis, weigh it by that hypothesis's current probability, and add:
    $$<% for x, y in zip(w, L) %><< x | decimal(4) >> \cdot << y | decimal(4) >><% if not loop.last %> + <% endif %><% endfor %> = << result | approx >>.$$

- of: predictive(Dice(s, w), data)
  let:
    L: orderings(data) * likelihoods(Dice(s, w), data)
  hint: Find the probability under each die, then average with the dice's current probabilities.
  text: |
    Find the probability under each die, weigh it by that die's current probability, and add:
    $$<% for x, y in zip(w, L) %><< x >> \cdot << y >><% if not loop.last %> + <% endif %><% endfor %> = << result | approx >>.$$

- of: mean(Coins(p, w))
  hint: Weigh each possible bias by its probability.
  text: |
    The mean weighs each possible bias by its probability:
    $$<% for x, y in zip(w, p) %><< x >> \cdot << y >><% if not loop.last %> + <% endif %><% endfor %> = << result | approx >>.$$

- of: mean(Dice(s, w))
  hint: Weigh each possible number of sides by its probability.
  text: |
    The mean weighs each possible number of sides by its probability:
    $$<% for x, y in zip(w, s) %><< x >> \cdot << y >><% if not loop.last %> + <% endif %><% endfor %> = << result | approx >>.$$

- of: mode(Coins(p, w))
  let:
    top: max(w)
  hint: Look for the hypothesis with the highest probability.
  text: |
    The highest probability, $<< top | approx >>$, belongs to a bias of << result >>.

- of: mode(Dice(s, w))
  let:
    top: max(w)
  hint: Look for the die with the highest probability.
  text: |
    The highest probability, $<< top | approx >>$, belongs to the die with << result >> sides.

- of: mle(rolls(shown))
  hint: Fewer sides make each roll likelier, but the die must be able to show them all.
  text: |
    The likelihood falls as the number of sides grows, and is $0$ below the highest roll. So it is largest at $<< result >>$ sides.
