"""Arrange cards on sheets, with each back behind its own front."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.imposition.crop_marks import crop_marks, crosses, margins
from cardgen.imposition.grid import CardGrid, best_grid, mirrored
from cardgen.imposition.sheet import Sheet, SheetLayout, Side, Slot, printable_area
from cardgen.model.face import Face, Outline
from cardgen.model.length import MM, Rect, Size
from cardgen.model.outline import line
from cardgen.model.print_settings import PrintSettings

# How far a design runs past the grid's outer edge, so that a stray cut shows no white.
_OVERRUN = 1 * MM
_UNDERLAP = 0.5  # Points under the next card, so that no viewer shows a seam.
_Layouts = tuple[SheetLayout, SheetLayout | None]  # A sheet's front, and any back.


class FacePair(NamedTuple):
    front: Face
    back: Face | None  # None where no backs are printed.


class SheetPair(NamedTuple):
    """The two sides of a sheet of paper. A gutter-fold sheet has all on its front."""

    front: Sheet
    back: Sheet | None


def card_sheets(pairs: Iterable[FacePair], printing: PrintSettings) -> list[SheetPair]:
    """Arrange cards in order, on shared sheets for each size. Each size must fit the paper."""
    by_size: dict[Size, list[FacePair]] = {}
    for pair in pairs:
        width, height = pair.front.size
        by_size.setdefault(Size(round(width, 2), round(height, 2)), []).append(pair)
    return [sheet for group in by_size.values() for sheet in _sheets_of_size(group, printing)]


def fold_line(grid: CardGrid, free: Rect) -> Outline:
    x, y = printable_area(grid.page).centre
    upright, level = line((x, free.y), (x, free.bottom)), line((free.x, y), (free.right, y))
    return upright if grid.axis == "upright" else level


def _sheets_of_size(pairs: list[FacePair], printing: PrintSettings) -> Iterator[SheetPair]:
    grid = best_grid(pairs[0].front.size, printing)
    assert grid is not None
    layouts: dict[int, _Layouts] = {}
    for start in range(0, len(pairs), len(grid.trims)):
        batch = pairs[start : start + len(grid.trims)]
        if len(batch) not in layouts:
            layouts[len(batch)] = _layouts(grid, len(batch), printing)
        front, back = layouts[len(batch)]
        fronts = tuple(pair.front for pair in batch)
        backs = tuple(pair.back for pair in batch if pair.back)
        if printing.backs == "fold":
            yield SheetPair(Sheet(front, fronts + backs), None)
        else:
            yield SheetPair(Sheet(front, fronts), Sheet(back, backs) if back else None)


def _layouts(grid: CardGrid, count: int, printing: PrintSettings) -> _Layouts:
    fronts = [_slot(grid, index, count, printing) for index in range(count)]
    right, up = (0, 0) if printing.backs == "fold" else printing.offset
    backs = []
    for slot in fronts:
        trim, shown = (mirrored(box, grid).moved(right, -up) for box in (slot.trim, slot.shown))
        # A card alone fills its page, wherever an offset moves the trim.
        backs.append(Slot(trim, grid.area if grid.alone else shown, grid.axis == "level"))
    if printing.backs == "fold":
        return _layout(grid, "fronts and backs", fronts + backs), None
    back = None if printing.backs == "none" else _layout(grid, "backs", backs)
    return _layout(grid, "fronts", fronts), back


def _slot(grid: CardGrid, index: int, count: int, printing: PrintSettings) -> Slot:
    trim, area, columns = grid.trims[index], grid.area, grid.columns
    if printing.bleed or printing.gap:
        return Slot(trim, trim.grown(printing.bleed))
    far = trim.grown(_OVERRUN)
    last_in_row = index % columns == columns - 1 or index == count - 1
    shown = Rect.between(
        max(far.x, area.x) if index % columns == 0 else trim.x,
        max(far.y, area.y) if index < columns else trim.y,
        min(far.right, area.right) if last_in_row else trim.right + _UNDERLAP,
        min(far.bottom, area.bottom) if index + columns >= count else trim.bottom + _UNDERLAP,
    )
    return Slot(trim, shown)


def _layout(grid: CardGrid, side: Side, slots: list[Slot]) -> SheetLayout:
    if grid.alone:
        return SheetLayout(grid.page, side, tuple(slots))
    strips, free = margins(grid.page, Rect.around([slot.shown for slot in slots]))
    marks = crop_marks(slots, free)
    fold = fold_line(grid, free) if side == "fronts and backs" else ()
    return SheetLayout(grid.page, side, tuple(slots), marks, crosses(slots), fold, strips)
