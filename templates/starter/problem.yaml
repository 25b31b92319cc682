# yaml-language-server: $schema=betabank.schema.json
id: PROBLEM-ID
title: A bent coin
topics: [beta, point-estimates]
difficulty: easy

# Each paper gets its own draw. A range, or a list such as [10, 20, 50].
draw:
  a: 2..8
  b: 2..8
  h: 1..20
  t: 1..20

# Draws that fail a condition are thrown away.
require:
  - h + t <= 30

# Name anything that the wording shows or several parts use.
let:
  prior: Beta(a, b)
  data: tosses(h, t)

# Markdown, with maths between dollars and values between << and >>.
text: |
  A bent coin lands heads with probability $\theta$, and your prior is $\theta \sim << prior >>$.
  You toss it and see << data >>.

# Worked steps, hints and known mistakes come with each operation.
# A part that uses an earlier part's name also gets follow-through marks.
parts:
  posterior:
    ask: Find the posterior distribution of $\theta$.
    answer: update(prior, data)
    points: 2
  next:
    ask: Find the probability that the next toss lands heads.
    answer: predictive(posterior, tosses(1, 0))
    # A mistake of your own, besides the catalogue's.
    mistakes:
      - id: tails-for-heads
        gives: 1 - next
        feedback: That is the probability of tails.

# Shown in the solutions only.
closing: << plot(prior, data) >>

# Worked out by hand, and checked by `betabank lint`.
examples:
  by-hand:
    given: {a: 2, b: 3, h: 4, t: 1}
    expect:
      posterior: Beta(6, 4)
      next: 3/5
