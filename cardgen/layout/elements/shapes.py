"""The keys that give an element its outline and its paint."""

import math
from functools import lru_cache

from cardgen.layout import values
from cardgen.layout.elements.kind import Easel, Values
from cardgen.model import outline
from cardgen.model.face import Outline, Shape
from cardgen.model.length import Rect

_SHAPES = {
    "rectangle": None,
    "ellipse": outline.ellipse,
    "circle": outline.ellipse,
    "diamond": outline.diamond,
    "hexagon": outline.hexagon,
}
_STEPS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "closePath": "h"}
_PERCENT = Rect(0, 0, 100, 100)


def _path(value: object) -> Outline | None:
    return None if values.is_unset(value) else _svg_path(values.text(value))


@lru_cache(256)
def _svg_path(data: str) -> Outline:
    from fontTools.pens.basePen import decomposeQuadraticSegment
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path.parser import parse_path

    pen = RecordingPen()
    steps: list[tuple[str, tuple[float, ...]]] = []
    try:
        parse_path(data, pen)
        for verb, points in pen.value:
            if verb == "qCurveTo":
                [((x, y), end)] = decomposeQuadraticSegment(points)
                ends = (steps[-1][1][-2:], end)
                verb, points = (
                    "curveTo",
                    [*(((a + 2 * x) / 3, (b + 2 * y) / 3) for a, b in ends), end],
                )
            if verb in _STEPS:
                steps.append((_STEPS[verb], tuple(n for point in points for n in point)))
    except (ValueError, LookupError, ArithmeticError, TypeError, AttributeError):
        steps = []
    if not steps or steps[0][0] != "m" or not all(abs(n) < 1e5 for _, ns in steps for n in ns):
        raise ValueError('write SVG path data, such as "M0 0 L100 0 L50 100 Z"')
    return tuple(steps)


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
    "fill": values.color,
    "stroke": values.color,
    "stroke_width": values.length,
    "dash": values.length,
    "opacity": values.number(0, 1),
}


def outline_of(given: Values, box: Rect, easel: Easel) -> Outline:
    """A plain rectangle that touches the trim runs on through the bleed."""
    if given.get("path"):
        return outline.fitted(given["path"], given.get("view", _PERCENT), box)
    if given.get("shape"):
        shaped: Outline = given["shape"](box)
        return shaped
    radius = easel.points(given.get("radius"), box)
    return outline.rectangle(box if radius > 0 else easel.bled(box), radius)


def painted(given: Values, box: Rect, easel: Easel) -> list[Shape]:
    fill, stroke = given.get("fill"), given.get("stroke")
    if not (fill or stroke):
        return []
    width = max(easel.points(given.get("stroke_width"), box, 0.75), 0)
    dash = easel.points(given.get("dash"), box)
    return [
        Shape(outline_of(given, box, easel), fill, stroke, width, dash, given.get("opacity", 1.0))
    ]
