"""A table whose columns are lined up with spaces."""

import re

from cardgen.cardlists.cell_values import is_comment
from cardgen.cardlists.grid import Grid, Place, check_cells, check_rows
from cardgen.model.diagnostic import Diagnostic, Span, error
from cardgen.model.lazy_pattern import lazy_pattern

CELL = lazy_pattern(r"\S+(?: \S+)*")
_Cells = list[re.Match[str]]


def read_aligned(text: str, file: str, top: int, name: int) -> Grid:
    """Cut lines into cells under the headings of line `top`. A misfit goes in column `name`."""
    headings, span = list(CELL.finditer(text.split("\n", top + 1)[top])), Span(file)
    check_rows(text.count("\n"), span)
    check_cells(text.count("\n") * len(headings), span)
    rows, places = [], []
    faults: dict[Place, Diagnostic] = {}
    for index, line in enumerate(text.split("\n")):
        row = [""] * len(headings)
        spans = [Span(file, index + 1, heading.start() + 1) for heading in headings]
        cells = list(CELL.finditer(line[:20_000]))
        columns = _columns(cells, headings) if index >= top and not is_comment(line) else None
        if columns is None:
            row[name] = line.strip()
            hint = "put each value under its heading, with two spaces or more between them"
            message = "this line doesn't fit the columns"
            faults[index, name] = error("bad-cell", message, spans[name], hint)
        for cell, column in zip(cells, columns or (), strict=False):
            row[column] = cell[0]
            spans[column] = Span(file, index + 1, cell.start() + 1, len(cell[0]))
        rows.append(row)
        places.append(spans)
    return Grid(rows, places.__getitem__, span, "lined up with spaces", faults=faults)


def _columns(cells: _Cells, headings: _Cells) -> list[int] | None:
    """The heading over each cell. None where that isn't plain."""
    if len(cells) >= len(headings):
        return list(range(len(cells))) if len(cells) == len(headings) else None
    columns = []
    for cell in cells:
        start, end = cell.span()
        over = [c for c, head in enumerate(headings) if head.start() < end and start < head.end()]
        if len(over) != 1 or over[0] in columns:
            return None
        columns += over
    return columns
