"""Choosing what a card is called, in a table where no column holds names."""

from dataclasses import replace

from cardgen.cardlists.grid import Grid, filled
from cardgen.cardlists.infer.column_contents import are_booleans, column_kind, real_values, variety
from cardgen.cardlists.infer.header_row import Header
from cardgen.cardlists.synonyms import means_figure
from cardgen.model.diagnostic import Diagnostic, warning
from cardgen.model.english import quoted


def stand_in_column(grid: Grid, header: Header) -> int | None:
    """The column that best tells the cards apart: their words, or else their numbers or files."""
    rows = [row for row in grid.rows[header.body : header.body + 300] if filled(row) > 1]
    ranked = []
    for column, heading in enumerate(header.headings):
        cells = [row[column] if column < len(row) else "" for row in rows]
        values = real_values(cells)
        if not values or len(values) < 0.8 * len(rows) or means_figure(heading):
            continue
        is_worded = column_kind(values) == "words" and not are_booleans(values)
        if is_worded and variety(cells) > 0.5:
            ranked.append((0, column))
        elif len(set(values)) == len(values):
            ranked.append((1, column))
    return min(ranked)[1] if ranked else None


def with_row_names(grid: Grid, header: Header) -> tuple[Grid, Header]:
    """The table with one more column, which names each card by its row: #12."""
    width = len(header.headings)
    rows = [(row + [""] * width)[:width] for row in grid.rows]
    for index, row in enumerate(rows):
        is_card = index >= header.body and filled(row) > 1
        row.append(f"#{grid.at(index).line or index + 1}" if is_card else "")
    return replace(grid, rows=rows), replace(header, headings=[*header.headings, ""])


def stand_in_warning(grid: Grid, header: Header, column: int | None) -> Diagnostic:
    heading = "" if column is None else header.headings[column]
    source = f"their {quoted(heading)}" if heading else "number"
    message = f"no column of this table holds names, so its cards are named by {source}"
    hint = "to name them otherwise, give a column the heading Name"
    return warning("ambiguous-column", message, grid.at(header.row or 0, column or 0), hint)
