"""Choosing the grids that hold cards, and making a deck of each."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from cardgen.cardlists.grid import Grid, filled
from cardgen.cardlists.infer.card_rows import CardRows, find_cards
from cardgen.cardlists.infer.header_row import find_header
from cardgen.cardlists.infer.import_summary import import_summary
from cardgen.cardlists.synonyms import fold, identifier, meanings, means_name, word_set
from cardgen.model.card import Field
from cardgen.model.diagnostic import Diagnostic, InputError, Span, choose_from, error
from cardgen.model.english import listed, quoted
from cardgen.model.game import ReadOptions

MAIN = "main"  # The id of the deck, where a list has only one.
_NOT_CARDS = word_set(
    "notes, note, readme, about, info, instructions, help, todo, ideas, changelog, changes, log,"
    " settings, config, setup, summary, overview, stats, statistics, analysis, balance, totals,"
    " pivot, chart, charts, lookup, lookups, legend, glossary, keywords, credits, playtest,"
    " playtests, playtesters, feedback, scratch, old, archive, backup, cut, notizen, hinweise,"
    " statistik, auswertung, einstellungen, notas, notities, notatki, anteckningar, analyse"
)


def find_decks(
    grids: list[Grid], options: ReadOptions, known: Mapping[str, Field], problems: list[Diagnostic]
) -> dict[str, CardRows]:
    """Find each deck's cards, by its id. Raises InputError if one can't be read."""
    chosen, left_out = _choose(grids, options, known)
    sheets: dict[str, CardRows] = {}
    stops: list[Diagnostic] = []
    for grid in chosen:
        id = MAIN if len(chosen) == 1 else identifier(grid.sheet or "", "-") or "deck"
        while id in sheets:
            id += "-2"
        try:
            sheets[id] = find_cards(grid, _for_sheet(options, grid, chosen), known, problems)
        except InputError as stop:
            stops += stop.diagnostics
    if stops:
        raise InputError(*stops)
    problems.append(import_summary(list(sheets.values()), left_out))
    return sheets


def _for_sheet(options: ReadOptions, grid: Grid, chosen: list[Grid]) -> ReadOptions:
    """The options for one sheet: among several, `columns` applies only where its heading is."""
    columns = {
        key: word
        for key, word in options.columns.items()
        if _mentions(grid, word) or not any(_mentions(other, word) for other in chosen)
    }
    return replace(options, columns=columns)


def _mentions(grid: Grid, heading: str) -> bool:
    word = fold(heading)
    return any(fold(cell[:200]) == word for row in grid.rows[:40] for cell in row if cell)


def _choose(
    grids: list[Grid], options: ReadOptions, known: Mapping[str, Field]
) -> tuple[list[Grid], list[str]]:
    """The grids to read; and each other sheet's name, with why it holds no cards."""
    if options.sheets:
        named = {id(grid): grid for grid in (_named(grids, word) for word in options.sheets)}
        return list(named.values()), []
    used = [grid for grid in grids if any(map(any, grid.rows))]
    if len(used) < 2:
        return used or grids[:1], []
    reasons = list(zip(used, _reasons_to_skip(used, options, known), strict=True))
    chosen = [grid for grid, reason in reasons if not reason]
    if not chosen:
        plain = [grid for grid in used if not grid.hidden and not _named_as_notes(grid)]
        if len(plain) != 1:
            names = listed(quoted(grid.sheet or "") for grid in used)
            message = f"it isn't clear which sheet holds the cards: {names}"
            hint = f"choose with --sheet {quoted((plain or used)[0].sheet or '')}"
            raise InputError(error("ambiguous-sheet", message, Span(used[0].span.file), hint))
        chosen = plain
    left = [(grid.sheet or "", why) for grid, why in reasons if why and grid is not chosen[0]]
    return chosen, [f"{quoted(name)} ({why})" for name, why in left]


def _reasons_to_skip(
    grids: list[Grid], options: ReadOptions, known: Mapping[str, Field]
) -> Iterator[str | None]:
    """For each sheet, why it holds no cards."""
    named = fold(options.columns.get("name", ""))
    found = []
    for grid in grids:
        header = find_header(grid, options, known)
        headings = header.headings if header else []
        keys = {key for heading in headings for key in meanings(heading) or ()}
        ranks = [
            (-1 if fold(heading) == named else (meanings(heading) or {})["name"], column)
            for column, heading in enumerate(headings)
            if heading and (fold(heading) == named or means_name(heading))
        ]
        names: set[str] = set()
        if header and ranks:
            names = {row[min(ranks)[1]] for row in grid.rows[header.body :]} - {""}
        found.append((names, len(keys - {"name"}), min(ranks, default=(0, 0))[0]))
    rich = {name for names, others, _ in found if others for name in names}
    for grid, (names, others, rank) in zip(grids, found, strict=True):
        like_notes = rich and not others and rank == 1 and filled(grid.rows[0]) < 3
        if not names:
            yield "no column of names"
        elif grid.hidden:
            yield "hidden"
        elif _named_as_notes(grid) or like_notes:
            yield "notes"
        elif not others and 2 * len(names & rich) > len(names):
            yield "about the cards of another sheet"
        else:
            yield None


def _named_as_notes(grid: Grid) -> bool:
    """Whether a sheet's name rules out cards: "Design notes" does, "Old Gods" doesn't."""
    words = re.findall(r"[^\W\d_]+", grid.sheet or "")
    return bool(words) and not _NOT_CARDS.isdisjoint((fold(words[-1]), fold("".join(words))))


def _named(grids: list[Grid], word: str) -> Grid:
    names = [grid.sheet for grid in grids if grid.sheet is not None]
    for same in (str, fold):
        for grid in grids:
            if grid.sheet is not None and same(grid.sheet) == same(word):
                return grid
    if word.isdecimal() and len(word) < 5 and 1 <= int(word) <= len(names):
        return grids[int(word) - 1]
    hint = choose_from(word, names) if names else "only a workbook has sheets, so leave it out"
    span = Span(grids[0].span.file)
    raise InputError(error("unknown-sheet", f'there is no sheet "{word}"', span, hint))
