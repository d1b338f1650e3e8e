"""The sheets of an xlsx, xls or ods workbook, as grids."""

import datetime
import os
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from xml.parsers.expat import ExpatError

import python_calamine as calamine

from cardgen.cardlists.cell_values import error_cell, is_ambiguous, number_text
from cardgen.cardlists.formats.prescan import UNSAVED, SheetScan, WorkbookScan, cell_span, too_large
from cardgen.cardlists.formats.prescan_ods import prescan_ods
from cardgen.cardlists.formats.prescan_xls import prescan_xls
from cardgen.cardlists.formats.prescan_xlsx import prescan_xlsx
from cardgen.cardlists.grid import Grid, filled, letter, unreadable
from cardgen.files.text_file import normalised, plain_line_ends
from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, Span, error
from cardgen.model.english import quoted

# Each zipped format, by a part that only it has.
_PRESCANS = {"xl/workbook.xml": prescan_xlsx, "content.xml": prescan_ods}
_DAMAGE_ERRORS = (
    *(calamine.CalamineError, ExpatError, zipfile.BadZipFile, zlib.error, struct.error),
    *(ValueError, LookupError, OverflowError, StopIteration, EOFError, OSError, RuntimeError),
)
_RESAVE = "open it in a spreadsheet, and save it as .xlsx, .ods or .csv"
_DIGITS = 15  # As many as a spreadsheet shows.


def read_workbook(content: bytes, file: str) -> list[Grid]:
    scan = WorkbookScan(file)
    try:
        if content.startswith(b"PK"):
            grids = _grids(_prescan_zipped(content, scan), scan)
        else:
            prescan_xls(content, scan)
            with _stderr_silenced():
                grids = _grids(content, scan)
    except (calamine.PasswordError, PermissionError):
        hint = "save a copy without one"
        raise unreadable(Span(file), "this workbook has a password", hint) from None
    except BaseException as problem:
        # A panic inside calamine is no Exception, and its class can't be imported.
        if not isinstance(problem, _DAMAGE_ERRORS) and type(problem).__name__ != "PanicException":
            raise
        cause = "this workbook is damaged, or only partly saved"
        raise unreadable(Span(file), cause, _RESAVE) from None
    if not grids:
        raise unreadable(Span(file), "this workbook has no sheet of cells", _RESAVE)
    return grids


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """Silence standard error, where calamine's panic on a damaged .xls bypasses Python."""
    with ExitStack() as undo:
        with suppress(OSError):  # A program with no console has no standard error.
            undo.callback(os.close, saved := os.dup(2))
            undo.callback(os.dup2, saved, 2)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), 2)
        yield


def _prescan_zipped(content: bytes, scan: WorkbookScan) -> bytes:
    """Prescan a zip, and return an archive of just those parts, since a zip may lie about sizes."""
    archive, checked = zipfile.ZipFile(BytesIO(content)), BytesIO()
    members = {
        member.filename.lower().replace("\\", "/"): member
        for member in archive.infolist()
        if member.filename.lower().endswith((".xml", ".rels", "mimetype"))
    }
    prescans = [run for part, run in _PRESCANS.items() if part in members]
    if len(prescans) != 1:
        cause = "this file is an archive, but no .xlsx or .ods workbook"
        raise unreadable(Span(scan.file), cause, _RESAVE)
    if (size := sum(member.file_size for member in members.values())) > limits.WORKBOOK_BYTES:
        raise too_large(scan.file, size)
    parts = {}
    with zipfile.ZipFile(checked, "w") as copy:
        for name, member in members.items():
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("no spreadsheet packs its parts this way")
            with archive.open(member) as part:
                parts[name] = part.read(member.file_size)
            copy.writestr(member.filename, parts[name])
    if b"encryption-data" in parts.get("meta-inf/manifest.xml", b""):
        raise PermissionError
    prescans[0](parts, scan)
    return checked.getvalue()


def _grids(content: bytes, scan: WorkbookScan) -> list[Grid]:
    prescans = {sheet.name: sheet for sheet in scan.sheets}
    grids = []
    with calamine.CalamineWorkbook.from_filelike(BytesIO(content)) as book:
        for index, about in enumerate(book.sheets_metadata):
            if about.typ == calamine.SheetTypeEnum.WorkSheet:
                sheet = prescans.get(about.name) or scan.sheets[index]
                values = book.get_sheet_by_index(index).to_python(skip_empty_area=False)
                rows = [[_text(value) for value in row] for row in values]
                for (row, column), code in sheet.formats.items():
                    if row < len(rows) and column < len(rows[row]):
                        rows[row][column] = _formatted(values[row][column], code)
                typed = any(is_ambiguous(v) for row in values for v in row if isinstance(v, str))
                hidden = about.visible != calamine.SheetVisibleEnum.Visible
                grid = _grid(rows, sheet, scan)
                grids.append(replace(grid, hidden=hidden, decimal_point=not typed))
    return grids


def _grid(rows: list[list[str]], sheet: SheetScan, scan: WorkbookScan) -> Grid:
    file, name = scan.file, sheet.name
    width = max(sheet.width, len(rows[0]) if rows else 1)
    rows += [[] for _ in range(sheet.height - len(rows))]
    for cells in rows:
        cells += [""] * (width - len(cells))
    faults = {}
    unsaved = {} if scan.computed else dict.fromkeys(sheet.blank, UNSAVED)
    for (row, column), value in (unsaved | sheet.faults).items():
        at = cell_span(file, name, row, column)
        faults[row, column] = _unsaved_formula(at) if value == UNSAVED else error_cell(value, at)
        rows[row][column] = "#N/A"
    merged_rows = set()
    for (top, left), (bottom, right) in sheet.merged:
        if 0 <= top < len(rows) and 0 <= left < width:
            if right > left and filled(rows[top]) == 1 and rows[top][left]:
                merged_rows.add(top)
                continue
            below = rows[top + 1 : bottom + 1]  # A value merged down speaks for each of its rows.
            scan.add_text(100 * len(below) + width)
            for cells in below:
                if any(cells):
                    cells[left] = rows[top][left]
    prefixes = [f"{name}!{letter(column)}" for column in range(width)]

    def spans(row: int) -> list[Span]:
        line = row + 1
        return [Span(file, line, c, 1, f"{prefix}{line}") for c, prefix in enumerate(prefixes, 1)]

    span, form = Span(file, cell=name), f"of the sheet {quoted(name)}"
    return Grid(rows, spans, span, form, name, faults=faults, merged_rows=merged_rows)


def _unsaved_formula(span: Span) -> Diagnostic:
    hint = "open the workbook in a spreadsheet and save it, or type the value in"
    return error("bad-cell", "this formula has no saved value", span, hint)


def _text(value: object) -> str:
    if isinstance(value, str):
        return normalised(plain_line_ends(value)).strip()
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return number_text(value, _DIGITS)
    if isinstance(value, datetime.datetime | datetime.time) and not value.second:
        return str(value)[: -3 if not value.microsecond else None]
    return str(value)


def _formatted(value: object, code: str) -> str:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return _text(value)
    return _text(round(100 * value, 2)) + "%" if code == "%" else _text(value).zfill(len(code))
