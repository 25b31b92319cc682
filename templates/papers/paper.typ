<# One student's paper. It is given `set` and `paper`. #>
<% include "papers/style.typ" %>
#set page(footer: page-foot([<< set.title >>], "1 of 1", both: true))
#paper-code.update(<< paper.code | quoted >>)
#usual-glyphs[$0123456789$]
#let blank(body) = box(width: 100%, inset: (bottom: 3pt, x: 3pt), stroke: (bottom: 0.5pt), body)
#let tick(several) = box(width: 0.85em, height: 0.85em, baseline: 0.1em, stroke: 0.6pt, radius: if several { 0pt } else { 50% })
#let answer-box(width, lines) = rect(width: width, height: 4mm + lines * 7mm, stroke: 0.6pt, radius: 2pt)

#grid(
  columns: (1fr, auto), column-gutter: 1.5em, align: horizon,
  [
<% if set.course %>
    #text(fill: grey)[<< set.course >>]

<% endif %>
    #text(size: 19pt, weight: "bold")[<< set.title >>]
  ],
  rect(stroke: 0.6pt, radius: 2pt, inset: 7pt, align(center)[#small[Paper code] \ #text(size: 14pt, code[<< paper.code >>])]),
)
#v(1em)
#grid(
  columns: (auto, 2fr, auto, 1fr, auto), column-gutter: 0.6em, align: bottom,
  pad(bottom: 3pt)[Name], blank[<< paper.name >>],
  pad(bottom: 3pt, left: 0.6em)[ID], blank[<< paper.student_id >>],
  pad(bottom: 3pt, left: 0.6em)[Total: << paper.points >>],
)
<% if set.instructions %>

#block(above: 1.3em)[<< set.instructions | wording >>]
<% endif %>
<% for question in paper.questions %>
<% set figures = question.figures %>

#question(heading[<< question.number >>.#h(0.5em)<< question.title | curled >>], [
<%- if question.practice_code %>Practice code #code[<< question.practice_code >>] #h(1.2em)<% endif %><< question.points >>])
#block(width: 100%, sticky: << (not loop.first) | lower | safe >>)[<< question.text | wording(figures) >>]
<% for part in question.parts %>
#block(width: 100%, breakable: << (part.choices | length > 8) | lower | safe >>, above: 1.1em)[
  #part([<% if question.parts | length > 1 %>(<< part.letter >>)<% endif %>], [<< part.points >>])[<< part.ask | wording(figures) >>
<% if part.instruction %>

    #text(size: 9.5pt, fill: grey)[<< part.instruction | wording >>]
<% endif %>
  ]
<% if part.choices %>
  #pad(left: 2em, grid(columns: (auto, auto, 1fr) * << (2 if part.pictured else 1) | safe >>, column-gutter: 0.6em, row-gutter: 0.9em, align: horizon,
<% for letter, choice in part.choices %>
    tick(<< part.several | lower | safe >>), strong[<< letter >>], [<< choice | wording(figures) >>],
<% endfor %>
  ))
<% endif %>
  #v(<< part.room | safe >> * 7mm)
<% if part.boxes %>
<% set across = 2 if part.boxes | length == 4 else [part.boxes | length, 3] | min %>
  #align(right, block(grid(columns: << (2 * across) | safe >>, gutter: 0.6em, align: right + horizon,
<% for label in part.boxes %>
    pad(left: 0.5em, small[<< label | wording >>]), answer-box(<< part.box_width | safe >>mm, << part.box_lines | safe >>),
<% endfor %>
  )))
<% endif %>
]
<% endfor %>
<% endfor %>
