"""Choosing the grids that hold cards, and making a deck of each."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from cardgen.cardlists.grid import Grid, filled
from cardgen.cardlists.infer.card_rows import CardRows, find_cards
from cardgen.cardlists.infer.columns import NO_COLUMN, chosen_columns
from cardgen.cardlists.infer.header_row import Header, find_header
from cardgen.cardlists.infer.import_summary import import_summary
from cardgen.cardlists.infer.sheet_question import SheetReading, sheet_options, which_sheets
from cardgen.cardlists.infer.side_by_side import side_by_side_tables
from cardgen.cardlists.infer.stacked_tables import find_tables
from cardgen.cardlists.infer.unused_columns import headless_columns, possible_counts
from cardgen.cardlists.synonyms import KEYS, fold, identifier, meanings, means_name, word_set
from cardgen.model.card import Field
from cardgen.model.diagnostic import Diagnostic, InputError, Span, choose_from, error, warning
from cardgen.model.english import listed, quoted
from cardgen.model.game import MAIN_DECK, ReadOptions

_NOT_CARDS = word_set(
    "notes, note, readme, about, info, instructions, help, todo, ideas, changelog, changes, log,"
    " settings, config, setup, summary, overview, stats, statistics, analysis, balance, totals,"
    " pivot, chart, charts, lookup, lookups, legend, glossary, keywords, credits, playtest,"
    " playtests, playtesters, feedback, scratch, old, archive, backup, cut, notizen, hinweise,"
    " statistik, auswertung, einstellungen, notas, notities, notatki, anteckningar, analyse"
)


def find_decks(
    grids: list[Grid], options: ReadOptions, known: Mapping[str, Field], problems: list[Diagnostic]
) -> list[tuple[str, CardRows]]:
    """Find each table of cards, with its deck's id. Raises InputError if one can't be read."""
    chosen, left_out = _choose(grids, options, known)
    said: list[list[Diagnostic]] = [[] for _ in chosen]
    tables = [find_tables(g, options, known, own) for g, own in zip(chosen, said, strict=True)]
    headers = [header for found in tables for _, header in found if header]
    read: list[SheetReading] = []
    for grid, found, own in zip(chosen, tables, said, strict=True):
        read.append(SheetReading(grid, [], own, []))
        for cut, header in found:
            _read_table(
                cut, header, _for_table(options, header, headers), known, read[-1], len(found)
            )
    if options.guess and not options.sheets and (question := which_sheets(read)):
        raise InputError(*question)
    problems += (problem for sheet in read for problem in sheet.problems)
    if stops := [stop for sheet in read for stop in sheet.stops]:
        raise InputError(*stops)
    decks: dict[str, list[CardRows]] = {}
    for sheet in read:
        id = MAIN_DECK if len(chosen) == 1 else identifier(sheet.grid.sheet or "", "-") or "deck"
        while id in decks:
            id += "-2"
        decks[id] = sheet.tables
    every = [table for sheet in read for table in sheet.tables]
    problems.append(import_summary(every, left_out))
    if options.guess and not options.sheets:
        skipped = (grid for grid in grids if all(grid is not other for other in chosen))
        problems += _unnamed_cards(skipped, options, known)
    for table in every:
        problems += headless_columns(table, len(every) == 1)
        if options.guess:
            problems += side_by_side_tables(table)
        if options.guess and "count" not in chosen_columns(options):
            problems += possible_counts(table, len(every) == 1)
    hidden = {key for table in every for key in table.hidden.values()}
    for key, word in chosen_columns(options).items() if options.guess else ():
        if word == NO_COLUMN and key not in hidden and key not in KEYS:
            hint = choose_from(key, [h for header in headers for h in header.headings if h])
            message = f"there is no column {quoted(key)} to hide"
            problems.append(warning("unknown-column", message, Span(grids[0].span.file), hint))
    return [(id, table) for id, found in decks.items() for table in found]


def _unnamed_cards(
    skipped: Iterable[Grid], options: ReadOptions, known: Mapping[str, Field]
) -> Iterator[Diagnostic]:
    """Warn of each skipped sheet that has a column of rules or of copies, but none of names."""
    for grid in skipped:
        header = None if grid.hidden else find_header(grid, options, known)
        ranks = [meanings(heading) or {} for heading in header.headings] if header else []
        has_cards = any("text" in rank or rank.get("count") == 0 for rank in ranks)
        if has_cards and not any("name" in rank for rank in ranks):
            message = f"the sheet {quoted(grid.sheet or '')} is skipped, but may hold cards"
            hint = "if so, head its column of names Name, and choose the sheets with --sheet"
            yield warning("doubtful-row", message, grid.span, hint)


def _read_table(
    grid: Grid,
    header: Header | None,
    options: ReadOptions,
    known: Mapping[str, Field],
    sheet: SheetReading,
    stacked: int,
) -> None:
    """Add a table's cards to `sheet`, or else why they can't be read."""
    try:
        sheet.tables.append(find_cards(grid, header, options, known, sheet.problems))
    except InputError as stop:
        if stacked == 1 or stop.diagnostics[0].code != "no-name-column":
            sheet.stops.extend(stop.diagnostics)
        elif not options.guess:  # One `columns` can't name the names of several tables.
            _read_table(grid, header, replace(options, guess=True), known, sheet, stacked)
        elif sheet.tables:
            message = "the table that starts here is skipped, since no column holds names"
            hint = "if these are cards, give a column the heading Name"
            sheet.problems.append(warning("doubtful-row", message, stop.diagnostics[0].span, hint))
        else:
            sheet.stops.extend(stop.diagnostics)


def _for_table(options: ReadOptions, header: Header | None, headers: list[Header]) -> ReadOptions:
    """The options for one table: among several, `columns` applies only where its heading is."""

    def has(header: Header | None, word: str) -> bool:
        return header is not None and fold(word) in map(fold, header.headings)

    columns = {
        key: word
        for key, word in options.columns.items()
        if word == NO_COLUMN or has(header, word) or not any(has(other, word) for other in headers)
    }
    return replace(options, columns=columns)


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
            hint = f"choose with {sheet_options((plain or used)[:1])}"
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
        elif header and options.guess:
            names, keys = _guessed_names(grid, header, options, known), keys | {"text"}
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


def _guessed_names(
    grid: Grid, header: Header, options: ReadOptions, known: Mapping[str, Field]
) -> set[str]:
    """The names on a sheet with no heading for them, if rules or counts show that it has cards."""
    try:
        cards = find_cards(grid, header, replace(options, columns={}), known, [])
    except InputError:
        return set()
    has_cards = header.row is not None and (
        "text" in cards.keys or {"count", "type"} <= {*cards.keys}
    )
    return set(cards.cells("name")) if has_cards else set()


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
