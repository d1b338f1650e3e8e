"""Arrange cards in the rows and columns of one image, as virtual tables take them."""

import math
from dataclasses import replace
from itertools import product

from cardgen.export.card_sides import CardSides, sides_of, turned_over
from cardgen.export.plan import PRINT_DPI
from cardgen.layout.face_builder import FaceBuilder
from cardgen.layout.rotation import turned
from cardgen.model.face import Face
from cardgen.model.game import Deck
from cardgen.model.length import INCH, Size

_MOST_PIXELS = 4096  # Along either side of an image.
_MOST_COLUMNS, _MOST_ROWS = 10, 7
MOST_CELLS = _MOST_COLUMNS * _MOST_ROWS


def upright_sides(deck: Deck, builder: FaceBuilder) -> tuple[list[CardSides], Face]:
    """A deck's cards and usual back, upright. A card takes its cell's shape, so may be wide."""
    sides = sides_of(deck, builder)
    turn = sides[0].front.turn
    usual = builder.back(replace(deck.cards[0], back=None))
    return turned_over(sides, -turn), turned(usual, turn)


def sharpest_grid(size: Size, cells: int, least: int = 1) -> tuple[int, int]:
    """The columns and rows, `least` of each, that hold so many cells with the most pixels each."""
    shapes = product(range(least, _MOST_ROWS + 1), range(least, _MOST_COLUMNS + 1))
    grids = ((columns, rows) for rows, columns in shapes if columns * rows >= cells)
    return max(grids, key=lambda grid: (grid_dpi(size, *grid), -math.prod(grid)))


def grid_dpi(size: Size, columns: int, rows: int) -> float:
    across, down = _MOST_PIXELS // columns / size.width, _MOST_PIXELS // rows / size.height
    return min(PRINT_DPI, across * INCH, down * INCH)
