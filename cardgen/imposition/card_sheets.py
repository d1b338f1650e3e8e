"""Cards to sheets, with each back behind its own front."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.imposition.crop_marks import bounds, crop_marks, crosses, margins
from cardgen.imposition.grid import Grid, best_grid, mirrored
from cardgen.imposition.sheet import Plan, Sheet, Side, Slot, reach
from cardgen.model.face import Face
from cardgen.model.length import MM, Rect, Size
from cardgen.model.outline import line
from cardgen.model.print_settings import Printing

# How far a design runs past the grid's outer edge, so that a stray cut shows no white.
_OVERRUN = 1 * MM
_UNDERLAP = 0.5  # Points under the next card, so that no viewer shows a seam.


class Pair(NamedTuple):
    front: Face
    back: Face | None  # None where no backs are printed.


class Leaf(NamedTuple):
    """A sheet of paper. A gutter-fold sheet has all on its front."""

    front: Sheet
    back: Sheet | None


def card_leaves(pairs: Iterable[Pair], printing: Printing) -> list[Leaf]:
    """Cards of one size share sheets, in order. Each size must fit the paper."""
    by_size: dict[Size, list[Pair]] = {}
    for pair in pairs:
        width, height = pair.front.size
        by_size.setdefault(Size(round(width, 2), round(height, 2)), []).append(pair)
    return [leaf for group in by_size.values() for leaf in _leaves(group, printing)]


def _leaves(pairs: list[Pair], printing: Printing) -> Iterator[Leaf]:
    grid = best_grid(pairs[0].front.size, printing)
    assert grid is not None
    plans: dict[int, tuple[Plan, Plan | None]] = {}
    for start in range(0, len(pairs), len(grid.trims)):
        batch = pairs[start : start + len(grid.trims)]
        if len(batch) not in plans:
            plans[len(batch)] = _plans(grid, len(batch), printing)
        front, back = plans[len(batch)]
        fronts = tuple(pair.front for pair in batch)
        backs = tuple(pair.back for pair in batch if pair.back)
        if printing.backs == "fold":
            yield Leaf(Sheet(front, fronts + backs), None)
        else:
            yield Leaf(Sheet(front, fronts), Sheet(back, backs) if back else None)


def _plans(grid: Grid, count: int, printing: Printing) -> tuple[Plan, Plan | None]:
    fronts = [_slot(grid, index, count, printing) for index in range(count)]
    right, up = (0, 0) if printing.backs == "fold" else printing.offset
    backs = [
        Slot(
            mirrored(trim, grid).moved(right, -up),
            mirrored(shown, grid).moved(right, -up),
            grid.axis == "level",
        )
        for trim, shown, _ in fronts
    ]
    if grid.alone:  # The design fills the page, wherever an offset moves the trim.
        backs = [slot._replace(shown=grid.area) for slot in backs]
    if printing.backs == "fold":
        return _with_fold(_plan(grid, "fronts and backs", fronts + backs), grid), None
    back = None if printing.backs == "none" else _plan(grid, "backs", backs)
    return _plan(grid, "fronts", fronts), back


def _slot(grid: Grid, index: int, count: int, printing: Printing) -> Slot:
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


def _plan(grid: Grid, side: Side, slots: list[Slot]) -> Plan:
    if grid.alone:
        return Plan(grid.page, side, tuple(slots))
    strips, free = margins(grid.page, bounds([slot.shown for slot in slots]))
    marks = crop_marks(slots, free)
    return Plan(grid.page, side, tuple(slots), marks, crosses(slots), margins=strips)


def _with_fold(plan: Plan, grid: Grid) -> Plan:
    _, free = margins(grid.page, bounds([slot.shown for slot in plan.slots]))
    x, y = reach(grid.page).centre
    if grid.axis == "upright":
        return replace(plan, fold=line((x, free.y), (x, free.bottom)))
    return replace(plan, fold=line((free.x, y), (free.right, y)))
