"""The keys that give an element its outline and its paint."""

import math

from cardgen.layout import values
from cardgen.layout.elements.kind import DrawContext, Values
from cardgen.layout.gradients import parse_paint, placed_paint
from cardgen.model import outline
from cardgen.model.face import Outline, Shape
from cardgen.model.length import Rect
from cardgen.model.svg_path import parse_path

_SHAPES = {
    "rectangle": None,
    "ellipse": outline.ellipse,
    "circle": outline.ellipse,
    "diamond": outline.diamond,
    "hexagon": outline.hexagon,
}
_PERCENT = Rect(0, 0, 100, 100)


def _path(value: object) -> Outline | None:
    try:
        return None if values.is_unset(value) else parse_path(values.text(value))
    except ValueError:
        raise ValueError('write SVG path data, such as "M0 0 L100 0 L50 100 Z"') from None


def _view(value: object) -> Rect:
    try:
        numbers = [float(word) for word in values.text(value).replace("x", " ").split()]
    except ValueError:
        numbers = []
    if len(numbers) not in (2, 4) or min(numbers[-2:]) < 0.1 or not math.isfinite(sum(numbers)):
        raise ValueError("write the path's own width and height, such as 100x60")
    return Rect(*[0, 0, *numbers][-4:])


OUTLINE_KEYS = {
    "shape": values.choice(_SHAPES),
    "radius": values.length,
    "path": _path,
    "view": _view,
}
PAINT_KEYS = {
    "fill": parse_paint,
    "stroke": parse_paint,
    "stroke_width": values.length,
    "dash": values.length,
    "opacity": values.number(0, 1),
}


def outline_of(given: Values, box: Rect, context: DrawContext) -> Outline:
    """An element's outline. A plain rectangle that touches the trim runs on through the bleed."""
    if given.get("path"):
        return outline.fitted(given["path"], given.get("view", _PERCENT), box)
    if given.get("shape"):
        shaped: Outline = given["shape"](box)
        return shaped
    radius = context.points(given.get("radius"), box)
    return outline.rectangle(box if radius > 0 else context.bled(box), radius)


def painted(given: Values, box: Rect, context: DrawContext) -> list[Shape]:
    fill, stroke = placed_paint(given.get("fill"), box), placed_paint(given.get("stroke"), box)
    if not (fill or stroke):
        return []
    width = max(context.points(given.get("stroke_width"), box, 0.75), 0)
    dash = context.points(given.get("dash"), box)
    opacity = given.get("opacity", 1.0)
    return [Shape(outline_of(given, box, context), fill, stroke, width, dash, opacity)]
