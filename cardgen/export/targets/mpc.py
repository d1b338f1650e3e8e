"""MakePlayingCards, whose uploader fills one card with each file, in order."""

from cardgen.export.card_sides import distinct_backs
from cardgen.export.file_names import FileNames, slug
from cardgen.export.plan import MANIFEST, PRINT_DPI, ExportPlan, ExportRequest, card_entry
from cardgen.export.shops import Product, Shop, cards_in, left_out_advice, printable_decks
from cardgen.model.diagnostic import warning
from cardgen.model.english import quoted
from cardgen.model.face import Face
from cardgen.model.length import INCH

SHOP = Shop(
    "MakePlayingCards",
    36 * INCH / PRINT_DPI,
    (
        Product("poker", "poker", (822, 1122)),
        Product("bridge", "bridge", (747, 1122)),
        Product("tarot", "tarot", (897, 1497)),
        Product("mini", "mini", (597, 822)),
        Product("63 × 88 mm", "63x88mm", (816, 1110)),
        Product("micro", "1.25x1.75in", (447, 597)),
        Product("domino", "1.75x3.5in", (597, 1122)),
        Product("business", "2x3.5in", (672, 1122)),
    ),
)
_MOST_CARDS = 612  # In one deck.


def plan(request: ExportRequest) -> ExportPlan:
    export, folders = ExportPlan(), FileNames()
    entries = []
    for deck, product, sides in printable_decks(request, SHOP, export):
        if deck.count > _MOST_CARDS:
            most = f"{SHOP.name} takes at most {_MOST_CARDS} in a deck"
            message = f"{quoted(deck.id)} has {cards_in(deck)}, but {most}"
            hint = f"order it as several decks, with files 1 to {_MOST_CARDS} in the first"
            export.diagnostics.append(warning("shop-limit", message, deck.span, hint))
        folder, backs = folders.new(deck.id, "deck"), distinct_backs(sides)
        shared = len(backs) == 1 and export.add_image(product.spec(backs[0]), f"{folder}/back.png")
        behind: dict[Face, list[str]] = {back: [] for back in backs}
        digits, done = max(len(str(deck.count)), 3), 0
        for card, front, back in sides:
            stem = slug(card.name) or "card"
            names = [f"{done + copy + 1:0{digits}}-{stem}" for copy in range(card.count)]
            done += card.count
            fronts = [f"{folder}/fronts/{name}.png" for name in names]
            file = export.add_image(product.spec(front), *fronts)
            own = [f"{folder}/backs/{name}.back.png" for name in names]
            behind[back] += own
            entries.append(card_entry(card, file, shared or own[0]))
        for back in () if shared else backs:
            export.add_image(product.spec(back), *behind[back])
        how = "one back for all" if shared else "each with its own back"
        export.contents.append(f"{folder}/: {cards_in(deck)} of {product.name} size, {how}")
    export.add_json(MANIFEST, {"title": request.game.title, "cards": entries})
    export.advice += [
        "At makeplayingcards.com, start a deck of each size, with room for its cards.",
        'For the fronts choose "different images", upload fronts/ (a file a copy) and autofill.',
        'For the backs choose "same image" and back.png, or else "different images" and backs/.',
        "Check in the shop's preview that the numbers kept their order.",
        *left_out_advice(request),
    ]
    return export
