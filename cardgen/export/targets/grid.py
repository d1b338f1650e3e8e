"""Plain sheets of fronts and backs for any virtual table, with a CSV of where each card lies."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cardgen.cardlists.cell_values import escape
from cardgen.cardlists.csv_writer import csv_line
from cardgen.export.card_sides import CardSides, distinct_backs
from cardgen.export.file_names import FileNames
from cardgen.export.image_grids import MOST_CELLS, grid_dpi, sharpest_grid, upright_sides
from cardgen.export.plan import ExportPlan, ExportRequest
from cardgen.model.english import counted
from cardgen.model.face import Face
from cardgen.render.raster import RasterSpec, pixels_of

_INDEX = "cards.csv"
_HEADER = ("deck", "name", "count", "fronts", "backs", "columns", "rows", "index", "column", "row")


def plan(request: ExportRequest) -> ExportPlan:
    export, stems = ExportPlan(), FileNames(ascii_only=True)
    rows: list[Sequence[str]] = [_HEADER]
    for deck in request.decks:
        stem, (sides, _) = stems.new(deck.id, "deck"), upright_sides(deck, request.face_builder)
        starts = range(0, len(sides), MOST_CELLS)
        for number, start in enumerate(starts, 1):
            rows += _add_sheet(export, sides[start : start + MOST_CELLS], f"{stem}-{number}")
        held = f"{counted(len(sides), 'different card')} on {counted(len(starts), 'sheet')}"
        export.contents.append(f"{stem}: {held}")

    def write(folder: Path) -> None:
        (folder / _INDEX).write_text("".join(map(csv_line, rows)), encoding="utf-8-sig", newline="")

    export.steps.append(write)
    export.advice.append(f"{_INDEX} gives each card's copies, its sheets and its place on them.")
    if kinds := request.other_kinds:
        export.advice.append(f"{kinds} are left out: --to png gives an image of each.")
    return export


def _add_sheet(export: ExportPlan, sides: Sequence[CardSides], stem: str) -> Iterator[list[str]]:
    """Add a sheet and its backs, and give the CSV's rows for them."""
    size = sides[0].front.size
    columns, rows = sharpest_grid(size, len(sides))
    dpi = grid_dpi(size, columns, rows)

    def add_image(faces: Sequence[Face | None], across: int, kind: str) -> str:
        spec = RasterSpec(tuple(faces), dpi, pixels_of(size, dpi), across)
        return export.add_image(spec, f"{stem}.{kind}.png")

    blanks = [None] * (columns * rows - len(sides))
    fronts = add_image([*(side.front for side in sides), *blanks], columns, "fronts")
    if len(shared := distinct_backs(sides)) == 1:
        backs = add_image(shared, 1, "back")
    else:
        backs = add_image([*(side.back for side in sides), *blanks], columns, "backs")
    for index, (card, _, _) in enumerate(sides):
        row, column = divmod(index, columns)
        place = (columns, rows, index + 1, column + 1, row + 1)
        names = escape(card.deck), escape(card.name)
        yield [*names, str(card.count), fronts, backs, *map(str, place)]
