"""Warning of two tables that stand side by side, whose rows would be read as one card each."""

from collections.abc import Iterator
from itertools import groupby

from cardgen.cardlists.grid import letter
from cardgen.cardlists.infer.card_rows import CardRows
from cardgen.cardlists.infer.column_contents import cell_kind, real_values
from cardgen.cardlists.synonyms import fold, means_name
from cardgen.model.diagnostic import Diagnostic, warning
from cardgen.model.english import listed, quoted


def side_by_side_tables(sheet: CardRows) -> Iterator[Diagnostic]:
    """Warn where headings start again after a column that has none.

    One repeated heading is too common to tell, unless it is that of names. Columns with no words
    can't be cards of their own: they are a second set of numbers, such as what a card gives.
    """
    table, headings = sheet.table, sheet.table.header.headings
    seen: set[str] = set()
    for _, run in groupby(range(len(headings)), key=lambda column: bool(headings[column])):
        shown = [column for column in run if headings[column] and column not in sheet.hidden]
        repeated = list(dict.fromkeys(headings[c] for c in shown if fold(headings[c]) in seen))
        seen |= {fold(headings[column]) for column in shown} - {""}
        kinds = (cell_kind(cell) for column in shown for cell in real_values(table.cells[column]))
        starts_again = len(repeated) > 1 or any(map(means_name, repeated))
        if starts_again and any(kind in ("words", "sentence") for kind in kinds):
            message = (
                f"a second table may start at column {letter(shown[0])}, which repeats"
                f" {listed(map(quoted, repeated), most=5)}; each row is read as one card"
            )
            hint = "if so, put it below the first or on its own sheet; if not, rename its headings"
            span = table.grid.at(table.header.row or 0, shown[0])
            yield warning("ambiguous-column", message, span, hint)
            return
