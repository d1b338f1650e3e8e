"""Draw a table from above: piles, hands and heaps of tokens, in the middle and at each seat."""

from collections.abc import Sequence
from math import cos, radians, sin, sqrt
from typing import NamedTuple

from cardgen.documents.flow.figure_canvas import FigureCanvas
from cardgen.documents.flow.figure_layout import cut_of, miniature
from cardgen.documents.flow.fragments import moved
from cardgen.documents.flow.style import DocumentStyle
from cardgen.model.color import BLACK, WHITE, mix
from cardgen.model.face import Face, Group, Item, Shape
from cardgen.model.length import Rect, Size
from cardgen.model.outline import rectangle

MOST_IN_FAN = 13
_MOST_IN_HEAP = 7
_GAP = 56.0  # All lengths are those of the real table, in points.
_WIDE = 1.6  # The least width of the table, in heights.
_GOLDEN_ANGLE = 137.5  # Tokens that are each this far round from the last spread evenly.


class Drawing(NamedTuple):
    size: Size
    items: tuple[Item, ...]


class Seat(NamedTuple):
    name: str
    things: list[tuple[int, Drawing]]  # Each with the number of its part of the set-up.


def pile(face: Face, count: int) -> Drawing:
    """A stack of cards, as thick as their number suggests."""
    layers = min(count - 1, 2 + count // 15, 7)
    edge = Shape(cut_of(face), mix(WHITE, BLACK, 0.04), mix(WHITE, BLACK, 0.5), 1)
    below = [moved([edge], 2.2 * n, 3 * n) for n in range(layers, 0, -1)]
    size = Size(face.size.width + 2.2 * layers, face.size.height + 3 * layers)
    shadow = moved([_shadow(face)], 2.2 * layers, 3 * layers)
    return Drawing(size, (shadow, *below, miniature(face, 0, 0, 1)))


def board(face: Face) -> Drawing:
    """A board on its white paper, which shows where its picture doesn't reach."""
    return Drawing(face.size, (_shadow(face), Shape(cut_of(face), WHITE), miniature(face, 0, 0, 1)))


def empty_place(face: Face, color: str) -> Drawing:
    return Drawing(face.size, (Shape(cut_of(face), None, color, 3.5, 11),))


def fan(faces: Sequence[Face], *, opposite: bool) -> Drawing:
    """A hand of cards. The opposite player's opens towards the reader."""
    width, height = faces[0].size
    step = min(9.0, 56 / len(faces))
    half, radius = radians(step * (len(faces) - 1) / 2), 1.25 * height
    reach = (radius + height / 2) * sin(half) + width / 2 * cos(half)
    drop = (radius - height / 2) * (1 - cos(half)) + width / 2 * sin(half)
    size = Size(2 * reach, height + drop)
    cards = []
    for n, face in enumerate(faces):
        angle = radians(step * n) - half
        x, y = reach + radius * sin(angle), height / 2 + radius * (1 - cos(angle))
        if opposite:
            x, y, angle = size.width - x, size.height - y, angle + radians(180)
        cards.append(_turned(face, x, y, angle))
    return Drawing(size, tuple(cards))


def heap(face: Face, count: int) -> Drawing:
    """A few of the tokens, as they might have been poured out."""
    side = max(face.size)
    spots = []
    for n in range(min(count, _MOST_IN_HEAP)):
        angle, away = radians(_GOLDEN_ANGLE * n), 0.56 * side * sqrt(n)
        spots.append((1.15 * away * cos(angle), 0.75 * away * sin(angle), 0.4 * sin(2.3 * n)))
    xs, ys, _ = zip(*spots, strict=True)
    left, top = min(xs) - face.size.width / 2, min(ys) - face.size.height / 2
    size = Size(max(xs) - min(xs) + face.size.width, max(ys) - min(ys) + face.size.height)
    return Drawing(size, tuple(_turned(face, x - left, y - top, a) for x, y, a in spots[::-1]))


def table(
    middle: Seat, seats: Sequence[Seat], style: DocumentStyle
) -> tuple[Face, dict[int, Rect]]:
    """The whole table, and where each part first lies on it. The first seat is the reader's."""
    near = len(seats) // 2 or len(seats)
    rows = [(seats[near:], -1), ([middle], 0), (seats[:near][::-1], 1)]  # Clockwise.
    rows = [(row, side) for row, side in rows if any(seat.things for seat in row)]
    heights = [max(d.size.height for s in row for _, d in s.things) + _GAP for row, _ in rows]
    needed = max(len(row) * (max(map(_width, row)) + 3 * _GAP) for row, _ in rows)
    width = max(needed, _WIDE * (sum(heights) + _GAP * len(rows)))
    canvas, places = FigureCanvas(style), dict[int, Rect]()
    label = style.text("label", width * 0.019 / style.size, style.accent, bold=True)
    y = _GAP / 2
    for (row, side), height in zip(rows, heights, strict=True):
        band = 1.3 * label.size if side else 0  # For the player's name, at the table's edge.
        pitch = (width - _GAP / 2) / len(row)
        for n, seat in enumerate(row):
            centre = _GAP / 4 + pitch * (n + 0.5)
            if side:
                wide = min(max(max(map(_width, row)) + 2 * _GAP, width * 0.42), pitch - _GAP / 2)
                mat = rectangle(Rect(centre - wide / 2, y, wide, height + band), _GAP / 2)
                canvas.items.append(Shape(mat, mix(WHITE, style.tint or WHITE, 0.35), style.gold))
                baseline = y + band if side < 0 else y + height + band - 0.6 * label.size
                canvas.text(seat.name, centre, baseline, label, "center", wide - _GAP)
            x = centre - _width(seat) / 2
            for part, (size, items) in seat.things:
                top = y + band * (side < 0) + (height - size.height) / 2
                canvas.items.append(moved(items, x, top))
                if part not in places or seat is seats[0]:
                    places[part] = Rect(x, top, *size)
                x += size.width + _GAP
        y += height + band + _GAP / 4
    size = Size(width, y + _GAP / 4)
    cut = rectangle(Rect(0, 0, *size), _GAP)
    cloth = Shape(cut, style.tint and mix(WHITE, style.gold, 0.34), style.gold, width / 200)
    return Face(size, (Group((cloth, *canvas.items)),), cut), places


def _width(seat: Seat) -> float:
    return sum(drawing.size.width + _GAP for _, drawing in seat.things) - _GAP


def _shadow(face: Face) -> Group:
    return moved([Shape(cut_of(face), BLACK, opacity=0.2)], 3, 4)


def _turned(face: Face, x: float, y: float, angle: float) -> Group:
    """The face and its shadow, turned about its centre, which lies at the point."""
    flat = moved([_shadow(face), miniature(face, 0, 0, 1)], *(-side / 2 for side in face.size))
    return Group((flat,), matrix=(cos(angle), sin(angle), -sin(angle), cos(angle), x, y))
