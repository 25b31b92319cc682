# Worked steps for a Normal mean with a Normal prior.

- of: update(Normal(m, v), measurements(n, x, s))
  let:
    precision: 1/v + n/s
    after: 1/(1/v + n/s)
    centre: (m/v + n*x/s)/(1/v + n/s)
  hint: Work with precisions, which are one over the variances. They add, and they weight the two means.
  text: |
    Precisions, which are one over the variances, add. With prior variance $\tau^2$ and $n$ measurements of variance $\sigma^2$,
    $$\frac{1}{\tau^2} + \frac{n}{\sigma^2} = \frac{1}{<< v >>} + \frac{<< n >>}{<< s >>} = << precision >>,$$
    so the posterior variance is $<< after | approx >>$. The posterior mean weighs the prior mean and the sample mean by their precisions:
    $$<< after >> \left(\frac{<< m >>}{<< v >>} + \frac{<< n >> \cdot << x | operand >>}{<< s >>}\right) = << centre | approx >>.$$
    The posterior is $<< result >>$, written with its variance.

- of: prior_weight(Normal(m, v), measurements(n, x, s))
  hint: The two means are weighted by their precisions, which are one over their variances.
  text: |
    The weight on the prior mean is its share of the total precision:
    $$\frac{1/\tau^2}{1/\tau^2 + n/\sigma^2} = \frac{1/<< v | bracketed >>}{1/<< v | bracketed >> + << n >>/<< s | bracketed >>} = << result | approx >>.$$

- of: forecast(Normal(m, v), s)
  hint: A new measurement is uncertain for two reasons. The mean is unknown, and the measurement scatters about it.
  text: |
    A new measurement is the unknown mean plus independent noise, so the two variances add:
    $$\mathrm{Normal}\left(<< m >>,\ << v >> + << s >>\right) = << result >>.$$

- of: evidence(Normal(m, v), measurements(n, x, s))
  when: n != 0
  let:
    w: v + s/n
  hint: The sample mean is the unknown mean plus noise. Add their variances.
  text: |
    Before the data, the sample mean is Normal with mean $<< m >>$ and variance $<< v >> + << s | bracketed >>/<< n | bracketed >> = << w >>$.
    Its density at $<< x >>$ is $<< result | approx >>$.

- of: mean(Normal(m, v))
  hint: A Normal's first parameter is its mean.
  text: |
    The mean is the first parameter, $<< result | approx >>$.

- of: mode(Normal(m, v))
  hint: A Normal density is symmetric.
  text: |
    A Normal density peaks at its mean, $<< result | approx >>$.

- of: variance(Normal(m, v))
  hint: Here a Normal's second parameter is its variance.
  text: |
    The variance is the second parameter, $<< result | approx >>$.

- of: mle(measurements(n, x, s))
  hint: The maximum likelihood estimate uses the data alone.
  text: |
    The Normal likelihood is largest at the sample mean, $<< result | approx >>$.

- of: interval(Normal(m, v), level)
  let:
    z: quantile(Normal(0, 1), (1 + level)/2)
    lower: item(result, 1)
    upper: item(result, 2)
  hint: Go out from the mean by the same number of standard deviations on each side.
  text: |
    A Normal has probability $<< level | decimal(4) >>$ within $<< z | decimal(4) >>$ standard deviations of its mean:
    $$<< m | decimal(5) >> \pm << z | decimal(4) >> \sqrt{<< v >>}, \qquad \text{which is } \left[<< lower | decimal >>,\ << upper | decimal >>\right].$$

- of: cdf(Normal(m, v), x)
  let:
    z: (x - m)/sqrt(v)
  hint: Standardise the threshold, and look it up in the Normal table.
  text: |
    Standardising, with $\Phi$ the standard Normal cdf,
    $$\Phi\left(\frac{<< x >> - << m | operand >>}{\sqrt{<< v >>}}\right) = \Phi(<< z | decimal(4) >>) = << result | approx >>.$$

- of: tail(Normal(m, v), x)
  let:
    z: (x - m)/sqrt(v)
  hint: Standardise the threshold, look it up in the Normal table, and take the upper side.
  text: |
    Standardising, with $\Phi$ the standard Normal cdf,
    $$1 - \Phi\left(\frac{<< x >> - << m | operand >>}{\sqrt{<< v >>}}\right) = 1 - \Phi(<< z | decimal(4) >>) = << result | approx >>.$$

- of: pdf(Normal(m, v), x)
  hint: Here a Normal's second parameter is its variance.
  text: |
    With mean $m = << m >>$ and variance $v = << v >>$, the density at $x = << x >>$ is
    $$\frac{1}{\sqrt{2\pi v}} \exp\left(-\frac{(x - m)^2}{2v}\right) = << result | approx >>.$$

- of: shortest_interval(Normal(m, v), level)
  let:
    lower: item(result, 1)
    upper: item(result, 2)
  hint: A Normal density is symmetric.
  text: |
    A Normal density is symmetric, so the shortest interval is the one with equal tails, $\left[<< lower | decimal >>,\ << upper | decimal >>\right]$.
