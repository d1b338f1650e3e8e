"""CSV and its kin, with any usual separator.

The csv module gives no cell's position, drops the quotes of `"Go!" he said`, and lets one open
quote swallow the rows below it. So cells are cut here.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from cardgen.cardlists.grid import Grid, Place, check_cells, check_rows
from cardgen.cardlists.infer.header_row import ROWS_SEARCHED, header_score
from cardgen.cardlists.synonyms import meanings
from cardgen.model.diagnostic import Diagnostic, Span, error

_SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
_NO_SEPARATOR = "\n"
_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*\n', re.IGNORECASE)
_SAMPLE = 200_000  # The characters from which the separator is told.

_Row = tuple[int, list[str], list[str]]  # Its first line, its cells as written, and their text.


def find_separator(text: str) -> tuple[str, int]:
    """The separator that gives the best header, or else the most even rows; and the header's score.

    The separator is a line end where the file has a single column.
    """
    if declared := _DECLARED.match(text):
        return declared[1], 2
    scores = {}
    for separator in _SEPARATORS:
        rows = [row for _, _, row in islice(_rows(text[:_SAMPLE], separator), 200) if any(row)]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        if widths:
            heading = max(header_score(row) * (len(row) > 1) for row in rows[:ROWS_SEARCHED])
            scores[separator] = (heading, widths.most_common(1)[0][1] / len(rows))
    best = max(scores, key=scores.__getitem__, default=_NO_SEPARATOR)
    heading, evenness = scores.get(best, (0, 0))
    first = text.lstrip().partition("\n")[0]
    lone_heading = not set(first) & set(_SEPARATORS) and "name" in (meanings(first) or ())
    if heading < 2 and lone_heading:
        return _NO_SEPARATOR, 1
    return (best if heading or evenness > 0.6 else _NO_SEPARATOR), heading


def unwrapped(text: str) -> str:
    """CSV that a spreadsheet opened as one column, and saved with each line in quotes."""
    first = next(_rows(text[:_SAMPLE], _NO_SEPARATOR), (0, [], [""]))[2][0]
    if text.startswith('"') and not text.startswith(first) and find_separator(first)[1] > 1:
        return "\n".join(cells[0] for _, _, cells in _rows(text, _NO_SEPARATOR))
    return text


def has_columns(separator: str) -> bool:
    return separator != _NO_SEPARATOR


def read_delimited(text: str, file: str, separator: str) -> Grid:
    cells = text.count(separator) + text.count("\n")
    span = Span(file)
    check_cells(cells, span)
    read, used = [], 0
    for found in _rows(text, separator):
        read.append(found)
        check_rows(used := used + any(found[2]), span)
    if _DECLARED.match(text):
        del read[0]

    def spans(row: int) -> list[Span]:
        line, written, _ = read[row]
        column, found = 1, []
        for cell in written:
            if "\n" in cell:
                found.append(Span(file, line, column, cell.index("\n")))
                line += cell.count("\n")
                column = len(cell) - cell.rindex("\n") + 1
            else:
                found.append(Span(file, line, column, len(cell) or 1))
                column += len(cell) + 1
        return found

    faults: dict[Place, Diagnostic] = {}
    for row, (_, written, texts) in enumerate(read):
        if written is texts or separator == "\t":  # Files with tabs often quote nothing.
            continue
        for column, cell in enumerate(texts):
            if cell[:1] == '"' and written[column].count('"') % 2:
                hint = 'close it; a quote inside quoted text is written twice: "Say ""go"""'
                message = "this quote opens a cell, but no quote closes it"
                faults[row, column] = error("bad-cell", message, spans(row)[column], hint)
                break
    name = _SEPARATORS.get(separator, f'"{separator}"')
    form = {",": "", _NO_SEPARATOR: "in one column"}.get(separator, f"separated by {name}")
    return Grid([texts for _, _, texts in read], spans, span, form, faults=faults)


def _rows(text: str, separator: str) -> Iterator[_Row]:
    mark = re.escape(separator)
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?=[{mark}\n]|\Z)|[^{mark}\n]*+')
    at, line = 0, 1
    while at < len(text):
        end = text.find("\n", at)
        end = len(text) if end < 0 else end
        quote = text.find('"', at, end)
        if quote < 0:
            written = text[at:end].split(separator)
            texts = list(map(str.strip, written))
            yield line, written, written if texts == written else texts
            at, line = end + 1, line + 1
            continue
        *written, opening = text[at:quote].split(separator)
        texts = list(map(str.strip, written))
        start, at = at, quote - len(opening)
        while match := cell.match(text, at):
            written.append(match[0])
            texts.append((match[0] if match[1] is None else match[1].replace('""', '"')).strip())
            at = match.end() + 1
            if text[at - 1 : at] in ("\n", ""):
                break
        yield line, written, texts
        line += text.count("\n", start, at)
