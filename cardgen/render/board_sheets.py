"""The sheets of a tiled board: each tile with its lines, its label, and a map of all the tiles."""

from collections.abc import Iterator
from itertools import product

from cardgen.imposition.board_tiles import FLAP, MARK, Tile, Tiling, tile_label
from cardgen.imposition.sheet import Sheet, SheetLayout, Slot
from cardgen.model.board import Board
from cardgen.model.color import BLACK, WHITE
from cardgen.model.face import Face, Group, Item, Outline, Shape
from cardgen.model.length import MM, Rect
from cardgen.model.outline import joined, line, rectangle
from cardgen.model.words import Words
from cardgen.text.fonts import FALLBACKS, FontSet
from cardgen.text.shaping import TextMeasurer
from cardgen.text.single_line import caption, caption_width, line_items, shortened

_GREY = "#555555"
_BESIDE = 0.45  # Points from a seam to its line, which must not show on the finished board.
_TITLE_SIZE, _TEXT_SIZE, _SMALLEST_SIZE = 10.0, 7.0, 4.0
_TEXT_DEPTH = 12 * MM


def tile_sheets(
    board: Board, face: Face, tiling: Tiling, fonts: FontSet, words: Words
) -> Iterator[Sheet]:
    page = Rect(0, 0, *tiling.page)
    for number, tile in enumerate(tiling.tiles(), 1):
        cuts, seams = _lines(tile, tiling)
        the_map = _map_box(tiling)
        place = words("tile_of", sheet=number, sheets=tiling.sheets)
        title = f"{tile_label(tile.column, tile.row)} · {' '.join(board.name.split())}"
        lines = f"{place} · {board.size}", words("join_tiles")
        items = (
            Shape(seams, stroke=WHITE, stroke_width=0.8),
            Shape(seams, stroke=BLACK, stroke_width=0.4, dash=3),
            *_flap_labels(tile, tiling, fonts),
            *_map(tile, tiling, the_map, fonts),
            _text(title, lines, tiling.legend, the_map, fonts),
        )
        slots = tile.slot, Slot(page, page)
        layout = SheetLayout(tiling.page, "fronts", slots, guides=cuts, margins=tiling.margins)
        yield Sheet(layout, (face, Face(tiling.page, (Group(items),))))


def _lines(tile: Tile, tiling: Tiling) -> tuple[Outline, Outline]:
    """The lines to cut along, and those that the next tiles are laid against."""
    near, far = tile.kept.grown(_BESIDE), tiling.shown.grown(MARK)
    left, right = (line((x, far.y), (x, far.bottom)) for x in (near.x, near.right))
    top, bottom = (line((far.x, y), (far.right, y)) for y in (near.y, near.bottom))
    cuts, seams = [left, top], list[Outline]()
    (seams if tile.column + 1 < tiling.columns else cuts).append(right)
    (seams if tile.row + 1 < tiling.rows else cuts).append(bottom)
    return joined(cuts), joined(seams)


def _flap_labels(tile: Tile, tiling: Tiling, fonts: FontSet) -> Iterator[Item]:
    """On each flap, the name of the tile that covers it."""
    column, row, _, kept = tile
    x, y = kept.centre
    flaps = (
        (column + 1, row, kept.right + FLAP / 2, y),
        (column, row + 1, x, kept.bottom + FLAP / 2),
    )
    for next_column, next_row, middle_x, middle_y in flaps:
        if next_column < tiling.columns and next_row < tiling.rows:
            box = Rect(middle_x, middle_y, 0, 0).grown(FLAP * 0.35)
            yield Shape(rectangle(box, 2), WHITE, _GREY, 0.3)
            yield from _centred(tile_label(next_column, next_row), box, BLACK, fonts)


def _map_box(tiling: Tiling) -> Rect:
    """The board in small, at the right or top end of the legend."""
    legend, board = tiling.legend.grown(-0.5), tiling.board
    is_level = legend.width > legend.height
    width, height = legend.width / (3 if is_level else 1), legend.height / (1 if is_level else 3)
    scale = min(width / board.width, height / board.height)
    width, height = board.width * scale, board.height * scale
    return Rect(
        legend.right - width, legend.bottom - height if is_level else legend.y, width, height
    )


def _map(tile: Tile, tiling: Tiling, box: Rect, fonts: FontSet) -> Iterator[Item]:
    """A cell for each tile, with this one's filled."""
    width, height = box.width / tiling.columns, box.height / tiling.rows
    for row, column in product(range(tiling.rows), range(tiling.columns)):
        cell = Rect(box.x + column * width, box.y + row * height, width, height)
        is_this = (column, row) == (tile.column, tile.row)
        yield Shape(rectangle(cell), BLACK if is_this else None, _GREY, 0.3)
        yield from _centred(tile_label(column, row), cell, WHITE if is_this else _GREY, fonts)


def _centred(label: str, box: Rect, color: str, fonts: FontSet) -> list[Item]:
    """A label in the middle of a box, or nothing where it would be too small to read."""
    size = min(_TEXT_SIZE + 1, 0.8 * box.height, 0.85 * box.width / caption_width(label, fonts))
    if size < _SMALLEST_SIZE:
        return []
    x, y = box.centre
    return caption(label, fonts, x, y + size / 3, size, color, anchor=0.5)


def _text(title: str, lines: tuple[str, str], legend: Rect, the_map: Rect, fonts: FontSet) -> Group:
    """Three lines that run along the legend, as far as the map."""
    is_level = legend.width > legend.height
    room = (the_map.x - legend.x if is_level else legend.bottom - the_map.bottom) - 3 * MM
    measurer = TextMeasurer(fonts, FALLBACKS[0])
    heading = shortened(title, measurer, True, room / _TITLE_SIZE)
    items = line_items(heading, 0, 12, _TITLE_SIZE, BLACK)
    for baseline, text in zip((22, 31), lines, strict=True):
        size = max(min(_TEXT_SIZE, room / max(caption_width(text, fonts), 1)), _SMALLEST_SIZE)
        fitted = shortened(text, measurer, False, room / size + 0.01)
        items += line_items(fitted, 0, baseline, size, _GREY)
    if is_level:
        return Group(tuple(items), matrix=(1, 0, 0, 1, legend.x, legend.bottom - _TEXT_DEPTH))
    return Group(tuple(items), matrix=(0, -1, 1, 0, legend.right - _TEXT_DEPTH, legend.bottom))
