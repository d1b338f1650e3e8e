"""Where an element stands inside its parent, and how it is turned."""

import math

from cardgen.layout import values
from cardgen.layout.elements.kind import Values
from cardgen.model.face import Matrix
from cardgen.model.length import Rect
from cardgen.model.outline import moved_points

_ACROSS = ("left", "right", "width", "x")
_DOWN = ("top", "bottom", "height", "y")
_FLIPS = {"none": (1, 1), "horizontal": (-1, 1), "vertical": (1, -1), "both": (-1, -1)}
KEYS: dict[str, values.Parser] = {
    **dict.fromkeys((*_ACROSS, *_DOWN, "inset"), values.length),
    "square": values.boolean,
    "rotate": values.number(-720, 720),
    "flip": values.choice(_FLIPS),
}


def box_of(given: Values, parent: Rect, unit: float) -> Rect:
    """Work out an element's box from its position keys and its parent's box."""
    inset = given["inset"].of(min(parent.width, parent.height), unit) if given.get("inset") else 0.0
    x, width = _extent(given, _ACROSS, parent.width, inset, unit)
    y, height = _extent(given, _DOWN, parent.height, inset, unit)
    box = Rect(parent.x + x, parent.y + y, width, height)
    return box.squared() if given.get("square") else box


def matrix_of(given: Values, box: Rect) -> Matrix | None:
    """The element's transform: flipped, then turned clockwise, about the box's centre."""
    if "rotate" not in given and "flip" not in given:
        return None
    angle, (across, down) = math.radians(given.get("rotate", 0)), given.get("flip", (1, 1))
    if not angle and across == down == 1:
        return None
    cos, sin = math.cos(angle), math.sin(angle)
    a, b, c, d = cos * across, sin * across, -sin * down, cos * down
    x, y = box.centre
    return a, b, c, d, x - a * x - c * y, y - b * x - d * y


def transformed(box: Rect, matrix: Matrix) -> Rect:
    """The bounding box of a transformed box."""
    corners = [n for x in (box.x, box.right) for y in (box.y, box.bottom) for n in (x, y)]
    moved = moved_points(corners, matrix)
    xs, ys = moved[::2], moved[1::2]
    return Rect.between(min(xs), min(ys), max(xs), max(ys))


def _extent(
    given: Values, keys: tuple[str, ...], whole: float, inset: float, unit: float
) -> tuple[float, float]:
    before, after, size, centre = [
        given[key].of(whole, unit) if given.get(key) else None for key in keys
    ]
    if size is None:
        start = inset if before is None else before
        return start, whole - start - (inset if after is None else after)
    if centre is not None:
        return centre - size / 2, size
    if before is not None:
        return before, size
    return (whole - size) / 2 if after is None else whole - after - size, size
