"""The sizes of a book's pages and cover."""

from cardgen.imposition.booklet import booklet_page
from cardgen.model.length import MM, Size
from cardgen.model.print_settings import PrintSettings

SMALLEST_PAGE = Size(90 * MM, 120 * MM)
COVER_MARGIN = 6 * MM  # Just beyond a printer's reach.


def page_size(printing: PrintSettings) -> Size:
    return booklet_page(printing.paper) if printing.booklet else printing.paper


def is_too_small(page: Size) -> bool:
    return page.width < SMALLEST_PAGE.width or page.height < SMALLEST_PAGE.height


def cover_size(page: Size) -> Size:
    return Size(*(side - 2 * COVER_MARGIN for side in page))
