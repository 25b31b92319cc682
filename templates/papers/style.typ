<# The look that every PDF shares. #>
#set document(title: << set.title | quoted >>)
#set text(font: "Libertinus Serif", size: 11pt, lang: "en")
#set par(leading: 0.62em, spacing: 0.9em)
#set page(paper: << {"a4": "a4", "letter": "us-letter"}[set.paper_size] | quoted >>, margin: (x: 20mm, top: 20mm, bottom: 23mm))
#show heading: set text(size: 12pt)
#show heading: set block(above: 0pt, below: 0pt)
#show math.equation.where(block: true): set block(breakable: true)

#let grey = luma(85)
#let small(body) = text(size: 9pt, fill: grey, body)
#let code(body) = text(font: "DejaVu Sans Mono", size: 0.85em, body)
#let foot(left, right) = small(grid(columns: (1fr, auto), column-gutter: 1em, left, right))

// Footers read the paper's code from here. Were it written into the footer itself, every paper would have other page
// settings, and Typst could reuse none of its work on the paper before: a third of the time.
#let paper-code = state("paper-code", "")
#let page-foot(title, ..numbering) = small({
  // Placed, since a grid would set it three times over.
  let (paper, number) = (context [Paper #code(paper-code.get())], context [page #counter(page).display(..numbering)])
  block(width: 100%, pad(right: 15em, title) + place(top + right, stack(dir: ltr, spacing: 1.45em, paper, number)))
})

#let question(title, points) = block(
  width: 100%, sticky: true, above: 1.7em, below: 0.8em, inset: (bottom: 0.45em), stroke: (bottom: 0.5pt),
  grid(columns: (1fr, auto), column-gutter: 1em, align: bottom, title, small(points)),
)

#let part(letter, points, body) = grid(
  columns: (2em, 1fr, 4.2em), strong(letter), body, align(right, pad(top: 1.3pt, small[\[#points\]])),
)
