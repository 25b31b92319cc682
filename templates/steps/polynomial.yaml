# Worked steps for a prior whose density is a polynomial.

- of: normaliser(c)
  let:
    kernel: sum(c * theta^range(0, length(c) - 1))
    area: 1/normaliser(c)
  hint: A density must integrate to 1.
  text: |
    A density integrates to $1$, so the constant is one over the area under the rest:
    $$\int_0^1 \left(<< kernel >>\right) \mathrm{d}\theta = << area >>, \qquad \text{which gives } << result | approx >>.$$

- of: update(Polynomial(c), tosses(h, t))
  let:
    density: pdf(Polynomial(c), theta)
    likelihood: likelihood(tosses(h, t), theta)
    total: evidence(Polynomial(c), tosses(h, t))
    after: pdf(update(Polynomial(c), tosses(h, t)), theta)
  hint: Multiply the prior density by the likelihood, and divide by the integral of the product.
  text: |
    The posterior density is likelihood times prior, divided by the integral of that product, $P(D) = << total >>$:
    $$p(\theta \mid D) = \frac{<< likelihood >> \cdot << density | operand >>}{P(D)} = << after >>.$$

- of: evidence(Polynomial(c), tosses(h, t))
  let:
    kernel: likelihood(tosses(h, t), theta)
    product: pdf(Polynomial(c), theta)
    factors: where(c, c != 0)
    firsts: where(h + range(1, length(c)), c != 0)
    second: t + 1
  hint: Average the likelihood over the prior. Each term of the integral is a Beta function.
  text: |
    The probability of the sequence is the likelihood averaged over the prior, and each term of the integral is a Beta function:
    $$\begin{aligned} \mathrm{E}\left[<< kernel >>\right] &= \int_0^1 << kernel >> \cdot << product | operand >>\,\mathrm{d}\theta \\
    &= <% for factor, first in zip(factors, firsts) %><< factor | operand >> \cdot B(<< first >>, << second >>)<% if not loop.last %> + <% endif %><% endfor %> = << result | approx >>. \end{aligned}$$

- of: mean(Polynomial(c))
  let:
    density: pdf(Polynomial(c), theta)
    terms: where(c / range(2, length(c) + 1), c != 0)
  hint: Multiply the density by the bias, and integrate from 0 to 1.
  text: |
    Integrating term by term,
    $$\mathrm{E}[\theta] = \int_0^1 \theta \cdot << density | operand >>\,\mathrm{d}\theta = <% for term in terms %><< term | operand >><% if not loop.last %> + <% endif %><% endfor %> = << result | approx >>.$$

- of: predictive(Polynomial(c), tosses(1, 0))
  let:
    density: pdf(Polynomial(c), theta)
    terms: where(c / range(2, length(c) + 1), c != 0)
  hint: Given the bias, the chance is the bias itself. Average that over the density.
  text: |
    Given $\theta$, the probability is $\theta$ itself. Averaging over the density gives the mean, whatever its shape:
    $$\mathrm{E}[\theta] = \int_0^1 \theta \cdot << density | operand >>\,\mathrm{d}\theta = <% for term in terms %><< term | operand >><% if not loop.last %> + <% endif %><% endfor %> = << result | approx >>.$$

- of: predictive(Polynomial(c), tosses(h, t))
  let:
    density: pdf(Polynomial(c), theta)
    n: h + t
  hint: Average the binomial probability of these counts over the density.
  text: |
    Average the binomial probability of these counts over the density:
    $$\int_0^1 \binom{<< n >>}{<< h >>} \theta^{<< h >>}(1-\theta)^{<< t >>} \cdot << density | operand >>\,\mathrm{d}\theta = << result | approx >>.$$

- of: cdf(Polynomial(c), x)
  let:
    density: pdf(Polynomial(c), theta)
    integral: cdf(Polynomial(c), theta)
  hint: Integrate the density up to the threshold.
  text: |
    Integrating the density up to the threshold,
    $$\int_0^{<< x >>} << density | operand >>\,\mathrm{d}\theta = \left[<< integral >>\right]_0^{<< x >>} = << result | approx >>.$$

- of: tail(Polynomial(c), x)
  let:
    density: pdf(Polynomial(c), theta)
    integral: cdf(Polynomial(c), theta)
  hint: Integrate the density from the threshold up.
  text: |
    Integrating the density from the threshold up,
    $$\int_{<< x >>}^1 << density | operand >>\,\mathrm{d}\theta = \left[<< integral >>\right]_{<< x >>}^1 = << result | approx >>.$$
