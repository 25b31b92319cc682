# Worked steps for any distribution. A family's own steps, in the files before this one, come first.

- of: sd(d)
  let:
    v: variance(d)
  hint: Find the variance first. The standard deviation is its square root.
  text: |
    The standard deviation is the square root of the variance: $\sqrt{<< v >>} = << result | approx >>$.

- of: variance(d)
  let:
    m: mean(d)
    square: variance(d) + mean(d)^2
  hint: The variance is the mean of the square, less the square of the mean.
  text: |
    The variance is the mean of the square, less the square of the mean:
    $$<< square >> - \left(<< m >>\right)^2 = << result | approx >>.$$

- of: mode(d)
  hint: The mode is where the density is highest. Check the ends of the range too.
  text: |
    Comparing the ends of the range with the points where its slope is zero, the density is highest at $<< result | approx >>$.

- of: cdf(d, x)
  hint: Add up the probability to the left of the threshold.
  text: |
    The probability of a value up to $<< x >>$ is the cdf at that point, $<< result | approx >>$.

- of: tail(d, x)
  when: not symbolic(result) and result < 1/1000
  hint: The probability above a threshold is the area under the density from there up.
  text: |
    The probability of a value above $<< x >>$ is the area from there up, $<< result | approx >>$.

- of: tail(d, x)
  let:
    below: cdf(d, x)
  hint: The probability above a threshold is one minus the cdf there.
  text: |
    The probability of a value above $<< x >>$ is one minus the cdf at that point:
    $$1 - << below | decimal(6) >> = << result | approx >>.$$

- of: between(d, low, high)
  let:
    left: cdf(d, low)
    right: cdf(d, high)
  hint: Take the cdf at the lower end from the cdf at the upper end.
  text: |
    Take the cdf at $<< low >>$ from the cdf at $<< high >>$:
    $$<< right | decimal(6) >> - << left | decimal(6) >> = << result | approx >>.$$

- of: quantile(d, p)
  hint: Find the point where the cdf reaches this probability.
  text: |
    The cdf reaches $<< p >>$ at $<< result | approx >>$.

- of: median(d)
  hint: Find the point that has half of the probability on each side.
  text: |
    The median is where the cdf reaches $1/2$, which is at $<< result | approx >>$.

- of: interval(d, level)
  let:
    low: (1 - level)/2
    high: (1 + level)/2
    lower: item(result, 1)
    upper: item(result, 2)
  hint: Leave half of the missing probability in each tail.
  text: |
    Equal tails leave probability $<< low | decimal(4) >>$ on each side. So the ends are the $<< low | decimal(4) >>$ and
    $<< high | decimal(4) >>$ quantiles, which by software or a table are $\left[<< lower | decimal >>,\ << upper | decimal >>\right]$.
