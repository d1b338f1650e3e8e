"""Choosing the sheets of a workbook that hold cards, and saying why the others don't."""

import re
from collections.abc import Iterator, Mapping, Sequence

from cardgen.cardlists.cell_values import number
from cardgen.cardlists.grid import Grid, filled
from cardgen.cardlists.infer.column_contents import column_kind, real_values
from cardgen.cardlists.infer.header_row import find_header
from cardgen.cardlists.infer.reference_tables import (
    describes_cards,
    has_name_heading,
    has_rules,
    is_log,
    is_reference,
    lists_choices,
)
from cardgen.cardlists.infer.sheet_question import (
    card_names,
    named_as_cards,
    sheet_options,
    which_sheets,
)
from cardgen.cardlists.infer.sheet_reading import SheetReading, read_sheets
from cardgen.cardlists.synonyms import fold, meanings, means_name, word_set
from cardgen.model.card import Field
from cardgen.model.diagnostic import Diagnostic, InputError, Span, choose_from, error, warning
from cardgen.model.english import listed, quoted
from cardgen.model.game import ReadOptions

_NOT_CARDS = word_set(
    "notes, note, readme, about, info, instructions, help, todo, ideas, changelog, changes, log,"
    " settings, config, setup, summary, overview, stats, statistics, analysis, balance, totals,"
    " pivot, chart, charts, lookup, lookups, legend, glossary, keywords, credits, playtest,"
    " playtests, playtesters, feedback, scratch, old, archive, backup, cut, notizen, hinweise,"
    " statistik, auswertung, einstellungen, notas, notities, notatki, anteckningar, analyse"
)
# Known only where guessing is on, so that a saved game keeps its decks.
_MORE_NOT_CARDS = word_set(
    "template, templates, vorlage, modèle, plantilla, modelo, validation, dropdown, dropdowns,"
    " enums, calc, calcs, calculations, calculator, math, maths, formulas, balancing, distribution,"
    " breakdown, probabilities, metadata, pivot table, version history, patch notes, roadmap,"
    " backlog, brainstorm, brainstorming, unused, deprecated, obsolete, scrapped, rejected, trash,"
    " statistiques, estadísticas, estatísticas, légende, leyenda, legenda, glossar, glossaire,"
    " how to use, how to play, player names, instruction, instrucciones, instruções, istruzioni,"
    " instructies, instrukcja, anleitung, mode d'emploi, consignes, инструкция, léeme, leia-me,"
    " lisez-moi, ayuda, ajuda, hilfe, faq"
)
# Sheets that are named so hold cards if their columns say so, as Monster Stats may.
_SELDOM_CARDS = word_set(
    "stats, info, overview, summary, setup, rules, rulebook, regeln, règles, reglas, regras,"
    " components, materials, reference, lists, board, mechanics, terms, definitions, pieces,"
    " parts, budget, pricing, bugs, schedule, scoring, score, scores, scoresheet, wertung,"
    " puntuación, pontuação, punteggio, regole, spelregels, zasady, правила"
)
_FEW_ROWS = 5
_NAMELESS, _REFERENCE = "no column of names", "a table to look things up in"
_ABOUT, _NOTES = "about the cards of another sheet", "notes"
_LOG = "a log of work or games"


def choose_sheets(
    grids: list[Grid], options: ReadOptions, known: Mapping[str, Field], problems: list[Diagnostic]
) -> tuple[list[SheetReading], list[str]]:
    """Read the sheets of cards. Also gives each other sheet's name, with why it holds none."""
    if options.sheets:
        named = {id(grid): grid for grid in (_named(grids, word) for word in options.sheets)}
        return read_sheets(list(named.values()), options, known), []
    used = [grid for grid in grids if any(map(any, grid.rows))]
    if len(used) < 2:
        return read_sheets(used or grids[:1], options, known), []
    reasons = list(_reasons_by_headings(used, options, known))
    sheets = read_sheets(used, options, known) if options.guess else []
    if sheets:
        reasons = _reasons_by_cells(sheets, reasons)
    if all(reasons):
        reasons[_only_plain_sheet(used, sheets)] = ""
    chosen = [grid for grid, why in zip(used, reasons, strict=True) if not why]
    skipped = [
        f"{quoted(g.sheet or '')} ({why})" for g, why in zip(used, reasons, strict=True) if why
    ]
    if not sheets:
        return read_sheets(chosen, options, known), skipped
    read = [sheet for sheet, why in zip(sheets, reasons, strict=True) if not why]
    if question := which_sheets(read):
        raise InputError(*question)
    for sheet, why in zip(sheets, reasons, strict=True):
        if sheet.lacks_header and _repeats_names(sheet, read):
            continue
        is_doubtful = why == _NOTES and _is_named(sheet.grid, _SELDOM_CARDS)
        is_doubtful = is_doubtful and any(map(describes_cards, sheet.tables))
        if (is_doubtful or why in (_NAMELESS, _REFERENCE, _ABOUT, _LOG)) and _may_hold_cards(
            sheet, why
        ):
            problems.append(_skipped_cards(sheet, chosen))
    return read, skipped


def _reasons_by_headings(
    grids: list[Grid], options: ReadOptions, known: Mapping[str, Field]
) -> Iterator[str]:
    """For each sheet, why it holds no cards. Empty where it does."""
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
            yield _NAMELESS
        elif grid.hidden:
            yield "hidden"
        elif _is_named(grid, _NOT_CARDS) or like_notes:
            yield _NOTES
        else:
            yield _ABOUT if not others and 2 * len(names & rich) > len(names) else ""


def _reasons_by_cells(sheets: list[SheetReading], by_headings: list[str]) -> list[str]:
    """The reasons, corrected by what each sheet turned out to hold."""
    reasons = []
    for sheet, why in zip(sheets, by_headings, strict=True):
        if not sheet.grid.hidden and _is_named(sheet.grid, _SELDOM_CARDS):
            is_qualified = len(_words(sheet.grid)) > 1 and any(map(has_name_heading, sheet.tables))
            reasons.append(
                "" if is_qualified and any(map(describes_cards, sheet.tables)) else _NOTES
            )
        elif sheet.grid.hidden or _is_named(sheet.grid, _NOT_CARDS | _MORE_NOT_CARDS):
            reasons.append("hidden" if sheet.grid.hidden else _NOTES)
        elif sheet.tables and not named_as_cards(sheet.grid) and all(map(is_log, sheet.tables)):
            reasons.append(_LOG)
        elif why == _NAMELESS and sheet.tables:
            is_cards = named_as_cards(sheet.grid) or any(map(describes_cards, sheet.tables))
            reasons.append("" if is_cards else why)
        elif not why and not sheet.tables and all(d.code == "no-cards" for d in sheet.stops):
            reasons.append("no cards")
        else:
            reasons.append(why)
    sure = [sheet for sheet, why in zip(sheets, reasons, strict=True) if not why]
    tables = [table for sheet in sure for table in sheet.tables]
    for index, sheet in enumerate(sheets):
        is_doubtful = reasons[index] == _NOTES and _is_named(sheet.grid, _SELDOM_CARDS)
        if not sheet.tables or not (is_doubtful or reasons[index] in ("", _NAMELESS)):
            continue
        if reasons[index] and (sure or is_doubtful) and not any(_is_like(sheet, s) for s in sure):
            continue
        if not named_as_cards(sheet.grid) and all(
            is_reference(table, tables) or lists_choices(table, tables) for table in sheet.tables
        ):
            reasons[index] = _REFERENCE
        else:
            reasons[index] = _ABOUT if any(_is_about(sheet, other) for other in sure) else ""
    chosen = [sheet for sheet, why in zip(sheets, reasons, strict=True) if not why]
    are_sure = any(named_as_cards(s.grid) or any(map(has_rules, s.tables)) for s in chosen)
    for index, sheet in enumerate(sheets):
        if reasons[index] != _NAMELESS:
            continue
        is_sibling = sheet.lacks_names and any(
            _is_like(sheet, other) and (other.lacks_names or _is_like(other, sheet))
            for other in chosen
        )
        rivals = (s for s, why in zip(sheets, reasons, strict=True) if why == _NAMELESS)
        is_only = not are_sure and [s for s in rivals if named_as_cards(s.grid)] == [sheet]
        if is_sibling or (is_only and sheet.lacks_header and not _repeats_names(sheet, chosen)):
            reasons[index] = ""
    return reasons


def _repeats_names(sheet: SheetReading, others: list[SheetReading]) -> bool:
    """Whether most of its rows only give figures for a card of the others."""
    names = {name for other in others for name in card_names(other)}
    rows = [row for row in sheet.grid.rows[:300] if any(row)]
    words = ([cell for cell in row if cell and not number(cell)] for row in rows)
    return 2 * sum(len(cells) == 1 and cells[0] in names for cells in words) > len(rows)


def _is_like(sheet: SheetReading, other: SheetReading) -> bool:
    """Whether most of its headings are the other's too."""
    own, theirs = ({fold(h) for t in s.headers for h in t.headings if h} for s in (sheet, other))
    return len(own & theirs) > max(1, len(own) / 2)


def _is_about(sheet: SheetReading, other: SheetReading) -> bool:
    """Whether it only gives figures for cards whose rules are on the other, or copies some."""
    names, theirs = card_names(sheet), card_names(other)
    if not any(map(has_rules, other.tables)):
        return False
    if any(map(has_rules, sheet.tables)):
        return names < theirs and _names_and_texts(sheet) < _names_and_texts(other)
    return 2 * len(names & theirs) > len(names)


def _names_and_texts(sheet: SheetReading) -> set[tuple[str, str]]:
    with_text = (table for table in sheet.tables if "text" in table.keys)
    return {pair for t in with_text for pair in zip(t.cells("name"), t.cells("text"), strict=True)}


def _only_plain_sheet(grids: list[Grid], sheets: Sequence[SheetReading]) -> int:
    """The one sheet that nothing rules out, where none is sure to be cards. Or else it asks."""
    plain = [i for i, g in enumerate(grids) if not g.hidden and not _is_named(g, _NOT_CARDS)]
    if len(plain) == 1:
        return plain[0]
    plain = plain or list(range(len(grids)))
    best = max(plain, key=lambda i: (named_as_cards(grids[i]), sum(map(filled, grids[i].rows))))
    width = max(map(filled, grids[best].rows))
    lists = [
        grids[i]
        for i in plain
        if i == best
        or max(map(filled, grids[i].rows)) == width == 1
        or (sheets and named_as_cards(grids[i]) and _is_like(sheets[i], sheets[best]))
    ]
    names = listed(quoted(grid.sheet or "") for grid in grids)
    message = f"it isn't clear which sheet holds the cards: {names}"
    hint = f"choose with {sheet_options(lists)}"
    question = error("ambiguous-sheet", message, Span(grids[0].span.file), hint)
    raise InputError(question, *(sheets[best].questions if sheets else []))


def _may_hold_cards(sheet: SheetReading, why: str) -> bool:
    ranks = [meanings(heading) or {} for header in sheet.headers for heading in header.headings]
    has_keys = any("text" in rank or rank.get("count") == 0 for rank in ranks)
    is_long = why == _NAMELESS and sum(map(any, sheet.grid.rows)) > _FEW_ROWS
    kinds = (column_kind(real_values(table.cells("name"))) for table in sheet.tables)
    is_long = is_long or (why == _NAMELESS and "sentence" in kinds)
    return has_keys or is_long or named_as_cards(sheet.grid) or any(map(has_rules, sheet.tables))


def _skipped_cards(sheet: SheetReading, chosen: list[Grid]) -> Diagnostic:
    grid = sheet.grid
    message = f"the sheet {quoted(grid.sheet or '')} is skipped, but may hold cards"
    hint = f"if so, choose the sheets with {sheet_options([*chosen, grid])}"
    return warning("doubtful-row", message, grid.span, hint)


def _is_named(grid: Grid, known: frozenset[str]) -> bool:
    """Whether a sheet's name ends in a known word: "Design notes" does, "Old Gods" doesn't."""
    words = _words(grid)
    return bool(words) and not known.isdisjoint((fold(words[-1]), fold("".join(words))))


def _words(grid: Grid) -> list[str]:
    return re.findall(r"[^\W\d_]+", grid.sheet or "")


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
