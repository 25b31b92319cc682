# Known wrong methods for the summaries of any distribution.

- id: sd-and-variance
  name: Standard deviation and variance confused
  feedback: The standard deviation and the variance are mixed up here. The variance is the square of the standard deviation.
  wrong:
    - of: variance(d)
      gives: sd(d)
    - of: sd(d)
      gives: variance(d)
    - of: beta_from_variance(m, v)
      gives: beta_from_variance(m, sqrt(v))

- id: wrong-tail
  name: Wrong tail
  feedback: That is the probability of the other side of the threshold.
  wrong:
    - of: cdf(d, x)
      gives: tail(d, x)
    - of: tail(d, x)
      gives: cdf(d, x)
    - of: between(d, low, high)
      gives: 1 - between(d, low, high)
    - of: quantile(d, p)
      gives: quantile(d, 1 - p)

- id: wrong-level
  name: Wrong level
  feedback: This leaves all of the missing probability in each tail. The two tails share it.
  wrong:
    - of: interval(d, level)
      when: level > 1/2
      gives: interval(d, 2*level - 1)

- id: wrong-kind-of-interval
  name: Wrong kind of interval
  feedback: That interval has the right probability but is of the other kind. Equal tails and the shortest interval differ unless the density is symmetric.
  wrong:
    - of: interval(Beta(A, B), level)
      when: min(A, B) <= 1  # otherwise the shortest interval cannot be found by hand
      gives: shortest_interval(Beta(A, B), level)
    - of: shortest_interval(Beta(A, B), level)
      gives: interval(Beta(A, B), level)

- id: mean-for-median
  name: Mean for median
  feedback: That is the mean. The median has half of the probability on each side, and differs from the mean when the density is skewed.
  wrong:
    - of: median(Beta(A, B))
      gives: A/(A + B)

- id: area-for-constant
  name: Area for the constant
  feedback: That is the area under the curve without its constant. The constant has to bring that area to 1.
  wrong:
    - of: normaliser(c)
      gives: 1/normaliser(c)
