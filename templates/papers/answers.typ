<# The answer table, for up to a few hundred papers. It is given `set` and `tables`. #>
<% include "papers/style.typ" %>
#set text(size: 9pt)
#set page(margin: (x: 14mm, top: 16mm, bottom: 20mm), footer: foot([Answers: << set.title >>], []))

#text(size: 16pt, weight: "bold")[Answers: << set.title >>]
<% for table in tables %>

#question(heading[<< table.number >>.#h(0.5em)<< table.title | curled >>], [])
#table(
  columns: << table.columns | length | safe >>, stroke: none, inset: (x: 6pt, y: 3.5pt),
  fill: (_, row) => if calc.odd(row) { luma(242) },
  table.header(<% for column in table.columns %>strong(<< column | quoted >>), <% endfor %>),
<% for row in table.rows %>
  <%+ for cell in row %><< cell | breakable | quoted >>, <% endfor +%>
<% endfor %>
)
<% endfor %>
