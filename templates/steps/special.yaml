# Worked steps for the Gamma and Beta functions.

- of: gamma(x)
  when: whole(x)
  let:
    m: x - 1
  hint: Use Γ(x + 1) = xΓ(x) to step down to Γ(1) = 1.
  text: |
    From $\Gamma(x + 1) = x\,\Gamma(x)$ and $\Gamma(1) = 1$, a whole number $m$ has $\Gamma(m) = (m - 1)!$. So
    $$\Gamma(<< x >>) = << m >>! = << result >>.$$

- of: gamma(x)
  when: whole(x - 1/2) and x > 1 and x < 10
  let:
    factors: x - range(1, x - 1/2)
  hint: Use Γ(x + 1) = xΓ(x) to step down to Γ(1/2), which is the square root of π.
  text: |
    Stepping down with $\Gamma(x + 1) = x\,\Gamma(x)$ as far as $\Gamma(1/2) = \sqrt{\pi}$,
    $$\Gamma\left(<< x >>\right) = <% for factor in factors %><< factor >> \cdot <% endfor %>\sqrt{\pi} = << result | approx >>.$$

- of: B(x, y)
  when: whole(x) and whole(y)
  let:
    s: x + y
    i: x - 1
    j: y - 1
    k: x + y - 1
  hint: Write the Beta function with Gamma functions, and those as factorials.
  text: |
    Since $B(x, y) = \Gamma(x)\,\Gamma(y)/\Gamma(x + y)$, and $\Gamma(m) = (m - 1)!$ for a whole number $m$,
    $$B(<< x >>, << y >>) = \frac{\Gamma(<< x >>)\,\Gamma(<< y >>)}{\Gamma(<< s >>)} = \frac{<< i >>!\,<< j >>!}{<< k >>!} = << result | approx >>.$$

- of: B(x, y)
  when: not symbolic(x, y)
  let:
    s: x + y
    first: gamma(x)
    second: gamma(y)
    both: gamma(x + y)
  hint: Write the Beta function with Gamma functions, and step each down with Γ(x + 1) = xΓ(x).
  text: |
    Use $B(x, y) = \Gamma(x)\,\Gamma(y)/\Gamma(x + y)$, and step each factor down with $\Gamma(x + 1) = x\,\Gamma(x)$:
    $$\frac{\Gamma\left(<< x >>\right)\Gamma\left(<< y >>\right)}{\Gamma\left(<< s >>\right)} = \left(<< first >> \cdot << second >>\right) \div << both | operand >> = << result | approx >>.$$
