"""The net of a tuck box: its panels and flaps laid flat, in one piece or in two.

The lid hangs on the front and tucks in behind the back, so the thumb notch spares the cover. The
bottom is glued, since a heavy deck pushes a tucked one open. It hangs on the back, so that each
half of a box in two parts has one long end.
"""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from cardgen.model.box import BoxSize
from cardgen.model.length import MM, Rect, Size
from cardgen.model.outline import Point

WALLS = ("left", "front", "right", "back")  # From left to right, as seen from outside.
ONE_PIECE = (WALLS,)
TWO_PARTS = (WALLS[:2], WALLS[2:])
MARGIN = 6 * MM  # Around a piece, for its bleed and the marks of its folds.

_SEAM = 8 * MM
_TUCK = 15 * MM
_BOTTOM_TAB = 14 * MM
_DUST_FLAP = 22 * MM
_TAPER = 2 * MM  # Of a flap's sides, so that it clears its neighbours.
_TUCK_PLAY = 0.6 * MM  # On each side of the tuck flap.
_NOTCH = Size(20 * MM, 7 * MM)
_ARC_STEPS = 16

Fold = tuple[Point, Point]


class NetPanel(NamedTuple):
    """A flat area between folds and cuts. Only those of the kind "outside" show on a shut box."""

    name: str
    kind: Literal["outside", "flap", "glue"]
    outline: tuple[Point, ...]  # Clockwise.
    hinge: Fold | None = None  # Where it joins the panel that it hangs on.

    @property
    def bounds(self) -> Rect:
        return Rect.around(Rect(x, y, 0, 0) for x, y in self.outline)


class NetPiece(NamedTuple):
    """What is cut out in one piece. Its `size` includes the margin."""

    size: Size
    panels: tuple[NetPanel, ...]
    cut: tuple[Point, ...]  # Clockwise.


def piece(size: BoxSize, walls: tuple[str, ...]) -> NetPiece:
    """The walls in a row, with all that hangs on them, and a flap to glue after the last."""
    above = size.depth + _TUCK if "front" in walls else _dust_length(size)
    x, top = MARGIN, MARGIN + above
    panels: list[NetPanel] = []
    for name in walls:
        wall = Rect(x, top, size.width if name in ("front", "back") else size.depth, size.height)
        outline = _corners(wall)
        if name == "back":
            outline = (outline[0], *_notch(wall), *outline[1:])
        hinge = (outline[-1], outline[0]) if panels else None
        panels += [NetPanel(name, "outside", outline, hinge), *_ends(name, wall, size)]
        x = wall.right
    seam = _tab((x, top), (x, wall.bottom), min(_SEAM, size.depth - 1 * MM))
    panels.append(NetPanel(f"{walls[-1]} seam", "glue", *seam))
    used = Rect.around(panel.bounds for panel in panels)
    return NetPiece(Size(used.right + MARGIN, used.bottom + MARGIN), tuple(panels), _around(panels))


def _ends(name: str, wall: Rect, size: BoxSize) -> Iterator[NetPanel]:
    """What hangs above and below a wall."""
    top_left, top_right, bottom_right, bottom_left = _corners(wall)
    if name == "front":
        lid = Rect(wall.x, wall.y - size.depth, size.width, size.depth)
        yield NetPanel("top", "outside", _corners(lid), (top_left, top_right))
        yield _tuck(lid)
    elif name != "back":
        yield NetPanel(f"{name} dust", "flap", *_tab(top_left, top_right, _dust_length(size)))
    if name == "back":
        bottom = Rect(wall.x, wall.bottom, size.width, size.depth)
        yield NetPanel("bottom", "outside", _corners(bottom), (bottom_right, bottom_left))
    else:
        length = min(_BOTTOM_TAB, size.depth - 1 * MM)
        yield NetPanel(f"{name} tab", "glue", *_tab(bottom_right, bottom_left, length))


def _dust_length(size: BoxSize) -> float:
    """Short of the other dust flap, and of the line along which the tuck flap is scored."""
    return min(_DUST_FLAP, size.depth - 2 * MM, size.width / 2 - 1 * MM)


def _tab(start: Point, end: Point, length: float) -> tuple[tuple[Point, ...], Fold]:
    """The outline and hinge of a tapered flap, on an edge that runs clockwise round its panel."""
    span = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / span, (end[1] - start[1]) / span
    taper = min(_TAPER, span / 5)
    near = start[0] + dx * taper + dy * length, start[1] + dy * taper - dx * length
    far = end[0] - dx * taper + dy * length, end[1] - dy * taper - dx * length
    return (start, near, far, end), (start, end)


def _tuck(lid: Rect) -> NetPanel:
    left, right, radius = lid.x + _TUCK_PLAY, lid.right - _TUCK_PLAY, _TUCK * 0.7
    y, corner = lid.y - _TUCK + radius, Size(radius, radius)
    ends = (lid.x, lid.y), (lid.right, lid.y)
    curves = (
        *_arc((left + radius, y), corner, 180, 270),
        *_arc((right - radius, y), corner, 270, 360),
    )
    return NetPanel("tuck", "flap", (ends[0], *curves, ends[1]), ends)


def _notch(wall: Rect) -> list[Point]:
    return _arc((wall.centre[0], wall.y), Size(_NOTCH.width / 2, _NOTCH.height), 180, 0)


def _arc(centre: Point, radii: Size, start: float, end: float) -> list[Point]:
    angles = (math.radians(start + (end - start) * n / _ARC_STEPS) for n in range(_ARC_STEPS + 1))
    x, y = centre
    return [(x + radii.width * math.cos(a), y + radii.height * math.sin(a)) for a in angles]


def _corners(box: Rect) -> tuple[Point, ...]:
    return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)


def _around(panels: list[NetPanel]) -> tuple[Point, ...]:
    """The outline of joined panels: each in turn takes the place of the edge that it hangs on."""
    points = list(panels[0].outline)
    for panel in panels[1:]:
        assert panel.hinge
        own = list(panel.outline)
        ends = [_index(own, end) for end in panel.hinge]
        first = ends[0] if (ends[1] + 1) % len(own) == ends[0] else ends[1]
        own = own[first:] + own[:first]
        edges = zip(points, points[1:] + points[:1], strict=True)
        gaps = [math.dist(a, own[0]) + math.dist(b, own[-1]) for a, b in edges]
        after = gaps.index(min(gaps)) + 1
        points[after:after] = own[1:-1]
    return tuple(points)


def _index(points: list[Point], wanted: Point) -> int:
    return min(range(len(points)), key=lambda n: math.dist(points[n], wanted))
