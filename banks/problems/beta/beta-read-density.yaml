id: beta-read-density
title: Recognising a density
topics: [beta, special-functions]
difficulty: medium
draw:
  i: 2..8
  j: 2..8
  x: [1/4, 1/3, 1/2, 2/3, 3/4, 1/5, 2/5, 3/5, 4/5, 1/6, 5/6, 1/10, 3/10, 7/10, 9/10]
let:
  y: 1 - x
  top: i + j + 1
text: |
  A probability $\theta$ has the density $p(\theta) = c\,\theta^{<< i >>}(1-\theta)^{<< j >>}$ on $[0, 1]$, where $c$ is a constant.
parts:
  name:
    ask: Name this distribution, with its usual parameters.
    answer: Beta(i + 1, j + 1)
    hint: Compare the exponents with those of the general Beta density.
    solution: The $\mathrm{Beta}(a, b)$ density is $\theta^{a-1}(1-\theta)^{b-1}/B(a, b)$. Each parameter is one more than its exponent, so this is $<< name >>$.
    mistakes:
      - id: exponents-named
        name: Names the exponents
        gives: Beta(i, j)
        feedback: Those are the exponents. Look again at how the parameters enter a Beta density.
  constant:
    ask: Find $c$.
    answer: 1/B(item(name, 1), item(name, 2))
    form: evaluated
    solution: |
      The constant is one over the integral of the rest, which is a Beta function. For whole numbers, $B(x, y) = (x-1)!\,(y-1)!/(x+y-1)!$, so
      $$c = \frac{1}{B(<< i >> + 1,\ << j >> + 1)} = \frac{<< top >>!}{<< i >>!\,<< j >>!} = << constant >>.$$
  height:
    ask: Find the density at $\theta = << x >>$.
    answer: constant * x^i * y^j
    hint: Put the point into the density, with its constant.
    solution: |
      $$p\left(<< x >>\right) = << constant >> \left(<< x >>\right)^{<< i >>}\left(<< y >>\right)^{<< j >>} = << height | approx >>.$$
      This is a density and not a probability, so it is free to exceed $1$.
    mistakes:
      - id: height-without-constant
        name: Drops the density's constant
        gives: x^i * y^j
        feedback: The density's constant has been left out.
examples:
  worked:
    given: {i: 3, j: 4, x: 1/2}
    expect:
      name: Beta(4, 5)
      constant: 280
      height: 35/16
