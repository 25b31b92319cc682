// What converted wording calls on. Every document imports it.

// Made smaller, if it is wider than the room that it has.
#let shrunk(body, room) = {
  let width = measure(body).width
  if width <= room { body } else { scale(room / width * 100%, reflow: true, box(width: width, body)) }
}

// A displayed formula that may be too wide: it is set a little smaller, or else broken at its signs.
#let fitted(formula) = layout(room => {
  let width = measure(formula).width
  if width <= room.width { return block(width: 100%, formula) }
  let pieces = formula.body.at("children", default: (formula.body,))
  if width <= 1.15 * room.width or pieces.any(piece => piece.func() == linebreak) {
    return align(center, shrunk(formula, room.width))
  }
  let line(pieces) = math.equation(block: true, pieces.join())
  let terms = ((),)
  for piece in pieces {
    if piece.at("text", default: "") in ("=", "≈", "∝", "+", "−", "×", "⋅") and terms.last() != () { terms.push(()) }
    terms.last().push(piece)
    if piece.at("text", default: "") == "," { terms.push(()) }
  }
  let lines = (terms.first(),)
  for term in terms.slice(1).filter(term => term != ()) {
    if measure(line(lines.last() + term)).width <= room.width { lines.last() += term } else { lines.push(term) }
  }
  for each in lines { align(center, block(spacing: 0.7em, shrunk(line(each), room.width))) }
})

// A formula in a line of text: if it would fill most of the line, it is displayed instead.
#let fitted-inline(formula) = context {
  if measure(formula).width <= 30 * text.size { formula } else { fitted(math.equation(block: true, formula.body)) }
}

#let long-number(digits) = box(width: 22em, align(left, par(
  leading: 0.4em,
  text(font: "New Computer Modern", digits.clusters().join(sym.zws)),
)))

// `behind` is a layer of the same size.
#let picture(svg, alternative, behind: none) = layout(room => {
  let shown = image(bytes(svg), format: "svg", alt: alternative)
  if behind != none { shown = block(place(pdf.artifact(image(bytes(behind), format: "svg"))) + shown) }
  align(center, shrunk(shown, room.width))
})

// Cutting fonts down to the glyphs in use is a quarter of a short document's time, but Typst reuses a cut if the same
// glyphs come in the same order. So the usual ones come first, outside the tile of a pattern: there they are not seen,
// copied or read aloud.
#let capitals = "0123456789 ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#let usual-glyphs(more) = place(rect(width: 1pt, height: 1pt, fill: tiling(size: (1pt, 1pt), place(
  dx: 1cm,
  box(width: 100cm)[#capitals #lower(capitals) #more],
))))

#let data-table(aligns, wraps: false, tall: false, ..cells) = layout(room => {
  let (cells, count) = (cells.pos(), aligns.len())
  let body = table(
    columns: count,
    align: aligns.map(side => side + horizon),
    stroke: none,
    inset: (x: if count > 10 { 0.4em } else { 0.7em }, y: if tall { 0.6em } else { 0.38em }),
    table.hline(stroke: 0.7pt),
    table.header(..cells.slice(0, count)),
    table.hline(stroke: 0.4pt),
    ..cells.slice(count),
    table.hline(stroke: 0.7pt),
  )
  // A few columns of phrases can wrap; numbers cannot.
  align(center, block(breakable: cells.len() > 25 * count, if wraps and count <= 5 { body } else { shrunk(body, room.width) }))
})
