"""Prescan an .xlsx workbook: the XML of its sheets, styles and shared texts."""

import re
from collections.abc import Mapping
from functools import lru_cache

from cardgen.cardlists.formats import prescan
from cardgen.cardlists.formats.prescan import UNSAVED, WorkbookScan, walk_xml
from cardgen.cardlists.grid import Place, check_cells, column_number
from cardgen.model.diagnostic import Span

_column = lru_cache(maxsize=1024)(column_number)


def prescan_xlsx(parts: Mapping[str, bytes], scan: WorkbookScan) -> None:
    """Add each sheet to `scan`. `parts` are the archive's files, by their names in lower case."""
    targets = {
        relation["Id"]: relation["Target"].lower().removeprefix("/").removeprefix("xl/")
        for relation in _elements(parts["xl/_rels/workbook.xml.rels"], "Relationship")
    }
    book = parts["xl/workbook.xml"]
    # Some programs save 0 for each formula, and ask that all be computed on opening.
    asks = (settings.get("fullCalcOnLoad") for settings in _elements(book, "calcPr"))
    scan.computed = {"1", "true"}.isdisjoint(asks)
    lengths = _string_lengths(parts.get("xl/sharedstrings.xml", b"<sst/>"))
    formats = _formats(parts.get("xl/styles.xml", b"<styleSheet/>"))
    for entry in _elements(book, "sheet"):
        target = next(targets[value] for key, value in entry.items() if key.endswith(":id"))
        content = parts["xl/" + target]
        scan.add_text(len(content) // 2)  # Several sheets may name one part.
        check_cells(content.count(b"</c>"), Span(scan.file))  # Sooner than the scan would.
        scanner = _XlsxScanner(scan, entry["name"], lengths, formats)
        walk_xml(content, scanner.start, scanner.end, scanner.text)


def _local(tag: str) -> str:
    return tag.rpartition(":")[2]


def _elements(content: bytes, name: str) -> list[dict[str, str]]:
    found: list[dict[str, str]] = []
    walk_xml(content, lambda tag, keys: found.append(keys) if _local(tag) == name else None)
    return found


def _string_lengths(content: bytes) -> list[int]:
    lengths = [0]

    def start(tag: str, keys: dict[str, str]) -> None:
        if _local(tag) == "si":
            lengths.append(0)
        elif int(keys.get("uniqueCount", 0)) > len(content):
            raise ValueError("it claims more texts than it holds")

    def text(characters: str) -> None:
        lengths[-1] += len(characters)

    walk_xml(content, start, None, text)
    return lengths[1:]


def _formats(content: bytes) -> dict[str, str]:
    """The formats that matter, by the number of the cell style."""
    codes: dict[int, str | None] = dict(prescan.PERCENT_FORMATS)
    styles: list[int] = []
    section = ""

    def start(tag: str, keys: dict[str, str]) -> None:
        nonlocal section
        name = _local(tag)
        if name in ("numFmts", "cellXfs", "cellStyleXfs", "dxfs"):
            section = name
        elif (section, name) == ("numFmts", "numFmt"):
            codes[int(keys["numFmtId"])] = prescan.shown_as(keys.get("formatCode", ""))
        elif (section, name) == ("cellXfs", "xf"):
            styles.append(int(keys.get("numFmtId", 0)))

    walk_xml(content, start)
    return {str(index): code for index, id in enumerate(styles) if (code := codes.get(id))}


def _place(reference: str) -> Place:
    letters = reference.rstrip("0123456789")
    if len(letters) > 8:
        raise ValueError("a cell lies outside its sheet")
    return int(reference[len(letters) :]) - 1, _column(letters)


class _XlsxScanner:
    """Follows one sheet's XML."""

    def __init__(
        self, scan: WorkbookScan, name: str, lengths: list[int], formats: Mapping[str, str]
    ) -> None:
        self.scan, self.lengths, self.formats = scan, lengths, formats
        self.sheet = scan.add_sheet(name)
        self.row = self.column = -1
        self.cell: dict[str, str] = {}
        self.value = ""
        self.formula = self.in_value = self.inline = False

    def start(self, tag: str, keys: dict[str, str]) -> None:
        name = _local(tag) if ":" in tag else tag
        if name == "c":
            place = _place(keys["r"]) if "r" in keys else (self.row, self.column + 1)
            self.row, self.column = place
            self.cell, self.value, self.formula, self.inline = keys, "", False, False
        elif name == "v":
            self.in_value = True
        elif name == "f":
            self.formula = True
        elif name == "is":
            self.inline = True
        elif name == "row":
            self.row, self.column = int(keys.get("r", self.row + 2)) - 1, -1
        elif name == "mergeCell" and re.fullmatch(r"\w+:\w+", keys["ref"]):
            first, last = keys["ref"].split(":")
            self.sheet.merged.append((_place(first), _place(last)))

    def text(self, characters: str) -> None:
        if self.in_value:
            self.value += characters

    def end(self, tag: str) -> None:
        self.in_value = False
        if (_local(tag) if ":" in tag else tag) != "c":
            return
        place, kind, value = (self.row, self.column), self.cell.get("t", "n"), self.value
        if not (value or self.formula or self.inline or kind != "n"):
            return
        self.scan.add_cell(self.sheet, *place)
        if kind == "s" and value:
            self.scan.add_text(self.lengths[int(value)])
        elif kind == "e":
            self.sheet.faults[place] = value or "#N/A"
        elif self.formula and not value and kind != "str" and not self.inline:
            self.sheet.faults[place] = UNSAVED
        elif self.formula and value == "0":
            self.sheet.blank.append(place)
        elif self.formula:
            self.scan.computed = True
        if kind == "n" and (code := self.formats.get(self.cell.get("s", "0"))):
            self.sheet.formats[place] = code
