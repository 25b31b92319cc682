# Known wrong methods for a die with a Dirichlet prior.

- id: die-drops-prior
  name: Drops the die's prior
  feedback: This leaves out the prior that you were given. The posterior combines it with the counts.
  wrong:
    - of: update(Dirichlet(a), faces(c))
      when: any(a != 0)
      gives: Dirichlet(c)
    - of: update(Dirichlet(a), faces(c))
      gives: Dirichlet(c + 1)
    - of: mean(update(Dirichlet(a), faces(c)))
      when: any(a != 0)
      gives: c/sum(c)
    - of: mode(update(Dirichlet(a), faces(c)))
      gives: c/sum(c)
    - of: predictive(update(Dirichlet(a), faces(c)), faces(next))
      when: any(a != 0) and sum(next) == 1
      gives: sum(c * next)/sum(c)

- id: die-ignores-data
  name: Ignores the die's data
  feedback: This is what you believed before the data. Update the prior first.
  wrong:
    - of: update(Dirichlet(a), faces(c))
      when: sum(c) != 0
      gives: Dirichlet(a)
    - of: mean(update(Dirichlet(a), faces(c)))
      when: sum(c) != 0
      gives: a/sum(a)
    - of: mode(update(Dirichlet(a), faces(c)))
      when: sum(c) != 0
      gives: mode(Dirichlet(a))
    - of: predictive(update(Dirichlet(a), faces(c)), next)
      when: sum(c) != 0
      gives: predictive(Dirichlet(a), next)

- id: die-exponents-for-parameters
  name: Die's exponents read as parameters
  feedback: Each entry is out by one. The exponents in a Dirichlet density are one less than its parameters, and the update adds counts to parameters.
  wrong:
    - of: update(Dirichlet(a), faces(c))
      gives: Dirichlet(a + c - 1)
    - of: observed(Dirichlet(a), Dirichlet(A))
      gives: faces(A - a + 1)
    - of: observed(Dirichlet(a), Dirichlet(A))
      gives: faces(A - a - 1)

- id: die-counts-prior-twice
  name: Counts the die's prior twice
  feedback: The prior has been counted twice. It enters the posterior once.
  wrong:
    - of: update(Dirichlet(a), faces(c))
      when: any(a != 0)
      gives: Dirichlet(2*a + c)

- id: die-parameters-for-counts
  name: Die's parameters for counts
  feedback: The posterior's parameters hold the prior as well as the data. Take the prior's share off.
  wrong:
    - of: observed(Dirichlet(a), Dirichlet(A))
      when: any(a != 0)
      gives: faces(A)
    - of: observed(Dirichlet(a), Dirichlet(A))
      gives: faces(A - 1)

- id: die-mean-for-mode
  name: Die's mean for mode
  feedback: That is the mean. The MAP estimate is the mode, where the density peaks.
  wrong:
    - of: mode(Dirichlet(A))
      gives: A/sum(A)

- id: die-mode-for-mean
  name: Die's mode for mean
  feedback: That is the mode, where the density peaks. What is asked is an average over the whole distribution.
  wrong:
    - of: mean(Dirichlet(A))
      gives: mode(Dirichlet(A))
    - of: predictive(Dirichlet(A), faces(next))
      when: sum(next) == 1
      gives: sum(next * mode(Dirichlet(A)))

- id: die-with-coin-constant
  name: Die with the coin's constant
  feedback: The denominator is a coin's. It depends on the number of outcomes, and the chances of them all must add up to 1.
  wrong:
    - of: mode(Dirichlet(A))
      when: length(A) > 2
      gives: (A - 1)/(sum(A) - 2)
    - of: mean(update(Dirichlet(a), faces(c)))
      when: length(a) > 2 and all(a == 1)
      gives: (c + 1)/(sum(c) + 2)
    - of: predictive(update(Dirichlet(a), faces(c)), faces(next))
      when: length(a) > 2 and all(a == 1) and sum(next) == 1
      gives: (sum(c * next) + 1)/(sum(c) + 2)

- id: marginal-against-total
  name: Marginal against the total
  feedback: The second parameter should hold only the other outcomes, and here it holds all of them.
  wrong:
    - of: marginal(Dirichlet(A), k)
      gives: Beta(item(marginal(Dirichlet(A), k), 1), sum(A))

- id: marginal-reversed
  name: Marginal of the other outcomes
  feedback: The parameters are in the wrong order. The first belongs to the outcome that is asked about.
  wrong:
    - of: marginal(Dirichlet(A), k)
      gives: Beta(item(marginal(Dirichlet(A), k), 2), item(marginal(Dirichlet(A), k), 1))

- id: die-independent-trials
  name: Treats the die's trials as independent
  feedback: This uses the same chances for every trial. While they are unknown, each outcome changes the chances of the next.
  wrong:
    - of: evidence(Dirichlet(a), faces(c))
      when: sum(c) > 1
      gives: likelihood(faces(c), a/sum(a))
    - of: evidence(Dirichlet(a), faces(c))
      when: sum(c) > 1
      gives: likelihood(faces(c), c/sum(c))
    - of: predictive(Dirichlet(a), faces(c))
      when: sum(c) > 1
      gives: orderings(faces(c)) * likelihood(faces(c), a/sum(a))

- id: die-omits-prior-constant
  name: Omits the die's prior constant
  feedback: The prior's normalising constant is missing. The result is a ratio of two such constants.
  wrong:
    - of: evidence(Dirichlet(a), faces(c))
      gives: product(gamma(a + c))/gamma(sum(a + c))

- id: die-gamma-as-factorial
  name: Γ(m) taken as m! for a die
  feedback: Γ has been read as the factorial of the same number. For a whole number m, Γ(m) is (m − 1)!.
  wrong:
    - of: evidence(Dirichlet(a), faces(c))
      when: sum(c) > 0
      gives: product(rising(a + 1, c))/rising(sum(a) + 1, sum(c))
