"""The icon element: a shipped icon or one of the game's symbols, as large as its box allows."""

from cardgen.layout import values
from cardgen.layout.elements.kind import DrawContext, DrawResult, ElementKind, Values
from cardgen.layout.faults import Fault
from cardgen.layout.picture_faults import picture_fault
from cardgen.model.diagnostic import InputError
from cardgen.model.face import Icon, Item
from cardgen.model.length import Rect

KEYS = {
    "icon": values.name,
    "color": values.color,
    "tint": values.boolean,
    "stroke": values.color,
    "stroke_width": values.length,
    "shadow": values.color,
}


def draw(given: Values, box: Rect, context: DrawContext) -> DrawResult:
    faults: list[Fault] = []
    symbols = context.symbols
    if not (name := symbols.find(given["icon"], faults)):
        return DrawResult(faults=faults)
    extent = symbols.extent(name, box)
    width = max(context.points(given.get("stroke_width"), box, 1.0), 0)

    def layer(drop: float, color: str | None, stroke: str | None, tint: bool) -> Item:
        item = symbols.item(name, box._replace(x=box.x + drop, y=box.y + drop), color, tint)
        return item._replace(stroke=stroke, stroke_width=width) if isinstance(item, Icon) else item

    stroke, shadow = given.get("stroke"), given.get("shadow")
    try:
        under = [layer(min(extent[2:]) / 55, shadow, stroke and shadow, True)] if shadow else []
        icon = layer(0, given.get("color", context.ink), stroke, given.get("tint", False))
    except InputError as problem:
        return DrawResult(faults=[picture_fault(name, problem)])
    return DrawResult([*under, icon], faults, extent)


KIND = ElementKind("icon", ("icon",), KEYS, draw)
