"""Crop the image element as its card says: zoomed, with one point of it in the middle."""

from cardgen.layout.elements import image
from cardgen.layout.elements.kind import DrawContext, DrawResult, Values
from cardgen.layout.elements.shapes import OUTLINE_KEYS, outline_of
from cardgen.layout.faults import Fault
from cardgen.model.face import Group
from cardgen.model.length import Rect


def draw(given: Values, box: Rect, context: DrawContext) -> DrawResult:
    """Draw the whole picture where the crop puts it, and cut that to the element's outline."""
    crop = given.get("crop")
    if not crop or isinstance(file := context.picture(given["image"]), Fault):
        return image.draw(given, box, context)
    across, down = file.pixels
    scale = (given.get("fit") or max)(box.width / across, box.height / down) * crop.zoom
    width, height = across * scale, down * scale
    x = box.x + _offset(width, box.width, crop.focus[0])
    y = box.y + _offset(height, box.height, crop.focus[1])
    uncut = {key: value for key, value in given.items() if key not in OUTLINE_KEYS}
    whole = image.draw(uncut, Rect(x, y, width, height), context)
    return whole._replace(items=[Group(tuple(whole.items), outline_of(given, box, context))])


def _offset(length: float, room: float, focus: float) -> float:
    """Bring the focus as near the middle as it comes while the picture still covers the room."""
    if length <= room:
        return (room - length) / 2
    return min(max(room / 2 - focus * length, room - length), 0)


KIND = image.KIND._replace(draw=draw)
