<# One student's feedback sheet. It is given `title`, `paper_size`, `script`, `total` and `questions`. #>
<% set set = {"title": title, "paper_size": paper_size} %>
<% include "papers/style.typ" %>
#set text(size: 10.5pt)
#show heading.where(level: 1): set text(size: 16pt)
// The name is kept out of the page settings for the same reason as a paper's code is.
#let student = state("student", "")
#set page(footer: foot([Feedback: << title >>], context [#student.get() #h(1.2em) page #counter(page).display()]))
#student.update(<< script.name | quoted >>)
#usual-glyphs[$0123456789^0123456789$]
#let tones = (
  correct: rgb("#1b7a4b"), follow-through: rgb("#2372b5"), imprecise: rgb("#a86a00"),
  incorrect: rgb("#c0392b"), invalid: rgb("#7d4ba6"), blank: rgb("#6f7888"),
)
// A long answer with no spaces may break anywhere.
#let typed(line) = code(if line.len() > 50 { line.clusters().join(sym.zws) } else { line })
#let marked(verdict, ..cells) = block(
  width: 100%, inset: (left: 9pt, y: 4pt), stroke: (left: 2.5pt + tones.at(verdict)),
  grid(columns: (5em, 1fr), row-gutter: 0.85em, align: horizon, ..cells),
)

#grid(columns: (1fr, auto), column-gutter: 1em, heading[<< title >>], text(size: 16pt, strong[<< total >>]))
Feedback<% if script.name %> for #box[<< script.name >>]<% endif %><% if script.student_id != script.name %> #box[(<< script.student_id >>)]<% endif %> #h(1fr) #small[Paper #code[<< script.paper >>]]
<% for each in questions %>

#question(heading(level: 2)[<< each.number >>.#h(0.5em)<< each.title | curled >>], strong[<< each.points >>])
<% if each.wording %>
<% set figures = each.wording.figures %>
<< each.wording.text | wording(figures) >>
<% for part in each.parts %>
<% set answer = part.answer %>

#block(sticky: true, above: 1.3em, part([(<< answer.slot.letter >>)], [<< part.points >>])[<< part.ask | wording(figures) >>])
#pad(left: 2em)[
<% if part.choices %>
  #grid(columns: (auto, 1fr) * << (2 if "![" in part.choices[0][1] else 1) | safe >>, gutter: 0.7em, align: horizon,
<% for letter, choice in part.choices %>
    strong[<< letter >>], [<< choice | wording(figures) >>],
<% endfor %>
  )
<% endif %>
  #marked(<< answer.verdict.value | quoted >>,
<% if part.working %>
    small[You typed], grid(columns: (auto, 1fr), gutter: 0.6em, align: top,
<% for line in part.working %>
      small[<< line.number >>], [#typed(<< line.text | quoted >>)#h(0.6em) #text(fill: tones.at(<< line.verdict | quoted >>), strong[<< line.remark >>]) << line.note >>],
<% endfor %>
    ),
<% elif answer.typed %>
    small[You typed], (<% for line in part.lines %>typed(<< line | quoted >>), <% endfor %>).join(linebreak()),
<% endif %>
<% if part.reading %>
    small[Read as], [<< part.reading | wording(inline=true) >>],
<% endif %>
    small[Verdict], [#text(fill: tones.at(<< answer.verdict.value | quoted >>), strong[<< answer.verdict | capitalize >>.]) <% if answer.mistakes %>#strong[<< answer.mistakes | map(attribute="name") | join(", or ") >>.] <% endif %><< answer.feedback >>],
    small[Answer], [<< part.key | wording(figures) >>],
  )

  << part.solution | wording(figures) >>
]
<% endfor %>

<< each.wording.closing | wording(figures) >>
<% else %>
No answers were received for this.
<% endif %>
<% endfor %>
