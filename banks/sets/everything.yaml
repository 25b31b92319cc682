title: Every problem
mode: practice
problems:
  - all
