"""The grid that fits the most cards of one size on a paper."""

from typing import Literal, NamedTuple

from cardgen.imposition.sheet import printable_area
from cardgen.model.length import MM, Rect, Size
from cardgen.model.print_settings import PrintSettings

GUTTER = 5 * MM  # From a fold line to the cards on each side of it.

# The line through the page's centre about which a back mirrors its front.
Axis = Literal["upright", "level"]


class CardGrid(NamedTuple):
    page: Size
    area: Rect  # Where fronts may be printed.
    axis: Axis
    columns: int
    trims: tuple[Rect, ...]  # Row by row.
    alone: bool = False  # The page is the card, with its bleed.


def best_grid(card: Size, printing: PrintSettings) -> CardGrid | None:
    """The grid with the most cards, or None if none fits. The page is turned only to fit more."""
    paper, bleed = printing.paper, printing.bleed
    if printing.backs != "fold" and (paper.matches(card) or paper.turned().matches(card)):
        page = Size(card.width + 2 * bleed, card.height + 2 * bleed)
        trims = (Rect(bleed, bleed, *card),)
        return CardGrid(page, Rect(0, 0, *page), _flip_axis(page, printing), 1, trims, alone=True)
    grids = [
        _fill(page, area, axis, card, printing)
        for page in (paper, paper.turned())
        for area, axis in front_areas(page, printing)
    ]
    best = max(grids, key=lambda grid: len(grid.trims))
    return best if best.trims else None


def mirrored(box: Rect, grid: CardGrid) -> Rect:
    """Where the other side of `box` lies, once the page is flipped or folded."""
    if grid.axis == "upright":
        return box._replace(x=grid.page.width - box.right)
    return box._replace(y=grid.page.height - box.bottom)


def _flip_axis(page: Size, printing: PrintSettings) -> Axis:
    long_edge_upright = page.height >= page.width
    return "upright" if long_edge_upright == (printing.flip == "long") else "level"


def front_areas(page: Size, printing: PrintSettings) -> list[tuple[Rect, Axis]]:
    """Each area that fronts may take, with the axis about which their backs then mirror them."""
    whole = printable_area(page)
    if printing.backs != "fold":
        return [(whole, _flip_axis(page, printing))]
    return [
        (whole._replace(height=whole.height / 2 - GUTTER), "level"),
        (whole._replace(width=whole.width / 2 - GUTTER), "upright"),
    ]


def _fill(page: Size, area: Rect, axis: Axis, card: Size, printing: PrintSettings) -> CardGrid:
    def starts(start: float, room: float, side: float) -> list[float]:
        pitch = side + 2 * printing.bleed + printing.gap
        count = max(int((room + printing.gap + 0.005) / pitch), 0)
        first = start + (room - count * pitch + printing.gap) / 2 + printing.bleed
        return [first + index * pitch for index in range(count)]

    lefts, tops = starts(area.x, area.width, card.width), starts(area.y, area.height, card.height)
    trims = tuple(Rect(x, y, *card) for y in tops for x in lefts)
    return CardGrid(page, area, axis, len(lefts), trims)
