"""The benchmark's cards in Typst, as 3 × 3 sheets or as a PNG a card.

Usage, beside cards.csv: with_typst.py FONTS OUTPUT.pdf, or with_typst.py FONTS 'OUTPUT-{p}.png'
"""

import sys
from pathlib import Path

import typst

CARD = """
#set text(font: "Source Sans 3", size: 9pt)
#let card(row) = rect(width: 2.5in, height: 3.5in, inset: 4mm, stroke: 1pt, {
  text(13pt, weight: "bold", row.name)
  if "art" in row { image(row.art, width: 100%) }
  else { align(center, image(row.icon + ".svg", width: 92pt)) }
  emph(row.type)
  parbreak()
  row.text
})
#let cards = csv("cards.csv", row-type: dictionary).map(card)
"""
SHEETS = """
#set page("us-letter", margin: (x: 0.5in, y: 0.25in))
#grid(columns: 3, ..cards)
"""
SINGLES = """
#set page(width: 2.5in, height: 3.5in, margin: 0pt)
#cards.join(pagebreak())
"""

if __name__ == "__main__":
    fonts, output = sys.argv[1:]
    kind = Path(output).suffix[1:]
    Path("cards.typ").write_text(CARD + (SINGLES if kind == "png" else SHEETS), encoding="utf-8")
    typst.compile(
        "cards.typ", output, font_paths=[fonts], ignore_system_fonts=True, format=kind, ppi=300
    )
