"""Filling a type or a deck down its column, where it is written once for each group of rows."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen.cardlists.infer.columns import Columns
from cardgen.model.diagnostic import Diagnostic, note


def fill_types_down(
    table: Columns, cards: list[int], keys: Mapping[str, int], problems: list[Diagnostic]
) -> Columns:
    """Repeat a type or a deck that stands left of the names, once at the top of each group."""
    cells = list(table.cells)
    for column in (keys[key] for key in ("type", "deck") if key in keys):
        given = [cells[column][card] for card in cards if cells[column][card]]
        is_once_each = 1 < len(given) == len(set(given)) <= len(cards) / 2
        if column < keys["name"] and is_once_each and cells[column][cards[0]]:
            down, last = list(cells[column]), ""
            for card in cards:
                down[card] = last = down[card] or last
            cells[column] = tuple(down)
            message = f"an empty cell under {table.label(column)} is read as the one above it"
            span = table.grid.at(table.header.row or 0, column)
            problems.append(note("list-read", message, span))
    return replace(table, cells=cells)
