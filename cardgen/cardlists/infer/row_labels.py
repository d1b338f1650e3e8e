"""Naming a table's rows in a message."""

from collections.abc import Sequence

from cardgen.cardlists.infer.columns import Columns
from cardgen.model.diagnostic import Span
from cardgen.model.english import listed, quoted

_MOST = 7  # Rows that are named.


def row_span(table: Columns, row: int, column: int) -> Span:
    return table.grid.at(table.header.body + row, column)


def rows_by_name(table: Columns, rows: Sequence[int], name: int) -> str:
    """The rows as a list, such as "Owl" (row 3) and "Eel" (row 9). `name` is a column."""
    noun = "row" if table.grid.sheet else "line"
    labels = [
        f"{quoted(table.cells[name][row], 40)} ({noun} {row_span(table, row, name).line})"
        for row in rows[:_MOST]
    ]
    return listed(labels + [""] * (len(rows) - _MOST), most=_MOST)
