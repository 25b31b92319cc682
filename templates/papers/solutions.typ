<# The worked solutions of several papers. It is given `set`, `papers`, and `batched`, which is true if others are set at the same time. #>
<% include "papers/style.typ" %>
#set text(size: 10.5pt)
#show heading.where(level: 1): set text(size: 16pt)
#let answer(body) = block(fill: luma(240), radius: 2pt, inset: (x: 7pt, y: 7pt))[#text(weight: "bold")[Answer:]#h(0.5em)#body]

#set page(footer: page-foot([Solutions: << set.title >>]))
#usual-glyphs[$0123456789^0123456789$ #strong(capitals) #code(capitals)]
<% for paper in papers %>
<# Typst shares out the pages between page breaks among its threads. That only costs time if the cores are busy. #>
<% if not loop.first %>
#<< ("colbreak" if batched else "pagebreak") | safe >>(weak: true)
<% endif %>
#paper-code.update(<< paper.code | quoted >>)
#counter(page).update(1)
#heading[Solutions to paper << paper.code >>]
#block(above: 1em, width: 100%)[<< set.title >> #h(1fr) #box[<< paper.name >>] #h(0.6em) #box[<< paper.student_id >>]]
<% for question in paper.questions %>
<% set figures = question.figures %>

#question(heading(level: 2)[<< question.number >>.#h(0.5em)<< question.title | curled >>], [<< question.points >>])
#block(width: 100%, sticky: << (not loop.first and question.text | length < 700) | lower | safe >>)[<< question.text | wording(figures) >>]
<% for part in question.parts %>

#block(sticky: true, above: 1.2em, part([<% if question.parts | length > 1 %>(<< part.letter >>)<% endif %>], [<< part.points >>])[<< part.ask | wording(figures) >>])
<# A short solution stays on one page with its answer. #>
#block(width: 100%, inset: (left: 2em), breakable: << (part.solution | length > 700 or part.pictured) | lower | safe >>)[
<% if part.choices %>
  #grid(columns: (auto, 1fr) * << (2 if part.pictured else 1) | safe >>, gutter: 0.7em, align: horizon,
<% for letter, choice in part.choices %>
    strong[<< letter >>], [<< choice | wording(figures) >>],
<% endfor %>
  )

<% endif %>
  << part.solution | wording(figures) >>
  #answer[<< part.answer | wording(figures) >>]
]
<% endfor %>

<< question.closing | wording(figures) >>
<% endfor %>
<% endfor %>
