# Worked steps for a Poisson rate with a Gamma prior.

- of: update(Gamma(k, r), events(y, e))
  hint: Multiply the prior by the Poisson likelihood, and see what happens to the power of the rate and to the exponential.
  text: |
    A Gamma prior is conjugate to the Poisson likelihood: the number of events is added to its shape, and the exposure to its rate.
    $$\mathrm{Gamma}\left(<< k >> + << y >>,\ << r >> + << e >>\right) = << result >>.$$

- of: observed(Gamma(k, r), Gamma(K, R))
  let:
    y: K - k
    e: R - r
  hint: Write down how the posterior's shape and rate come from the prior's and the data, then solve for the data.
  text: |
    Updating adds the number of events to the shape and the exposure to the rate. So there were
    $<< K >> - << k | operand >> = << y >>$ events, over an exposure of $<< R >> - << r | operand >> = << e >>$.

- of: recover_prior(Gamma(K, R), events(y, e))
  hint: Write down how the posterior's shape and rate come from the prior's and the data, then solve for the prior's.
  text: |
    Updating adds the number of events to the shape and the exposure to the rate, so the prior was
    $$\mathrm{Gamma}\left(<< K >> - << y | operand >>,\ << R >> - << e | operand >>\right) = << result >>.$$

- of: mle(events(y, e))
  hint: The maximum likelihood estimate uses the data alone.
  text: |
    The Poisson likelihood is largest at the observed rate, events over exposure: $\frac{<< y >>}{<< e >>} = << result | approx >>$.

- of: mean(Gamma(k, r))
  hint: The second parameter is a rate, so a larger one makes the mean smaller.
  text: |
    The mean of a Gamma distribution is
    $$\frac{\text{shape}}{\text{rate}} = \frac{<< k >>}{<< r >>} = << result | approx >>.$$

- of: variance(Gamma(k, r))
  hint: The variance is the mean divided once more by the rate.
  text: |
    The variance of a Gamma distribution is
    $$\frac{\text{shape}}{\text{rate}^2} = \frac{<< k >>}{<< r | bracketed >>^2} = << result | approx >>.$$

- of: sd(Gamma(k, r))
  hint: Find the variance first. The standard deviation is its square root.
  text: |
    The standard deviation of a Gamma distribution is
    $$\frac{\sqrt{\text{shape}}}{\text{rate}} = \frac{\sqrt{<< k >>}}{<< r >>} = << result | approx >>.$$

- of: mode(Gamma(k, r))
  when: symbolic(k) or k >= 1
  hint: Set the derivative of the log of the density to zero.
  text: |
    With a shape of at least $1$, the Gamma density peaks at
    $$\frac{\text{shape} - 1}{\text{rate}} = \frac{<< k >> - 1}{<< r >>} = << result | approx >>.$$

- of: mode(Gamma(k, r))
  hint: Sketch the density before you use a formula.
  text: |
    With a shape below $1$ the Gamma density is unbounded at $0$ and falls from there, so its mode is $0$.

- of: predictive(Gamma(k, r), events(0, e))
  hint: Given the rate, find the Poisson probability of no events. Then average that over the Gamma distribution.
  text: |
    Given the rate $\lambda$, no events in an exposure $x$ has probability $e^{-\lambda x}$. Averaged over the Gamma distribution, that is
    $$\left(\frac{\text{rate}}{\text{rate} + x}\right)^{\text{shape}} = \left(\frac{<< r >>}{<< r >> + << e >>}\right)^{<< k >>} = << result | approx >>.$$

- of: predictive(Gamma(k, r), events(y, e))
  let:
    p: r/(r + e)
    q: e/(r + e)
    top: k + y
  hint: Average the Poisson probability over the Gamma distribution. The integral is another Gamma's normalising constant.
  text: |
    Averaging the Poisson probability of $y$ events in an exposure $x$ over a Gamma with shape $k$ and rate $r$ gives the negative binomial:
    $$\frac{\Gamma(k + y)}{\Gamma(k)\,y!} \left(\frac{r}{r + x}\right)^{k} \left(\frac{x}{r + x}\right)^{y} = \frac{\Gamma(<< top >>)}{\Gamma(<< k >>)\,<< y | bracketed >>!} \left(<< p >>\right)^{<< k >>} \left(<< q >>\right)^{<< y >>} = << result | approx >>.$$

- of: evidence(Gamma(k, r), events(y, e))
  let:
    p: r/(r + e)
    q: e/(r + e)
    top: k + y
  hint: Average the Poisson probability over the prior. The integral is the posterior's normalising constant.
  text: |
    The probability of this total is its Poisson probability averaged over the prior:
    $$\frac{\Gamma(<< top >>)}{\Gamma(<< k >>)\,<< y | bracketed >>!} \left(<< p >>\right)^{<< k >>} \left(<< q >>\right)^{<< y >>} = << result | approx >>.$$

- of: likelihood(events(y, e), r)
  let:
    m: r * e
  hint: Given the rate, the count is Poisson. Its mean is the rate times the exposure.
  text: |
    Given the rate, the count is Poisson with mean $<< r | operand >> \cdot << e | operand >> = << m >>$, so its probability is
    $$\frac{<< m | bracketed >>^{<< y >>}\,e^{-<< m | operand >>}}{<< y | bracketed >>!} = << result | approx >>.$$

- of: pdf(Gamma(k, r), x)
  hint: The power of the point is one less than the shape, and the rate goes in the exponential.
  text: |
    With shape $k = << k >>$ and rate $r = << r >>$, the density at $x = << x >>$ is
    $$\frac{r^k}{\Gamma(k)}\,x^{k - 1} e^{-rx} = << result | approx >>.$$
