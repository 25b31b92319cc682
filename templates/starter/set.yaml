# yaml-language-server: $schema=betabank.schema.json
title: Coins quiz

# Practice papers carry codes with which students check their own answers. An exam's do not.
mode: practice

# Your course's letters, in place of theta, a, b, h and t.
# notation: {theta: p, a: alpha, b: beta}

problems:
  - PROBLEM-ID                              # found beside this file, or with --bank FOLDER
  - {problem: beta-evidence, points: 4}     # `betabank list` shows the shipped ones
  - {topic: dirichlet, pick: 1}
