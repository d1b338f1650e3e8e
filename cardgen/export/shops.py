"""What print shops have in common: a table of card sizes, and a safe area for text."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.export.card_sides import CardSides, sides_of, turned_over
from cardgen.export.plan import PRINT_DPI, ExportPlan, ExportRequest
from cardgen.model.diagnostic import Diagnostic, Span, error, warning
from cardgen.model.english import counted, listed, quoted
from cardgen.model.face import Face, TextRun
from cardgen.model.game import Deck
from cardgen.model.length import INCH, MM, Rect, Size, parse_size
from cardgen.render.bounds import item_bounds, overlap
from cardgen.render.raster import RasterSpec

_SLACK = 0.5 * INCH / PRINT_DPI  # Half a pixel.


class Product(NamedTuple):
    name: str  # As the shop calls it.
    size: str  # As a game file gives it.
    pixels: tuple[int, int]  # With bleed, at 300 dpi.

    def spec(self, face: Face) -> RasterSpec:
        return RasterSpec((face,), PRINT_DPI, self.pixels)


class Shop(NamedTuple):
    name: str
    safe_margin: float  # Inside the cut.
    products: Sequence[Product]


def printable_decks(
    request: ExportRequest, shop: Shop, export: ExportPlan
) -> Iterator[tuple[Deck, Product, list[CardSides]]]:
    """Each deck that the shop can print. Problems are added to `export`."""
    for deck in request.decks:
        if deck.shape != "rectangle":
            export.diagnostics.append(shape_error(deck, shop))
        elif product := product_for(deck, shop):
            yield deck, product, checked_sides(request, deck, shop, export)
        else:
            message = f"{shop.name} has no card of {deck.size}, the size of {quoted(deck.id)}"
            sizes = listed((product.size for product in shop.products), "or", len(shop.products))
            hint = f"give the deck one of its sizes: {sizes}; or leave it out with --deck"
            place = deck.spans.get("size", deck.span)
            export.diagnostics.append(error("shop-size", message, place, hint))


def shape_error(deck: Deck, shop: Shop) -> Diagnostic:
    message = (
        f"the export for {shop.name} makes only rectangular cards, "
        f"and those of {quoted(deck.id)} are {deck.shape}s"
    )
    hint = "name the other decks with --deck; --to png --bleed makes images of these for any shop"
    return error("shop-size", message, deck.spans.get("shape", deck.span), hint)


def product_for(deck: Deck, shop: Shop) -> Product | None:
    portrait = Size(*sorted(deck.size))
    return next((p for p in shop.products if parse_size(p.size).matches(portrait)), None)


def checked_sides(
    request: ExportRequest, deck: Deck, shop: Shop, export: ExportPlan
) -> list[CardSides]:
    """A deck's cards in portrait, as shops take them. Warns of text outside the safe area."""
    sides, deck_name = sides_of(deck, request.face_builder), f"the deck {quoted(deck.id)}"
    checked_backs: set[Face] = set()
    for card, front, back in sides:
        name = quoted(card.name)
        export.diagnostics += _unsafe_text(front, name, card.span, shop)
        if back not in checked_backs:
            checked_backs.add(back)
            owner, span = (name, card.span) if card.back else (deck_name, deck.span)
            export.diagnostics += _unsafe_text(back, f"the back of {owner}", span, shop)
    return turned_over(sides, 1 if deck.size.width > deck.size.height else 0)


def cards_in(deck: Deck) -> str:
    return counted(deck.count, "card")


def left_out_advice(request: ExportRequest) -> list[str]:
    """The advice for a game that has more than cards, which alone a shop's export holds."""
    kinds = request.other_kinds
    return [f"{kinds} are left out; --to png --bleed makes their images."] if kinds else []


def _unsafe_text(face: Face, subject: str, span: Span | None, shop: Shop) -> list[Diagnostic]:
    trim = Rect(0, 0, *face.size)
    margins = [
        (min(box.x, box.y, trim.right - box.right, trim.bottom - box.bottom), leaf.text)
        for leaf, extent in item_bounds(face.parts)
        if isinstance(leaf, TextRun) and (box := overlap(extent, trim))
    ]
    if not margins or (nearest := min(margins))[0] >= shop.safe_margin - _SLACK:
        return []
    margin, text = nearest
    message = (
        f"{subject} has text outside the safe area of {shop.name}: "
        f"{quoted(text.strip(), 30)} is {margin / MM:.2f} mm from the cut"
    )
    hint = f"in its template, keep text {shop.safe_margin / MM:.2f} mm inside, or a cut may clip it"
    return [warning("unsafe-text", message, span, hint)]
