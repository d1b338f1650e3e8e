"""The image element: a picture of the game's own, which covers its box or fits inside it."""

from cardgen.layout import values
from cardgen.layout.elements.kind import DrawContext, DrawResult, ElementKind, Values
from cardgen.layout.elements.shapes import OUTLINE_KEYS, outline_of
from cardgen.layout.faults import Fault
from cardgen.model.english import quoted
from cardgen.model.face import Group, Item, Picture
from cardgen.model.length import INCH, Rect

_Edges = tuple[float, float]  # Of a box, along one axis.
LEAST_DPI = 150
KEYS = {"image": values.name, "fit": values.choice({"cover": max, "contain": min, "fit": min})}


def draw(given: Values, box: Rect, context: DrawContext) -> DrawResult:
    name = given["image"]
    if not name:
        return DrawResult()
    file = context.picture(name)
    if isinstance(file, Fault):
        return DrawResult(faults=[file])
    across, down = file.pixels
    scale = given.get("fit", max)(box.width / across, box.height / down)
    x, y = box.centre
    width, height = across * scale, down * scale
    picture = Picture(file, Rect(x - width / 2, y - height / 2, width, height))
    items = _with_reflections(picture, box, context.bled(box))
    faults = []
    if (dpi := round(INCH / scale)) < LEAST_DPI:
        wanted = " × ".join(str(round(side / INCH * 300)) for side in picture.box[2:])
        says = f"prints {quoted(name)} at {dpi} dpi, which looks blurred below {LEAST_DPI}"
        hint = f"use a picture of {wanted} pixels"
        faults.append(Fault("low-resolution", says, hint, "warning", name))
    return DrawResult([Group(tuple(items), outline_of(given, box, context))], faults)


def _with_reflections(picture: Picture, box: Rect, bled: Rect) -> list[Item]:
    """Fill the bleed with mirror images, where the picture ends at the trim or in the bleed."""

    def mirrors(low: float, high: float, inner: _Edges, outer: _Edges) -> list[tuple[int, float]]:
        overlap = 0.6  # So that no hairline shows between the two.
        found = []
        if outer[0] < low < inner[0] + 0.01 and outer[0] < inner[0]:
            found.append((-1, 2 * low + overlap))
        if outer[1] > high > inner[1] - 0.01 and outer[1] > inner[1]:
            found.append((-1, 2 * high - overlap))
        return [*found, (1, 0.0)]

    area = picture.box
    return [
        Group((picture,), matrix=(a, 0, 0, d, e, f))
        for a, e in mirrors(area.x, area.right, (box.x, box.right), (bled.x, bled.right))
        for d, f in mirrors(area.y, area.bottom, (box.y, box.bottom), (bled.y, bled.bottom))
    ]


KIND = ElementKind("image", ("image",), KEYS | OUTLINE_KEYS, draw)
