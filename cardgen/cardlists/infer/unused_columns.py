"""Pointing out the columns that may mean more than they were read as."""

from collections.abc import Iterator

from cardgen.cardlists import cell_values, synonyms
from cardgen.cardlists.grid import letter
from cardgen.cardlists.infer.card_rows import CardRows
from cardgen.cardlists.infer.column_contents import may_be_copies
from cardgen.cardlists.infer.guessed_columns import COST, ROW_NUMBER
from cardgen.model.diagnostic import Diagnostic, note, warning
from cardgen.model.english import counted, listed

_MOST = 3  # Columns that are named as possible counts.


def headless_columns(sheet: CardRows, alone: bool) -> Iterator[Diagnostic]:
    """A note on the columns that hold something, but have no heading.

    A letter would mean that column in every table, so it is offered only for a table `alone`.
    """
    table = sheet.table
    if left := [letter(column) for column in _without_heading(sheet)]:
        message = f"left out for want of a heading: column {listed(left)}"
        option = table.option(f"column_{left[0].lower()}", _without_heading(sheet)[0])
        hint = "give it a heading" + f", or {table.verb} {option}" * alone
        yield note("list-read", message, table.grid.span, hint)


def possible_counts(sheet: CardRows, alone: bool) -> Iterator[Diagnostic]:
    """Point out small whole numbers that may be copies.

    It warns where the heading suggests so too, or has no word to say otherwise.
    """
    table, headings = sheet.table, sheet.table.header.headings
    if "count" in sheet.keys or table.header.is_own:
        return
    fields = [c for id, c in sheet.keys.items() if id not in (*synonyms.KEYS, COST, ROW_NUMBER)]
    totals, strong = {}, []
    for column in sorted(fields + _without_heading(sheet)):
        cells = [table.cells[column][row] for row in sheet.rows]
        if synonyms.counts_cards(headings[column]) and may_be_copies([c or "1" for c in cells]):
            strong.append(column)
        is_id = "id" in synonyms.heading_words(headings[column])
        is_other = is_id or synonyms.means_figure(headings[column])
        if column in strong or (not is_other and may_be_copies(cells)):
            totals[column] = sum(int(cell_values.copies(cell) or 1) for cell in cells)
    strong += [c for c in totals if not headings[c] or headings[c].isdecimal()]
    if not (likely := (strong or list(totals))[:_MOST]):
        return
    ways = [
        f"{table.option('count', c)} for {counted(totals[c], 'card')}"
        for c in likely
        if alone or table.has_usable_heading(c)
    ]
    labels = listed(map(table.label, likely), "or")
    message = f"each card prints once, but {labels} may be how many copies to print"
    hint = "if so, " + (
        f"{table.verb} {listed(ways, 'or')}" if ways else "give it the heading Count"
    )
    span = table.grid.at(
        table.header.row or table.header.body * (table.header.row is None), likely[0]
    )
    yield (warning if strong else note)("ambiguous-column", message, span, hint)


def _without_heading(sheet: CardRows) -> list[int]:
    used = {*sheet.keys.values(), *sheet.hidden}
    unused = (c for c, h in enumerate(sheet.table.header.headings) if not h and c not in used)
    return [c for c in unused if any(sheet.table.cells[c][row] for row in sheet.rows)]
