"""Split a board that is larger than the paper into the fewest overlapping tiles, one a sheet.

Tiles are joined in reading order. Each is cut along its left and top seams, and laid on the flaps
that the tiles before it have past their right and bottom seams.
"""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from cardgen.cardlists.grid import letter
from cardgen.imposition.crop_marks import STRIP
from cardgen.imposition.sheet import Margins, Slot, printable_area
from cardgen.model.length import MM, Rect, Size
from cardgen.model.print_settings import PrintSettings

FLAP = 8 * MM  # What a tile repeats of the next, to be glued under it.
MARK = 1.5 * MM  # The room for a line's end, outside the design.
_SPARE = 2 * MM  # What a tile repeats of the one before, so that a stray cut shows no white.
_OVERLAP = FLAP + _SPARE
_LEAST_BLEED = 1 * MM
_LEGEND = 12 * MM  # The least depth of the band that holds a tile's label and map.
_DEEPEST_LEGEND = 24 * MM


class Tile(NamedTuple):
    """One sheet of a board. Its boxes are on the page."""

    column: int
    row: int
    slot: Slot  # The whole board, and the part of it that this sheet shows.
    kept: Rect  # The part that is seen once the tiles are joined.


class Tiling(NamedTuple):
    page: Size
    columns: int
    rows: int
    board: Size
    bleed: float
    shown: Rect  # Where each sheet has its part of the board.
    legend: Rect  # Below that or, if it is taller than wide, to the right.
    margins: Margins

    @property
    def sheets(self) -> int:
        return self.columns * self.rows

    def tiles(self) -> Iterator[Tile]:
        """In reading order."""
        shown, bleed = self.shown, self.bleed
        for row, column in product(range(self.rows), range(self.columns)):
            x = shown.x + bleed - column * (shown.width - _OVERLAP)
            y = shown.y + bleed - row * (shown.height - _OVERLAP)
            kept = Rect.between(
                shown.x + (_SPARE if column else bleed),
                shown.y + (_SPARE if row else bleed),
                shown.right - (FLAP if column + 1 < self.columns else bleed),
                shown.bottom - (FLAP if row + 1 < self.rows else bleed),
            )
            yield Tile(column, row, Slot(Rect(x, y, *self.board), shown), kept)


def best_tiling(board: Size, printing: PrintSettings) -> Tiling | None:
    """The grid of equal tiles on the fewest sheets, or None where the paper has no room for any.

    The page is turned, and the legend moved to its side, only to save sheets.
    """
    bleed, pages = max(printing.bleed, _LEAST_BLEED), (printing.paper, printing.paper.turned())
    tilings = (_tiling(board, bleed, page, beside) for beside in (False, True) for page in pages)
    return min(filter(None, tilings), key=lambda tiling: tiling.sheets, default=None)


def tile_label(column: int, row: int) -> str:
    """A tile's name, as a spreadsheet names its cells: A1, B1 … Z1, AA1."""
    return f"{letter(column)}{row + 1}"


def _tiling(board: Size, bleed: float, page: Size, beside: bool) -> Tiling | None:
    if beside:  # The same as with the legend below, with x and y swapped.
        if not (below := _tiling(board.turned(), bleed, page.turned(), False)):
            return None
        shown, legend, *strips = map(_transposed, (below.shown, below.legend, *below.margins))
        return Tiling(
            page, below.rows, below.columns, board, bleed, shown, legend, Margins(*strips)
        )
    whole = printable_area(page)
    room = Size(whole.width - 2 * (STRIP + MARK), whole.height - 2 * MARK - _LEGEND)
    if min(room) < 2 * _OVERLAP + bleed:
        return None
    columns, width = _split(board.width + 2 * bleed, room.width)
    rows, height = _split(board.height + 2 * bleed, room.height)
    depth = min(_LEGEND + (room.height - height) / 2, _DEEPEST_LEGEND)
    legend = Rect(whole.centre[0] - room.width / 2, whole.bottom - depth, room.width, depth)
    shown = Rect((page.width - width) / 2, (whole.y + legend.y - height) / 2, width, height)
    notice = whole._replace(width=STRIP)
    margins = Margins(notice, notice._replace(x=whole.right - STRIP))
    return Tiling(page, columns, rows, board, bleed, shown, legend, margins)


def _split(length: float, room: float) -> tuple[int, float]:
    """The fewest overlapping parts that cover a length, and the length of each."""
    count = max(math.ceil((length - _OVERLAP) / (room - _OVERLAP) - 1e-6), 1)
    return count, (length + (count - 1) * _OVERLAP) / count


def _transposed(box: Rect) -> Rect:
    return Rect(box.y, box.x, box.height, box.width)
