"""One of the shipped icons, as large as its box allows."""

from cardgen.files.icons import find_icon
from cardgen.layout import values
from cardgen.layout.elements.kind import Drawn, Easel, Kind, Values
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


def draw(given: Values, box: Rect, easel: Easel) -> Drawn:
    if not given["icon"]:
        return Drawn()
    name = find_icon(given["icon"])
    if name is None:
        return Drawn(faults=[unknown_icon(given["icon"])])
    square = box.squared()
    width = max(easel.points(given.get("stroke_width"), box, 1.0), 0)
    fill, stroke = given.get("color", easel.ink), given.get("stroke")
    icon = Icon(name, square.x, square.y, square.width, fill, stroke, width)
    if not (shadow := given.get("shadow")):
        return Drawn([icon], extent=square)
    drop = square.width / 55
    under = icon._replace(x=icon.x + drop, y=icon.y + drop, fill=shadow, stroke=stroke and shadow)
    return Drawn([under, icon], extent=square)


KIND = Kind("icon", ("icon",), KEYS, draw)
