"""What a stack draws itself: a fill under its parts, and its dividers and outline over them."""

from cardgen.layout.elements.kind import DrawContext, Values
from cardgen.layout.elements.shapes import painted
from cardgen.layout.stack.sizing import Arrangement
from cardgen.model.face import Group, Item, Shape
from cardgen.model.length import Rect
from cardgen.model.outline import joined, line


def decorated(
    parts: Group | None, arrangement: Arrangement, given: Values, box: Rect, context: DrawContext
) -> Group | None:
    if not (given.get("fill") or given.get("stroke") or arrangement.dividers):
        return parts
    shapes = painted(given, box, context)
    items: list[Item] = [shape._replace(stroke=None) for shape in shapes if shape.fill]
    items += [parts] if parts else []
    if arrangement.dividers:
        width = max(context.points(given.get("stroke_width"), box, 0.75), 0)
        lines = joined(line(*ends) for ends in arrangement.dividers)
        items.append(Shape(lines, None, given["divider"], width))
    items += [shape._replace(fill=None) for shape in shapes if shape.stroke]
    return Group(tuple(items))
