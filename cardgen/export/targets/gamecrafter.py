"""The Game Crafter, whose uploader reads a card's side and quantity from its file's name."""

from cardgen.export.file_names import FileNames
from cardgen.export.plan import MANIFEST, ExportPlan, ExportRequest, card_entry
from cardgen.export.shops import Product, Shop, cards_in, left_out_advice, printable_decks
from cardgen.model.length import INCH

SHOP = Shop(
    "The Game Crafter",
    INCH / 8,
    (
        Product("Poker Deck", "poker", (825, 1125)),
        Product("Bridge Deck", "bridge", (750, 1125)),
        Product("Tarot Deck", "tarot", (900, 1500)),
        Product("Mini Deck", "mini", (600, 825)),
        Product("Small Square Deck", "square", (825, 825)),
        Product("Euro Poker Deck", "63x88mm", (825, 1125)),
        Product("Euro Square Deck", "70x70mm", (900, 900)),
        Product("Micro Deck", "1.25x1.75in", (450, 600)),
        Product("Domino Deck", "1.75x3.5in", (600, 1125)),
        Product("Business Deck", "2x3.5in", (675, 1125)),
        Product("US Game Deck", "2.2x3.43in", (750, 1125)),
        Product("Square Deck", "3.5x3.5in", (1125, 1125)),
        Product("Jumbo Deck", "3.5x5.5in", (1125, 1725)),
    ),
)
_MOST_COPIES = 99  # Of one card.


def plan(request: ExportRequest) -> ExportPlan:
    export, folders = ExportPlan(), FileNames()
    entries = []
    for deck, product, sides in printable_decks(request, SHOP, export):
        folder, names = folders.new(deck.id, "deck"), FileNames()
        # The shop wants a back for the deck even where each card has its own.
        usual = next((back for card, _, back in sides if not card.back), sides[0].back)
        deck_back = export.add_image(product.spec(usual), f"{folder}/back.png")
        for card, front, back in sides:
            # A card with more copies than the shop takes is uploaded as several cards.
            for done in range(0, card.count, _MOST_COPIES):
                copies = min(card.count - done, _MOST_COPIES)
                stem = f"{folder}/cards/{names.new(card.name, 'card')}"
                file = export.add_image(product.spec(front), f"{stem}[face,{copies}].png")
                own = back != usual and export.add_image(product.spec(back), f"{stem}[back].png")
                entries.append(card_entry(card, file, own or deck_back) | {"count": copies})
        export.contents.append(f"{folder}/: {cards_in(deck)}, for a {product.name}")
    export.add_json(MANIFEST, {"title": request.game.title, "cards": entries})
    export.advice += [
        "At thegamecrafter.com, add each deck to your game, and upload back.png as its back.",
        "Then upload all of its cards/ folder at once: the names carry the copies and own backs.",
        "Compare the shop's card count with the one above, and proof the cards.",
        *left_out_advice(request),
    ]
    return export
