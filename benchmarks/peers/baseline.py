"""The fastest possible: the benchmark's cards in straight ReportLab, with no checks.

Usage: python baseline.py CARDS.csv FONTS_FOLDER OUT.pdf
"""

import csv
import re
import sys
from pathlib import Path

from reportlab import rl_config
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

source, fonts, target = map(Path, sys.argv[1:])
rl_config.useA85 = 0
registerFont(TTFont("title", fonts / "alegreya/bold.ttf"))
registerFont(TTFont("body", fonts / "source-sans-3/regular.ttf"))
canvas = Canvas(str(target), (612, 792))
for icon in source.parent.glob("*.path"):
    canvas.beginForm(icon.stem, 0, 0, 180, 252)
    canvas.addLiteral("0 0 180 252 re f 1 g 8 8 164 236 re f 0 g")
    canvas.addLiteral(f"0.018 0 0 -0.018 44 200 cm {icon.read_text()} f")
    canvas.endForm()
canvas.beginForm("marks")
for x, y in ((36 + n * 180, 18 + n * 252) for n in range(4)):
    canvas.lines([(x, 8, x, 16), (x, 776, x, 784), (22, y, 34, y), (578, y, 590, y)])
canvas.endForm()
with source.open(newline="") as file:
    cards = list(csv.DictReader(file))
for start in range(0, len(cards), 9):
    for index, card in enumerate(cards[start : start + 9]):
        canvas.addLiteral(f"q 1 0 0 1 {36 + index % 3 * 180} {522 - index // 3 * 252} cm")
        canvas.doForm(card["icon"])
        text = canvas.beginText(17, 222)
        text.setFont("title", 14, 130)
        text.textLine(card["name"])
        text.setFont("body", 9, 11)
        text.textLines([card["type"], *re.findall(r"\S.{0,35}(?= |$)", card["text"])])
        canvas.drawText(text)
        canvas.addLiteral("Q")
    canvas.doForm("marks")
    canvas.showPage()
canvas.save()
