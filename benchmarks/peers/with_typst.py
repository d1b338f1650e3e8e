"""The benchmark's cards in Typst. Usage: with_typst.py FONTS OUTPUT.pdf, beside cards.csv."""

import sys
from pathlib import Path

import typst

CARDS = """
#set page("us-letter", margin: (x: 0.5in, y: 0.25in))
#set text(font: "Source Sans 3", size: 9pt)
#let card(row) = rect(width: 2.5in, height: 3.5in, inset: 4mm, stroke: 1pt, {
  text(13pt, weight: "bold", row.name)
  image(row.art, width: 100%)
  emph(row.type)
  parbreak()
  row.text
})
#grid(columns: 3, ..csv("cards.csv", row-type: dictionary).map(card))
"""

if __name__ == "__main__":
    Path("cards.typ").write_text(CARDS, encoding="utf-8")
    typst.compile("cards.typ", sys.argv[2], font_paths=[sys.argv[1]], ignore_system_fonts=True)
