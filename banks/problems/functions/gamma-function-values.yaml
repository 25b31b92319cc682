id: gamma-function-values
title: The Gamma function
topics: [special-functions]
difficulty: easy
draw:
  m: 3..9
  x: [1/3, 2/3, 4/3, 5/3, 1/4, 3/4, 5/4, 7/4, 1/5, 2/5, 3/5, 4/5, 6/5, 7/5, 1/6, 5/6]
  k: 2..3
  j: 1..5
let:
  higher: x + k
  half: j + 1/2
  factors: x + reversed(range(0, k - 1))
text: |
  The Gamma function is $\Gamma(x) = \int_0^\infty u^{x-1} e^{-u}\,\mathrm{d}u$ for $x > 0$. You may use $\Gamma(1/2) = \sqrt{\pi}$.
parts:
  integral:
    ask: Evaluate $\int_0^\infty u^{<< m >>} e^{-u}\,\mathrm{d}u$.
    answer: gamma(m + 1)
    form: evaluated
    solution: |
      The exponent is $x - 1 = << m >>$, so the integral is $\Gamma(<< m >> + 1)$.

      << steps >>
    mistakes:
      - id: exponent-for-argument
        gives: gamma(m)
        feedback: The exponent has been taken as the argument of Γ. Look again at the definition.
  ratio:
    ask: Evaluate $\Gamma\left(<< higher >>\right) / \Gamma\left(<< x >>\right)$.
    answer: rising(x, k)
    form: evaluated
    hint: Integration by parts relates Γ(x + 1) to Γ(x).
    solution: |
      Integration by parts gives $\Gamma(x + 1) = x\,\Gamma(x)$. Stepping down <% if k == 2 %>twice<% else %>three times<% endif %> leaves
      $$<% for factor in factors %><< factor >><% if not loop.last %> \cdot <% endif %><% endfor %> = << ratio | approx >>.$$
    mistakes:
      - id: steps-from-the-top
        name: Recurrence off by one
        gives: rising(x + 1, k)
        feedback: Each factor is one too large. Stepping down from Γ(x + 1) brings out x.
  halves:
    ask: Evaluate $\Gamma\left(<< half >>\right)$.
    answer: gamma(half)
    form: no-special
examples:
  worked:
    given: {m: 4, x: 4/3, k: 2, j: 2}
    expect: {integral: 24, ratio: 28/9, halves: 3*sqrt(pi)/4}
