id: beta-function-values
title: The Beta function
topics: [special-functions]
difficulty: medium
draw: {i: 2..5, j: 2..5, x: 11..40, y: 11..40, k: 2..4}
let:
  next_x: x + 1
text: |
  The Beta function is $B(x, y) = \int_0^1 u^{x-1}(1-u)^{y-1}\,\mathrm{d}u$ for $x, y > 0$.
parts:
  integral:
    ask: Evaluate $\int_0^1 u^{<< i >>}(1-u)^{<< j >>}\,\mathrm{d}u$.
    answer: B(i + 1, j + 1)
    form: evaluated
    solution: |
      Each argument of $B$ is one more than its exponent.

      << steps >>
    mistakes:
      - id: exponents-for-arguments
        gives: B(i, j)
        feedback: The exponents have been taken as the arguments of B. Look again at the definition.
  ratio:
    ask: Evaluate $B(<< next_x >>, << y >>)/B(<< x >>, << y >>)$.
    answer: x/(x + y)
    form: evaluated
    hint: Write both with Gamma functions. Nearly everything cancels.
    solution: |
      Use $B(x, y) = \Gamma(x)\,\Gamma(y)/\Gamma(x + y)$, and then $\Gamma(x + 1) = x\,\Gamma(x)$:
      $$\frac{B(x + 1, y)}{B(x, y)} = \frac{\Gamma(x + 1)}{\Gamma(x)} \cdot \frac{\Gamma(x + y)}{\Gamma(x + y + 1)} = \frac{x}{x + y} = \frac{<< x >>}{<< x >> + << y >>} = << ratio | approx >>.$$
    mistakes:
      - id: ratio-of-factorials
        name: Γ(m) taken as m! in a ratio
        gives: (x + 1)/(x + y + 1)
        feedback: Γ has been read as the factorial of the same number. For a whole number m, Γ(m) is (m − 1)!.
  halves:
    ask: Evaluate $B(1/2, << k >>)$.
    answer: B(1/2, k)
    form: evaluated
examples:
  worked:
    given: {i: 3, j: 4, x: 12, y: 30, k: 2}
    expect: {integral: 1/280, ratio: 2/7, halves: 4/3}
