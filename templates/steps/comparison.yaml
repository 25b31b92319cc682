# Worked steps for Bayes' rule, odds and Bayes factors.

- of: total_probability(weights, chances)
  let:
    w: decimals(weights)
    L: decimals(chances)
  hint: Use the law of total probability. Weigh the chance under each hypothesis by how probable that hypothesis now is.
  text: |
    By the law of total probability, weigh the chance under each hypothesis by the probability of that hypothesis, and add:
    $$<% for x, y in zip(w, L) %><< x >> \cdot << y >><% if not loop.last %> + <% endif %><% endfor %> = << result | approx >>.$$

- of: bayes_rule(weights, likelihoods, evidence)
  let:
    w: decimals(weights)
    L: decimals(likelihoods)
    total: decimals(evidence)
  hint: Each posterior probability is prior times likelihood, over the probability of the data.
  text: |
    By Bayes' rule, each posterior probability is prior times likelihood, divided by $P(D) = << total >>$:
    $$\frac{1}{P(D)}\left(<% for x, y in zip(w, L) %><< x >> \cdot << y >><% if not loop.last %>,\ <% endif %><% endfor %>\right) = << result | approx >>.$$

- of: bayes_rule(w, L)
  let:
    joint: w * L
    total: sum(w * L)
  hint: For each hypothesis multiply the prior by the likelihood, then scale the products to add up to 1.
  text: |
    By Bayes' rule, each posterior probability is proportional to prior times likelihood:
    $$\left(<% for x, y in zip(w, L) %><< x >> \cdot << y >><% if not loop.last %>,\ <% endif %><% endfor %>\right) = << joint >>.$$
    Dividing by the sum, $<< total >>$, gives $<< result | approx >>$.

- of: bayes_factor(first, second, data)
  let:
    top: evidence(first, data)
    bottom: evidence(second, data)
  hint: Find the probability of the data under each model, and divide. The prior odds play no part.
  text: |
    The Bayes factor is the probability of the data under the model that it speaks for, over their probability under the other:
    $$\frac{<< top >>}{<< bottom >>} = << result | approx >>.$$

- of: bayes_factor(Coins(p, w), tosses(h, t))
  let:
    x: item(p, 1)
    y: item(p, 2)
    not_x: 1 - x
    not_y: 1 - y
  hint: Divide the probability of the data under one hypothesis by that under the other. The prior odds play no part.
  text: |
    The Bayes factor is the ratio of the two likelihoods $\theta^{h}(1-\theta)^{t}$. Any binomial coefficient would cancel.
    $$\frac{\left(<< x >>\right)^{<< h >>}\left(<< not_x >>\right)^{<< t >>}}{\left(<< y >>\right)^{<< h >>}\left(<< not_y >>\right)^{<< t >>}} = << result | approx >>.$$

- of: bayes_factor(prior, data)
  when: size(data) != 0
  let:
    top: item(likelihoods(prior, data), 1)
    bottom: item(likelihoods(prior, data), 2)
  hint: Divide the probability of the data under one hypothesis by that under the other. The prior odds play no part.
  text: |
    The Bayes factor is the probability of the data under the first hypothesis, over their probability under the second:
    $$<< top >> \div << bottom >> = << result | approx >>.$$

- of: bayes_factor(top, bottom)
  hint: Divide the probability of the data under one model by that under the other. The prior odds play no part.
  text: |
    The Bayes factor is the probability of the data under the model that it speaks for, over their probability under the other:
    $$<< top >> \div << bottom >> = << result | approx >>.$$

- of: odds(p)
  let:
    pair: decimals([p, 1 - p])
    chance: item(pair, 1)
    q: item(pair, 2)
  hint: Odds compare the probability for with the probability against.
  text: |
    A hypothesis with probability $p$ has the odds
    $$\frac{p}{1 - p} = << chance | operand >> \div << q | operand >> = << result | approx >>.$$

- of: posterior_odds(before, factor)
  hint: In terms of odds, Bayes' rule is one multiplication.
  text: |
    The posterior odds are the prior odds times the Bayes factor:
    $$<< before | operand >> \cdot << factor | operand >> = << result | approx >>.$$

- of: from_odds(x)
  hint: Odds of x to 1 give x of the x + 1 shares to the model that they speak for.
  text: |
    Odds of $x$ to $1$ are a probability of
    $$\frac{x}{1 + x} = << x | operand >> \div \left(1 + << x >>\right) = << result | approx >>.$$
