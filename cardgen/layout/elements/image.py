"""The image element: a picture of the game's own, which covers its box or fits inside it."""

from cardgen.files.artwork import Artwork, artwork_item
from cardgen.layout import values
from cardgen.layout.elements.kind import DrawContext, DrawResult, ElementKind, Values
from cardgen.layout.elements.shapes import OUTLINE_KEYS, outline_of
from cardgen.layout.faults import Fault
from cardgen.layout.full_face_picture import lies_sideways, place_picture
from cardgen.layout.picture_faults import picture_fault, picture_warnings
from cardgen.model.card import Crop
from cardgen.model.diagnostic import InputError
from cardgen.model.english import quoted
from cardgen.model.face import Group, ImageFile, Item, Matrix
from cardgen.model.length import INCH, Rect, Size

_Edges = tuple[float, float]  # Of a box, along one axis.
LEAST_DPI = 150
_FITS = {"cover": "cover", "contain": "contain", "fit": "contain", "whole": "whole"}
KEYS = {"image": values.name, "fit": values.choice(_FITS)}


def draw(given: Values, box: Rect, context: DrawContext) -> DrawResult:
    name = given["image"]
    if not name:
        return DrawResult()
    file = context.picture(name)
    if isinstance(file, Fault):
        return DrawResult(faults=[file])
    try:
        return (_cropped if given.get("crop") else _drawn)(file, name, given, box, context)
    except InputError as problem:
        return DrawResult(faults=[picture_fault(name, problem)])


def _cropped(
    file: Artwork, name: str, given: Values, box: Rect, context: DrawContext
) -> DrawResult:
    """Draw the whole picture where its card's crop puts it, cut to the element's outline."""
    crop: Crop = given["crop"]
    width, height = (side * crop.zoom for side in _fitted_size(file, given, box))
    x = box.x + _offset(width, box.width, crop.focus[0])
    y = box.y + _offset(height, box.height, crop.focus[1])
    uncut = {key: value for key, value in given.items() if key not in OUTLINE_KEYS}
    whole = _drawn(file, name, uncut, Rect(x, y, width, height), context)
    return whole._replace(items=[Group(tuple(whole.items), outline_of(given, box, context))])


def _offset(length: float, room: float, focus: float) -> float:
    """Bring the focus as near the middle as it comes while the picture still covers the room."""
    if length <= room:
        return (room - length) / 2
    return min(max(room / 2 - focus * length, room - length), 0)


def _fitted_size(file: Artwork, given: Values, box: Rect) -> Size:
    """The size at which the picture covers the box, or fits inside it, as `fit` says."""
    across, down = file.pixels
    covers = given.get("fit", "cover") == "cover"
    scale = (max if covers else min)(box.width / across, box.height / down)
    return Size(across * scale, down * scale)


def _drawn(file: Artwork, name: str, given: Values, box: Rect, context: DrawContext) -> DrawResult:
    fit = given.get("fit", "cover")
    fills_face = all(abs(a - b) < 0.01 for a, b in zip(box, context.trim, strict=True))
    faults: list[Fault] = []
    if fills_face and fit != "contain":
        area, items, faults = _over_face(file, name, fit == "whole", context)
    else:
        (x, y), (width, height) = box.centre, _fitted_size(file, given, box)
        area = Rect(x - width / 2, y - height / 2, width, height)
        items = _with_reflections(
            artwork_item(file, area, context.ink), area, box, context.bled(box)
        )
    faults += picture_warnings(name, file)
    dpi = round(INCH * file.pixels[0] / area.width)
    if isinstance(file, ImageFile) and dpi < LEAST_DPI:
        wanted = " × ".join(str(round(side / INCH * 300)) for side in area[2:])
        says = f"prints {quoted(name)} at {dpi} dpi, which looks blurred below {LEAST_DPI}"
        hint = f"use a picture of {wanted} pixels"
        faults.append(Fault("low-resolution", says, hint, "warning", name))
    return DrawResult([Group(tuple(items), outline_of(given, box, context))], faults)


def _over_face(
    file: Artwork, name: str, whole: bool, context: DrawContext
) -> tuple[Rect, list[Item], list[Fault]]:
    """Lay a picture over the whole face. A `whole` one is turned if it lies the other way."""
    trim, bled = context.trim, context.bled(context.trim)
    turn: Matrix | None = None
    if whole and lies_sideways(file.pixels, trim):
        # A back turns the other way, so that it is upright when the card is turned over.
        turn = (0, -1, 1, 0, 0, trim.height) if context.is_back else (0, 1, -1, 0, trim.width, 0)
        trim = Rect(0, 0, *Size(trim.width, trim.height).turned())
        bled = trim.grown(-bled.x)
    area, faults = place_picture(
        file.pixels, trim, context.picture_bleed, whole and not context.is_tile, name
    )
    if context.is_tile and file.pixels[0] == file.pixels[1]:
        # A hexagon is often drawn in the middle of a square, so nothing of it is lost.
        faults = [fault for fault in faults if fault.code != "picture-cropped"]
    items = _with_reflections(artwork_item(file, area, context.ink), area, trim, bled)
    return area, [Group(tuple(items), matrix=turn)] if turn else items, faults


def _with_reflections(picture: Item, area: Rect, box: Rect, bled: Rect) -> list[Item]:
    """Fill the bleed with mirror images, where the picture ends at the trim or in the bleed."""

    def mirrors(low: float, high: float, inner: _Edges, outer: _Edges) -> list[tuple[int, float]]:
        overlap = 0.6  # So that no hairline shows between the two.
        found = []
        if outer[0] < low < inner[0] + 0.01 and outer[0] < inner[0]:
            found.append((-1, 2 * low + overlap))
        if outer[1] > high > inner[1] - 0.01 and outer[1] > inner[1]:
            found.append((-1, 2 * high - overlap))
        return [*found, (1, 0.0)]

    return [
        Group((picture,), matrix=(a, 0, 0, d, e, f))
        for a, e in mirrors(area.x, area.right, (box.x, box.right), (bled.x, bled.right))
        for d, f in mirrors(area.y, area.bottom, (box.y, box.bottom), (bled.y, bled.bottom))
    ]


KIND = ElementKind("image", ("image",), KEYS | OUTLINE_KEYS, draw)
