"""Prescan an .ods workbook: the XML of its content."""

import re
from collections.abc import Mapping
from itertools import product

from cardgen.cardlists.cell_values import is_error
from cardgen.cardlists.formats.prescan import UNSAVED, SheetScan, WorkbookScan, walk_xml

_CELLS = ("table:table-cell", "table:covered-table-cell")


def prescan_ods(parts: Mapping[str, bytes], scan: WorkbookScan) -> None:
    scanner = _OdsScanner(scan)
    walk_xml(parts["content.xml"], scanner.start, scanner.end, scanner.text)


class _OdsScanner:
    """Follows the XML, in which one row or cell may stand for a run of equal ones."""

    def __init__(self, scan: WorkbookScan) -> None:
        self.scan = scan
        self.sheet = SheetScan("")
        self.row = self.column = 0
        self.rows = 1
        self.cell: dict[str, str] = {}
        self.shown = ""
        self.length = 0
        self.has_text = False  # An empty result has an empty paragraph.

    def start(self, tag: str, keys: dict[str, str]) -> None:
        if tag in _CELLS:
            self.cell, self.shown, self.length, self.has_text = keys, "", 0, False
        elif tag == "text:p":
            self.has_text = True
        elif tag == "text:s":
            self.length += _times(keys, "text:c")
            self.scan.add_text(_times(keys, "text:c"))
        elif tag == "table:table-row":
            self.column, self.rows = 0, _times(keys, "table:number-rows-repeated")
        elif tag == "table:table":
            self.sheet, self.row = self.scan.add_sheet(keys.get("table:name", "")), 0

    def text(self, characters: str) -> None:
        self.length += len(characters)
        self.shown = characters

    def end(self, tag: str) -> None:
        if tag == "table:table-row":
            self.row += self.rows
        elif tag in _CELLS:
            columns = _times(self.cell, "table:number-columns-repeated")
            if any("value" in key or key == "table:formula" for key in self.cell):
                self._take(columns)
            self.column += columns

    def _take(self, columns: int) -> None:
        cell, sheet, row, column = self.cell, self.sheet, self.row, self.column
        self.scan.add_cell(sheet, row + self.rows - 1, column + columns - 1)
        self.scan.add_text((self.length + sum(map(len, cell.values()))) * self.rows * columns)
        places = product(range(row, row + self.rows), range(column, column + columns))
        kind, formula = cell.get("office:value-type"), "table:formula" in cell
        if cell.get("calcext:value-type") == "error" or (formula and is_error(self.shown)):
            sheet.faults |= dict.fromkeys(places, self.shown or "#N/A")
        elif formula and kind is None and not self.has_text:
            sheet.faults |= dict.fromkeys(places, UNSAVED)
        elif kind == "percentage":
            sheet.formats |= dict.fromkeys(places, "%")
        elif kind == "float" and re.fullmatch(r"0\d{1,19}", self.shown):
            sheet.formats |= dict.fromkeys(places, "0" * len(self.shown))
        down = _times(cell, "table:number-rows-spanned")
        across = _times(cell, "table:number-columns-spanned")
        if down * across > 1:
            sheet.merged.append(((row, column), (row + down - 1, column + across - 1)))


def _times(keys: Mapping[str, str], name: str) -> int:
    times = int(keys.get(name, 1))
    if times < 0:
        raise ValueError("a negative number of repeats")
    return times
