"""Asking which sheets to read, where a workbook holds more than one game's cards."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from cardgen.cardlists.grid import Grid
from cardgen.cardlists.infer.card_rows import CardRows
from cardgen.cardlists.infer.columns import shell_word
from cardgen.cardlists.synonyms import fold, means_name
from cardgen.model.diagnostic import Diagnostic, Span, error, has_errors
from cardgen.model.english import listed, quoted

_CARD_WORDS = ("card", "karte", "carte", "carta", "kaart", "karty", "kort", "deck")
_FEW_NAMES = 8  # Decks of one game may well share this many cards.
_FEW_SHEETS = 3  # Among more, a faulty sheet is likelier scratch work than a deck.


class SheetReading(NamedTuple):
    """What came of reading one sheet."""

    grid: Grid
    tables: list[CardRows]
    problems: list[Diagnostic]
    stops: list[Diagnostic]  # Why a table couldn't be read at all.


def which_sheets(sheets: Sequence[SheetReading]) -> list[Diagnostic]:
    """The question, if there is one, and any others that the suggested sheets would raise."""
    names = [{name for table in s.tables for name in table.cells("name")} for s in sheets[:50]]
    versions = any(
        min(len(one), len(other)) > _FEW_NAMES and 2 * len(one & other) > min(len(one), len(other))
        for one, other in combinations(names, 2)
    )
    # A sheet that only waits for an answer about a column may well be cards.
    usable = [
        sheet
        for sheet in sheets
        if not has_errors(sheet.problems) and all(d.code == "ambiguous-column" for d in sheet.stops)
    ]
    likely = [sheet for sheet in sheets if _named_as_cards(sheet.grid)]
    counted = [s for s in usable if any("count" in table.keys for table in s.tables)]
    # Where several sheets are named as cards, that is the author's rule, and a warning is enough.
    doubts = ("error", "warning") if len(likely) > 1 else ("error",)
    others = (sheet for sheet in sheets if not _named_as_cards(sheet.grid))
    scratch = any(d.severity in doubts for s in others for d in (*s.problems, *s.stops))
    if versions and usable:
        cause = "some have much the same cards, as versions of one list do"
        likely = (counted or usable)[:1]
    elif len(sheets) > _FEW_SHEETS and likely and scratch:
        cause = "not all can be read as cards"
    elif likely and any(_may_be_reference(sheet, likely) for sheet in sheets):
        cause = "some aren't named as cards, and are unlike those that are"
    else:
        return []
    labels = listed((quoted(sheet.grid.sheet or "") for sheet in sheets), most=20)
    message = f"it isn't clear which sheets to print, since {cause}: {labels}"
    hint = f"name each one that you want, as in {sheet_options([sheet.grid for sheet in likely])}"
    question = error("ambiguous-sheet", message, Span(sheets[0].grid.span.file), hint)
    return [question, *(stop for sheet in likely for stop in sheet.stops)]


def _may_be_reference(sheet: SheetReading, likely: Sequence[SheetReading]) -> bool:
    """Whether it has no count, and either no heading for names or few of the cards' columns."""
    usual = {key for other in likely for cards in other.tables for key in cards.keys}
    return not _named_as_cards(sheet.grid) and any(
        not means_name(cards.table.header.headings[cards.keys["name"]])
        or 2 * len(usual & cards.keys.keys()) < len(cards.keys)
        for cards in sheet.tables
        if "count" not in cards.keys
    )


def _named_as_cards(grid: Grid) -> bool:
    return any(word in fold(grid.sheet or "") for word in _CARD_WORDS)


def sheet_options(grids: Sequence[Grid]) -> str:
    """The flags that choose these sheets."""
    return " ".join(f"--sheet {shell_word(grid.sheet or '')}" for grid in grids)
