"""A grid's rows as cards, with a note on how it was read."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from cardgen.model import limits
from cardgen.model.card import Field, Kind
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error, note, warning
from cardgen.model.words import counted, listed, titled
from cardgen.sources.lists import values
from cardgen.sources.lists.columns import KIND_MARK, Columns, guess_name, name_fields
from cardgen.sources.lists.grid import Grid, check_cells, letter, shown
from cardgen.sources.lists.header import Header
from cardgen.sources.lists.headings import KEYS, identifier
from cardgen.sources.lists.rows import sort_rows
from cardgen.sources.nodes import Items, Node, Scalar, Table

MAIN = "main"
_TYPE_BREAK = re.compile(r"[,;/|\n]| [+&] ")


@dataclass(frozen=True)
class ListDeck:
    name: str  # Empty where the list doesn't name it.
    cards: Items


@dataclass(frozen=True)
class CardList:
    decks: dict[str, ListDeck]
    fields: dict[str, Field]  # Inferred, for the columns that the game doesn't declare.


@dataclass(frozen=True)
class Sheet:
    """A grid's cards: their rows, and the column of each key."""

    table: Columns
    rows: list[int]
    keys: dict[str, int]

    def cells(self, key: str) -> list[str]:
        column = self.table.cells[self.keys[key]]
        return [column[row] for row in self.rows]


def turn(grid: Grid, header: Header) -> tuple[Columns, list[list[str]]]:
    """The grid below its header, by column and by row, all as wide as the header."""
    width = len(header.headings)
    body = grid.rows[header.body :]
    check_cells(width * len(body), grid.span, "delete the rows and columns that hold no cards")
    rows = [row if len(row) == width else (row + [""] * width)[:width] for row in body]
    return Columns(grid, header, list(zip(*rows, strict=True)) or [()] * width), rows


def find_cards(
    table: Columns,
    rows: list[list[str]],
    keys: dict[str, int],
    known: Mapping[str, Field],
    problems: list[Diagnostic],
) -> Sheet:
    grid, header = table.grid, table.header
    if "name" not in keys and any(map(any, rows)):
        keys = {"name": guess_name(table, keys), **keys}
    if "name" not in keys or not (found := sort_rows(table, rows, keys)).cards:
        message = "there are no cards below the header"
        raise InputError(error("no-cards", message, grid.at(header.row or 0), "add a row a card"))
    if len(found.cards) > limits.CARDS:
        what, limit = f"the list has {len(found.cards):,} cards", f"{limits.CARDS:,} cards"
        raise InputError(limits.past_limit(what, limit, grid.span, "split it into several games"))
    cards = Columns(grid, header, [tuple(c[row] for row in found.cards) for c in table.cells])
    sheet = Sheet(table, found.cards, keys | name_fields(cards, keys, known, problems))
    problems += found.problems
    problems += _faults(sheet)
    skipped = {what: [header.body + row for row in at] for what, at in found.skipped.items()}
    above = [row for row in range(header.body) if any(grid.rows[row]) and row != header.row]
    problems.append(_account(sheet, {"title row": above} | skipped if above else skipped))
    unnamed = [c for c, h in enumerate(header.headings) if not h and c not in sheet.keys.values()]
    if left := [letter(column) for column in unnamed if any(cards.cells[column])]:
        message = f"left out for want of a heading: column {listed(left)}"
        hint = f"give it a heading, or pass --column KEY={left[0]}"
        problems.append(note("list-read", message, grid.span, hint))
    return sheet


def make_list(
    sheets: Mapping[str, Sheet], known: Mapping[str, Field], problems: list[Diagnostic]
) -> CardList:
    """`sheets` are by the id of the deck that each is."""
    fields: dict[str, Field] = {}
    spellings: dict[str, dict[str, str]] = {}
    for key in dict.fromkeys(key for sheet in sheets.values() for key in sheet.keys):
        if key in KEYS or key == "effects":
            continue
        holders = [sheet for sheet in sheets.values() if key in sheet.keys]
        cells = {cell for sheet in holders for cell in sheet.cells(key)}
        table = holders[0].table
        exact = table.grid.sheet is not None or table.grid.tidy or table.header.is_own
        mark = values.decimal_mark(cells) or ("." if exact else None)
        field = known.get(key) or fields.setdefault(key, _infer(key, holders[0], cells, mark))
        spellings[key] = {cell: values.normalise(cell, field.kind, mark) for cell in cells}
        if mark is None:
            problems += _unsettled(key, holders[0], key in known and field.kind != "text")
    decks: dict[str, ListDeck] = {}
    for id, sheet in sheets.items():
        _add_cards(sheet, id, spellings, decks)
    return CardList(decks, fields)


def split_types(cell: str) -> list[str]:
    """ "crew, cargo" or "Crew/Cargo"; or a JSON list, for types that hold such marks."""
    if cell.startswith('["'):
        with suppress(ValueError, RecursionError):
            return [str(item) for item in json.loads(cell)]
    parts = (part.strip() for part in _TYPE_BREAK.split(cell))
    return [] if cell in values.BLANKS else list(dict.fromkeys(filter(None, parts)))


def _infer(key: str, sheet: Sheet, cells: set[str], mark: str | None) -> Field:
    column = sheet.keys[key]
    heading = " ".join(sheet.table.header.headings[column].split())
    kind: Kind = "text" if column in sheet.table.grid.quoted else values.infer_kind(cells, mark)
    if marked := KIND_MARK.fullmatch(heading):
        heading, kind = marked[1], marked[2]  # type: ignore[assignment]
    return Field(key, titled(key) if heading in ("", key) else heading, kind)


def _unsettled(key: str, sheet: Sheet, must_be_number: bool) -> list[Diagnostic]:
    cells = sheet.cells(key)
    found = [(row, c) for row, c in zip(sheet.rows, cells, strict=True) if values.is_ambiguous(c)]
    if not found or not (must_be_number or values.infer_kind(set(cells), ".") != "text"):
        return []
    row, cell = found[0]
    span = sheet.table.grid.at(sheet.table.header.body + row, sheet.keys[key])
    message = f'"{cell}" may be a decimal or a number of thousands'
    hint = f"write {cell[:-4]}{cell[-3:]} or {cell}0"
    if must_be_number:
        return [error("bad-cell", message, span, hint)]
    return [warning("bad-cell", f"{message}, so {key} is kept as text", span, hint)]


def _add_cards(
    sheet: Sheet, id: str, spellings: Mapping[str, Mapping[str, str]], decks: dict[str, ListDeck]
) -> None:
    grid, header = sheet.table.grid, sheet.table.header
    texts = {key: _texts(sheet, key, spellings) for key in sheet.keys}
    deck_names = texts.pop("deck", None)
    columns = [(key, sheet.keys[key], cells) for key, cells in texts.items()]
    has_backs = any(key.startswith("back") and key in KEYS for key in texts)
    types = {cell: split_types(cell) for cell in set(texts.get("type", ()))}
    ids = {n: n if header.is_own else identifier(n, "-") for n in set(deck_names or ())}
    key_spans = {key: grid.at(header.row or 0, column) for key, column in sheet.keys.items()}
    broken = {row for row, _ in grid.faults}
    for index, row in enumerate(sheet.rows):
        row += header.body
        spans = grid.spans(row)
        entries: dict[str, Node] = {
            key: Scalar(cells[index], spans[column], True)
            for key, column, cells in columns
            if cells[index]
        }
        span = spans[min(sheet.keys["name"], len(spans) - 1)]
        if grid.nested:
            entries |= {k: grid.nested[row, c] for k, c, _ in columns if (row, c) in grid.nested}
        if isinstance(cell := entries.get("type"), Scalar) and types[cell.text] != [cell.text]:
            entries["type"] = Items(
                [Scalar(t, cell.span, True) for t in types[cell.text]], cell.span
            )
        if has_backs:
            _gather_back(entries, span)
        name = deck_names[index] if deck_names else ""
        deck = ids.get(name) or id
        if deck not in decks:
            given = "" if header.is_own or deck == MAIN else name or grid.sheet or ""
            decks[deck] = ListDeck(given, Items([], grid.span))
        if "name" in entries or row not in broken:
            own_spans = key_spans if not has_backs else key_spans | {"back": span}
            decks[deck].cards.items.append(Table(entries, span, own_spans))


def _texts(sheet: Sheet, key: str, spellings: Mapping[str, Mapping[str, str]]) -> list[str]:
    """A column's cells as a game file would have them. Those with a fault are left empty."""
    cells = sheet.cells(key)
    grid, header = sheet.table.grid, sheet.table.header
    if grid.faults or not grid.tidy:
        places = ((header.body + row, sheet.keys[key]) for row in sheet.rows)
        cells = [
            "" if place in grid.faults or (cell[:1] in "#E" and _is_error(cell, grid)) else cell
            for place, cell in zip(places, cells, strict=True)
        ]
    if key == "count":
        counts = {cell: values.copies(cell) for cell in set(cells)}
        return [counts[cell] for cell in cells]
    if key in spellings:
        cells = [spellings[key].get(cell, cell) for cell in cells]
    elif key in ("art", "icon") and not header.is_own:
        cells = ["" if cell in values.BLANKS else cell.replace("\\", "/") for cell in cells]
    return cells if grid.tidy else [values.unescape(cell) for cell in cells]


def _is_error(cell: str, grid: Grid) -> bool:
    return not grid.tidy and values.ERROR_VALUE.fullmatch(cell) is not None


def _gather_back(entries: dict[str, Node], span: Span) -> None:
    back = {key[5:]: entries.pop(key) for key in list(entries) if key.startswith("back.")}
    if isinstance(plain := entries.get("back"), Scalar):
        back.setdefault("art" if values.PICTURE.search(plain.text) else "name", plain)
    if back:
        entries["back"] = Table(back, span, {key: node.span for key, node in back.items()})


def _faults(sheet: Sheet) -> list[Diagnostic]:
    grid, header = sheet.table.grid, sheet.table.header
    width, used = len(header.headings), set(sheet.keys.values())
    rows = {header.body + row for row in sheet.rows}
    found = {
        place: fault
        for place, fault in grid.faults.items()
        if place[0] == header.row or (place[0] in rows and place[1] in used)
    }
    for key, column in sheet.keys.items():
        for row, cell in zip(sheet.rows, sheet.cells(key), strict=True):
            if cell[:1] in "#E" and _is_error(cell, grid):
                place = (header.body + row, column)
                found[place] = values.error_cell(cell, grid.at(*place))
    for row in rows:
        if len(grid.rows[row]) > width and any(grid.rows[row][width:]):
            message = f"this row has {len(grid.rows[row])} cells, but the header has {width}"
            hint = "put quotes around a text that holds the separator, or add a heading"
            found.setdefault((row, width), error("bad-cell", message, grid.at(row, width), hint))
    return [found[place] for place in sorted(found)]


def _account(sheet: Sheet, skipped: Mapping[str, list[int]]) -> Diagnostic:
    table, grid = sheet.table, sheet.table.grid
    ordered = sorted(sheet.keys.items(), key=lambda item: item[1])
    keys = [f"{table.label(c)} as {key}" for key, c in ordered if key in KEYS]
    parts = [f"read {counted(len(sheet.rows), 'row')} {grid.form}: {', '.join(keys)}"]
    if fields := [key for key, _ in ordered if key not in KEYS]:
        parts.append(f"the field{'s' * (len(fields) > 1)} {listed(fields, most=30)}")
    if "count" not in sheet.keys and not grid.tidy:
        parts.append("one copy of each, as no column is a count")
    said = []
    for what, rows in skipped.items():
        places = [str(grid.line(row)) for row in rows[:7]] + [""] * (len(rows) - 7)
        if what != "empty row":
            for index, row in enumerate(rows[:7]):
                places[index] += " " + shown(next(filter(None, grid.rows[row])))
        unit = ("row" if grid.sheet else "line") + "s" * (len(rows) > 1)
        said.append(f"{counted(len(rows), what)} ({unit} {listed(places, most=7)})")
    if said:
        parts.append(f"skipped {listed(said)}")
    return note("list-read", "; ".join(parts), grid.span)
