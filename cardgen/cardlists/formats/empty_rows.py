"""Shorten a workbook's XML by the empty rows that end each sheet.

Where a whole column was formatted, a spreadsheet may write out every row down to the millionth, and
a list of fifty cards unpacks to more than the limit. This only searches for bytes, since parsing
that much would make a refusal slow.
"""

_MOST_SHEETS = 1000  # Any further ones stay as they are.
_ODS_CONTENT = (b"</table:table-cell>", b"</table:covered-table-cell>", b"value", b"formula")
_ODS_WRAPPERS = (b"table:table-row-group", b"table:table-header-rows", b"table:table-rows")


def without_last_empty_rows(part: bytes) -> bytes:
    """A part of an .ods or .xlsx workbook, with each sheet ending at its last filled row."""
    if b"</sheetData>" in part:
        return _cut(part, b"</row>", (b"</c>",))
    tables = part.split(b"</table:table>", _MOST_SHEETS)
    cut = [_cut(table, b"</table:table-row>", _ODS_CONTENT + _ODS_WRAPPERS) for table in tables]
    return b"</table:table>".join(cut)


def _cut(sheet: bytes, row_end: bytes, kept: tuple[bytes, ...]) -> bytes:
    """Cut out the rows after the one that follows the last of the `kept` marks."""
    end = sheet.rfind(row_end)
    last = max(sheet.rfind(mark, 0, max(end, 0)) for mark in kept)
    start = sheet.find(row_end, max(last, 0))
    return sheet[:start] + sheet[end:] if start >= 0 else sheet
