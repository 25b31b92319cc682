format: 1
build: "2199737c8bf8e63e"
points: {1.next: 2}
credits: {mean-for-mode: 1/4}
answers:
  - {part: 2.map, typed: "7-Mar", key: "3/7", verdict: invalid, decision: read as 3/7}
  - {student: "003", part: 3.mean, decision: 0.5, comment: Explained in person.}
