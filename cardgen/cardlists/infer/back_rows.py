"""Pointing out a row that describes the cards' back, and yet prints as a card."""

from collections.abc import Iterator

from cardgen.cardlists.infer.card_rows import CardRows
from cardgen.cardlists.synonyms import fold, word_set
from cardgen.model.diagnostic import Diagnostic, warning
from cardgen.model.english import quoted

_BACK = word_set("back, card back, backside, rückseite, dos, verso, reverso, dorso, retro")


def back_rows(sheet: CardRows) -> Iterator[Diagnostic]:
    """Warn of the first card called Back whose type, template or the like says so too."""
    table, column = sheet.table, sheet.keys["name"]
    others = [c for key, c in sheet.keys.items() if key not in ("name", "text", "back")]
    for row, name in zip(sheet.rows, sheet.cells("name"), strict=True):
        if len(name) > 12 or fold(name) not in _BACK:
            continue
        if any(fold(table.cells[other][row]) in _BACK for other in others):
            message = f"{quoted(name)} may be the back of the cards, but prints as a card"
            hint = "if so, set that card aside or delete its row; a column Back gives cards a back"
            span = table.grid.at(table.header.body + row, column)
            yield warning("doubtful-row", message, span, hint)
            return
