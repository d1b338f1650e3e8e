"""The benchmark's cards in protograf, which runs in an environment of its own.

It reads cards.csv in the current folder, and writes into out/. PNG=1 asks for a picture a card.
Its icons are PNGs: given SVGs, it rasters one afresh for every card, which is much slower.
"""

import os
from pathlib import Path

from protograf import Card, Create, Data, Deck, Save, T, image, rectangle, text

Create(filename="cards.pdf", paper="Letter", margin=0.6, margin_left=1.27)
Data(filename="cards.csv")
Deck(card_size="poker", grid_marks=True, fill="black")
centred = {"wrap": True, "align": "centre", "x": 0.5, "width": 5.35}
Card(
    "*",
    rectangle(x=0.3, y=0.3, width=5.75, height=8.29, fill="white"),
    text(text=T("{{ name }}"), y=0.5, height=1.2, font_size=13, **centred),
    image(T(f"{Path.cwd()}/{{{{ icon }}}}.png"), x=1.55, y=1.8, width=3.25, height=3.25),
    text(text=T("{{ type }}"), y=5.3, height=0.7, font_size=9, **centred),
    text(text=T("{{ text }}"), y=6, height=2.5, font_size=9, **centred),
)
Save(directory="out", cards=bool(os.environ.get("PNG")), dpi=300)
