id: derive-gamma-recursion
title: The Gamma function's recursion
topics: [special-functions, derivations]
difficulty: medium
symbols: [t, x]
text: For $x > 0$, the Gamma function is $\Gamma(x) = \int_0^\infty t^{x-1} e^{-t} \, dt$.
parts:
  derivation:
    ask: Show that $\Gamma(x + 1) = x \, \Gamma(x)$. Write any boundary term as $[\ldots]_0^\infty$.
    answer: x * gamma(x)
    points: 4
    room: 9
    hint: Write the left side as an integral, and integrate by parts so that the power falls by one.
    solution: |
      By the definition,

      $$\Gamma(x + 1) = \int_0^\infty t^{x} e^{-t} \, dt$$

      Integrate by parts, differentiating the power.

      $$= \left[-t^{x} e^{-t}\right]_0^\infty + \int_0^\infty x \, t^{x-1} e^{-t} \, dt$$

      The power vanishes at the lower limit, and the exponential wins at the upper one.

      $$= x \int_0^\infty t^{x-1} e^{-t} \, dt$$

      $$= x \, \Gamma(x)$$
    derivation:
      variable: t
      up_to: infinity
      conclusion: $\Gamma(x + 1) = x \, \Gamma(x)$
      checkpoints:
        definition:
          name: the left side as an integral
          reach:
            - {form: integral, of: t^x e^(-t)}
            - {form: integral, of: (-log t)^x}
        boundary:
          name: the boundary term
          reach:
            - {form: limits, of: t^x e^(-t)}
            - {form: limits, of: t (-log t)^x}
        parts:
          name: the integral that integration by parts leaves
          reach:
            - {form: integral, of: t^(x - 1) e^(-t), beside: t^x e^(-t)}
            - {form: limits, of: t^x e^(-t)}
            - {form: limits, of: t (-log t)^x}
        recursion:
          name: the last step, back to the Gamma function
          after: parts
          reach: {form: result, of: x Gamma(x)}
      steps:
        definition:
          ask: Use the definition.
          line: $$\Gamma(x + 1) = \int_0^\infty \square \, dt$$
          answer: t^x * exp(-t)
          mistakes:
            - {id: keeps-power, gives: t^(x - 1) * exp(-t), feedback: The argument has grown by one.}
            - {id: power-too-high, gives: t^(x + 1) * exp(-t), feedback: The power is one less than the argument.}
        parts:
          ask: Integrate by parts, differentiating the power. Give the boundary term, with its sign.
          line: $$\Gamma(x + 1) = \left[\square\right]_0^\infty + x \int_0^\infty t^{x-1} e^{-t} \, dt = x \, \Gamma(x)$$
          answer: -derivation_definition
          points: 3
          mistakes:
            - {id: loses-sign, gives: t^x * exp(-t), feedback: Integrating the exponential changes its sign.}
            - {id: lowers-too-soon, gives: -t^(x - 1) * exp(-t), feedback: The boundary term keeps the power as it was.}
examples:
  tutorial:
    expect: {derivation: x * gamma(x)}
