"""Reading a table that has a card in each column, and its headings down the left."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import zip_longest
from typing import TypeVar

from cardgen.cardlists.grid import Grid, Place, filled
from cardgen.cardlists.infer.header_row import ROWS_SEARCHED, header_score
from cardgen.cardlists.synonyms import means_name
from cardgen.model.diagnostic import Span

T = TypeVar("T")


def is_transposed(grid: Grid) -> bool:
    """Whether the first column reads as a header, from Name down, and the first row doesn't."""
    rows = [row for row in grid.rows[: 2 * ROWS_SEARCHED] if filled(row) > 1]
    if grid.only_cards or not rows or len(grid.rows) > ROWS_SEARCHED or filled(rows[0]) < 3:
        return False
    headings = [row[0] for row in rows]
    known = header_score(headings)
    is_header = any(map(means_name, headings[:2])) and known > 1 and 3 * known > len(headings)
    return is_header and 4 * header_score(rows[0][1:]) < filled(rows[0])


def transposed(grid: Grid) -> Grid:
    """The grid with its rows as columns. Each cell keeps its place in the file."""
    old_spans = cache(grid.spans)

    def spans(row: int) -> list[Span]:
        lines = map(old_spans, range(len(grid.rows)))
        return [line[min(row, len(line) - 1)] for line in lines]

    return replace(
        grid,
        rows=[list(row) for row in zip_longest(*grid.rows, fillvalue="")],
        spans=spans,
        form=f"{grid.form} (a card in each column)".lstrip(),
        merged_rows=(),
        faults=_swapped(grid.faults),
        shown=_swapped(grid.shown),
        styled=_swapped(grid.styled),
        struck=_swapped(grid.struck),
        pictures=_swapped(grid.pictures),
    )


def _swapped(cells: Mapping[Place, T]) -> dict[Place, T]:
    return {(column, row): value for (row, column), value in cells.items()}
