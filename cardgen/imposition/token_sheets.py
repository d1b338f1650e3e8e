"""Arrange one-sided tokens on sheets, in rows, each with a line to cut along."""

from collections.abc import Iterable

from cardgen.imposition.crop_marks import STRIP, margins
from cardgen.imposition.sheet import Sheet, SheetLayout, Slot, printable_area
from cardgen.model.face import Face, Outline
from cardgen.model.length import MM, Rect, Size
from cardgen.model.outline import fitted, joined
from cardgen.model.print_settings import PrintSettings

LEAST_BLEED = 1 * MM  # A round cut by hand always strays.
_LEAST_GAP = 1.5 * MM


def token_fits(size: Size, printing: PrintSettings) -> bool:
    area = _area(printing.paper).grown(-max(printing.bleed, LEAST_BLEED))
    return size.width <= area.width and size.height <= area.height


def token_sheets(faces: Iterable[Face], printing: PrintSettings) -> list[Sheet]:
    """Pack tokens in rows, the largest first. Each must fit the paper."""
    bleed, gap = max(printing.bleed, LEAST_BLEED), max(printing.gap, _LEAST_GAP)
    area = _area(printing.paper)
    pages: list[list[tuple[Slot, Face]]] = [[]]
    x, y, row_bottom = area.x, area.y, area.y
    for face in sorted(faces, key=lambda face: -face.size.height):
        width, height = (side + 2 * bleed for side in face.size)
        if x + width > area.right + 0.01:
            x, y = area.x, row_bottom + gap
        if y + height > area.bottom + 0.01:
            x, y, row_bottom = area.x, area.y, area.y
            pages.append([])
        shown = Rect(x, y, width, height)
        pages[-1].append((Slot(shown.grown(-bleed), shown), face))
        x, row_bottom = shown.right + gap, max(row_bottom, shown.bottom)
    return [_sheet(placed, printing.paper) for placed in pages if placed]


def cut_lines(placed: Iterable[tuple[Slot, Face]]) -> Outline:
    return joined(fitted(face.cut or (), Rect(0, 0, *face.size), s.trim) for s, face in placed)


def _area(page: Size) -> Rect:
    return printable_area(page).grown(-STRIP - 3 * MM)


def _sheet(placed: list[tuple[Slot, Face]], page: Size) -> Sheet:
    slots, faces = zip(*placed, strict=True)
    strips, _ = margins(page, _area(page))
    layout = SheetLayout(page, "tokens", slots, guides=cut_lines(placed), margins=strips)
    return Sheet(layout, faces)
