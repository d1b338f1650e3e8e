"""A filled or outlined shape."""

from cardgen.layout.elements.kind import Drawn, Easel, Kind, Values
from cardgen.layout.elements.shapes import OUTLINE_KEYS, PAINT_KEYS, painted
from cardgen.model.length import Rect


def draw(given: Values, box: Rect, easel: Easel) -> Drawn:
    return Drawn(painted(given, box, easel))


KIND = Kind("box", (), OUTLINE_KEYS | PAINT_KEYS, draw)
