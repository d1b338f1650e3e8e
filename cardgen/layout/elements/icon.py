"""The icon element: one of the shipped icons, as large as its box allows."""

from cardgen.files.icons import find_icon
from cardgen.layout import values
from cardgen.layout.elements.kind import DrawContext, DrawResult, ElementKind, Values
from cardgen.layout.faults import unknown_icon
from cardgen.model.face import Icon
from cardgen.model.length import Rect

KEYS = {
    "icon": values.name,
    "color": values.color,
    "stroke": values.color,
    "stroke_width": values.length,
    "shadow": values.color,
}


def draw(given: Values, box: Rect, context: DrawContext) -> DrawResult:
    if not given["icon"]:
        return DrawResult()
    name = find_icon(given["icon"])
    if name is None:
        return DrawResult(faults=[unknown_icon(given["icon"])])
    square = box.squared()
    width = max(context.points(given.get("stroke_width"), box, 1.0), 0)
    fill, stroke = given.get("color", context.ink), given.get("stroke")
    icon = Icon(name, square.x, square.y, square.width, fill, stroke, width)
    if not (shadow := given.get("shadow")):
        return DrawResult([icon], extent=square)
    drop = square.width / 55
    under = icon._replace(x=icon.x + drop, y=icon.y + drop, fill=shadow, stroke=stroke and shadow)
    return DrawResult([under, icon], extent=square)


KIND = ElementKind("icon", ("icon",), KEYS, draw)
