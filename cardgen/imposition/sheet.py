"""One side of a printed sheet, in points from its top left."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardgen.model.face import Face, Outline
from cardgen.model.length import MM, Rect, Size

UNPRINTABLE = 5 * MM  # The edge of the paper that home printers can't reach.
Side = Literal["fronts", "backs", "fronts and backs", "tokens", "box"]


class Slot(NamedTuple):
    trim: Rect
    shown: Rect  # The trim, and as much of the design as is printed past it.
    upside_down: bool = False


class Margins(NamedTuple):
    """Two strips for the notice and the ruler. Text runs along their longer side."""

    notice: Rect
    ruler: Rect


@dataclass(frozen=True, eq=False)
class SheetLayout:
    """Where things go on a page. Pages that are alike share one."""

    page: Size
    side: Side
    slots: tuple[Slot, ...]
    marks: Outline = ()  # Crop marks, on bare paper.
    guides: Outline = ()  # Crosses and cut lines, over the design.
    fold: Outline = ()
    margins: Margins | None = None


class Sheet(NamedTuple):
    layout: SheetLayout
    faces: tuple[Face, ...]  # One for each of the layout's slots.


def printable_area(page: Size) -> Rect:
    """What a printer can print on."""
    return Rect(0, 0, *page).grown(-UNPRINTABLE)
