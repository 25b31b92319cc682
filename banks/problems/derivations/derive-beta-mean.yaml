id: derive-beta-mean
title: The mean of a Beta distribution
topics: [beta, special-functions, derivations]
difficulty: medium
symbols: [f, alpha, beta]
let:
  prior: Beta(alpha, beta)
text: |
  A coin's bias $F$ has the density $p(f) = f^{\alpha-1}(1-f)^{\beta-1}/B(\alpha, \beta)$. You may use
  $\Gamma(x + 1) = x \, \Gamma(x)$ and

  $$B(x, y) = \int_0^1 f^{x-1}(1-f)^{y-1} \, df = \frac{\Gamma(x)\Gamma(y)}{\Gamma(x + y)}.$$
parts:
  derivation:
    ask: Derive $E[F]$ from its integral, and simplify it until no $B$ or $\Gamma$ is left.
    answer: mean(prior)
    points: 3
    hint: The extra factor raises one power by one, which leaves another Beta integral.
    solution: |
      $$E[F] = \int_0^1 f \, p(f) \, df$$

      $$= \frac{1}{B(\alpha, \beta)} \int_0^1 f^{\alpha} (1-f)^{\beta-1} \, df$$

      This is another Beta integral.

      $$= \frac{B(\alpha + 1, \beta)}{B(\alpha, \beta)}$$

      $$= \frac{\Gamma(\alpha + 1) \Gamma(\beta)}{\Gamma(\alpha + \beta + 1)} \cdot \frac{\Gamma(\alpha + \beta)}{\Gamma(\alpha) \Gamma(\beta)}$$

      Use the recursion twice, and cancel.

      $$= << derivation >>$$
    derivation:
      variable: f
      terms:
        p(f): Beta(alpha, beta)
      conclusion: $E[F] = << derivation >>$
      checkpoints:
        integral:
          name: the mean as an integral
          reach: {form: integral, of: f p(f)}
        evaluated:
          name: the value of that integral
          reach:
            - {form: piece, of: B(alpha + 1, beta)}
            - {form: piece, of: B(alpha, beta + 1)}
            - {form: piece, of: Gamma(alpha + beta + 1)}
            - {form: piece, of: Beta(f; alpha + 1, beta)}
            - {form: limits, of: f^alpha (1 - f)^beta}
        simplified:
          name: the result, simplified
          after: evaluated
          reach: {form: result, of: alpha/(alpha + beta)}
      mistakes:
        - id: raises-wrong-parameter
          name: Raises the wrong parameter
          of: B(alpha + 1, beta)
          writes: B(alpha, beta + 1)
          feedback: Check which of the two powers the extra factor has raised.
        - id: omits-prior-constant
          name: Omits the prior's constant
          of: p(f)
          writes: f^(alpha - 1) (1 - f)^(beta - 1)
          feedback: The density's constant has been lost.
      steps:
        integral:
          ask: Write the mean as an integral, with the powers gathered.
          line: $$E[F] = \frac{1}{B(\alpha, \beta)} \int_0^1 \square \, df$$
          answer: f^alpha * (1 - f)^(beta - 1)
          mistakes:
            - {id: no-weight, gives: f^(alpha - 1) * (1 - f)^(beta - 1), feedback: A mean weights the density by the value.}
            - {id: raises-both, gives: f^alpha * (1 - f)^beta, feedback: The extra factor raises only one power.}
        evaluated:
          ask: Give the value of that integral as one Beta function.
          line: $$E[F] = \frac{\square}{B(\alpha, \beta)}$$
          answer: B(alpha + 1, beta)
          mistakes:
            - {id: raises-wrong-parameter, gives: B(alpha, beta + 1), feedback: Check which power was raised.}
            - {id: raises-both, gives: B(alpha + 1, beta + 1), feedback: The extra factor raises only one power.}
        simplified:
          ask: Simplify.
          line: $$E[F] = \square$$
          answer: mean(prior)
          form: no-special
examples:
  tutorial:
    expect: {derivation: alpha/(alpha + beta)}
