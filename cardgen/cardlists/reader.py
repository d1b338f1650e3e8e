"""Telling a card list's format, by what the file holds before what it is called."""

import re
from collections.abc import Mapping
from pathlib import Path

from cardgen.cardlists.card_nodes import CardList
from cardgen.cardlists.formats.decklist import has_counts, read_decklist
from cardgen.cardlists.formats.delimited import (
    find_separator,
    has_columns,
    read_delimited,
    unwrapped,
)
from cardgen.cardlists.formats.space_aligned import read_aligned
from cardgen.cardlists.grid import Grid, unreadable
from cardgen.cardlists.infer.decks import read_decks
from cardgen.files.text_file import YAML_SUFFIXES, read_bytes, read_text
from cardgen.model.card import Field
from cardgen.model.diagnostic import Diagnostic, InputError, Span, note
from cardgen.model.game import ReadOptions

_TABLES = (".csv", ".tsv", ".tab")
LIST_SUFFIXES = (*_TABLES, ".txt", ".xlsx", ".xlsm", ".xls", ".ods", *YAML_SUFFIXES)

_CODE_PAGES = ("cp1252", "cp1250", "cp1251", "cp1253", "mac-roman")
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_NOT_TEXT = (b"%PDF-", b"\x89PNG", b"\xff\xd8\xff")
_OTHER_FILES = re.compile(
    r"\s*(?:(?P<markup><(?:!doctype|\?xml|html|table|meta)\b)|\{\\rtf)", re.IGNORECASE
)


def read_card_list(
    path: Path,
    options: ReadOptions,
    problems: list[Diagnostic],
    known: Mapping[str, Field] | None = None,
) -> CardList | None:
    """None where it can't be read. `known` are the fields that the game declares."""
    try:
        grids = _read_grids(path, options, problems)
        return read_decks(grids, options, known or {}, problems) if grids else None
    except InputError as stop:
        problems += stop.diagnostics
        return None


def _read_grids(path: Path, options: ReadOptions, problems: list[Diagnostic]) -> list[Grid]:
    suffix, file = path.suffix.lower(), str(path)
    content = read_bytes(path, problems)
    if content is None:
        return []
    if content.startswith(_WORKBOOK_MARKS):
        from cardgen.cardlists.formats.workbook import read_workbook

        return read_workbook(content, file)
    if suffix in YAML_SUFFIXES:
        return _records(path, problems)
    if content.startswith(_NOT_TEXT):
        hint = "name the game's folder, or a list saved as .xlsx or .csv"
        raise unreadable(Span(file), "this file is a document or a picture, not a card list", hint)
    text = read_text(path, problems, options.encoding or _by_headings(content, file, problems))
    if text is None:
        return []
    if other := _OTHER_FILES.match(text):
        what = "a web page or XML" if other["markup"] else "a document"
        hint = "open it in a spreadsheet, and save it as .xlsx or .csv"
        raise unreadable(Span(file), f"this file is {what}, not a card list", hint)
    if re.match(r'\s*\[\s*\{\s*"', text):
        return _records(path, problems)
    text = unwrapped(text)
    separator, heading = find_separator(text)
    if heading < 2 and (grid := read_aligned(text, file)):
        return [grid]
    if heading or options.columns or _is_table(text, separator, suffix):
        return [read_delimited(text, file, separator)]
    return [read_decklist(text, file, problems)]


def _by_headings(content: bytes, file: str, problems: list[Diagnostic]) -> str | None:
    """An older encoding in which more headings are known words than in the usual ones."""
    start = content[:2000].replace(b"\r", b"\n")
    if start.isascii() or "\ufffd" not in start.decode(errors="replace")[:-1] or b"\0" in start:
        return None
    best = max(_CODE_PAGES, key=lambda page: find_separator(start.decode(page, "replace"))[1])
    if best == _CODE_PAGES[0]:
        return None
    message = f"it was read as {best}, to judge by its headings"
    problems.append(note("encoding", message, Span(file), "--encoding names another"))
    return best


def _is_table(text: str, separator: str, suffix: str) -> bool:
    """For a file with no known heading: whether it has columns, rather than a card on each line."""
    if not has_columns(separator):
        return not text.strip() or (suffix in _TABLES and not has_counts(text))
    if separator == "\t":
        return suffix in _TABLES or not has_counts(text) or bool(re.search(r"\t.+\t", text[:5000]))
    return (suffix in _TABLES or separator != ",") and not has_counts(text)


def _records(path: Path, problems: list[Diagnostic]) -> list[Grid]:
    from cardgen.cardlists.formats.yaml_json import read_records

    grid = read_records(path, problems)
    return [grid] if grid else []
