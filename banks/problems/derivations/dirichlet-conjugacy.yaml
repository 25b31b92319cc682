id: dirichlet-conjugacy
title: Why the posterior is a Dirichlet too
topics: [dirichlet, dice, conjugacy, derivations]
difficulty: medium
symbols: [theta_1, theta_2, theta_3, alpha_1, alpha_2, alpha_3, n_1, n_2, n_3]
let:
  prior: Dirichlet(alpha_1, alpha_2, alpha_3)
  data: faces(n_1, n_2, n_3)
  shares: theta_1^n_1 * theta_2^n_2 * theta_3^n_3
text: |
  A die with three faces shows face $k$ with unknown probability $\theta_k$. The prior $P(\theta)$ is the $<< prior >>$
  density, which is proportional to $\prod_k \theta_k^{\alpha_k - 1}$. The data $D$ are a sequence of rolls, independent
  given $\theta$, in which face $k$ comes up $n_k$ times.
parts:
  derivation:
    ask: Show that the posterior $P(\theta \mid D)$ is again a Dirichlet density, and find its parameters.
    answer: update(prior, data)
    points: 3
    room: 9
    hint: Each roll brings one factor to the likelihood. Multiply by the prior, and gather the powers face by face.
    solution: |
      By Bayes' rule,

      $$P(\theta \mid D) \propto P(D \mid \theta) \, P(\theta)$$

      $$\propto \prod_k \theta_k^{n_k} \cdot \prod_k \theta_k^{\alpha_k - 1}$$

      $$= \prod_k \theta_k^{\alpha_k + n_k - 1}$$

      Each parameter is one more than its exponent.

      $$\theta \mid D \sim << derivation >>$$
    derivation:
      variable: [theta_1, theta_2, theta_3]
      counts: [n_1, n_2, n_3]
      terms:
        P(theta): Dirichlet(alpha_1, alpha_2, alpha_3)
        P(D|theta): prod_k theta_k^n_k
        P(D): B(alpha + n)/B(alpha)
        n: n_1 + n_2 + n_3
        N: n_1 + n_2 + n_3
      or_terms:
        P(D|theta): (n_1 + n_2 + n_3)!/(n_1! n_2! n_3!) prod_k theta_k^n_k
        P(D): (n_1 + n_2 + n_3)!/(n_1! n_2! n_3!) * B(alpha + n)/B(alpha)
      conclusion: $\theta \mid D \sim << derivation >>$
      checkpoints:
        product:
          name: the likelihood, multiplied by the prior
          reach:
            - {form: product, of: P(D|theta) P(theta)}
            - {form: powers, of: P(D|theta)}
        kernel:
          name: the product with its powers gathered
          reach: {form: powers, of: P(theta|D)}
        family:
          name: the posterior, named with its parameters
          reach: {form: distribution, of: P(theta|D)}
      mistakes:
        - id: exponents-for-parameters
          name: Exponents read as parameters
          of: P(theta)
          writes: prod_k theta_k^alpha_k
          feedback: In a Dirichlet density, each exponent is one less than its parameter.
      steps:
        likelihood:
          ask: Give the likelihood.
          line: $$P(D \mid \theta) = \square$$
          answer: shares
          mistakes:
            - id: adds-rolls
              gives: n_1*theta_1 + n_2*theta_2 + n_3*theta_3
              feedback: Chances of independent rolls multiply.
            - id: exponents-for-parameters
              gives: shares/(theta_1*theta_2*theta_3)
              feedback: Every roll brings a factor.
        kernel:
          ask: Multiply by the prior, gather the powers, and leave out every factor that is free of $\theta$.
          line: $$P(\theta \mid D) \propto \square$$
          answer: theta_1^(alpha_1 + n_1 - 1) * theta_2^(alpha_2 + n_2 - 1) * theta_3^(alpha_3 + n_3 - 1)
          mistakes:
            - id: exponents-for-parameters
              gives: theta_1^(alpha_1 + n_1) * theta_2^(alpha_2 + n_2) * theta_3^(alpha_3 + n_3)
              feedback: In a Dirichlet density, each exponent is one less than its parameter.
            - {id: drops-prior, gives: shares, feedback: The prior density is a factor too.}
        family:
          ask: Name the distribution that has this kernel.
          line: $$\theta \mid D \sim \square$$
          answer: update(prior, data)
examples:
  letters:
    expect:
      derivation: Dirichlet(alpha_1 + n_1, alpha_2 + n_2, alpha_3 + n_3)
