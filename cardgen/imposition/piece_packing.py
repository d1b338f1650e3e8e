"""Pack cut-out pieces closely on pages: hexagons interlock, and circles nest."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.model.face import Face
from cardgen.model.length import Rect, Size
from cardgen.model.piece_shape import HEXAGON_HEIGHT, TokenShape, cut_of

_SLACK = 0.005  # Points, for rounding.


class Piece(NamedTuple):
    """A shape and size. Pieces that are equal pack together."""

    shape: TokenShape
    size: Size

    def grown(self, by: float) -> Size:
        """The box around it, once each of its edges has moved out `by` that much."""
        across = by / HEXAGON_HEIGHT if self.shape == "hexagon" else by
        return Size(self.size.width + 2 * across, self.size.height + 2 * by)


def piece_of(face: Face) -> Piece:
    regular: tuple[TokenShape, ...] = ("hexagon", "circle")
    found = [shape for shape in regular if face.cut == cut_of(shape, face.size)]
    return Piece(found[0] if found else "rectangle", face.size)


def piece_fits(piece: Piece, area: Rect, bleed: float) -> bool:
    width, height = piece.grown(bleed)
    return width <= area.width + _SLACK and height <= area.height + _SLACK


def packed(
    counts: Sequence[tuple[Piece, int]], area: Rect, bleed: float, gap: float
) -> list[list[Rect]]:
    """For each page, the boxes of the pieces with their bleed, in order. Each must fit `area`.

    A kind of piece starts in the room that those before it left on their last page.
    """
    pages: list[list[Rect]] = [[]]
    for piece, count in counts:
        lattices = list(_lattices(piece, area, bleed, gap))
        taken = [box.grown(gap - _SLACK) for box in pages[-1]]
        free = ([box for box in boxes if not _meets(box, taken)][:count] for boxes in lattices)
        pages[-1] += (first := max(free, key=len))
        fullest = max(lattices, key=len)
        for start in range(len(first), count, len(fullest)):
            pages.append(fullest[: count - start])
    return pages


def _lattices(piece: Piece, area: Rect, bleed: float, gap: float) -> Iterator[list[Rect]]:
    """Each way to fill the area with one kind of piece, from the top down."""
    size, (across, down) = piece.grown(bleed), piece.grown(bleed + gap / 2)
    room = Size(area.width - size.width, area.height - size.height)
    corners = []
    if piece.shape == "hexagon":
        corners.append(_staggered(room, across * 3 / 4, down, down / 2))
    if piece.shape == "circle":
        nested = across * HEXAGON_HEIGHT
        corners.append([(x, y) for y, x in _staggered(room.turned(), nested, across, across / 2)])
        corners.append(_staggered(room, nested, down, down / 2))
    corners.append(_staggered(room, across, down, 0))
    for points in corners:
        in_rows = sorted(points, key=lambda point: (round(point[1], 2), point[0]))
        yield [Rect(area.x + x, area.y + y, *size) for x, y in in_rows]


def _staggered(room: Size, across: float, down: float, drop: float) -> list[tuple[float, float]]:
    """Points in columns, of which every second one starts lower by `drop`."""
    return [
        (column * across, column % 2 * drop + row * down)
        for column in range(math.floor((room.width + _SLACK) / across) + 1)
        for row in range(math.floor((room.height + _SLACK - column % 2 * drop) / down) + 1)
    ]


def _meets(box: Rect, others: Sequence[Rect]) -> bool:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    return any(
        top < bottom and y < top + height and left < right and x < left + width
        for left, top, width, height in others
    )
