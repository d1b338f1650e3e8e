"""The box element: a filled or outlined shape."""

from cardgen.layout.elements.kind import DrawContext, DrawResult, ElementKind, Values
from cardgen.layout.elements.shapes import OUTLINE_KEYS, PAINT_KEYS, painted
from cardgen.model.length import Rect


def draw(given: Values, box: Rect, context: DrawContext) -> DrawResult:
    return DrawResult(painted(given, box, context))


KIND = ElementKind("box", (), OUTLINE_KEYS | PAINT_KEYS, draw)
