# Worked steps for mixtures of priors.

- of: likelihoods(Mixture(priors, w), data)
  hint: Find the probability of the data under each component on its own.
  text: |
    Under each component on its own, the probability of the sequence is the likelihood averaged over that component.
    For a $\mathrm{Beta}(a, b)$ that is $B(a + h,\ b + t)/B(a, b)$:

    <% for prior, value in zip(priors, result) %>
    - under $<< prior >>$, it is $<< value | approx >>$
    <% endfor %>

- of: update(Mixture(priors, w), data)
  let:
    L: likelihoods(Mixture(priors, w), data)
    after: weights(update(Mixture(priors, w), data))
    posteriors: components(update(Mixture(priors, w), data))
  hint: Update each component as usual. Then reweigh the components by how well each predicted the data.
  text: |
    Each component is updated on its own, and its weight is multiplied by the probability that it gave the data. The new
    weights are then scaled to add up to $1$.

    | Component | Weight | $P(D)$ under it | Updated | New weight |
    |:-:|:-:|:-:|:-:|:-:|
    <% for prior, before, likelihood, posterior, weight in zip(priors, w, L, posteriors, after) -%>
    | $<< prior >>$ | $<< before >>$ | $<< likelihood | decimal(4) >>$ | $<< posterior >>$ | $<< weight | decimal(4) >>$ |
    <% endfor %>

- of: evidence(Mixture(priors, w), data)
  let:
    L: likelihoods(Mixture(priors, w), data)
  hint: Find the probability of the data under each component, then use the law of total probability.
  text: |
    Weigh the probability of the data under each component by that component's weight, and add:
    $$<% for x, y in zip(w, L) %><< x >> \cdot << y >><% if not loop.last %> + <% endif %><% endfor %> = << result | approx >>.$$

- of: predictive(Mixture(priors, w), data)
  let:
    L: orderings(data) * likelihoods(Mixture(priors, w), data)
  hint: Predict from each component on its own, then average with the current weights.
  text: |
    Find the probability of << data >> under each component, weigh it by that component's current weight, and add:
    $$<% for x, y in zip(w, L) %><< x >> \cdot << y >><% if not loop.last %> + <% endif %><% endfor %> = << result | approx >>.$$

- of: mean(Mixture(priors, w))
  let:
    means: means(Mixture(priors, w))
  hint: Find each component's mean, and average them with the weights.
  text: |
    The mean of a mixture is the weighted average of its components' means:
    $$<% for x, y in zip(w, means) %><< x >> \cdot << y >><% if not loop.last %> + <% endif %><% endfor %> = << result | approx >>.$$

- of: variance(Mixture(priors, w))
  let:
    m: mean(Mixture(priors, w))
    means: means(Mixture(priors, w))
    variances: variances(Mixture(priors, w))
    within: sum(w * variances(Mixture(priors, w)))
    between: sum(w * (means(Mixture(priors, w)) - mean(Mixture(priors, w)))^2)
  hint: There are two sources of spread, within each component and between the components' means.
  text: |
    The variance of a mixture has two parts. The average variance within the components is
    $$<% for x, y in zip(w, variances) %><< x >> \cdot << y >><% if not loop.last %> + <% endif %><% endfor %> = << within | approx >>,$$
    and the variance of the components' means about the overall mean is
    $$<% for x, y in zip(w, means) %><< x >>\left(<< y >> - << m | operand >>\right)^2<% if not loop.last %> + <% endif %><% endfor %> = << between | approx >>.$$
    Their sum is $<< result | approx >>$.
