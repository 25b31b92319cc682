# Worked steps for a die with a Dirichlet prior.

- of: update(Dirichlet(a), data)
  let:
    c: parameters(tally(Dirichlet(a), data))
  hint: Each outcome has its own parameter, and each parameter is updated as a coin's would be.
  text: |
    A Dirichlet prior is conjugate to this likelihood: each count $n_k$ is added to its own parameter $a_k$.
    $$\mathrm{Dirichlet}(<% for x, y in zip(a, c) %><< x >> + << y >><% if not loop.last %>,\ <% endif %><% endfor %>) = << result >>.$$

- of: observed(Dirichlet(a), Dirichlet(A))
  let:
    c: A - a
  hint: Write down how the posterior's parameters come from the prior's and the counts, then solve for the counts.
  text: |
    Updating adds each count to its own parameter, so each count is the rise in its parameter:
    $$(<% for x, y in zip(A, a) %><< x >> - << y | operand >><% if not loop.last %>,\ <% endif %><% endfor %>) = << c >>.$$

- of: recover_prior(Dirichlet(A), faces(c))
  hint: Write down how the posterior's parameters come from the prior's and the counts, then solve for the prior's.
  text: |
    Updating adds each count to its own parameter, so the prior is the posterior with the counts taken off:
    $$\mathrm{Dirichlet}(<% for x, y in zip(A, c) %><< x >> - << y | operand >><% if not loop.last %>,\ <% endif %><% endfor %>) = << result >>.$$

- of: mle(faces(c))
  let:
    n: sum(c)
  hint: The maximum likelihood estimate makes the data as probable as they can be. The prior plays no part in it.
  text: |
    The likelihood is largest at the observed shares, $n_k/n$, with $n = << n >>$:
    $$\frac{1}{<< n >>}<< c >> = << result | approx >>.$$

- of: likelihood(faces(c), p)
  hint: Once the chances are given, the trials are independent, so their probabilities multiply.
  text: |
    Given the chances, the trials are independent, so one particular sequence has probability
    $$\prod_k \theta_k^{n_k} = <% for x, y in zip(p, c) %>\left(<< x >>\right)^{<< y >>}<% endfor %> = << result | approx >>.$$

- of: orderings(faces(c))
  let:
    n: sum(c)
  hint: Count the ways to arrange the outcomes in a row.
  text: |
    The number of sequences with these counts is the multinomial coefficient
    $$\frac{n!}{\prod_k n_k!} = \frac{<< n | bracketed >>!}{<% for x in c %><< x | bracketed >>!\,<% endfor %>} = << result >>.$$

- of: mean(Dirichlet(A))
  let:
    S: sum(A)
  hint: Each outcome's mean chance is its parameter's share of them all.
  text: |
    The mean of the $k$th chance is $A_k/S$, where $A_k$ is its parameter and $S = <% for x in A %><< x >><% if not loop.last %> + <% endif %><% endfor %> = << S >>$:
    $$\frac{1}{<< S >>}<< A >> = << result | approx >>.$$

- of: mode(Dirichlet(A))
  when: symbolic(A) or min(A) >= 1
  let:
    S: sum(A)
    r: length(A)
    excess: A - 1
  hint: The mode is proportional to the exponents in the density, and its entries add up to 1.
  text: |
    With $r = << r >>$ outcomes whose parameters $A_k$ add up to $S = << S >>$, the density peaks at $(A_k - 1)/(S - r)$:
    $$\frac{1}{<< S >> - << r >>}<< excess >> = << result | approx >>.$$

- of: variance(Dirichlet(A))
  let:
    S: sum(A)
  hint: On its own, each chance has a Beta distribution.
  text: |
    On its own the $k$th chance is $\mathrm{Beta}(A_k,\ S - A_k)$, with $S = << S >>$ the sum of the parameters. So the variances are
    $$\frac{A_k (S - A_k)}{S^2 (S + 1)} = << result | approx >>.$$

- of: sd(Dirichlet(A))
  let:
    S: sum(A)
  hint: On its own, each chance has a Beta distribution. Take the square root of its variance.
  text: |
    On its own the $k$th chance is $\mathrm{Beta}(A_k,\ S - A_k)$, with $S = << S >>$ the sum of the parameters. So the standard deviations are
    $$\sqrt{\frac{A_k (S - A_k)}{S^2 (S + 1)}} = << result | approx >>.$$

- of: strength(Dirichlet(A))
  hint: Think of the parameters as counts of trials already seen.
  text: |
    The strength is the sum of the parameters: $<% for x in A %><< x >><% if not loop.last %> + <% endif %><% endfor %> = << result >>$.

- of: marginal(Dirichlet(A), k)
  let:
    S: sum(A)
    inside: item(marginal(Dirichlet(A), k), 1)
  hint: Lump the outcomes into two groups, those asked about and all the rest, so that the die becomes a coin.
  text: |
    Lumping outcomes together adds their parameters. All of the parameters add up to $<< S >>$. The first parameter of the
    Beta is the share of the outcomes in question, and the second is the rest:
    $$\mathrm{Beta}\left(<< inside >>,\ << S >> - << inside | operand >>\right) = << result >>.$$

- of: evidence(Dirichlet(a), data)
  when: not symbolic(a, data) and size(data) > 0 and size(data) <= 20
  let:
    c: parameters(tally(Dirichlet(a), data))
    S: sum(a)
    n: sum(c)
    tops: rising(a, c)
    bottom: rising(sum(a), sum(c))
  hint: Take the trials one at a time, updating after each, and multiply their probabilities.
  text: |
    Take the trials one at a time, updating after each. Writing $x^{(m)} = x(x + 1) \cdots (x + m - 1)$ for a rising product of $m$ factors,
    and $S$ for the sum of the prior's parameters, one particular sequence has probability
    $$\frac{\prod_k a_k^{(n_k)}}{S^{(n)}} = \frac{<% for x, y in zip(a, c) %><< x | bracketed >>^{(<< y >>)}<% if not loop.last %> \cdot <% endif %><% endfor %>}{<< S | bracketed >>^{(<< n >>)}} = \frac{<% for x in tops %><< x >><% if not loop.last %> \cdot <% endif %><% endfor %>}{<< bottom >>} = << result | approx >>.$$

- of: evidence(Dirichlet(a), data)
  hint: Average the likelihood over the prior. The integral is the posterior's normalising constant.
  text: |
    The probability of one particular sequence is the likelihood averaged over the prior. With $S$ the sum of the prior's parameters,
    $$\frac{\Gamma(S)}{\Gamma(S + n)} \prod_k \frac{\Gamma(a_k + n_k)}{\Gamma(a_k)} = << result | approx >>.$$

- of: predictive(Dirichlet(A), data)
  when: size(data) == 1
  let:
    c: parameters(tally(Dirichlet(A), data))
    S: sum(A)
    own: sum(A * c)
  hint: The chance of the next outcome is its mean chance under what you now believe.
  text: |
    The probability that the next trial has a given outcome is the mean of its chance, which is its parameter's share of them all:
    $$\frac{<< own >>}{<% for x in A %><< x >><% if not loop.last %> + <% endif %><% endfor %>} = << result | approx >>.$$

- of: predictive(Dirichlet(A), data)
  let:
    c: parameters(tally(Dirichlet(A), data))
    S: sum(A)
    n: sum(c)
    ways: orderings(faces(c))
    one: evidence(Dirichlet(A), faces(c))
  hint: Find the probability of one order, updating after each trial. Then count the orders.
  text: |
    Every order has the same probability, so multiply the probability of one order by the number of orders. With
    $x^{(m)} = x(x + 1) \cdots (x + m - 1)$,
    $$\frac{<< n | bracketed >>!}{<% for x in c %><< x | bracketed >>!\,<% endfor %>} \cdot \frac{<% for x, y in zip(A, c) %><< x | bracketed >>^{(<< y >>)}<% if not loop.last %> \cdot <% endif %><% endfor %>}{<< S | bracketed >>^{(<< n >>)}} = << ways >> \cdot << one >> = << result | approx >>.$$
