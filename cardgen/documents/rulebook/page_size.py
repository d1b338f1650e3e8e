"""The sizes of a book's pages and cover."""

from cardgen.imposition.booklet import booklet_page
from cardgen.model.game import Game
from cardgen.model.length import MM, SMALLEST_PAGE, Size
from cardgen.model.print_settings import PrintSettings

_COVER_MARGIN = 6 * MM  # Just beyond a printer's reach.


def page_size(game: Game, printing: PrintSettings) -> Size:
    if game.rulebook_size:
        return game.rulebook_size
    return booklet_page(printing.paper) if printing.booklet else printing.paper


def is_too_small(page: Size) -> bool:
    return any(side < least - 0.01 for side, least in zip(page, SMALLEST_PAGE, strict=True))


def cover_margin(bleed: float) -> float:
    """A book with bleed is trimmed, so its cover can run off the edge."""
    return 0 if bleed else _COVER_MARGIN


def cover_size(page: Size, bleed: float) -> Size:
    return Size(*(side - 2 * cover_margin(bleed) for side in page))
