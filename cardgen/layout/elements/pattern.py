"""The pattern element: a background of rays, stripes, dots or the like, inside an outline."""

import math
import random
from collections.abc import Iterator

from cardgen.layout import values
from cardgen.layout.elements.kind import DrawContext, DrawResult, ElementKind, Values
from cardgen.layout.elements.shapes import OUTLINE_KEYS, outline_of
from cardgen.layout.gradients import parse_paint, placed_paint
from cardgen.model.face import Group, Outline, Shape
from cardgen.model.length import Rect
from cardgen.model.outline import Point, ellipse, joined, line, polygon

_MOST_ROWS = 120  # A finer pattern is drawn this coarse, to keep files small.


class _PatternGrid:
    """The area to cover, with rows counted out from the centre of the element's own box."""

    def __init__(self, given: Values, box: Rect, context: DrawContext) -> None:
        self.given, self.area = given, context.bled(box)
        self.x, self.y = box.centre
        corners = (self.area.x, self.area.y), (self.area.right, self.area.bottom)
        self.reach = max(math.hypot(x - self.x, y - self.y) for x, _ in corners for _, y in corners)
        wanted = context.points(given.get("spacing"), box, 5 * context.unit)
        self.spacing = max(wanted, max(self.area[2:]) / _MOST_ROWS)
        self.weight = max(context.points(given.get("weight"), box, self.spacing / 12), 0.05)
        self.angle = math.radians(given.get("angle", 0))

    def rows(self, reach: float) -> range:
        count = math.ceil(reach / self.spacing)
        return range(-count, count + 1)

    def cells(self) -> list[tuple[int, int]]:
        across = self.rows(max(self.x - self.area.x, self.area.right - self.x))
        down = self.rows(max(self.y - self.area.y, self.area.bottom - self.y))
        return [(i, j) for j in down for i in across]

    def at(self, column: float, row: float) -> Point:
        return self.x + column * self.spacing, self.y + row * self.spacing

    def turned(self, along: float, across: float, angle: float) -> Point:
        cos, sin = math.cos(angle), math.sin(angle)
        return self.x + along * cos - across * sin, self.y + along * sin + across * cos


def _rays(grid: _PatternGrid) -> Iterator[Outline]:
    count = int(grid.given.get("count", 18))
    for ray in range(count):
        angles = (grid.angle + (ray + side) * math.tau / count for side in (-0.25, 0.25))
        yield polygon((grid.x, grid.y), *(grid.turned(grid.reach * 1.5, 0, a) for a in angles))


def _stripes(grid: _PatternGrid, angle: float | None = None) -> Iterator[Outline]:
    angle = grid.angle if angle is None else angle
    for row in grid.rows(grid.reach):
        across = row * grid.spacing
        yield line(*(grid.turned(end, across, angle) for end in (-grid.reach, grid.reach)))


def _lattice(grid: _PatternGrid) -> Iterator[Outline]:
    angle = grid.angle if "angle" in grid.given else math.pi / 4
    yield from _stripes(grid, angle)
    yield from _stripes(grid, -angle if math.sin(2 * angle) > 0.01 else angle + math.pi / 2)


def _rings(grid: _PatternGrid) -> Iterator[Outline]:
    for ring in range(1, grid.rows(grid.reach).stop):
        yield ellipse(Rect(grid.x, grid.y, 0, 0).grown(ring * grid.spacing))


def _dots(grid: _PatternGrid) -> Iterator[Outline]:
    for column, row in grid.cells():
        yield ellipse(Rect(*grid.at(column + row % 2 / 2, row), 0, 0).grown(grid.weight))


def _checks(grid: _PatternGrid) -> Iterator[Outline]:
    for i, j in grid.cells():
        if (i + j) % 2:
            corners = (i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)
            yield polygon(*(grid.at(*corner) for corner in corners))


def _maze(grid: _PatternGrid) -> Iterator[Outline]:
    """Walls grown as one tree. Only `random()` gives the same numbers in every Python."""
    chance = random.Random(grid.given.get("seed", 1)).random
    free = set(grid.cells()) - {(0, 0)}
    trail, wall = [(0, 0)], [(0, 0)]
    while trail:
        i, j = trail[-1]
        ways = [way for way in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)) if way in free]
        if ways:
            trail.append(ways[int(chance() * len(ways))])
            free.remove(trail[-1])
            wall.append(trail[-1])
        else:
            if len(wall) > 1:
                yield line(*(grid.at(*corner) for corner in wall))
            trail.pop()
            wall = trail[-1:]


_FILLED = {"rays": _rays, "dots": _dots, "checks": _checks}
_STROKED = {"stripes": _stripes, "lattice": _lattice, "rings": _rings, "maze": _maze}
KEYS = {
    "pattern": values.choice({"none": None} | _FILLED | _STROKED),
    "color": parse_paint,
    "opacity": values.number(0, 1),
    "spacing": values.length,
    "weight": values.length,
    "angle": values.number(-360, 360),
    "count": values.number(3, 180),
    "seed": values.number(0, 1e9),
}


def draw(given: Values, box: Rect, context: DrawContext) -> DrawResult:
    pattern, color = given["pattern"], placed_paint(given.get("color", context.ink), box)
    if not (pattern and color):
        return DrawResult()
    grid = _PatternGrid(given, box, context)
    fill, stroke = (color, None) if pattern in _FILLED.values() else (None, color)
    outline = joined(pattern(grid))
    shape = Shape(outline, fill, stroke, grid.weight, opacity=given.get("opacity", 1.0))
    return DrawResult([Group((shape,), outline_of(given, box, context))], steps=len(outline))


KIND = ElementKind("pattern", ("pattern",), KEYS | OUTLINE_KEYS, draw)
