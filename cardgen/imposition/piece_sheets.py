"""Arrange tiles and two-sided tokens on sheets, with each back behind its own front."""

from collections.abc import Iterable, Sequence
from itertools import islice

from cardgen.imposition.card_sheets import FacePair, SheetPair, fold_line
from cardgen.imposition.crop_marks import STRIP, margins
from cardgen.imposition.grid import CardGrid, front_areas, mirrored
from cardgen.imposition.piece_packing import Piece, packed, piece_fits, piece_of
from cardgen.imposition.sheet import Sheet, SheetLayout, Side, Slot, printable_area
from cardgen.imposition.token_sheets import LEAST_BLEED, cut_lines
from cardgen.model.face import Face
from cardgen.model.length import MM, Rect
from cardgen.model.print_settings import PrintSettings

_SIDE_MARGIN = STRIP + 0.5 * MM  # Kept free for the notice and the rulers.


def fits_paper(piece: Piece, printing: PrintSettings) -> bool:
    return any(piece_fits(piece, grid.area, _bleed(printing)) for grid in _empty_grids(printing))


def piece_sheets(pairs: Iterable[FacePair], printing: PrintSettings) -> list[SheetPair]:
    """Pack pieces, the largest first, on the fewest sheets. Each must fit the paper.

    A piece with no back leaves the paper behind it blank.
    """
    by_piece: dict[Piece, list[FacePair]] = {}
    known: dict[int, Piece] = {}  # By the id of a face, which all copies of a piece share.
    for pair in pairs:
        if id(pair.front) not in known:
            known[id(pair.front)] = piece_of(pair.front)
        by_piece.setdefault(known[id(pair.front)], []).append(pair)
    bleed, grids, sheets = _bleed(printing), _empty_grids(printing), []
    waiting = sorted(by_piece, key=lambda piece: -piece.size.height)
    while waiting:  # Only a wide piece and a tall one may need pages that lie different ways.
        options = []
        for grid in grids:
            if fitting := [piece for piece in waiting if piece_fits(piece, grid.area, bleed)]:
                counts = [(piece, len(by_piece[piece])) for piece in fitting]
                options.append((grid, fitting, packed(counts, grid.area, bleed, printing.gap)))
        grid, fitting, pages = min(options, key=lambda option: (-len(option[1]), len(option[2])))
        queue = (pair for piece in fitting for pair in by_piece[piece])
        sheets += [_sheet(grid, page, list(islice(queue, len(page))), printing) for page in pages]
        waiting = [piece for piece in waiting if piece not in fitting]
    return sheets


def _bleed(printing: PrintSettings) -> float:
    return max(printing.bleed, LEAST_BLEED)


def _empty_grids(printing: PrintSettings) -> list[CardGrid]:
    """Each way to lay the paper and to fold it, with the area that fronts may take."""
    grids = []
    for page in (printing.paper, printing.paper.turned()):
        inside = printable_area(page)
        for area, axis in front_areas(page, printing):
            right = min(area.right, inside.right - _SIDE_MARGIN)
            area = Rect.between(area.x + _SIDE_MARGIN, area.y, right, area.bottom)
            grids.append(CardGrid(page, area, axis, 0, ()))
    return grids


def _sheet(
    grid: CardGrid, boxes: Sequence[Rect], pairs: Sequence[FacePair], printing: PrintSettings
) -> SheetPair:
    # In the middle of the area, where an offset has the most room to move the backs.
    (x, y), (to_x, to_y) = Rect.around(boxes).centre, grid.area.centre
    right, up = (0, 0) if printing.backs == "fold" else printing.offset
    fronts, backs = [], []
    for box, (front, back) in zip(boxes, pairs, strict=True):
        shown = box.moved(to_x - x, to_y - y)
        (across, down), (width, height) = shown.centre, front.size
        trim = Rect(across - width / 2, down - height / 2, width, height)
        fronts.append((Slot(trim, shown), front))
        if back:
            trim, shown = (mirrored(each, grid).moved(right, -up) for each in (trim, shown))
            backs.append((Slot(trim, shown, grid.axis == "level"), back))
    strips, free = margins(grid.page, Rect.around([grid.area, mirrored(grid.area, grid)]))

    def side(name: Side, placed: list[tuple[Slot, Face]]) -> Sheet:
        # A line on the backs would show on the pieces, wherever the printer drifts.
        cuts = () if name == "backs" else cut_lines(fronts)
        fold = fold_line(grid, free) if name == "fronts and backs" else ()
        slots = tuple(slot for slot, _ in placed)
        layout = SheetLayout(grid.page, name, slots, guides=cuts, fold=fold, margins=strips)
        return Sheet(layout, tuple(face for _, face in placed))

    if printing.backs == "fold":
        return SheetPair(side("fronts and backs", fronts + backs), None)
    behind = None if printing.backs == "none" else side("backs", backs)
    return SheetPair(side("fronts", fronts), behind)
