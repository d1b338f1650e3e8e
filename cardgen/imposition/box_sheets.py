"""Put a box's net on paper: in one piece where it fits, and else in two, a sheet for each."""

from cardgen.imposition.crop_marks import STRIP
from cardgen.imposition.sheet import UNPRINTABLE, Margins, Sheet, SheetLayout, Slot, printable_area
from cardgen.model.box import BoxSize
from cardgen.model.box_net import ONE_PIECE, TWO_PARTS, NetPiece, piece
from cardgen.model.face import Face
from cardgen.model.length import MM, Rect, Size

INSTRUCTIONS_HEIGHT = 9 * MM


def box_pieces(size: BoxSize, paper: Size) -> list[NetPiece]:
    """The fewest pieces that the paper holds, or none if it holds not even half of the box."""
    for split in (ONE_PIECE, TWO_PARTS):
        pieces = [piece(size, walls) for walls in split]
        if box_page(pieces, paper):
            return pieces
    return []


def box_page(pieces: list[NetPiece], paper: Size) -> Size | None:
    """The paper, turned if need be, so that it holds each of the pieces."""
    needed = _page_for(pieces)
    pages = (paper, paper.turned())
    return next((page for page in pages if Rect(0, 0, *page).holds(Rect(0, 0, *needed))), None)


def least_paper(size: BoxSize) -> Size:
    return _page_for([piece(size, walls) for walls in TWO_PARTS])


def box_sheet(net: Face, instructions: Face, page: Size) -> Sheet:
    """The instructions at the top of the page, and the net in the middle of the rest."""
    area = printable_area(page)
    strips = Margins(
        area._replace(height=STRIP), area._replace(y=area.bottom - STRIP, height=STRIP)
    )
    words = Rect(area.x, area.y + STRIP, *instructions.size)
    x, y = Rect.between(area.x, words.bottom, area.right, strips.ruler.y).centre
    trim = Rect(x - net.size.width / 2, y - net.size.height / 2, *net.size)
    layout = SheetLayout(page, "box", (Slot(words, words), Slot(trim, trim)), margins=strips)
    return Sheet(layout, (instructions, net))


def _page_for(pieces: list[NetPiece]) -> Size:
    width, height = (max(sides) for sides in zip(*(one.size for one in pieces), strict=True))
    return Size(width + 2 * UNPRINTABLE, height + INSTRUCTIONS_HEIGHT + 2 * (STRIP + UNPRINTABLE))
