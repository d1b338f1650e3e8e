"""A piece of a box's net as a face: its panels' designs, and its lines to cut and to fold."""

import math
from collections.abc import Callable

from cardgen.layout.rotation import turned
from cardgen.model.box_net import MARGIN, Fold, NetPanel, NetPiece
from cardgen.model.color import BLACK, WHITE
from cardgen.model.face import Face, Group, Item, Outline, Shape
from cardgen.model.length import MM, Rect, Size
from cardgen.model.outline import joined, line, polygon, rectangle
from cardgen.text.fonts import FontSet
from cardgen.text.single_line import caption, caption_width

Design = Callable[[str, Size], Face]  # Lays out a section of the template at a size.

_BLEED = 1.5 * MM
_SECTIONS = {"front": "box", "back": "box_back"}
_UPRIGHT_FROM = 36 * MM  # A narrower side reads downwards, as the spine of a book does.
_GLUE_FILL, _GLUE_INK = "#ececec", "#555555"


def net_face(piece: NetPiece, design: Design, fonts: FontSet, glue: str) -> Face:
    """`glue` is the word on each flap that takes glue."""
    by_kind = {
        kind: [panel for panel in piece.panels if panel.kind == kind]
        for kind in ("glue", "flap", "outside")
    }
    # In this order each one's bleed falls only on paper that is cut off or hidden.
    parts = [_glue_flap(panel, fonts, glue) for panel in by_kind["glue"]]
    for panel in by_kind["flap"]:
        box = panel.bounds
        parts.append(_placed(design("box_flap", Size(*box[2:])), box, box.grown(_BLEED)))
    for panel in by_kind["outside"]:
        shown = _with_bleed(panel, by_kind["outside"])
        parts.append(_placed(_outside(panel, design), panel.bounds, shown))
    regions = {panel.name: panel.bounds for panel in piece.panels}
    return Face(piece.size, (*parts, _lines(piece)), regions=regions)


def front_panel(net: Face) -> Face:
    """The front of the folded box, taken from the face of a net that has it."""
    box = net.regions["front"]
    [placed] = (part for part in net.parts if part.matrix == (1, 0, 0, 1, box.x, box.y))
    return Face(Size(box.width, box.height), (Group(placed.items),))


def _outside(panel: NetPanel, design: Design) -> Face:
    size = Size(*panel.bounds[2:])
    if panel.name in ("left", "right") and size.width < _UPRIGHT_FROM:
        return turned(design("box_side", size.turned()), 1)
    face = design(_SECTIONS.get(panel.name, "box_side"), size)
    # The bottom hangs on the back, but is read by tipping the front up.
    return turned(turned(face, 1), 1) if panel.name == "bottom" else face


def _with_bleed(panel: NetPanel, outside: list[NetPanel]) -> Rect:
    """Its bounds, grown on each side where no other outside panel lies."""
    box = panel.bounds
    x, y = box.centre

    def bleed(x: float, y: float) -> float:
        return 0 if any(other.bounds.holds(Rect(x, y, 0, 0)) for other in outside) else _BLEED

    return Rect.between(
        box.x - bleed(box.x - 1, y),
        box.y - bleed(x, box.y - 1),
        box.right + bleed(box.right + 1, y),
        box.bottom + bleed(x, box.bottom + 1),
    )


def _placed(face: Face, box: Rect, shown: Rect) -> Group:
    clip = rectangle(shown.moved(-box.x, -box.y))
    return Group(face.parts, clip, (1, 0, 0, 1, box.x, box.y))


def _glue_flap(panel: NetPanel, fonts: FontSet, word: str) -> Group:
    box = panel.bounds
    x, y = box.centre
    is_seam = panel.name.endswith("seam")
    room = (box.height if is_seam else box.width) * 0.6
    size = min(7.0, room / max(caption_width(word, fonts), 1))
    label = caption(word, fonts, 0, size * 0.35 + _BLEED / 2, size, _GLUE_INK, anchor=0.5)
    words = Group(tuple(label), matrix=(0, -1, 1, 0, x, y) if is_seam else (1, 0, 0, 1, x, y))
    return Group((Shape(polygon(*panel.outline), _GLUE_FILL), words))


def _lines(piece: NetPiece) -> Group:
    """The cut and the folds, drawn only outside the net, so that none shows on the box."""
    page, cut = Rect(0, 0, *piece.size), polygon(*piece.cut)
    reach = page.grown(-MARGIN / 10)
    folds = {_across(panel.hinge, reach) for panel in piece.panels if panel.hinge}
    items: list[Item] = [
        Shape(joined(sorted(folds)), stroke=BLACK, stroke_width=0.4, dash=(2.5, 2.0)),
        # Black on white shows on a dark bleed and on a pale one.
        Shape(cut, stroke=WHITE, stroke_width=2.2),
        Shape(cut, stroke=BLACK, stroke_width=1.0),
    ]
    # Wound against the page, the net is a hole in it.
    return Group(tuple(items), clip=rectangle(page) + polygon(*reversed(piece.cut)))


def _across(fold: Fold, reach: Rect) -> Outline:
    """A fold's line from edge to edge, so that a ruler can lie on both of its ends."""
    (x, y), (other_x, _) = fold
    if math.isclose(x, other_x):
        return line((round(x, 3), reach.y), (round(x, 3), reach.bottom))
    return line((reach.x, round(y, 3)), (reach.right, round(y, 3)))
