"""Finding a grid's cards, and the faults in their cells."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardgen.cardlists import cell_values
from cardgen.cardlists.grid import Grid, check_cells, check_rows, filled, letter
from cardgen.cardlists.infer import columns
from cardgen.cardlists.infer.columns import Columns
from cardgen.cardlists.infer.header_row import find_header, header_score
from cardgen.cardlists.infer.row_kinds import classify_rows
from cardgen.model import limits
from cardgen.model.card import Field
from cardgen.model.diagnostic import Diagnostic, InputError, error, note
from cardgen.model.english import listed
from cardgen.model.game import ReadOptions


@dataclass(frozen=True)
class CardRows:
    """A grid's cards: their rows, and the column of each key."""

    table: Columns
    rows: list[int]
    keys: dict[str, int]
    skipped: dict[str, list[int]]  # The grid's other rows, by what they are.

    def cells(self, key: str) -> list[str]:
        column = self.table.cells[self.keys[key]]
        return [column[row] for row in self.rows]


def find_cards(
    grid: Grid, options: ReadOptions, known: Mapping[str, Field], problems: list[Diagnostic]
) -> CardRows:
    """Find a grid's header, its columns' keys and its rows of cards. Raises InputError."""
    header = find_header(grid, options, known)
    if header is None:
        raise InputError(_no_header(grid))
    width, body = len(header.headings), grid.rows[header.body :]
    check_cells(width * len(body), grid.span)
    check_rows(sum(map(any, body)), grid.span)
    rows = [row if len(row) == width else (row + [""] * width)[:width] for row in body]
    table = Columns(grid, header, list(zip(*rows, strict=True)) or [()] * width)
    keys = columns.assign_keys(table, options.columns, known)
    if "name" not in keys and any(map(any, rows)):
        keys = {"name": columns.guess_name(table, keys), **keys}
    found, others, doubts = classify_rows(table, rows, keys) if "name" in keys else ([], {}, [])
    if not found:
        message = "there are no cards" + ("" if grid.only_cards else " below the header")
        raise InputError(error("no-cards", message, grid.at(header.row or 0), "add some"))
    _refuse_sideways(table, keys)
    cards = Columns(grid, header, [tuple([c[row] for row in found]) for c in table.cells])
    above = [row for row in range(header.body) if any(grid.rows[row]) and row != header.row]
    skipped = {"title": above} if above else {}
    skipped |= {what: [header.body + row for row in at] for what, at in others.items()}
    sheet = CardRows(table, found, keys | columns.name_fields(cards, keys), skipped)
    if len(sheet.keys) > limits.DEFINITIONS:
        what, limit = f"the list has {len(sheet.keys):,} columns", f"{limits.DEFINITIONS:,} fields"
        raise InputError(limits.past_limit(what, limit, grid.span, "delete those that cards lack"))
    problems += doubts + _faults(sheet)
    unnamed = [c for c, h in enumerate(header.headings) if not h and c not in sheet.keys.values()]
    if left := [letter(column) for column in unnamed if any(cards.cells[column])]:
        message = f"left out for want of a heading: column {listed(left)}"
        hint = f"give it a heading, or pass --column KEY={left[0]}"
        problems.append(note("list-read", message, grid.span, hint))
    return sheet


def _no_header(grid: Grid) -> Diagnostic:
    used = [index for index, row in enumerate(grid.rows[:200]) if any(row)]
    if not used:
        hint = "list the cards under a header, such as Name, Count, Text"
        return error("no-cards", "there are no cards here: it is empty", grid.span, hint)
    index = next((i for i in used if filled(grid.rows[i]) > 1), used[0])
    row = grid.rows[index]
    column = next((c for c, cell in enumerate(row) if cell and not cell_values.number(cell)), 0)
    message = "no row is a header: none has a heading such as Name, Title or Qty"
    hint = "if this row is a card, pass --no-header"
    if not any(map(cell_values.number, row)):
        hint += f"; if it is the header, pass --column name={columns.shell_word(row[column])}"
    else:
        hint += f", and the names are taken from column {letter(column)}"
    return error("no-header", message, grid.at(index, column), hint)


def _refuse_sideways(table: Columns, keys: Mapping[str, int]) -> None:
    names = table.values(0)
    if table.header.row is not None and not table.grid.only_cards and keys == {"name": 0} and names:
        headings = header_score(names)
        if len(table.cells) > 2 and headings > 1 and 2 * headings > len(names):
            hint = "give each card a row: copy the table, and paste it transposed"
            raise table.refusal("unreadable-list", "the cards seem to be in columns", 0, hint)


def _faults(sheet: CardRows) -> list[Diagnostic]:
    grid, header = sheet.table.grid, sheet.table.header
    width, used = len(header.headings), set(sheet.keys.values())
    rows = [header.body + row for row in sheet.rows]
    found = {}
    for key, column in sheet.keys.items() if not grid.only_cards else ():
        cells = sheet.cells(key)
        errors = set(filter(cell_values.is_error, set(cells)))
        for row, cell in zip(rows, cells, strict=True) if errors else ():
            if cell in errors:
                found[row, column] = cell_values.error_cell(cell, grid.at(row, column))
    read = {*rows, header.row}
    for (row, column), fault in grid.faults.items():
        if row in read and column in used:
            found[row, column] = fault
    for row, name in zip(rows, sheet.cells("name"), strict=True):
        if not name:
            span = grid.at(row, sheet.keys["name"])
            hint = "fill it in, or remove the card"
            found[row, -1] = error("missing-key", "this card has no name", span, hint)
        if len(grid.rows[row]) > width and any(grid.rows[row][width:]):
            message = f"this row has {len(grid.rows[row])} cells, but the header has {width}"
            hint = "put quotes around a text that holds the separator, or add a heading"
            found[row, width] = error("bad-cell", message, grid.at(row, width), hint)
    return [found[place] for place in sorted(found)]
