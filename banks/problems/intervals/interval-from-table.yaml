id: interval-from-table
title: Reading a table of quantiles
topics: [beta, intervals, concepts]
difficulty: easy
draw:
  A: 6..40
  S: 60..120 by 5
  level: [0.8, 0.9, 0.95]
let:
  posterior: Beta(A, S - A)
  levels: [0.025, 0.05, 0.1, 0.2, 0.8, 0.9, 0.95, 0.975]
  points:
    - quantile(posterior, 0.025)
    - quantile(posterior, 0.05)
    - quantile(posterior, 0.1)
    - quantile(posterior, 0.2)
    - quantile(posterior, 0.8)
    - quantile(posterior, 0.9)
    - quantile(posterior, 0.95)
    - quantile(posterior, 0.975)
text: |
  After a poll, the share $\theta$ of voters who back a proposal has the posterior $<< posterior >>$. Software gives the
  values $x$ at which $P(\theta \le x)$ equals $p$.

  | $p$ |<% for p in levels %> << p >> |<% endfor %>
  |:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|
  | $x$ |<% for x in points %> $<< x | decimal(3) >>$ |<% endfor %>
parts:
  interval:
    ask: Give the << level | percent >> credible interval for $\theta$ with equal tails.
    answer: interval(posterior, level)
    room: 2
  meaning:
    ask: What does this interval say?
    choices:
      belief: Given the prior and this poll, $\theta$ lies in it with probability $<< level >>$.
      coverage: Whatever the true $\theta$ is, << level | percent >> of the intervals from repeated polls would contain it.
      next_poll: The next poll's share will fall in it with probability $<< level >>$.
      each_value: Each value of $\theta$ in it has probability at least $<< level >>$.
    answer: belief
    hint: Which quantity does the posterior treat as uncertain, and which as fixed?
    solution: |
      A credible interval is a statement about $\theta$, given the data at hand. Coverage over repeated polls defines a confidence
      interval instead. The next poll has sampling noise of its own, and no single value of $\theta$ has any probability.
examples:
  worked:
    given: {A: 18, S: 110, level: 0.95}
    expect:
      interval: [0.100908, 0.237929]
      meaning: belief
