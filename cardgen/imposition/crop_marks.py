"""Cutting guides: crop marks, corner crosses, and the margins that they leave free."""

from collections.abc import Sequence

from cardgen.imposition.sheet import Margins, Slot, printable_area
from cardgen.model.face import Outline
from cardgen.model.length import MM, Rect, Size
from cardgen.model.outline import joined, line

STRIP = 2.8 * MM  # The breadth of a line of text in a margin.
_CLEARANCE = 0.3 * MM
_LONGEST_MARK = 4 * MM
_SHORTEST_MARK = 0.5 * MM
_ARM = 1.0 * MM


def margins(page: Size, used: Rect) -> tuple[Margins | None, Rect]:
    """Strips at the sides, or else above and below; and the part of the page that they leave."""
    x, y, width, height = whole = printable_area(page)
    beside = min(used.x - x, whole.right - used.right)
    above = min(used.y - y, whole.bottom - used.bottom)
    if max(beside, above) < STRIP + _CLEARANCE:
        return None, whole
    if beside >= min(above, STRIP + 2 * MM):
        strips = Margins(Rect(x, y, STRIP, height), Rect(whole.right - STRIP, y, STRIP, height))
        return strips, Rect(x + STRIP, y, width - 2 * STRIP, height)
    strips = Margins(Rect(x, y, width, STRIP), Rect(x, whole.bottom - STRIP, width, STRIP))
    return strips, Rect(x, y + STRIP, width, height - 2 * STRIP)


def crop_marks(slots: Sequence[Slot], free: Rect) -> Outline:
    """A short line at each end of each cut, outside the cards and inside `free`."""
    used = Rect.around([slot.shown for slot in slots]).grown(_CLEARANCE)
    far = used.grown(_LONGEST_MARK)
    xs = sorted({round(x, 3) for slot in slots for x in (slot.trim.x, slot.trim.right)})
    ys = sorted({round(y, 3) for slot in slots for y in (slot.trim.y, slot.trim.bottom)})
    down = ((max(far.y, free.y), used.y), (used.bottom, min(far.bottom, free.bottom)))
    across = ((max(far.x, free.x), used.x), (used.right, min(far.right, free.right)))
    upright = [line((x, a), (x, b)) for a, b in down if b - a >= _SHORTEST_MARK for x in xs]
    level = [line((a, y), (b, y)) for a, b in across if b - a >= _SHORTEST_MARK for y in ys]
    return joined(upright + level)


def crosses(slots: Sequence[Slot]) -> Outline:
    corners = {
        (round(x, 3), round(y, 3))
        for trim, _, _ in slots
        for x in (trim.x, trim.right)
        for y in (trim.y, trim.bottom)
    }
    return joined(
        line((x - _ARM, y), (x + _ARM, y)) + line((x, y - _ARM), (x, y + _ARM))
        for x, y in sorted(corners)
    )
